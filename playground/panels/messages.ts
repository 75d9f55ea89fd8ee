// The words under the count: what went wrong, or else how the text was read. A button offers the remedy.
import { CHOICES } from '../document/choices.js';
import { hasWrittenRules } from '../document/drawing.js';
import { formatThatReads } from '../document/formats.js';
import { describe, type Format, legendOf, read } from '../document/parsing.js';
import { endsOf, NOUNS } from '../document/puzzle.js';
import { areEndsSetAside } from '../document/query.js';
import { indexInView, type Scenario } from '../document/scenario.js';
import { byId, setText } from '../dom.js';
import type { Loss } from '../session-store.js';

const LOSS_WARNINGS: Record<Loss, string> = {
  nothing: '',
  steps: "The browser's storage is full, so a reload would lose the oldest steps of Undo.",
  work: 'The browser cannot store this work, so a reload may lose it. Download the puzzle to keep it.',
};

interface Words {
  trouble?: string;
  /** Why there is no solution. */
  explanation?: string;
  /** Of something that the page did without being asked. */
  warning?: string;
  notes?: string;
  offer?: { label: string; accept(): void };
}

export class Messages {
  private readonly button = byId<HTMLButtonElement>('offer');

  constructor(private readonly onFormat: (format: Format) => void) {}

  show(scenario: Scenario, trouble?: string, explanation?: string): void {
    const { error } = read(scenario);
    if (trouble) this.write({ trouble, notes: error?.message });
    else if (error) this.write(this.adviceOn(scenario, error.message));
    else {
      const mayBeRoom = scenario.sideEffect === 'kind' && scenario.kind === 'gather';
      const offer = mayBeRoom ? this.offerOf({ kind: 'clean', legend: 'judge' }, 'It is a room') : undefined;
      this.write({ explanation, warning: warningOn(scenario), notes: notesOn(scenario), offer });
    }
  }

  showDamagedLink(reason: string, onSkip: () => void): void {
    this.write({
      trouble: `This link cannot be opened: ${reason}.`,
      offer: { label: 'Go on', accept: onSkip },
    });
    byId('verdict').scrollIntoView({ block: 'nearest' });
  }

  private adviceOn(scenario: Scenario, error: string): Words {
    const format = formatThatReads(scenario.text);
    if (!format) return { trouble: error, warning: warningOn(scenario) };
    const count = read({ ...format, text: scenario.text }).puzzles.length;
    const label =
      format.kind === scenario.kind ? `Use ${legendOf(format).label}` : `It is a ${NOUNS[format.kind]}`;
    return {
      trouble: error,
      notes: `It can be read as ${describe(format, count)}.`,
      offer: this.offerOf(format, label),
    };
  }

  private offerOf(format: Format, label: string): Words['offer'] {
    return { label, accept: () => this.onFormat(format) };
  }

  private write({ trouble = '', explanation = '', warning = '', notes = '', offer }: Words): void {
    setText(byId('message'), trouble);
    setText(byId('explanation'), explanation);
    setText(byId('warning'), warning);
    setText(byId('notes'), notes);
    if (!offer && document.activeElement === this.button) byId('messages').focus({ preventScroll: true });
    this.button.hidden = !offer;
    setText(this.button, offer?.label ?? '');
    this.button.onclick = () => offer?.accept();
  }
}

export function showLoss(loss: Loss): void {
  setText(byId('loss'), LOSS_WARNINGS[loss]);
}

function warningOn(scenario: Scenario): string | undefined {
  switch (scenario.sideEffect) {
    case 'kind':
      return scenario.kind === 'gather'
        ? 'Switched to Gather: this text has no robot, so it is read as a board of pieces.'
        : 'Switched to Clean: this text is read as a room.';
    case 'legend':
      return `The text is now in the ${legendOf(scenario).label} legend, which can hold this drawing.`;
    case 'keys':
      return 'The Level legend has only the keys a to t, so later keys and their doors have new letters.';
    case 'arrow':
      return 'In the Level legend, v is an arrow. If you meant a key, give it a letter from a to t.';
    case 'choices':
      return 'A new text starts afresh: the round trip and the other rules are off.';
    case 'round trip':
      return '"Return to the start" is now off, so that the route can finish at an End.';
    case 'robot':
      return 'The robot has moved, since its own cell was cropped away or has come back.';
    default:
      return undefined;
  }
}

function notesOn(scenario: Scenario): string {
  const { puzzles, notes } = read(scenario);
  const index = indexInView(scenario);
  const lacksEnd = scenario.kind === 'clean' && endsOf(puzzles[index]).length === 0;
  return [
    areEndsSetAside(scenario, index) && 'The round trip sets every End aside.',
    scenario.kind === 'clean' &&
      scenario.cover &&
      'Every cell in reach is a target, in place of those that are drawn.',
    ...CHOICES.map(
      ({ name, label, needs }) =>
        scenario[name] && lacksEnd && needs.includes('end') && `"${label}" needs an End.`,
    ),
    `Read as ${describe(scenario, puzzles.length)}.`,
    hasWrittenRules(scenario) && 'To change what stands under "rules", edit the text.',
    ...notes.map(({ message, line }) => `Line ${line}: ${message}.`),
  ]
    .filter(Boolean)
    .join(' ');
}
