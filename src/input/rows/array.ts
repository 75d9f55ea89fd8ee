// A puzzle as an array of rows, from a caller or from a line of JSON.
import { InputError, quote } from '../../puzzle/errors.js';
import { SMALL_HEIGHT, SMALL_WIDTH } from '../../puzzle/record.js';
import { LF } from '../text/lines.js';
import type { GridBuilder } from './grid-builder.js';
import type { TextRow } from './row-text.js';

/** Holds a small puzzle's rows as text, for the packing kernel. */
const text = /* @__PURE__ */ new Uint8Array((SMALL_WIDTH + 1) * SMALL_HEIGHT);
let encoder: TextEncoder | undefined;

/** Reads rows into the grid. An error's `line` is its row. */
export function readRows(given: readonly unknown[], grid: GridBuilder): void {
  const rows = Array.isArray(given[0]) ? given.map((row, y) => joinCells(row, y, grid)) : given;
  if (takeRowRun(rows, grid)) return;

  // Splitting a text into lines leaves empty ones at its ends.
  const isEmpty = (row: unknown): boolean =>
    typeof row === 'string' && row.trim() === '' && !grid.reading.tiles.has(row[0]);
  let first = 0;
  let end = rows.length;
  while (first < end && isEmpty(rows[first])) first++;
  while (first < end && isEmpty(rows[end - 1])) end--;

  const textRows = Array.from(rows.slice(first, end), (row, index) => checkRow(row, first + index + 1));
  grid.beginWithRows(textRows);
  grid.checkEmptyCells([first, end + 1].find((line) => String(rows[line - 1]).includes('\t')));
}

function checkRow(row: unknown, line: number): TextRow {
  if (typeof row !== 'string') throw new InputError(`a row must be a string, not ${quote(row)}`, line);
  const lineEnd = row.trimEnd().search(/[\r\n]/);
  if (lineEnd >= 0) throw new InputError('a row cannot hold a line end', line, lineEnd + 1);
  return { text: row, line };
}

/** A row may be a list with one character or digit for each cell. */
function joinCells(row: unknown, y: number, { reading: { tiles } }: GridBuilder): unknown {
  if (!Array.isArray(row)) return row;
  const cells = Array.from(row, (cell) => (typeof cell === 'number' ? `${cell}` : cell));
  const x = cells.findIndex((cell) => !tiles.has(cell));
  if (x < 0) return cells.join('');
  const cause = `a cell must hold one character of the legend (${tiles.describe('target')}), not ${quote(row[x])}`;
  throw new InputError(cause, y + 1, x + 1);
}

/** The fast path. Returns false unless the kernel has taken every row. */
function takeRowRun(rows: readonly unknown[], grid: GridBuilder): boolean {
  const [first] = rows;
  // A row that sets the width loses the blanks at its end.
  if (typeof first !== 'string' || first === '' || first.endsWith(' ')) return false;
  const width = first.length;
  const length = (width + 1) * rows.length;
  if (length > text.length || Math.max(width, rows.length) > grid.limits.maxSide) return false;
  let joined = '';
  for (const row of rows) {
    if (typeof row !== 'string' || row.length !== width) return false;
    joined += `${row}\n`;
  }
  encoder ??= new TextEncoder();
  const bytes = text.subarray(0, Math.min(encoder.encodeInto(joined, text).written, length));
  grid.begin(1, width, 'first row');
  return grid.addRowRun(bytes, 0, rows.length, LF, 1) === rows.length;
}
