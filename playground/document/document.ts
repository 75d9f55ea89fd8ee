// The page's one document: the sheet in use, and the one that was put aside for each kind of puzzle.
import { OPENING_SHEETS } from './examples.js';
import type { Format } from './parsing.js';
import type { Kind } from './puzzle.js';
import { type Sheet, typed } from './sheet.js';

export interface PuzzleDocument {
  sheet: Sheet;
  aside: Partial<Record<Kind, Sheet>>;
}

export function documentOf(sheet: Sheet): PuzzleDocument {
  return { sheet, aside: {} };
}

/** A sheet of the other kind puts the present one aside. */
export function withSheet({ sheet, aside }: PuzzleDocument, next: Sheet): PuzzleDocument {
  return { sheet: next, aside: next.kind === sheet.kind ? aside : { ...aside, [sheet.kind]: sheet } };
}

export function withKind(document: PuzzleDocument, kind: Kind): PuzzleDocument {
  if (kind === document.sheet.kind) return document;
  return withSheet(document, { ...(document.aside[kind] ?? OPENING_SHEETS[kind]), sideEffect: undefined });
}

/** The same text, read in another way. A kind that it leaves goes back to the sheet that was put aside for it. */
export function withFormat({ sheet, aside }: PuzzleDocument, { kind, legend }: Format): PuzzleDocument {
  return { sheet: { ...typed(sheet, sheet.text), kind, legend }, aside };
}
