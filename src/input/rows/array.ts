// A puzzle as an array of rows, from a caller or from a line of JSON.
import { InputError, quote } from '../../puzzle/errors.js';
import { SMALL_HEIGHT, SMALL_WIDTH } from '../../puzzle/record.js';
import { LF } from '../text/lines.js';
import type { Draft } from './draft.js';

/** Holds a small puzzle's rows as text, for the packing kernel. */
const text = /* @__PURE__ */ new Uint8Array((SMALL_WIDTH + 1) * SMALL_HEIGHT);
let encoder: TextEncoder | undefined;

/** Reads rows into the draft. An error's `line` is its row. */
export function readRows(given: readonly unknown[], draft: Draft): void {
  const rows = Array.isArray(given[0]) ? given.map((row, y) => joinCells(row, y, draft)) : given;
  draft.begin(1);
  if (takeTidyRows(rows, draft)) return;

  // Splitting a text into lines leaves empty ones at its ends.
  const isEmpty = (row: unknown): boolean =>
    typeof row === 'string' && row.trim() === '' && !draft.reading.tiles.has(row[0]);
  let first = 0;
  let end = rows.length;
  while (first < end && isEmpty(rows[first])) first++;
  while (first < end && isEmpty(rows[end - 1])) end--;

  draft.begin(first + 1);
  for (const index of [first - 1, end])
    if (String(rows[index]).includes('\t')) draft.addEmptyCells(index + 1);
  for (let index = first; index < end; index++) {
    const row = rows[index];
    if (typeof row !== 'string') throw new InputError(`a row must be a string, not ${quote(row)}`, index + 1);
    const lineEnd = row.trimEnd().search(/[\r\n]/);
    if (lineEnd >= 0) throw new InputError('a row cannot hold a line end', index + 1, lineEnd + 1);
    draft.addRow(row, index + 1);
  }
  draft.checkEmptyCells();
}

/** A row may be a list with one character or digit for each cell. */
function joinCells(row: unknown, y: number, { reading: { tiles } }: Draft): unknown {
  if (!Array.isArray(row)) return row;
  const cells = Array.from(row, (cell) => (typeof cell === 'number' ? `${cell}` : cell));
  const x = cells.findIndex((cell) => !tiles.has(cell));
  if (x < 0) return cells.join('');
  const cause = `a cell must hold one character of the legend (${tiles.describe('target')}), not ${quote(row[x])}`;
  throw new InputError(cause, y + 1, x + 1);
}

/** Returns false unless the kernel has taken every row. */
function takeTidyRows(rows: readonly unknown[], draft: Draft): boolean {
  const width = typeof rows[0] === 'string' ? rows[0].length : Infinity;
  const length = (width + 1) * rows.length;
  if (!(length <= text.length)) return false;
  let joined = '';
  for (const row of rows) {
    if (typeof row !== 'string' || row.length !== width) return false;
    joined += `${row}\n`;
  }
  encoder ??= new TextEncoder();
  // The draft may be in the middle of a text of JSON Lines, to which it must go back.
  const outerText = draft.lookAt(
    text.subarray(0, Math.min(encoder.encodeInto(joined, text).written, length)),
  );
  const rowsTaken = draft.takeTidyRows(0, width, LF);
  draft.lookAt(outerText);
  return rowsTaken === rows.length;
}
