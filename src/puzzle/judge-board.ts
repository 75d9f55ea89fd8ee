// A judge's board as one number: 5 × 5, no walls, and bit 5y + x set for each of up to 5 pieces.
const SIDE = 5;
const LEFT_COLUMN = 0b00001_00001_00001_00001_00001;
const RIGHT_COLUMN = 0b10000_10000_10000_10000_10000;
export const ALL_CELLS = 0b11111_11111_11111_11111_11111;

/** The cells that share an edge with any of `cells`. */
export function besides(cells: number): number {
  const across = ((cells & ~LEFT_COLUMN) >> 1) | ((cells & ~RIGHT_COLUMN) << 1);
  return (across | (cells >> SIDE) | (cells << SIDE)) & ALL_CELLS;
}
