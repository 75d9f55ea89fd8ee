// The layout of one packed puzzle, in 32-bit words. The kernels compile this file too.
//
//   WIDTH  HEIGHT  MARK_COUNT  START  END  │ floor words … │ marks …
//
// Marks are the cells of the targets or the pieces. A puzzle on a shared map has no floor words.
export const WIDTH = 0;
export const HEIGHT = 1;
export const MARK_COUNT = 2;
export const START = 3;
export const END = 4;
export const BODY = 5;

/** Stands for a missing start or end. Cell 0 lies in the border, so no point has it. */
export const NO_CELL = 0;

/** The distance, or the answer, where there is no way. */
export const CUT_OFF = -1;

// A small room has one word to a row, and few enough targets for Held-Karp.
export const SMALL_WIDTH = 31;
export const SMALL_HEIGHT = 32;
export const HELD_KARP_TARGETS = 12;
