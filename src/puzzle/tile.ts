// What a character of a grid can mean. The kernels compile this file too.
export const UNKNOWN_TILE = 0;
export const FLOOR_TILE = 1;
export const WALL_TILE = 2;
export const START_TILE = 3;
export const TARGET_TILE = 4;
export const END_TILE = 5;
/** Floor with a cost, an arrow, a key or a door. */
export const RULE_TILE = 6;
/** A wall with a target on it. */
export const SHELF_TILE = 7;

/** A landmark is a tile that is neither floor nor wall, packed as `cell << TILE_BITS | tile`. */
export const TILE_BITS = 3;

/** A table with the tile of each byte goes on here with each byte's cost, where a record can hold that, or else 0. */
export const COSTS_OF_BYTES = 256;

/** What one call of the packing kernel can hand over. Either holds the longest row several times. */
export const PACKED_WORDS = 32768;
export const PACKED_LANDMARKS = 8192;
export const PACKED_ID_BYTES = 4096;
/** The most puzzles of one call. The list of their starts then fits the place for landmarks. */
export const PACKED_PUZZLES = PACKED_LANDMARKS / 2 - 2;

// That list has two words for each puzzle. These fields come after those of the last.
export const WORD_COUNT = 0;
export const LINE_COUNT = 1;
export const BYTE_COUNT = 2;
export const ID_BYTE_COUNT = 3;

// What stands between two rows in JSON, as the packing kernel takes it.
export const TIGHT_GAP = 0x222c22; // ","
export const SPACED_GAP = 0x22202c22; // ", "

/** The longest ids that the fast paths take. Any number of this many digits is exact in a double. */
export const MAX_ID_DIGITS = 15;
export const MAX_ID_BYTES = 64;
