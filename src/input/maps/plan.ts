// A map whose cells are text: a sheet, spaced words, or a character to a cell. Every row and column counts.
import { InputError, plural } from '../../puzzle/errors.js';
import { checkLimits } from '../../puzzle/limits.js';
import type { MapFloor } from '../reading.js';
import { rowsOf, STRAY_QUOTE, SWALLOWED_ROW, swallowsRow, type Table } from '../tables/rows.js';
import { MARKDOWN_FENCE } from '../text/line-kinds.js';
import { textOf } from '../text/lines.js';
import { type CellGrid, type Codes, delimiterOf } from './cell-grid.js';
import { costsOf, type FloorValues, type MapOptions } from './floor-values.js';

interface PlanRow {
  codes: Codes;
  line: number;
  /** The line has no text and no delimiter. */
  isEmpty: boolean;
}

export function readPlan(table: Table, grid: CellGrid, floor: FloorValues, options: MapOptions): MapFloor {
  const delimiter = delimiterOf(table, (line) =>
    line.replace(/[,;]/g, (mark) => (floor.has(mark) ? '' : mark)),
  );
  const rows = readRows(table, delimiter, grid, floor);
  const width = Math.max(0, ...rows.map(({ codes }) => codes.length));
  if (width === 0) throw new InputError('the map has no rows', 1);

  const [blank] = grid.encode(['']);
  grid.rows = rows.map(({ codes, line, isEmpty }) => {
    if (codes.length === width) return codes;
    // A sheet may be saved without the empty cells at the end of a row.
    if (!floor.has('') && !isEmpty)
      throw new InputError(`this row has ${plural(codes.length, 'cell')}, but another has ${width}`, line);
    const whole = new Int32Array(width).fill(blank);
    whole.set(codes);
    return whole;
  });
  return grid.toFloor(
    costsOf(grid.values, options),
    false,
    (reason, _x, y) => new InputError(reason, rows[y].line),
  );
}

function readRows(table: Table, delimiter: string, grid: CellGrid, floor: FloorValues): PlanRow[] {
  const split = delimiter ? undefined : lineSplitter(table, floor);
  const rows: PlanRow[] = [];
  for (const row of rowsOf(table, delimiter)) {
    const { cells, line } = row;
    const only = cells.length === 1 ? cells[0] : undefined;
    if (delimiter && only && !table.isSheet && MARKDOWN_FENCE.test(only)) continue;
    if (row.hasStrayQuote && cells.some(leavesQuoteOpen)) throw new InputError(STRAY_QUOTE, line);
    if (row.lineCount > 1 && swallowsRow(row, delimiter, ({ length }) => length >= Math.max(cells.length, 2)))
      throw new InputError(SWALLOWED_ROW, line);
    const texts = split ? split(cells[0]) : cells;
    checkLimits('clean', texts.length, rows.length + 1, 0, line);
    rows.push({ codes: grid.encode(texts), line, isEmpty: only?.trim() === '' });
  }
  return rows;
}

/** With no delimiter, the cells are words if every line has several, and else characters. */
function lineSplitter({ bytes }: Table, floor: FloorValues): (line: string) => string[] {
  if (floor.has('')) return (line) => [...line];
  const lines = textOf(bytes).split(/[\r\n]/);
  if (lines.every((line) => /\S +\S|^ *$/.test(line))) return (line) => line.match(/"[^"]*"|\S+/g) ?? [];
  return (line) => [...line.trimEnd()];
}

/** A label such as `"A" rack` closes its quote early, and hides no delimiter. */
function leavesQuoteOpen(cell: string): boolean {
  return /^\s*"[^"]*("[^"]*"[^"]*)*$/.test(cell);
}
