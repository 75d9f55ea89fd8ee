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

export function checkedRadio(name: string): HTMLInputElement {
  return document.querySelector(`input[name="${name}"]:checked`) as HTMLInputElement;
}

/** Unlike `disabled`, this lets a button keep the focus. Its handler must do no harm meanwhile. */
export function setAvailable(button: HTMLElement, isUsable: boolean): void {
  button.setAttribute('aria-disabled', `${!isUsable}`);
}

/** A screen reader repeats a live region whenever it is written, even with the same words. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

const COPIED_MS = 2000;

/** The button says for a moment that it has copied. Returns whether the browser allowed that. */
export async function copy(button: HTMLElement, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  button.dataset.label ??= button.textContent ?? '';
  button.textContent = 'Copied';
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ''), COPIED_MS);
  return true;
}

export function download(name: string, type: string, content: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function isAvailable(button: HTMLElement): boolean {
  return button.getAttribute('aria-disabled') !== 'true';
}

/** A held Enter presses a button again and again. That is useful only on those marked `data-repeats`. */
export function ignoreHeldEnter(): void {
  addEventListener('keydown', (event) => {
    const isOnButton = (event.target as Element).matches('button:not([data-repeats]), summary');
    if (event.repeat && event.key === 'Enter' && isOnButton) event.preventDefault();
  });
}
