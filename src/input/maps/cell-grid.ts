// The cells of a map that is a table. There may be millions, but few differ, so each is kept as its value's code.
import { blankCosts, setCost } from '../../puzzle/cell-costs.js';
import { InputError } from '../../puzzle/errors.js';
import { cellAt, packFloor } from '../../puzzle/floor.js';
import type { MapFloor } from '../reading.js';
import { delimitersOf, HEAD_BYTES, type Table } from '../tables/rows.js';
import { textOf } from '../text/lines.js';
import { WALL } from './floor-values.js';

export type Codes = Uint8Array | Int32Array;

/** The code of an empty cell. */
export const EMPTY = 0;
/** Beside 0 for floor and 1 for a wall. */
const BAD = 2;

export class CellGrid {
  /** The value for each code. */
  readonly values: unknown[] = [''];
  /** The map's own rows. A row may lack the empty cells at its end. */
  rows: Codes[] = [];
  private readonly codes = new Map<unknown, number>([['', EMPTY]]);
  /** Most cells are one character, for which an array is several times as quick. */
  private readonly asciiCodes = new Int32Array(0x80).fill(-1);

  encode(cells: ArrayLike<unknown>, first = 0, count = cells.length): Codes {
    const { values, asciiCodes } = this;
    const fitsBytes = values.length <= 0x100;
    const codes = fitsBytes ? new Uint8Array(count) : new Int32Array(count);
    for (let x = 0; x < count; x++) {
      const cell = cells[first + x];
      const code = typeof cell === 'string' && cell.length === 1 ? asciiCodes[cell.charCodeAt(0)] : -1;
      codes[x] = code >= 0 ? code : (this.codes.get(cell) ?? this.learn(cell));
    }
    return fitsBytes && values.length > 0x100 ? this.encode(cells, first, count) : codes;
  }

  /**
   * `costs` has, for each code, a cost in thousandths, WALL, or the reason why no cell may have that value.
   * The costs become the map's rules only if `keepsCosts`. For the place of an error, `lines` has the line of each
   * row, and `margin` says how many of the table's columns stand to the left of the map.
   */
  toFloor(costs: (number | string)[], keepsCosts: boolean, lines: number[] = [], margin = 0): MapFloor {
    const { rows } = this;
    const [width, height] = [Math.max(0, ...rows.map((codes) => codes.length)), rows.length];
    if (width === 0) throw new InputError('the map has no rows', 1);
    const wallOfCode = Uint8Array.from(costs, (cost) => (typeof cost === 'string' ? BAD : +(cost === WALL)));
    const walls = rows.map((codes, y) => {
      const row = new Uint8Array(width).fill(wallOfCode[EMPTY], codes.length);
      for (let x = 0; x < codes.length; x++) row[x] = wallOfCode[codes[x]];
      const x = row.indexOf(BAD);
      if (x >= 0)
        throw new InputError(`at (x ${x}, y ${y}), ${costs[codes[x] ?? EMPTY]}`, lines[y], margin + x + 1);
      return row;
    });
    const floor = packFloor({ width, height, walls });
    if (!keepsCosts) return floor;

    const cellCosts = blankCosts(floor);
    for (const [y, codes] of rows.entries()) {
      for (let x = 0; x < width; x++)
        if (!walls[y][x]) setCost(cellCosts, cellAt(floor.stride, x, y), costs[codes[x]] as number);
    }
    return { ...floor, rules: { costs: cellCosts } };
  }

  private learn(cell: unknown): number {
    const code = this.values.push(cell) - 1;
    this.codes.set(cell, code);
    if (typeof cell === 'string' && cell.length === 1) this.asciiCodes[cell.charCodeAt(0)] = code;
    return code;
  }
}

/** The delimiter that the most lines have outside their quotes, or '' if none has any. `tidy` may alter each line. */
export function delimiterOf(table: Table, tidy: (line: string) => string): string {
  const delimiters = delimitersOf(table);
  if (delimiters.length === 1) return delimiters[0];
  const head = textOf(table.bytes.subarray(0, HEAD_BYTES));
  const lines = head
    .replace(/(^|[,;\t\r\n]) *"[^"]*(""[^"]*)*"(?= *([,;\t\r\n]|$))/g, '$1_')
    .split(/[\r\n]/)
    .map(tidy);
  const counts = delimiters.map((mark) => lines.filter((line) => line.includes(mark)).length);
  return counts.some(Boolean) ? delimiters[counts.indexOf(Math.max(...counts))] : '';
}
