// The text box, with line numbers that point at an error.
import { byId, element } from './dom.js';

export class TextEditor {
  private readonly box = byId<HTMLTextAreaElement>('text');
  private readonly gutter = byId('gutter');

  constructor(onInput: () => void) {
    this.box.oninput = onInput;
    this.box.onscroll = () => this.gutter.scrollTo(0, this.box.scrollTop);
  }

  get text(): string {
    return this.box.value;
  }

  set text(text: string) {
    this.box.value = text;
  }

  /** An empty message clears the last one. */
  report(message: string, badLine?: number): void {
    byId('error').textContent = message;
    this.box.setAttribute('aria-invalid', `${badLine !== undefined}`);
    const numbers = this.text.split('\n').map((_, index) => `${index + 1}\n`);
    if (badLine === undefined) this.gutter.replaceChildren(numbers.join(''));
    else {
      const mark = element('mark', '', `${badLine}`);
      this.gutter.replaceChildren(
        numbers.slice(0, badLine - 1).join(''),
        mark,
        `\n${numbers.slice(badLine).join('')}`,
      );
      const isHidden =
        Math.abs(mark.offsetTop - this.box.scrollTop - this.box.clientHeight / 2) > this.box.clientHeight / 2;
      if (isHidden) this.box.scrollTop = mark.offsetTop - this.box.clientHeight / 2;
    }
    this.gutter.scrollTo(0, this.box.scrollTop);
  }
}
