// The words under the count: what went wrong, or else how the text was read. A button offers the remedy.
import { CHOICES } from '../document/choices.js';
import { hasWrittenRules } from '../document/drawing.js';
import { formatThatReads } from '../document/formats.js';
import { describe, type Format, legendOf, read } from '../document/parsing.js';
import { endsOf, NOUNS } from '../document/puzzle.js';
import { areEndsSetAside } from '../document/query.js';
import { indexInView, type Sheet } from '../document/sheet.js';
import { byId, setText } from '../dom.js';

interface Words {
  trouble?: string;
  /** Of something that the page did without being asked. */
  warning?: string;
  notes?: string;
  offer?: { label: string; accept(): void };
}

export class Messages {
  private readonly button = byId<HTMLButtonElement>('offer');

  constructor(private readonly onFormat: (format: Format) => void) {}

  show(sheet: Sheet, trouble?: string): void {
    const { error } = read(sheet);
    if (trouble) this.write({ trouble, notes: error?.message });
    else if (error) this.write(this.adviceOn(sheet, error.message));
    else {
      const mayBeRoom = sheet.sideEffect === 'kind' && sheet.kind === 'gather';
      const offer = mayBeRoom ? this.offerOf({ kind: 'clean', legend: 'judge' }, 'It is a room') : undefined;
      this.write({ warning: warningOn(sheet), notes: notesOn(sheet), offer });
    }
  }

  showDamagedLink(reason: string, onSkip: () => void): void {
    this.write({
      trouble: `This link cannot be opened: ${reason}.`,
      offer: { label: 'Go on', accept: onSkip },
    });
    byId('verdict').scrollIntoView({ block: 'nearest' });
  }

  private adviceOn(sheet: Sheet, error: string): Words {
    const format = formatThatReads(sheet.text);
    if (!format) return { trouble: error, warning: warningOn(sheet) };
    const count = read({ ...format, text: sheet.text }).puzzles.length;
    const label =
      format.kind === sheet.kind ? `Use ${legendOf(format).label}` : `It is a ${NOUNS[format.kind]}`;
    return {
      trouble: error,
      notes: `It can be read as ${describe(format, count)}.`,
      offer: this.offerOf(format, label),
    };
  }

  private offerOf(format: Format, label: string): Words['offer'] {
    return { label, accept: () => this.onFormat(format) };
  }

  private write({ trouble = '', warning = '', notes = '', offer }: Words): void {
    setText(byId('message'), trouble);
    setText(byId('warning'), warning);
    setText(byId('notes'), notes);
    if (!offer && document.activeElement === this.button) byId('messages').focus({ preventScroll: true });
    this.button.hidden = !offer;
    setText(this.button, offer?.label ?? '');
    this.button.onclick = () => offer?.accept();
  }
}

function warningOn(sheet: Sheet): string | undefined {
  switch (sheet.sideEffect) {
    case 'kind':
      return sheet.kind === 'gather'
        ? 'Switched to Gather: this text has no robot, so it is read as a board of pieces.'
        : 'Switched to Clean: this text is read as a room.';
    case 'legend':
      return `The text is now in the ${legendOf(sheet).label} legend, which can hold this drawing.`;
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

function notesOn(sheet: Sheet): string {
  const { puzzles, notes } = read(sheet);
  const index = indexInView(sheet);
  const lacksEnd = sheet.kind === 'clean' && endsOf(puzzles[index]).length === 0;
  return [
    areEndsSetAside(sheet, index) && 'The round trip sets every End aside.',
    ...CHOICES.map(
      ({ name, label, needs }) =>
        sheet[name] && lacksEnd && needs.includes('end') && `"${label}" needs an End.`,
    ),
    `Read as ${describe(sheet, puzzles.length)}.`,
    hasWrittenRules(sheet) && 'To change what stands under "rules", edit the text.',
    ...notes.map(({ message, line }) => `Line ${line}: ${message}.`),
  ]
    .filter(Boolean)
    .join(' ');
}
