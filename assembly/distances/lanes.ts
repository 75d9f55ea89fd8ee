// How the sweep divides a vector among its sources. The lanes are bit fields of the two 64-bit halves,
// so that a room up to 23 wide can have more of them:
//
//   wide     │  16  │  16  │  16  │  16  │  16  │  16  │  16  │  16  │
//   narrow   │ 12 │ 12 │ 12 │ 12 │ 12 │··│ 12 │ 12 │ 12 │ 12 │ 12 │··│
//
// Half a row never fills its lane at both ends, so a bit that a shift pushes next door lands on a wall.
import { Span } from '../memory';

export const WIDE_LANES = 8;
const NARROW_LANES = 10;
const NARROW_BITS = 12;
const NARROW_WIDTH = 23;

@unmanaged
export class Lanes {
  /** For each byte, the highest lane that has any bits there. */
  laneOfByte: v128 = i16x8.splat(0);
  /** The lowest bit of each lane in one half. */
  lowestBits: u64 = 0;
  count: i32 = 0;
  laneBits: i32 = 0;

  /** Narrow lanes take longer to read, so they are used only where they save a second sweep. */
  @inline
  static serving(sourceCount: i32, width: i32): Lanes {
    const areNarrow = sourceCount > WIDE_LANES && sourceCount <= NARROW_LANES && width <= NARROW_WIDTH;
    const lanes = changetype<Lanes>(areNarrow ? narrow : wide);
    if (lanes.count === 0) layOut(lanes, areNarrow ? NARROW_BITS : 16);
    return lanes;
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

const narrow = memory.data(offsetof<Lanes>(), 16);
const wide = memory.data(offsetof<Lanes>(), 16);
/** For each narrow lane: the two bytes that hold it, and what moves it up to their top. */
const bytesOfLane = changetype<Span<u16>>(memory.data(2 * 16, 16));
const factorOfLane = changetype<Span<u16>>(memory.data(2 * 16, 16));

/** The numbers in the first eight narrow lanes, or in the rest, in 16 bits each. */
export function widen(numbers: v128, half: i32): v128 {
  const pairs = i8x16.swizzle(numbers, bytesOfLane.as<v128>()[half]);
  return i16x8.shr_u(i16x8.mul(pairs, factorOfLane.as<v128>()[half]), 16 - NARROW_BITS);
}

function layOut(lanes: Lanes, bits: i32): void {
  const perHalf = 64 / bits;
  lanes.laneBits = bits;
  lanes.count = 2 * perHalf;
  for (let lane = 0; lane < lanes.count; lane++) {
    const bit = (lane % perHalf) * bits;
    const byte = 8 * (lane / perHalf) + (bit >> 3);
    lanes.lowestBits |= u64(1) << bit;
    changetype<Span<u8>>(lanes).from(byte).as<u16>()[0] = u16(0x0101 * lane);
    if (bits !== NARROW_BITS) continue;
    bytesOfLane[lane] = u16(0x0100 + 0x0101 * byte);
    factorOfLane[lane] = u16(1) << u16(16 - NARROW_BITS - (bit & 7));
  }
}
