// The text box, with line numbers that point at an error.
import type { InputError } from 'gridsolve';
import { legendOf, read } from '../document/parsing.js';
import type { Scenario } from '../document/scenario.js';
import { byId, element, setText } from '../dom.js';

/**
 * Keystrokes of one sort in a row are undone together. To `replace` is to put a text in place of the whole of
 * another, and to `splice` is to change more than one character within it.
 */
export type TextChange = 'replace' | 'splice' | 'insert' | 'delete';

/** Laying out a longer text takes the browser several frames, so the box waits until a stroke pauses. */
const LONG_TEXT = 20_000;
const PAUSE_MS = 300;

export class TextEditor {
  private readonly box = byId<HTMLTextAreaElement>('text');
  private readonly gutter = byId('gutter');
  private text = '';
  private badLine?: number;
  private isKeystroke = false;
  private isAllSelected = false;
  private waiting?: { scenario: Scenario; timer: number };

  constructor(onInput: (text: string, change: TextChange) => void) {
    this.box.onbeforeinput = () => {
      const { value, selectionStart, selectionEnd } = this.box;
      this.isAllSelected = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
    };
    this.box.oninput = () => {
      const change = this.isAllSelected ? 'replace' : changeBetween(this.text, this.box.value);
      this.isAllSelected = false;
      // A phone's paste comes as one event for each line, and the first already has the whole text.
      if (change !== 'replace' && this.box.value === this.text) return;
      this.isKeystroke = change === 'insert' || change === 'delete';
      onInput(this.box.value, change);
      this.isKeystroke = false;
    };
    this.box.onfocus = () => this.waiting && this.write(this.waiting.scenario);
    this.box.onscroll = () => this.alignGutter();
  }

  show(scenario: Scenario): void {
    clearTimeout(this.waiting?.timer);
    if (scenario.text.length < LONG_TEXT || document.activeElement === this.box) this.write(scenario);
    else this.waiting = { scenario, timer: window.setTimeout(() => this.write(scenario), PAUSE_MS) };
  }

  private write(scenario: Scenario): void {
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
    const { error } = read(scenario);
    this.text = scenario.text;
    if (this.box.value !== scenario.text) this.box.value = scenario.text;
    this.box.setAttribute('aria-invalid', `${error !== undefined}`);
    setText(byId('error'), error?.message ?? '');
    setText(byId('help'), legendOf(scenario).help);
    this.numberLines(error?.line);

    // Whoever types on with the same error in place is left at the caret.
    const isOldNews = this.isKeystroke && error?.line === this.badLine;
    this.badLine = error?.line;
    // The browser scrolls to the caret after a paste, and sends no event if the box ends up where it was.
    requestAnimationFrame(() => {
      if (error && !isOldNews) this.reveal(error);
      this.alignGutter();
    });
  }

  private numberLines(badLine: number | undefined): void {
    const numbers = this.text.split('\n').map((_, index) => `${index + 1}\n`);
    if (badLine === undefined) this.gutter.replaceChildren(numbers.join(''));
    else {
      const [above, below] = [numbers.slice(0, badLine - 1).join(''), numbers.slice(badLine).join('')];
      this.gutter.replaceChildren(above, element('mark', '', `${badLine}`), `\n${below}`);
    }
    this.alignGutter();
  }

  private alignGutter(): void {
    this.gutter.style.translate = `0 ${-this.box.scrollTop}px`;
  }

  private reveal({ column = 1 }: InputError): void {
    const { box } = this;
    const mark = this.gutter.querySelector('mark');
    if (!mark) return;
    const top = mark.offsetTop - box.scrollTop;
    if (top < 0 || top + mark.offsetHeight > box.clientHeight) box.scrollTop += top - box.clientHeight / 2;
    const longestLine = this.text.split('\n').reduce((longest, line) => Math.max(longest, line.length), 1);
    const left = (box.scrollWidth * (column - 0.5)) / longestLine - box.scrollLeft;
    if (left < 0 || left > box.clientWidth) box.scrollLeft += left - box.clientWidth / 2;
  }
}

/** Phone keyboards do not name their pastes, and no input says how much it replaced, so the texts tell. */
function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before.length - head - tail, after.length - head - tail];
  if (added > 1 || removed > 1) return 'splice';
  return added === 1 ? 'insert' : 'delete';
}
