// Distances between the points of a small room: up to ten breadth-first searches at once.
//
// The visited set is a bitmask for each row, and a vector holds that row for every source. Each source looks only
// for the points on its own row and below, so its walks mostly lead down. The rounds (sweep-rounds.ts) therefore make a
// move down free. That is a potential, as in A*: it takes the rows between two points off every walk between them, and
// so keeps the shortest. The number of rounds then follows the room's width alone.
import { floorIndex, heightOf, widthOf } from '../../src/puzzle/record';
import { Span } from '../memory';
import { Lanes, WIDE_LANES, widen } from './lanes';
import { clearRow, MATRIX_SIDE, MAX_POINTS, swapPoints } from './matrix';
import { bitOf, cellsAt, MIDWAY, SOURCES, splitFloor, spreadFirst, spreadTwice } from './sweep-rounds';

/**
 * A point to find. A probe reads its row from the byte that has its bit, and counts from that bit up. So even the top
 * lane has nine bits to count in, and no walk takes 512 rounds.
 */
@unmanaged
class Probe {
  /** For each source, the rounds in which it has not reached the point. */
  misses: v128 = i16x8.splat(0);
  /** The point's bit in each lane whose source looks for it. */
  seekers: v128 = i16x8.splat(0);
  cells: Span<v128> = changetype<Span<v128>>(0);
  bit: i32 = 0;

  @inline
  after(count: i32): Probe {
    return changetype<Probe>(changetype<usize>(this) + count * PROBE_BYTES);
  }
}

const PROBE_BYTES = 48;
const probes = changetype<Probe>(memory.data(MAX_POINTS * PROBE_BYTES, 64));
const rowOfPoint = changetype<Span<u8>>(memory.data(MATRIX_SIDE, 16));
/** For each point: its row, and 1 more in an odd column, which a round reaches half-way through. */
const potentials = changetype<Span<u16>>(memory.data(MATRIX_SIDE * 2, 16));

/**
 * Fills the points' rows of `matrix`, with 0 past the last point. Returns false if some point is cut off. `points` is
 * as `listPoints` leaves it.
 */
export function sweepDistances(room: Span<i32>, points: Span<u16>, pointCount: i32, matrix: Span<u16>): bool {
  const last = pointCount - 1;
  if (last === 0) {
    clearRow(matrix, 0);
    return true;
  }
  const width = widthOf(room, 0);
  const height = heightOf(room, 0);
  const lanes = Lanes.serving(last, width);
  notePoints(points);
  // The last point needs no lane if it is the lowest, since all the others then look for it.
  if (last === lanes.count) {
    const lower = pointBelow(last);
    if (lower !== last) return sweepSwapped(room, points, pointCount, matrix, lower);
  }

  splitFloor(room.from(floorIndex(0)).as<u32>(), height);
  const end = probes.after(pointCount);
  for (let first = 0; first < last; first += lanes.count) {
    const busyLanes = plantSources(lanes, first, points, end);
    if (!inline.always(countMisses(lanes, busyLanes, width, height, end))) return false;
    writeDistances(lanes, i32(first > 0), end, matrix);
  }
  return true;
}

function notePoints(points: Span<u16>): void {
  const low = points.as<v128>()[0];
  const high = points.as<v128>()[1];
  rowOfPoint.as<v128>()[0] = i8x16.narrow_i16x8_s(i16x8.shr_u(low, 5), i16x8.shr_u(high, 5));
  potentials.as<v128>()[0] = inline.always(potentialsOf(low));
  potentials.as<v128>()[1] = inline.always(potentialsOf(high));
}

function potentialsOf(cells: v128): v128 {
  return i16x8.add(i16x8.shr_u(cells, 5), i16x8.shr_u(i16x8.shl(cells, 15), 15));
}

/** An earlier point that lies in a lower row than this one, or else this one. */
function pointBelow(point: i32): i32 {
  const areLower = i8x16.gt_s(rowOfPoint.as<v128>()[0], v128.load_splat<u8>(rowOfPoint.address(point)));
  return ctz(i8x16.bitmask(areLower) | (1 << point));
}

/** Sweeps with `point` in the place of the last. */
function sweepSwapped(
  room: Span<i32>,
  points: Span<u16>,
  pointCount: i32,
  matrix: Span<u16>,
  point: i32,
): bool {
  points.swap(point, pointCount - 1);
  const isConnected = sweepDistances(room, points, pointCount, matrix);
  points.swap(point, pointCount - 1);
  swapPoints(matrix, pointCount, point, pointCount - 1);
  return isConnected;
}

/**
 * Sets a probe on every point, and gives the lanes to the points from `first` on. Returns the lowest bit of each lane
 * that has a source.
 */
function plantSources(lanes: Lanes, first: i32, points: Span<u16>, end: Probe): v128 {
  const lowestBits = i64x2.splat(lanes.lowestBits);
  const sources = i8x16.add(lanes.laneOfByte, i8x16.splat(i8(first)));
  const sourceRows = i8x16.swizzle(rowOfPoint.as<v128>()[0], sources);
  let point = 0;
  let probe = probes;
  do {
    const cell = i32(points[point]);
    const cells = inline.always(cellsAt(cell));
    const bits = i64x2.shl(lowestBits, bitOf(cell));
    const areLower = i8x16.gt_s(sourceRows, v128.load_splat<u8>(rowOfPoint.address(point)));
    probe.cells = cells;
    probe.bit = bitOf(cell);
    probe.seekers = v128.andnot(bits, areLower);
    cells[SOURCES] = v128.or(cells[SOURCES], v128.and(bits, i8x16.eq(sources, i8x16.splat(i8(point++)))));
    probe = probe.after(1);
  } while (probe !== end);
  return v128.and(lowestBits, i8x16.lt_s(sources, i8x16.splat(i8(point))));
}

/** Runs until every search has reached all that it looks for. Returns false if one cannot. */
function countMisses(lanes: Lanes, busyLanes: v128, width: i32, height: i32, end: Probe): bool {
  spreadFirst(lanes, height);
  // Most rooms are done before the first check for a point that is cut off. Later checks grow ever rarer.
  let nextCheck = 1 + (width >> 2);
  for (let pass = 1, isMissing = inline.always(tallyMisses(end, true)); isMissing; pass++) {
    // It is inlined twice, so that the compiler drops the gained cells where they go unused.
    if (pass < nextCheck) inline.always(spreadTwice(height));
    else {
      const stalledLanes = v128.and(busyLanes, lanes.emptyLanes(inline.always(spreadTwice(height))));
      if (isCutOff(end, stalledLanes)) return false;
      nextCheck += 1 + (pass >> 1);
    }
    isMissing = inline.always(tallyMisses(end, false));
  }
  return true;
}

/** Counts a miss for each round in which a search has not reached a point. Returns whether the last had any. */
function tallyMisses(end: Probe, isFirstRound: bool): bool {
  let anyMissed = i16x8.splat(0);
  for (let probe = probes; probe !== end; probe = probe.after(1)) {
    const cells = probe.cells;
    const seekers = probe.seekers;
    const missed = v128.andnot(seekers, cells[0]);
    if (isFirstRound) probe.misses = missed;
    else probe.misses = i64x2.add(i64x2.add(probe.misses, v128.andnot(seekers, cells[MIDWAY])), missed);
    anyMissed = v128.or(anyMissed, missed);
  }
  return v128.any_true(anyMissed);
}

/** Whether a search that has stopped growing has yet to reach some point. */
function isCutOff(end: Probe, stalledLanes: v128): bool {
  let reachedAll = stalledLanes;
  for (let probe = probes; probe !== end; probe = probe.after(1))
    reachedAll = v128.and(reachedAll, i64x2.shr_u(probe.cells[0], probe.bit));
  return v128.any_true(v128.xor(reachedAll, stalledLanes));
}

/** Wide lanes fill one `half` of each row of the matrix, and narrow lanes fill both. */
function writeDistances(lanes: Lanes, half: i32, end: Probe, matrix: Span<u16>): void {
  const areWide = lanes.count === WIDE_LANES;
  let potential = potentials;
  let distances = matrix.as<v128>();
  let probe = probes;
  do {
    const misses = i64x2.shr_u(probe.misses, probe.bit);
    if (areWide) {
      distances[1] = i16x8.splat(0);
      distances[half] = inline.always(distancesOf(misses, potential, half));
    } else {
      distances[0] = inline.always(distancesOf(widen(misses, 0), potential, 0));
      distances[1] = inline.always(distancesOf(widen(misses, 1), potential, 1));
    }
    distances = distances.from(2);
    potential = potential.from(1);
    probe = probe.after(1);
  } while (probe !== end);
}

/** A distance is 2 for each miss, and the rise in potential. */
function distancesOf(misses: v128, potential: Span<u16>, half: i32): v128 {
  const sums = i16x8.add(i16x8.add(misses, misses), v128.load_splat<u16>(potential.address(0)));
  return i16x8.sub_sat_u(sums, potentials.as<v128>()[half]);
}
