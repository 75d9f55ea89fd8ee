// Numbers that the kernels share with the code that steers them. Both compilers build this file.

/** How many other points the local search tries to join each point to. */
export const NEIGHBOUR_COUNT = 6;

/** Up to this many targets, one kernel mostly finds the order sooner than a search can be set up. */
export const SHORT_LIST_TARGETS = 20;

/** The length of a leg that no walk can take. Every real tour is shorter, and the sum of a few still fits 32 bits. */
export const FAR = 1 << 28;

/** A way that exists but is this long or longer. Lengths under rules stop here, and are then refused. */
export const TOO_LONG = FAR - 1;

/** Distances under rules are found by fast sweeping only on a floor of up to this many cells. */
export const MAX_CELLS_TO_SWEEP = 1 << 19;

/** A best-first search pauses after so many steps (see src/solve/pace.ts). */
export const STEPS_PER_ADVANCE = 400_000;
export const STEPS_PER_STATE = 50;

export const NO_STATE = -1;
/** A state's set is one 32-bit word. */
export const MAX_SET_SIZE = 32;
/** A search is stopped here, short of the 2^22 states at which its tables of about 200 MiB would grow fourfold. */
export const MAX_SEARCH_STATES = (1 << 22) - (1 << 16);

/** A board's pieces fill the byte lanes of one vector. */
export const MAX_PIECES = 16;

// The directions of a move are numbered L R U D, and then the diagonals Q E Z C.
export const STRAIGHT_DIRECTIONS = 4;
export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;
export const UP_LEFT = 4;
export const UP_RIGHT = 5;
export const DOWN_LEFT = 6;
export const DOWN_RIGHT = 7;

/** What a move adds to x. */
export function acrossOf(direction: i32): i32 {
  return direction === UP || direction === DOWN ? 0 : 2 * (direction & 1) - 1;
}

/** What a move adds to y. */
export function downOf(direction: i32): i32 {
  if (direction === LEFT || direction === RIGHT) return 0;
  return direction === UP || direction === UP_LEFT || direction === UP_RIGHT ? -1 : 1;
}

/** The ASCII letter of a move. Each word has four letters, the first in its lowest byte. */
export function letterOfDirection(direction: i32): i32 {
  return ((direction < STRAIGHT_DIRECTIONS ? 0x4455524c : 0x435a4551) >> (8 * (direction & 3))) & 0xff;
}
