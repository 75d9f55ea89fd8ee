// Distances between the points of a small room: up to ten breadth-first searches at once.
//
// The visited set is a bitmask for each row, and a vector holds that row for every source. Each source looks only
// for the points after it in reading order, so its walks mostly lead down. A move down is therefore made free, a
// move sideways costs 1, and a move up costs 2. That is a potential, as in A*: it takes the rows between two points
// off every walk between them, and so keeps the shortest. The rounds then follow the room's width alone.
//
// The cost of a walk is odd just if it ends an odd number of columns away, so the even and the odd columns are
// stored apart. That halves the bits of a row, so that more lanes fit. A round goes down the rows, and
// adds 2 to the cost:
//
//   x        0 1 2 3 4 5      even[y] = evenFloor[y] & (even[y-1] | even[y+1] | odd[y]  | odd[y] << 1)
//   even     0   1   2        odd[y]  = oddFloor[y]  & (odd[y-1]  | odd[y+1]  | even[y] | even[y] >> 1)
//   odd        0   1   2
//
// Both are updated in place, so the row above is of this round, and the row below is of the last.
import { HELD_KARP_TARGETS, SMALL_HEIGHT } from '../../src/puzzle/record';
import { Span } from '../memory';
import { LaneMap, Lanes } from './lanes';

/** The row length of a distance matrix, which is two vectors. */
export const MATRIX_SIDE = 16;
export const MAX_POINTS = HELD_KARP_TARGETS + 2;

/** The first check for a point that is cut off comes early, since most are in a pocket. Later ones grow ever rarer. */
const FIRST_GROWTH_CHECK = 2;
const POINT_BITS = 4;

/** One row. Each pair of fields has its even columns, and then its odd ones. */
@unmanaged
class Row {
  /** The cells that are visited after a pass of two rounds, and after the first of the two. */
  even: v128 = i16x8.splat(0);
  odd: v128 = i16x8.splat(0);
  midwayEven: v128 = i16x8.splat(0);
  midwayOdd: v128 = i16x8.splat(0);
  /** These are clear between sweeps. */
  evenSources: v128 = i16x8.splat(0);
  oddSources: v128 = i16x8.splat(0);
  evenFloor: v128 = i16x8.splat(0);
  oddFloor: v128 = i16x8.splat(0);

  @inline
  below(count: i32): Row {
    return changetype<Row>(changetype<usize>(this) + count * offsetof<Row>());
  }
}

// How many vectors these fields lie after `even` and `odd`.
const MIDWAY = 2;
const SOURCES = 4;

/**
 * A point to find. The probes stand in reading order. A probe reads its row from the byte that has its bit, and
 * counts from that bit up. So even the top lane has nine bits to count in, and no walk takes 512 rounds.
 */
@unmanaged
class Probe {
  /** For each source, the rounds in which it has not reached the point. */
  misses: v128 = i16x8.splat(0);
  /** The point's bit in each lane whose source looks for it. */
  seekers: v128 = i16x8.splat(0);
  cells: Span<v128> = changetype<Span<v128>>(0);
  bit: i32 = 0;
  point: i32 = 0;

  @inline
  static at(rank: i32): Probe {
    return changetype<Probe>(probes + rank * PROBE_BYTES);
  }

  @inline
  next(): Probe {
    return changetype<Probe>(changetype<usize>(this) + PROBE_BYTES);
  }
}

const PROBE_BYTES = 48;
/** A pass looks two rows below the last. */
const border = changetype<Row>(memory.data((1 + SMALL_HEIGHT + 2) * offsetof<Row>(), 64));
const probes = memory.data(MAX_POINTS * PROBE_BYTES, 64);
/** For each row of the floor, the bits of its even columns, and then those of its odd ones. */
const floorHalves = changetype<Span<u16>>(memory.data((1 + SMALL_HEIGHT + 4) * 4, 16));
/** For each point: its cell and then its number, which is what the points are sorted by. */
const sortKeys = changetype<Span<i16>>(memory.data(MATRIX_SIDE * 2, 16));
/** For each point: its row, and 1 more in an odd column, which a round reaches half-way through. */
const potentials = changetype<Span<u16>>(memory.data(MATRIX_SIDE * 2, 16));
// In memory, since V8 would build a constant vector again at each use.
const SWAP_MASKS = memory.data<u32>(
  [
    0x22222222, 0x22222222, 0x22222222, 0x22222222, 0x0c0c0c0c, 0x0c0c0c0c, 0x0c0c0c0c, 0x0c0c0c0c,
    0x00f000f0, 0x00f000f0, 0x00f000f0, 0x00f000f0,
  ],
  16,
);
const laneOfPoint = changetype<LaneMap>(memory.data(offsetof<LaneMap>(), 16));

/** A matrix has each distance on one side of its diagonal, and no more than that on the other. */
export function distanceIn(matrix: Span<u16>, one: i32, other: i32): i32 {
  return max<i32>(matrix[one * MATRIX_SIDE + other], matrix[other * MATRIX_SIDE + one]);
}

/**
 * Fills the points' rows of `matrix`, with 0 past the last point. Returns false if some point is cut off.
 * `floor` has its two border rows.
 */
export function sweepDistances(
  floor: Span<u32>,
  width: i32,
  height: i32,
  points: Span<i32>,
  pointCount: i32,
  matrix: Span<u16>,
): bool {
  const lanes = Lanes.forWidth(width);
  splitFloor(floor, height);
  placeProbes(points, pointCount, matrix);

  // The last point is never a source: all the others find it.
  const end = Probe.at(pointCount);
  for (let first = 0; first < pointCount - 1; first += lanes.count) {
    plantSources(lanes, Probe.at(first), end);
    if (!countMisses(lanes, height, Probe.at(first + 1), end)) return false;
    writeDistances(Probe.at(first + 1), end, matrix);
  }
  return true;
}

/** An inverse perfect shuffle of the bits of each row, four rows at a time. It takes in the border below. */
function splitFloor(floor: Span<u32>, height: i32): void {
  for (let y = 1; y <= height + 1; y += 4) {
    let rows = floor.from(y).as<v128>()[0];
    rows = inline.always(swapBits(rows, load<v128>(SWAP_MASKS), 1));
    rows = inline.always(swapBits(rows, load<v128>(SWAP_MASKS, 16), 2));
    rows = inline.always(swapBits(rows, load<v128>(SWAP_MASKS, 32), 4));
    rows = i8x16.shuffle(rows, rows, 0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 14, 13, 15);
    floorHalves.from(2 * y).as<v128>()[0] = rows;
  }
}

/** A delta swap: each bit of the mask changes places with the bit `shift` above it. */
function swapBits(bits: v128, mask: v128, shift: i32): v128 {
  const changes = v128.and(v128.xor(bits, i32x4.shr_u(bits, shift)), mask);
  return v128.xor(v128.xor(bits, changes), i32x4.shl(changes, shift));
}

/** Sorts the points by counting the keys below each, which takes no branch. It also clears their distances. */
function placeProbes(points: Span<i32>, pointCount: i32, matrix: Span<u16>): void {
  const keys = sortKeys.as<v128>();
  keys[0] = keys[1] = potentials.as<v128>()[0] = potentials.as<v128>()[1] = i16x8.splat(i16.MAX_VALUE);
  for (let point = 0; point < pointCount; point++) {
    sortKeys[point] = i16((points[point] << POINT_BITS) | point);
    potentials[point] = u16((points[point] >> 5) + (points[point] & 1));
  }
  const lowKeys = keys[0];
  const highKeys = keys[1];
  for (let point = 0; point < pointCount; point++) {
    const key = v128.load_splat<i16>(sortKeys.address(point));
    const areBefore = i8x16.narrow_i16x8_s(i16x8.lt_s(lowKeys, key), i16x8.lt_s(highKeys, key));
    const probe = Probe.at(popcnt(i8x16.bitmask(areBefore)));
    const cell = points[point];
    const halfRow = changetype<Span<v128>>(border.below(cell >> 5)).from(cell & 1);
    const bit = (cell & 31) >> 1;
    probe.cells = halfRow
      .as<u8>()
      .from(bit >> 3)
      .as<v128>();
    probe.bit = bit & 7;
    probe.point = point;
    const distances = matrix.from(point * MATRIX_SIDE).as<v128>();
    distances[0] = distances[1] = i16x8.splat(0);
  }
}

/** Gives a lane to each probe from `first` on, for as long as there are lanes, and starts a search there. */
function plantSources(lanes: Lanes, first: Probe, end: Probe): void {
  laneOfPoint.clear();
  let busyLanes = i16x8.splat(0);
  for (let probe = first, index = 0; probe !== end; probe = probe.next(), index++) {
    const bit = probe.bit;
    probe.misses = i16x8.splat(0);
    probe.seekers = i64x2.shl(busyLanes, bit);
    if (index >= lanes.count) continue;
    const lane = lanes.at(index);
    probe.cells[SOURCES] = v128.or(probe.cells[SOURCES], i64x2.shl(lane.lowestBit, bit));
    busyLanes = v128.or(busyLanes, lane.lowestBit);
    laneOfPoint.set(probe.point, lane);
  }
}

/** Runs until every search has reached every later point. Returns false if one cannot. */
function countMisses(lanes: Lanes, height: i32, first: Probe, end: Probe): bool {
  spreadFirst(lanes, height);
  let nextCheck = FIRST_GROWTH_CHECK;
  for (let pass = 1, isMissing = inline.always(tallyMisses(first, end, false)); isMissing; pass++) {
    // It is inlined twice, so that the compiler drops the gained cells where they go unused.
    if (pass < nextCheck) inline.always(spreadTwice(height));
    else {
      if (isCutOff(first, end, lanes.emptyLanes(inline.always(spreadTwice(height))))) return false;
      nextCheck += 4 + (pass >> 1);
    }
    isMissing = inline.always(tallyMisses(first, end, true));
  }
  return true;
}

/** Counts a miss for each round in which a search has not reached a point. Returns whether the last had any. */
function tallyMisses(first: Probe, end: Probe, withMidway: bool): bool {
  let anyMissed = i16x8.splat(0);
  for (let probe = first; probe !== end; probe = probe.next()) {
    const cells = probe.cells;
    const seekers = probe.seekers;
    const missed = v128.andnot(seekers, cells[0]);
    const misses = withMidway ? i64x2.add(probe.misses, v128.andnot(seekers, cells[MIDWAY])) : probe.misses;
    probe.misses = i64x2.add(misses, missed);
    anyMissed = v128.or(anyMissed, missed);
  }
  return v128.any_true(anyMissed);
}

/** Whether a search that has stopped growing has yet to reach a point. */
function isCutOff(first: Probe, end: Probe, stalledLanes: v128): bool {
  let missing = i16x8.splat(0);
  for (let probe = first; probe !== end; probe = probe.next())
    missing = v128.or(missing, i64x2.shr_u(v128.andnot(probe.seekers, probe.cells[0]), probe.bit));
  return v128.any_true(v128.and(missing, stalledLanes));
}

/** A distance is 2 for each miss, and the rise in potential. */
function writeDistances(first: Probe, end: Probe, matrix: Span<u16>): void {
  for (let probe = first; probe !== end; probe = probe.next()) {
    const distances = matrix.from(probe.point * MATRIX_SIDE).as<v128>();
    const potential = v128.load_splat<u16>(potentials.address(probe.point));
    const misses = i64x2.shr_u(probe.misses, probe.bit);
    distances[0] = inline.always(withDistances(distances[0], misses, potential, 0));
    distances[1] = inline.always(withDistances(distances[1], misses, potential, 1));
  }
}

/** One half of a row of the matrix. It may hold distances from earlier sources already. */
function withDistances(known: v128, laneMisses: v128, potential: v128, half: i32): v128 {
  const misses = laneOfPoint.countsIn(laneMisses, half);
  const sums = i16x8.add(i16x8.add(misses, misses), potential);
  return i16x8.max_u(known, i16x8.sub_sat_u(sums, potentials.as<v128>()[half]));
}

/** Copies the floor to every lane, and runs the first round, which has no move up and none to an even column. */
function spreadFirst(lanes: Lanes, height: i32): void {
  const toEveryLane = lanes.lowestBits;
  let even = i16x8.splat(0);
  let odd = i16x8.splat(0);
  let halves = floorHalves;
  for (let row = border.below(1), end = row.below(height + 1); row !== end; row = row.below(1)) {
    halves = halves.from(2);
    const evenFloor = i64x2.splat(halves[0] * toEveryLane);
    const oddFloor = i64x2.splat(halves[1] * toEveryLane);
    even = v128.and(evenFloor, v128.or(even, row.evenSources));
    odd = v128.and(oddFloor, v128.or(odd, v128.or(row.oddSources, oddBeside(even))));
    row.even = even;
    row.odd = odd;
    row.evenSources = row.oddSources = i16x8.splat(0);
    row.evenFloor = evenFloor;
    row.oddFloor = oddFloor;
  }
}

// A pass of two rounds. Each row of a round waits for the row above, so the second round follows one row behind the
// first, and fills that wait. A visited cell need not be kept, because the neighbour that it led to leads back to
// it. Returns the cells that the second round gains, with all rows laid over each other.
function spreadTwice(height: i32): v128 {
  let gained = i16x8.splat(0);
  let even = i16x8.splat(0);
  let odd = i16x8.splat(0);
  const top = border.below(1);
  let midwayEven = reach(top.evenFloor, even, top.below(1).even, evenBeside(top.odd));
  let midwayOdd = reach(top.oddFloor, odd, top.below(1).odd, oddBeside(midwayEven));
  let evenFloor = top.evenFloor;
  let oddFloor = top.oddFloor;
  let oldOdd = top.below(1).odd;
  for (let row = top, end = top.below(height); row !== end; row = row.below(1)) {
    const nextEvenFloor = row.below(1).evenFloor;
    const nextOddFloor = row.below(1).oddFloor;
    const nextEven = reach(nextEvenFloor, midwayEven, row.below(2).even, evenBeside(oldOdd));
    oldOdd = row.below(2).odd;
    const nextOdd = reach(nextOddFloor, midwayOdd, oldOdd, oddBeside(nextEven));
    even = reach(evenFloor, even, nextEven, evenBeside(midwayOdd));
    odd = reach(oddFloor, odd, nextOdd, oddBeside(even));
    evenFloor = nextEvenFloor;
    oddFloor = nextOddFloor;
    gained = v128.or(gained, v128.or(v128.xor(even, midwayEven), v128.xor(odd, midwayOdd)));
    row.even = even;
    row.odd = odd;
    row.midwayEven = midwayEven;
    row.midwayOdd = midwayOdd;
    midwayEven = nextEven;
    midwayOdd = nextOdd;
  }
  return gained;
}

/** The row above is ready last, so it is ORed in last. */
function reach(floor: v128, above: v128, below: v128, beside: v128): v128 {
  return v128.and(floor, v128.or(above, v128.or(below, beside)));
}

function evenBeside(odd: v128): v128 {
  return v128.or(odd, i64x2.add(odd, odd));
}

function oddBeside(even: v128): v128 {
  return v128.or(even, i64x2.shr_u(even, 1));
}
