// Distances between the points of a small room: eight breadth-first searches at once.
//
// The visited set is a bitmask for each row, and a vector holds that row for eight sources. Every move
// changes a cell's colour on the chessboard, so the two colours are stored apart. That halves both the
// bits of a row, which then fits a 16-bit lane, and the work of a level.
//
//   x        0 1 2 3 4 5      black[row]   white[row]
//   row 1    w b w b w b      x = 1 3 5    x = 0 2 4
//   row 2    b w b w b w      x = 0 2 4    x = 1 3 5
//
// Bit i's neighbours are bit i above, below and beside it, and one more beside it: bit i - 1 where
// x is even, and bit i + 1 where x is odd.
import { SMALL_HEIGHT } from '../src/puzzle/record';
import { Span } from './memory';

/** The row length of a distance matrix, and so the most points that a small room may have. */
export const MATRIX_SIDE = 16;

const LANES = 8;
const ROUNDS_PER_GROWTH_CHECK = 8;

// The white rows follow the black rows. Each colour has its border rows, and a spare for odd heights.
const WHITE = SMALL_HEIGHT + 3;
const visited = changetype<Span<v128>>(memory.data(2 * WHITE * 16, 16));
const floor = changetype<Span<v128>>(memory.data(2 * WHITE * 16, 16));

// For each point: its row in `visited`, its bit there, and the rounds that each source took to reach it.
const pointRows = changetype<Span<i32>>(memory.data(MATRIX_SIDE * 4, 16));
const pointBits = changetype<Span<v128>>(memory.data(MATRIX_SIDE * 16, 16));
const pointColours = changetype<Span<u16>>(memory.data(MATRIX_SIDE * 2, 16));
const rounds = changetype<Span<v128>>(memory.data(MATRIX_SIDE * 16, 16));

/**
 * Fills `matrix[to][from]` for every `from < to`. Returns false if some point is cut off.
 * `rows` is the floor with its two border rows.
 */
export function sweepDistances(
  rows: Span<u32>,
  height: i32,
  points: Span<i32>,
  pointCount: i32,
  matrix: Span<u16>,
): bool {
  splitFloor(rows, height);
  for (let point = 0; point < pointCount; point++) locate(point, points[point]);

  for (let firstSource = 0; firstSource < pointCount - 1; firstSource += LANES) {
    if (!countRounds(height, firstSource, pointCount)) return false;
    // A round is two moves, white and then black, so a white end saves one of them.
    const sourceColours = pointColours.from(firstSource).as<v128>()[0];
    for (let point = firstSource + 1; point < pointCount; point++) {
      const saved = i16x8.add(sourceColours, i16x8.splat(pointColours[point]));
      const distances = i16x8.sub_sat_u(i16x8.shl(rounds[point], 1), saved);
      matrix.from(point * MATRIX_SIDE + firstSource).as<v128>()[0] = distances;
    }
  }
  return true;
}

function splitFloor(rows: Span<u32>, height: i32): void {
  for (let row = 1; row <= height + 1; row++) {
    const blackX = row & 1;
    floor[row] = i16x8.splat(inline.always(evenBits(rows[row] >> blackX)));
    floor[WHITE + row] = i16x8.splat(inline.always(evenBits(rows[row] >> (blackX ^ 1))));
  }
}

/** Packs bits 0, 2, 4, … into bits 0, 1, 2, … */
function evenBits(word: u32): i16 {
  word &= 0x55555555;
  word = (word | (word >> 1)) & 0x33333333;
  word = (word | (word >> 2)) & 0x0f0f0f0f;
  word = (word | (word >> 4)) & 0x00ff00ff;
  return i16(word | (word >> 8));
}

function locate(point: i32, cell: i32): void {
  const row = cell >> 5;
  const x = cell & 31;
  const colour = (row + x) & 1;
  pointRows[point] = colour * WHITE + row;
  pointBits[point] = i16x8.splat(i16(1) << i16(x >> 1));
  pointColours[point] = u16(colour);
}

/** Searches from up to eight points until each has reached every later point. False if one cannot. */
function countRounds(height: i32, firstSource: i32, pointCount: i32): bool {
  const zero = i16x8.splat(0);
  for (let row = 0; row <= height + 2; row++) visited[row] = visited[WHITE + row] = zero;
  for (let lane = 0; lane < LANES; lane++) {
    // Spare lanes repeat a source, so that they finish too.
    const source = min(firstSource + lane, pointCount - 2);
    const lanes = visited.from(pointRows[source]).as<u16>();
    lanes[lane] |= pointBits.from(source).as<u16>()[0];
  }
  for (let point = firstSource + 1; point < pointCount; point++) rounds[point] = zero;

  let lastSum = zero;
  for (let round = 1; ; round++) {
    let waiting = zero;
    for (let point = firstSource + 1; point < pointCount; point++) {
      const missed = i16x8.eq(v128.and(visited[pointRows[point]], pointBits[point]), zero);
      rounds[point] = i16x8.sub(rounds[point], missed); // a true lane is -1
      waiting = v128.or(waiting, missed);
    }
    if (!v128.any_true(waiting)) break;

    inline.always(spread(0, WHITE, height));
    inline.always(spread(WHITE, 0, height));

    if (round % ROUNDS_PER_GROWTH_CHECK === 0) {
      const sum = sumVisited(height);
      if (!v128.any_true(v128.xor(sum, lastSum))) return false;
      lastSum = sum;
    }
  }
  return true;
}

/** One level of all eight searches, from the cells of one colour to those of the other. */
function spread(from: i32, to: i32, height: i32): void {
  let above = i16x8.splat(0);
  let upper = visited[from + 1];
  for (let row = 1; row <= height; row += 2) {
    const lower = visited[from + row + 1];
    const below = visited[from + row + 2];
    const both = v128.or(upper, lower);
    const besideUpper = to === WHITE ? i16x8.shl(upper, 1) : i16x8.shr_u(upper, 1);
    const besideLower = to === WHITE ? i16x8.shr_u(lower, 1) : i16x8.shl(lower, 1);
    inline.always(enter(to + row, v128.or(both, v128.or(above, besideUpper))));
    inline.always(enter(to + row + 1, v128.or(both, v128.or(below, besideLower))));
    above = lower;
    upper = below;
  }
}

function enter(row: i32, cells: v128): void {
  visited[row] = v128.or(visited[row], v128.and(cells, floor[row]));
}

/** Bits are only ever added, so this sum stands still exactly when the searches do. */
function sumVisited(height: i32): v128 {
  let sum = i32x4.splat(0);
  for (let row = 1; row <= height; row++) {
    sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(visited[row]));
    sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(visited[WHITE + row]));
  }
  return sum;
}
