// Makes a puzzle solvable by digging. Drawing it again instead might never end, among many walls.
//
// What the first point reaches is found 32 cells at a time. A word holds part of a row, with a bit for each
// floor cell that is not reached yet. Seeds in a word spread along their runs of floor, and what they take
// seeds the words on all four sides.
//
//   unreached   1 1 0 1 1 1 1 0 1
//   seeds               ^
//   taken             ^ ^ ^ ^
import { grown } from './bits.js';
import { cellAt, floorWords, wordsPerRow } from './floor.js';
import type { Size } from './grid.js';
import { FLOOR, type RowBuffer, WALL } from './row-buffer.js';

/** Laid out as in floor.ts. It is kept, since making an array takes longer than all the rest for a small grid. */
let unreached: Int32Array = new Int32Array(0);
/** A stack of pairs: a word, and its seeds. */
let pending: Int32Array = new Int32Array(256);

/** Digs from each point that is cut off towards the first: across, and then up or down. */
export function connect(rowBuffer: RowBuffer, size: Size, points: number[]): void {
  if (points.length < 2) return;
  const { rows } = rowBuffer;
  const stride = size.width + 1;
  const rowWords = wordsPerRow(size.width);
  const bitOf = (cell: number): number => {
    const y = (cell / stride) | 0;
    return cellAt(32 * rowWords, cell - y * stride, y);
  };
  const isUnreached = (bit: number): boolean => (unreached[bit >> 5] & (1 << bit)) !== 0;

  const first = points[0];
  markFloor(rowBuffer.view, size);
  reachFrom(bitOf(first), rowWords);
  for (const point of points) {
    if (!isUnreached(bitOf(point))) continue;
    for (let cell = point; rows[cell] === WALL || isUnreached(bitOf(cell)); ) {
      if (rows[cell] === WALL) rows[cell] = FLOOR;
      unreached[bitOf(cell) >> 5] |= 1 << bitOf(cell);
      cell += Math.sign((first % stride) - (cell % stride)) || stride * Math.sign(first - cell);
    }
    reachFrom(bitOf(point), rowWords);
  }
}

function markFloor(view: DataView, { width, height }: Size): void {
  const rowWords = wordsPerRow(width);
  unreached = grown(unreached, floorWords(width, height));
  const words = unreached;
  let word = 0;
  while (word < rowWords) words[word++] = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x <= width; x += 32)
      words[word++] = floorBits(view, y * (width + 1) + x, Math.min(width - x, 32));
  }
  for (const end = word + rowWords; word < end; word++) words[word] = 0;
}

/** A bit for each of `count` cells, set unless it is a wall. */
function floorBits(view: DataView, firstCell: number, count: number): number {
  let walls = 0;
  for (let at = 0; at < count; at += 4) {
    // Of all tiles only a wall has bit 4 set. The product lines that bit of four bytes up at the top.
    const wallFlags = view.getInt32(firstCell + at, true) & 0x10_10_10_10;
    walls |= (Math.imul(wallFlags, 0x01_02_04_08) >>> 28) << at;
  }
  return count === 32 ? ~walls : ~walls & ~(-1 << count);
}

function reachFrom(bit: number, rowWords: number): void {
  const words = unreached;
  let stack = pending;
  let size = push(stack, 0, words, bit >> 5, 1 << bit);
  while (size > 0) {
    const seeds = stack[--size];
    const word = stack[--size];
    const taken = runsThrough(seeds & words[word], words[word]);
    words[word] ^= taken;
    if (size + 8 > stack.length) stack = pending = grown(stack, size + 8);
    size = push(stack, size, words, word - rowWords, taken);
    size = push(stack, size, words, word + rowWords, taken);
    if (rowWords === 1) continue;
    size = push(stack, size, words, word - 1, taken << 31);
    size = push(stack, size, words, word + 1, taken >>> 31);
  }
}

/** Returns the stack's new size. The pair is always written, but kept only if it seeds something. */
function push(stack: Int32Array, size: number, words: Int32Array, word: number, seeds: number): number {
  stack[size] = word;
  stack[size + 1] = seeds;
  return size + 2 * +((seeds & words[word]) !== 0);
}

/** The runs of set bits in `floor` that hold a seed. */
function runsThrough(seeds: number, floor: number): number {
  // An addition carries up to the end of a run. Downwards, each step goes twice as far as the last.
  let runs = (((floor + seeds) ^ floor) | seeds) & floor;
  for (let step = 1, passable = floor; step < 32; step *= 2) {
    runs |= (runs >>> step) & passable;
    passable &= passable >>> step;
  }
  return runs;
}
