// Turns away floors that are plainly wide, 32 cells at a time, before anything is built for them.
//
//   . . .      . x .       Open floor is full of 3 × 3 squares, and a maze has none.
//   . . .      . x .       Any floor has at least (neighbouring pairs − cells) loops.
//   . . .      . . .
//
// This is only a guess at the cost. A floor that is turned away is solved by another method.

import { countBits } from '../../../puzzle/bits.js';
import { type Floor, wordsPerRow } from '../../../puzzle/floor.js';
import { Pacer } from '../../pace.js';

/** A strip of 3 × 3 squares may run this many times across the floor and down it. */
const WIDE_STRIPS = 3;
const STEPS_PER_WORD = 20;

/** The queries on one map ask again and again. */
const wideFloors = /* @__PURE__ */ new WeakSet<Floor>();

export function isKnownToBeWide(floor: Floor): boolean {
  return wideFloors.has(floor);
}

export function* mayBeNarrow(floor: Floor, maxLoops: number): Generator<undefined, boolean> {
  const { width, height, open } = floor;
  const row = wordsPerRow(width);
  const maxSquares = WIDE_STRIPS * (width + height);
  let squares = 0;
  let loops = 0;
  const pacer = new Pacer();
  for (let word = row; word < open.length - row; word++) {
    const cells = open[word];
    const columns = cells & open[word - row] & open[word + row];
    // Squares that straddle two words are missed, which does no harm to a guess.
    squares += countBits(columns & (columns >>> 1) & (columns >>> 2));
    if (squares > maxSquares) {
      wideFloors.add(floor);
      return false;
    }

    const hasRight = cells & ((cells >>> 1) | (open[word + 1] << 31));
    const hasBelow = cells & open[word + row];
    // A cell with both pairs adds one to the count, and a cell with neither takes one away.
    loops += countBits(hasRight & hasBelow) - countBits(cells & ~hasRight & ~hasBelow);
    if (pacer.isDueAfter(STEPS_PER_WORD)) yield;
  }
  return loops <= maxLoops;
}
