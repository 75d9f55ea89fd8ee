// The layout of one packed puzzle, in 32-bit words. Only this file knows it, and both compilers build it.
//
//   WIDTH  HEIGHT  FLOOR_WORDS  MARK_COUNT  COST_WORDS  START  END  │ floor words … │ marks … │ costs …
//
// Marks are the cells of the targets or the pieces. A puzzle on a shared map has no floor words.
// Only a small room has costs here (see cell-costs.ts): a byte for each cell, with what it costs more than 1.
// A room whose errand (problem.ts) is more than this can hold has no marks and no start here.
// In every function here, `record` is the index in `words` of a record's first word.
const WIDTH = 0;
const HEIGHT = 1;
const FLOOR_WORDS = 2;
const MARK_COUNT = 3;
const COST_WORDS = 4;
const START = 5;
const END = 6;
const HEAD_WORDS = 7;

/** Stands for a missing start or end. Cell 0 lies in the border, so no point has it. */
export const NO_CELL = 0;

/** The distance, or the answer, where there is no way. */
export const CUT_OFF = -1;

// A small floor has one word to a row. A small room has such a floor, and few enough targets for Held-Karp.
export const SMALL_WIDTH = 31;
export const SMALL_HEIGHT = 32;
export const HELD_KARP_TARGETS = 12;
/** Some walk enters no more cells than twice the floor has, so at this cost the best walk still fits 16 bits. */
export const MAX_SMALL_COST = 32;

/** An `Int32Array` in TypeScript, and a `Span<i32>` in the kernels. */
interface Indexable {
  [key: i32]: i32;
}

export function widthOf<Words extends Indexable>(words: Words, record: i32): i32 {
  return words[record + WIDTH];
}

export function heightOf<Words extends Indexable>(words: Words, record: i32): i32 {
  return words[record + HEIGHT];
}

export function markCountOf<Words extends Indexable>(words: Words, record: i32): i32 {
  return words[record + MARK_COUNT];
}

export function startOf<Words extends Indexable>(words: Words, record: i32): i32 {
  return words[record + START];
}

export function endOf<Words extends Indexable>(words: Words, record: i32): i32 {
  return words[record + END];
}

/** The index of the floor's first word, which is in the border above it. */
export function floorIndex(record: i32): i32 {
  return record + HEAD_WORDS;
}

export function marksIndex<Words extends Indexable>(words: Words, record: i32): i32 {
  return floorIndex(record) + words[record + FLOOR_WORDS];
}

export function holdsCosts<Words extends Indexable>(words: Words, record: i32): boolean {
  return words[record + COST_WORDS] !== 0;
}

/** The index of the word with the costs of cells 0 to 3, the first in its lowest byte. */
export function costsIndex<Words extends Indexable>(words: Words, record: i32): i32 {
  return marksIndex(words, record) + words[record + MARK_COUNT];
}

/** The costs of a small floor take in both of its borders. */
export function costWordsFor(height: i32): i32 {
  return 8 * (height + 2);
}

export function recordLength(floorWords: i32, markCount: i32, costWords: i32): i32 {
  return HEAD_WORDS + floorWords + markCount + costWords;
}

export function nextRecord<Words extends Indexable>(words: Words, record: i32): i32 {
  return costsIndex(words, record) + words[record + COST_WORDS];
}

export function isSmallFloor(width: i32, height: i32): boolean {
  return width <= SMALL_WIDTH && height <= SMALL_HEIGHT;
}

export function isSmallRoom<Words extends Indexable>(words: Words, record: i32): boolean {
  return (
    isSmallFloor(widthOf(words, record), heightOf(words, record)) &&
    markCountOf(words, record) <= HELD_KARP_TARGETS &&
    startOf(words, record) !== NO_CELL
  );
}

/** Writes all that comes before the floor. */
export function writeHead<Words extends Indexable>(
  words: Words,
  record: i32,
  width: i32,
  height: i32,
  floorWords: i32,
  markCount: i32,
  costWords: i32,
  start: i32,
  end: i32,
): void {
  words[record + WIDTH] = width;
  words[record + HEIGHT] = height;
  words[record + FLOOR_WORDS] = floorWords;
  words[record + MARK_COUNT] = markCount;
  words[record + COST_WORDS] = costWords;
  words[record + START] = start;
  words[record + END] = end;
}
