// How the sweep divides a vector among its sources. The lanes are bit fields of the two 64-bit halves,
// so that a narrower room gets more of them:
//
//   up to 23 wide   │ 12 │ 12 │ 12 │ 12 │ 12 │··│ 12 │ 12 │ 12 │ 12 │ 12 │··│
//   up to 31 wide   │  16  │  16  │  16  │  16  │  16  │  16  │  16  │  16  │
//
// Half a row never fills its lane at both ends, so a bit that a shift pushes next door lands on a wall.
import { Span } from '../memory';

const NARROW_WIDTH = 23;
const COUNT_BITS = 12;

@unmanaged
class Lane {
  /** A vector with just this lane's lowest bit set. */
  lowestBit: v128 = i16x8.splat(0);
  /** The two bytes that hold the lane, and what moves its count up to their top. */
  bytes: u16 = 0;
  factor: u16 = 0;
}

@unmanaged
export class Lanes {
  /** The lowest bit of each lane in one half. */
  lowestBits: u64 = 0;
  count: i32 = 0;
  laneBits: i32 = 0;

  @inline
  static forWidth(width: i32): Lanes {
    const isNarrow = width <= NARROW_WIDTH;
    const lanes = changetype<Lanes>(isNarrow ? narrow : wide);
    if (lanes.count === 0) layOut(lanes, isNarrow ? 12 : 16);
    return lanes;
  }

  @inline
  at(lane: i32): Lane {
    return changetype<Lane>(changetype<usize>(this) + (1 + lane) * LANE_BYTES);
  }

  /** Sets the lowest bit of each lane that has no cell, and clears that of each other. */
  @inline
  emptyLanes(cells: v128): v128 {
    // Any of a lane's lower bits carries into its top one.
    const lowerBits = i64x2.splat((this.lowestBits << (this.laneBits - 1)) - this.lowestBits);
    const tops = v128.or(i64x2.add(v128.and(cells, lowerBits), lowerBits), cells);
    return v128.not(i64x2.shr_u(tops, this.laneBits - 1));
  }
}

/** Says for each of 16 places which lane it is read from. So the counts are unpacked and reordered in one step. */
@unmanaged
export class LaneMap {
  lowBytes: v128 = i16x8.splat(0);
  highBytes: v128 = i16x8.splat(0);
  lowFactors: v128 = i16x8.splat(0);
  highFactors: v128 = i16x8.splat(0);

  /** Makes every place read as 0. */
  @inline
  clear(): void {
    this.lowFactors = this.highFactors = i16x8.splat(0);
  }

  @inline
  set(place: i32, lane: Lane): void {
    changetype<Span<u16>>(this)[place] = lane.bytes;
    changetype<Span<u16>>(this)[16 + place] = lane.factor;
  }

  /** The counts for the first eight places, or for the rest, as 16-bit numbers. */
  @inline
  countsIn(counts: v128, half: i32): v128 {
    const pairs = i8x16.swizzle(counts, half === 0 ? this.lowBytes : this.highBytes);
    return i16x8.shr_u(i16x8.mul(pairs, half === 0 ? this.lowFactors : this.highFactors), 16 - COUNT_BITS);
  }
}

// The fields of `Lanes` take the place of one lane, and the lanes follow.
const LANE_BYTES = 32;
const narrow = memory.data(LANE_BYTES * (1 + 10), 16);
const wide = memory.data(LANE_BYTES * (1 + 8), 16);

function layOut(lanes: Lanes, bits: i32): void {
  const perHalf = 64 / bits;
  lanes.laneBits = bits;
  lanes.count = 2 * perHalf;
  for (let index = 0; index < lanes.count; index++) {
    const lane = lanes.at(index);
    const half = index / perHalf;
    const bit = (index % perHalf) * bits;
    lanes.lowestBits |= u64(1) << bit;
    changetype<Span<u64>>(lane)[half] = u64(1) << bit;
    lane.bytes = u16(0x0100 + 0x0101 * (8 * half + (bit >> 3)));
    lane.factor = u16(1) << u16(16 - COUNT_BITS - (bit & 7));
  }
}
