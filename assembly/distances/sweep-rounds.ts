// The rounds of the sweep, which spread the visited cells of all its sources through the rows of a small room.
//
// A move down is free, a move sideways costs 1, and a move up costs 2. So the cost of a walk is odd just if it ends an
// odd number of columns away, and the even and the odd columns are stored apart. That halves the bits of a row, so
// that more lanes fit. A round goes down the rows, and adds 2 to the cost:
//
//   x        0 1 2 3 4 5      even[y] = evenFloor[y] & (even[y-1] | even[y+1] | odd[y]  | odd[y] << 1)
//   even     0   1   2        odd[y]  = oddFloor[y]  & (odd[y-1]  | odd[y+1]  | even[y] | even[y] >> 1)
//   odd        0   1   2
//
// Both are updated in place, so the row above is of this round, and the row below is of the last.
import { SMALL_HEIGHT } from '../../src/puzzle/record';
import { Span } from '../memory';
import { Lanes } from './lanes';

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
export const MIDWAY = i32(offsetof<Row>('midwayEven') / 16);
export const SOURCES = i32(offsetof<Row>('evenSources') / 16);

/** A pass looks two rows below the last. */
const border = changetype<Row>(memory.data((1 + SMALL_HEIGHT + 2) * offsetof<Row>(), 64));
/** For each row of the floor, the bits of its even columns, and then those of its odd ones. */
const floorHalves = changetype<Span<u16>>(memory.data((1 + SMALL_HEIGHT + 4) * 4, 16));
// In memory, since V8 would build a constant vector again at each use.
const SWAP_MASKS = memory.data<u32>(
  [
    0x22222222, 0x22222222, 0x22222222, 0x22222222, 0x0c0c0c0c, 0x0c0c0c0c, 0x0c0c0c0c, 0x0c0c0c0c,
    0x00f000f0, 0x00f000f0, 0x00f000f0, 0x00f000f0,
  ],
  16,
);

/** The half row that has this cell, in every lane, from the byte that has its bit. */
export function cellsAt(cell: i32): Span<v128> {
  const halfRow = changetype<Span<v128>>(border.below(cell >> 5)).from(cell & 1);
  return changetype<Span<v128>>(halfRow.address(0) + ((cell >> 4) & 1));
}

/** Which bit of that byte it has. */
export function bitOf(cell: i32): i32 {
  return (cell >> 1) & 7;
}

/** An inverse perfect shuffle of the bits of each row, four rows at a time. It takes in the border below. */
export function splitFloor(floor: Span<u32>, height: i32): void {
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

/** Copies the floor to every lane, and runs the first round, which has no move up and none to an even column. */
export function spreadFirst(lanes: Lanes, height: i32): void {
  const toEveryLane = lanes.lowestBits;
  let even = i16x8.splat(0);
  let odd = i16x8.splat(0);
  let halves = floorHalves;
  for (let row = border.below(1), end = row.below(height + 1); row !== end; row = row.below(1)) {
    halves = halves.from(2);
    const evenFloor = i64x2.splat(halves[0] * toEveryLane);
    const oddFloor = i64x2.splat(halves[1] * toEveryLane);
    even = v128.and(evenFloor, v128.or(even, row.evenSources));
    odd = reachOdd(oddFloor, odd, row.oddSources, even);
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
export function spreadTwice(height: i32): v128 {
  let gained = i16x8.splat(0);
  let even = i16x8.splat(0);
  let odd = i16x8.splat(0);
  const top = border.below(1);
  let midwayEven = reachEven(top.evenFloor, even, top.below(1).even, top.odd);
  let midwayOdd = reachOdd(top.oddFloor, odd, top.below(1).odd, midwayEven);
  let evenFloor = top.evenFloor;
  let oddFloor = top.oddFloor;
  let oldOdd = top.below(1).odd;
  for (let row = top, end = top.below(height); row !== end; row = row.below(1)) {
    const nextEvenFloor = row.below(1).evenFloor;
    const nextOddFloor = row.below(1).oddFloor;
    const nextEven = reachEven(nextEvenFloor, midwayEven, row.below(2).even, oldOdd);
    oldOdd = row.below(2).odd;
    const nextOdd = reachOdd(nextOddFloor, midwayOdd, oldOdd, nextEven);
    even = reachEven(evenFloor, even, nextEven, midwayOdd);
    odd = reachOdd(oddFloor, odd, nextOdd, even);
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

function reachEven(floor: v128, above: v128, below: v128, odd: v128): v128 {
  return reach(floor, above, v128.or(below, odd), i64x2.add(odd, odd));
}

function reachOdd(floor: v128, above: v128, below: v128, even: v128): v128 {
  return reach(floor, above, v128.or(below, even), i64x2.shr_u(even, 1));
}

/** Each row waits for the row above, so that is ORed in last. */
function reach(floor: v128, above: v128, unshifted: v128, shifted: v128): v128 {
  return v128.and(floor, v128.or(above, v128.or(unshifted, shifted)));
}
