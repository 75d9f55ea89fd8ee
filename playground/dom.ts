export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Children that are strings stay text. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function radio(name: string, value: string): HTMLInputElement {
  return document.querySelector(`input[name="${name}"][value="${value}"]`) as HTMLInputElement;
}
