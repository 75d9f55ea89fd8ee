// A grid as the kernels take it: one bit for each cell, set where it is floor.
//
// A row takes whole words and ends in at least one clear bit, and a clear row lies above and below.
// So a cell is the index of its bit, its neighbours are at ±1 and ±stride, and no search checks an edge.
import { countBits, lowestBit } from './bits.js';
import type { Grid, Point, Size, Walls } from './grid.js';

// The letters of a route, in ASCII.
const UP = 0x55;
const DOWN = 0x44;
const LEFT = 0x4c;
const RIGHT = 0x52;
const UP_LEFT = 0x51; // Q
const UP_RIGHT = 0x45; // E
const DOWN_LEFT = 0x5a; // Z
const DOWN_RIGHT = 0x43; // C

export interface Floor extends Size {
  /** Bits from one row to the next. */
  stride: number;
  open: Int32Array;
  /** It is to serve many queries, so an engine keeps its own form of it for as long as it lives. */
  isPrepared?: boolean;
  /** The user's points and lengths are in these, and not in cells. */
  units?: Units;
}

export interface Units {
  /** The x and the y of the grid's top left corner. */
  left: number;
  top: number;
  cellSize: number;
  /** They are metres, and y points up. */
  isMetric: boolean;
}

export interface WallGrid extends Size {
  walls?: Walls;
}

export function isRows(walls: Walls | undefined): walls is readonly ArrayLike<number | boolean>[] {
  return Array.isArray(walls) && typeof walls[0] === 'object' && typeof walls[0]?.length === 'number';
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

/** What the ASCII letter of a move adds to a cell. */
export function cellChange(stride: number, letter: number): number {
  if (letter === LEFT) return -1;
  if (letter === RIGHT) return 1;
  if (letter === UP) return -stride;
  if (letter === DOWN) return stride;
  if (letter === UP_LEFT) return -stride - 1;
  if (letter === UP_RIGHT) return -stride + 1;
  if (letter === DOWN_LEFT) return stride - 1;
  if (letter === DOWN_RIGHT) return stride + 1;
  throw new RangeError(`no move has the letter ${letter}`);
}

export function isDiagonal(letter: number): boolean {
  return letter === UP_LEFT || letter === UP_RIGHT || letter === DOWN_LEFT || letter === DOWN_RIGHT;
}

/** The ASCII letter of the straight move that adds `change` to a cell. A stride is a multiple of 32. */
export function letterCode(change: number): number {
  if (change === -1) return LEFT;
  if (change === 1) return RIGHT;
  if (change % 32 !== 0) throw new RangeError(`no straight move adds ${change} to a cell`);
  return change < 0 ? UP : DOWN;
}

/** `open` may be an array that an earlier floor had, if it is long enough. */
export function packFloor(
  grid: WallGrid,
  open: Int32Array = new Int32Array(floorWords(grid.width, grid.height)),
): Floor {
  const { width, height, walls } = grid;
  const rowWords = wordsPerRow(width);
  const hasRows = isRows(walls);
  let word = 0;
  while (word < rowWords) open[word++] = 0;
  for (let y = 0; y < height; y++) {
    const entries = hasRows ? walls[y] : walls;
    const first = hasRows ? 0 : y * width;
    for (let x = 0; x <= width; x += 32) open[word++] = openBits(entries, first + x, Math.min(width - x, 32));
  }
  for (const end = word + rowWords; word < end; word++) open[word] = 0;
  return { width, height, stride: strideOf(width), open };
}

function openBits(walls: Grid['walls'], first: number, count: number): number {
  if (!walls) return 2 ** count - 1;
  if (walls instanceof Uint8Array) return zeroBytes(walls, first, count);
  let bits = 0;
  for (let cell = first + count - 1; cell >= first; cell--) bits = (bits << 1) | +!walls[cell];
  return bits;
}

/** A byte less 1 has bits 8 and up set only if the byte is 0. That avoids a branch, which would be hard to predict. */
function zeroBytes(bytes: Uint8Array, first: number, count: number): number {
  let bits = 0;
  let end = first + count;
  for (; end - first >= 4; end -= 4) {
    const low = ((bytes[end - 4] - 1) & 0x100) | ((bytes[end - 3] - 1) & 0x200);
    const high = ((bytes[end - 2] - 1) & 0x400) | ((bytes[end - 1] - 1) & 0x800);
    bits = (bits << 4) | ((low | high) >> 8);
  }
  for (; end > first; end--) bits = (bits << 1) | ((bytes[end - 1] - 1) >>> 31);
  return bits;
}

/** The walls are written in `spare` if they fit. */
export function unpackFloor({ width, height, stride, open }: Floor, spare?: Uint8Array): Grid {
  const size = width * height;
  const walls = spare && size <= spare.length ? spare.subarray(0, size).fill(0) : new Uint8Array(size);
  for (let y = 0; y < height; y++) {
    for (let x = 0, first = cellAt(stride, 0, y) >> 5; x < width; x += 32) {
      // Most floors have few walls, so only those are visited.
      const inRow = width - x < 32 ? (1 << (width - x)) - 1 : -1;
      for (let rest = ~open[first + (x >> 5)] & inRow; rest !== 0; rest &= rest - 1)
        walls[y * width + x + lowestBit(rest)] = 1;
    }
  }
  return { width, height, walls };
}

export function countFloorCells({ width, height, open }: Floor): number {
  let count = 0;
  for (let word = floorWords(width, height) - 1; word >= 0; word--) count += countBits(open[word]);
  return count;
}
