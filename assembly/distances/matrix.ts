// The points of a small room, and the matrix of the distances between them.
//
// Point 0 is the start, 1 … n are the targets, and n + 1 is the end. A matrix has each distance on at least one side of
// its diagonal. The other side may be smaller, so the larger of the two counts.
import { endOf, HELD_KARP_TARGETS, markCountOf, marksIndex, NO_CELL, startOf } from '../../src/puzzle/record';
import { Span } from '../memory';

export const MAX_POINTS = HELD_KARP_TARGETS + 2;
/** The row length of a matrix, which is two vectors. */
export const MATRIX_SIDE = 16;
export const MATRIX_SIZE = MAX_POINTS * MATRIX_SIDE;

const POINT_NUMBERS = memory.data<u16>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);

/**
 * Fills 16 places with the cells of the points, and then with a cell far below any floor. Returns how many the points
 * are. It reads up to 15 words past the record's end.
 */
export function listPoints(record: Span<i32>, points: Span<u16>): i32 {
  const targets = markCountOf(record, 0);
  const lastTarget = i16x8.splat(i16(targets));
  const cells = record.address(marksIndex(record, 0) - 1);
  const withStart = i32x4.replace_lane(load<v128>(cells), 0, startOf(record, 0));
  const low = i16x8.narrow_i32x4_s(withStart, load<v128>(cells, 16));
  const high = i16x8.narrow_i32x4_s(load<v128>(cells, 32), load<v128>(cells, 48));
  points.as<v128>()[0] = v128.or(low, i16x8.gt_s(load<v128>(POINT_NUMBERS), lastTarget));
  points.as<v128>()[1] = v128.or(high, i16x8.gt_s(load<v128>(POINT_NUMBERS, 16), lastTarget));
  if (endOf(record, 0) === NO_CELL) return targets + 1;
  points[targets + 1] = u16(endOf(record, 0));
  return targets + 2;
}

export function distanceIn(matrix: Span<u16>, one: i32, other: i32): i32 {
  return max<i32>(matrix[one * MATRIX_SIDE + other], matrix[other * MATRIX_SIDE + one]);
}

export function clearRow(matrix: Span<u16>, point: i32): void {
  const halves = matrix.from(point * MATRIX_SIDE).as<v128>();
  halves[0] = i16x8.splat(0);
  halves[1] = i16x8.splat(0);
}

/** Two points change places, in both the rows and the columns. */
export function swapPoints(matrix: Span<u16>, pointCount: i32, one: i32, other: i32): void {
  for (let point = 0; point < pointCount; point++) matrix.from(point * MATRIX_SIDE).swap(one, other);
  for (let half = 0; half < 2; half++) matrix.as<v128>().swap(2 * one + half, 2 * other + half);
}
