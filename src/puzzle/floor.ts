// A grid as the kernels take it: one bit for each cell, set where it is floor.
//
// A row takes whole words and ends in at least one clear bit, and a clear row lies above and below.
// So a cell is the index of its bit, its neighbours are at ±1 and ±stride, and no search checks an edge.
import { hasBit } from './bits.js';
import type { Grid, Point } from './types.js';

export interface Floor {
  width: number;
  height: number;
  /** Bits from one row to the next. */
  stride: number;
  open: Int32Array;
}

export function wordsPerRow(width: number): number {
  return (width >> 5) + 1;
}

export function strideOf(width: number): number {
  return 32 * wordsPerRow(width);
}

export function floorWords(width: number, height: number): number {
  return wordsPerRow(width) * (height + 2);
}

export function cellAt(stride: number, x: number, y: number): number {
  return (y + 1) * stride + x;
}

export function pointAt(stride: number, cell: number): Point {
  return { x: cell % stride, y: Math.floor(cell / stride) - 1 };
}

/** What a letter of a route adds to a cell. */
export function cellChange(stride: number, letter: string): number {
  if (letter === 'L') return -1;
  if (letter === 'R') return 1;
  return letter === 'U' ? -stride : stride;
}

/** The ASCII letter of the move that adds `change` to a cell. */
export function letterCode(change: number): number {
  if (change === -1 || change === 1) return 'L R'.charCodeAt(change + 1);
  return 'UD'.charCodeAt(change < 0 ? 0 : 1);
}

export function packFloor({ width, height, walls }: Grid): Floor {
  const stride = strideOf(width);
  const open = new Int32Array(floorWords(width, height));
  for (let y = 0; y < height; y++) {
    for (let first = 0; first < width; first += 32) {
      let bits = 0;
      for (let x = Math.min(first + 32, width) - 1; x >= first; x--)
        bits = (bits << 1) | +!walls?.[y * width + x];
      open[cellAt(stride, first, y) >> 5] = bits;
    }
  }
  return { width, height, stride, open };
}

export function unpackFloor({ width, height, stride, open }: Floor): Grid {
  const walls = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) walls[y * width + x] = hasBit(open, cellAt(stride, x, y)) ? 0 : 1;
  }
  return { width, height, walls };
}
