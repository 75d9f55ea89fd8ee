// For a text of several puzzles: each one's count, and the way to bring it into view.

import { read } from '../document/parsing.js';
import { NOUNS } from '../document/puzzle.js';
import { indexInView, type Scenario } from '../document/scenario.js';
import { byId, element, setText } from '../dom.js';
import { scoreOf } from '../solving/protocol.js';
import type { Answer } from '../solving/solver.js';

const LISTED_AT_ONCE = 50;

/** The stretch of the text's puzzles that is listed, and so solved, while this one is in view. */
export function listedAround(index: number): { first: number; end: number } {
  const first = index - (index % LISTED_AT_ONCE);
  return { first, end: first + LISTED_AT_ONCE };
}

export class PuzzleList {
  private readonly field = byId<HTMLInputElement>('shown');
  private readonly list = byId('counts');
  private first = 0;
  private index = 0;

  constructor(private readonly onChoice: (index: number) => void) {
    this.field.onchange = () =>
      onChoice(this.field.validity.valid ? this.field.valueAsNumber - 1 : this.index);
  }

  showScenario(scenario: Scenario): void {
    const count = read(scenario).puzzles.length;
    this.index = indexInView(scenario);
    this.first = listedAround(this.index).first;
    byId('puzzles').hidden = count < 2;
    byId('total').textContent = `of ${count}`;
    this.field.max = `${count}`;
    this.field.value = this.field.defaultValue = `${this.index + 1}`;

    // The buttons are kept, and with them the focus.
    const listed = Math.min(count - this.first, LISTED_AT_ONCE);
    while (this.list.children.length > listed) this.list.lastElementChild?.remove();
    while (this.list.children.length < listed) this.list.append(this.newButton(this.list.children.length));
    for (const [place, button] of [...this.list.querySelectorAll('button')].entries()) {
      const index = this.first + place;
      button.children[0].textContent = `${NOUNS[scenario.kind]} ${index + 1} `;
      button.setAttribute('aria-pressed', `${index === this.index}`);
      if (index === this.index) this.reveal(button);
    }
  }

  hide(): void {
    byId('puzzles').hidden = true;
  }

  showAnswers(answers: readonly Answer[]): void {
    for (const [place, count] of [...this.list.querySelectorAll('strong')].entries()) {
      setText(count, countOf(answers[place]));
    }
  }

  private newButton(place: number): HTMLElement {
    const button = element('button', '', element('small', ''), element('strong', ''));
    button.onclick = () => this.onChoice(this.first + place);
    return button;
  }

  /** Unlike `scrollIntoView`, this never scrolls the page. */
  private reveal({ offsetLeft, offsetWidth }: HTMLElement): void {
    const { scrollLeft, clientWidth } = this.list;
    this.list.scrollLeft = Math.max(offsetLeft + offsetWidth - clientWidth, Math.min(scrollLeft, offsetLeft));
  }
}

function countOf({ result, state }: Answer): string {
  if (!result) return state === 'searching' ? '…' : '?';
  return `${result.status === 'feasible' ? '≤ ' : ''}${scoreOf(result)}`;
}
