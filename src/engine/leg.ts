// A leg is a possible step of an order, between two points, packed in one word.
//
//   bit 18      bits 9 to 17     bits 0 to 8
//   REQUIRED    higher point     lower point
export const POINT_BITS = 9;
const POINT_MASK = (1 << POINT_BITS) - 1;
export const REQUIRED = 1 << (2 * POINT_BITS);

export function lowerPoint(leg: number): number {
  return leg & POINT_MASK;
}

export function higherPoint(leg: number): number {
  return (leg >> POINT_BITS) & POINT_MASK;
}
