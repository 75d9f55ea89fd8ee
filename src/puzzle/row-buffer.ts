// A puzzle while it is being drawn: the bytes of its rows in the judge legend, each with its line end.
//
// A cell is an index into those bytes. So its neighbours are at ±1 and ±(width + 1), and the line ends stand
// between the rows as walls would.
import type { Size } from './grid.js';

export const FLOOR = 0x2e; // .
export const WALL = 0x78; // x
export const ROBOT = 0x6f; // o
export const MARK = 0x2a; // *
export const LINE_END = 0x0a;

/** Bytes to draw in, for one puzzle after another. Each starts at 0. */
export interface RowBuffer {
  rows: Uint8Array;
  /** The same bytes, to read four at a time. It reaches far enough past the last row for that. */
  view: DataView;
}

export function newRowBuffer(largest: Size): RowBuffer {
  const buffer = new ArrayBuffer(rowsLength(largest) + 3);
  return { rows: new Uint8Array(buffer, 0, rowsLength(largest)), view: new DataView(buffer) };
}

export function rowsLength({ width, height }: Size): number {
  return (width + 1) * height;
}

/** Covers the whole grid with one tile. */
export function fillRows(rows: Uint8Array, size: Size, tile: number): void {
  const length = rowsLength(size);
  rows.fill(tile, 0, length);
  for (let lineEnd = size.width; lineEnd < length; lineEnd += size.width + 1) rows[lineEnd] = LINE_END;
}
