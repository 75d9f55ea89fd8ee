// A map whose cells are text: a sheet, spaced words, or a character to a cell. Every row and column counts.
import { InputError, plural } from '../../puzzle/errors.js';
import { checkLimits } from '../../puzzle/limits.js';
import type { MapFloor } from '../reading.js';
import { checkQuotes, rowsOf, type Table } from '../tables/rows.js';
import { MARKDOWN_FENCE } from '../text/line-kinds.js';
import { textOf } from '../text/lines.js';
import { type CellGrid, delimiterOf } from './cell-grid.js';
import { costsOf, type FloorValues, type MapOptions } from './floor-values.js';

/** A label such as `"A" rack` is no such cell. It closes its quote early, and so hides no delimiter. */
const LEAVES_QUOTE_OPEN = /^\s*"[^"]*("[^"]*"[^"]*)*$/;

export function readPlan(table: Table, grid: CellGrid, floor: FloorValues, options: MapOptions): MapFloor {
  const delimiter = delimiterOf(table, (line) =>
    line.replace(/[,;]/g, (mark) => (floor.has(mark) ? '' : mark)),
  );
  const split = delimiter ? undefined : lineSplitter(table, floor);
  const lines: number[] = [];
  for (const row of rowsOf(table, delimiter)) {
    const { cells, line } = row;
    const only = cells.length === 1 ? cells[0] : undefined;
    if (delimiter && only && !table.isSheet && MARKDOWN_FENCE.test(only)) continue;
    row.hasStrayQuote &&= cells.some((cell) => LEAVES_QUOTE_OPEN.test(cell));
    checkQuotes(row, delimiter, ({ length }) => length >= Math.max(cells.length, 2));
    const texts = split ? split(cells[0]) : only?.trim() === '' ? [] : cells;
    checkLimits('clean', texts.length, lines.push(line), 0, line);
    grid.rows.push(grid.encode(texts));
  }

  // A sheet may be saved without the empty cells at the end of a row, but those must then be floor.
  const lengths = grid.rows.map((codes) => codes.length);
  const width = Math.max(...lengths);
  const y = floor.has('') ? -1 : lengths.findIndex((length) => length > 0 && length < width);
  if (y >= 0)
    throw new InputError(`this row has ${plural(lengths[y], 'cell')}, but another has ${width}`, lines[y]);
  return grid.toFloor(costsOf(grid.values, options), false, lines);
}

/** With no delimiter, the cells are words if every line has several, and else characters. */
function lineSplitter({ bytes }: Table, floor: FloorValues): (line: string) => string[] {
  if (floor.has('')) return (line) => [...line];
  const lines = textOf(bytes).split(/[\r\n]/);
  if (lines.every((line) => /\S +\S|^ *$/.test(line))) return (line) => line.match(/"[^"]*"|\S+/g) ?? [];
  return (line) => [...line.trimEnd()];
}
