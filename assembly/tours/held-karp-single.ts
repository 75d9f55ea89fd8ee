// Held-Karp for one room, which would leave 15 of the 16 lanes in held-karp.ts idle.
//
// The table is the same, outward from the hub, but here a vector holds one set, and each lane is a point
// that the walk may go on to:
//
//   next point   start   1    2   …   end
//   best[set]  [  41  | 38 | 44 | … | 52 ]     255: too long for a byte; the caller uses wider lanes
import { HELD_KARP_TARGETS } from '../../src/puzzle/record';
import { distanceIn, MAX_POINTS } from '../distances/matrix';
import { Span } from '../memory';
import { traceWalk } from './held-karp-trace';

const TOO_LONG = 255;
const SET_BITS = 16;

/** For each point, its distance to every other. */
const legs = changetype<Span<v128>>(memory.data(MAX_POINTS * 16, 16));
const best = changetype<Span<v128>>(memory.data(16 << (HELD_KARP_TARGETS - 1), 16));

/** Takes a matrix from the sweep, and at least one target. Writes the order, and returns its length or 255. */
export function orderSingleRoom(matrix: Span<u16>, targets: i32, order: Span<i32>): i32 {
  const end = targets + 1;
  for (let to = 1; to <= end; to++) {
    for (let from = 0; from < to; from++) {
      const length = u8(min(inline.always(distanceIn(matrix, from, to)), TOO_LONG));
      legs.from(to).as<u8>()[from] = length;
      legs.from(from).as<u8>()[to] = length;
    }
  }

  const table = changetype<SingleTable>(best);
  const all = (1 << (targets - 1)) - 1;
  for (let first = 0; first <= all; first += 4) extendFour(first, targets);

  // With the set in the low bits, the least of these is the first set that gives a shortest walk.
  let shortest = i32.MAX_VALUE;
  for (let set = 0; set <= all; set++) {
    shortest = min(shortest, ((table.toStart(set) + table.toEnd(all ^ set, end)) << SET_BITS) | set);
  }
  const moves = min(shortest >> SET_BITS, TOO_LONG);
  if (moves < TOO_LONG) traceWalk(table, table, targets, shortest & all, order);
  return moves;
}

// Fills the four sets that differ from `first` only in targets 1 and 2. They share one loop over their other
// members. With fewer than three targets, the spare sets get lengths that nothing reads.
function extendFour(first: i32, hub: i32): void {
  let withNeither = first === 0 ? legs[hub] : i8x16.splat(-1);
  let withOne = i8x16.splat(-1);
  let withTwo = withOne;
  let withBoth = withOne;
  for (let rest = first; rest !== 0; rest &= rest - 1) {
    const last = ctz(rest) + 1;
    const lengthsToLast = best.address(first ^ (rest & -rest)) + last;
    const leg = legs[last];
    withNeither = relax(withNeither, v128.load_splat<u8>(lengthsToLast), leg);
    withOne = relax(withOne, v128.load_splat<u8>(lengthsToLast, 16), leg);
    withTwo = relax(withTwo, v128.load_splat<u8>(lengthsToLast, 32), leg);
    withBoth = relax(withBoth, v128.load_splat<u8>(lengthsToLast, 48), leg);
  }
  withOne = relax(withOne, spreadLane(withNeither, 1), legs[1]);
  withTwo = relax(withTwo, spreadLane(withNeither, 2), legs[2]);
  withBoth = relax(relax(withBoth, spreadLane(withTwo, 1), legs[1]), spreadLane(withOne, 2), legs[2]);
  const sets = best.from(first);
  sets[0] = withNeither;
  sets[1] = withOne;
  sets[2] = withTwo;
  sets[3] = withBoth;
}

function relax(least: v128, lengthToLast: v128, legsFromLast: v128): v128 {
  return i8x16.min_u(least, i8x16.add_sat_u(lengthToLast, legsFromLast));
}

function spreadLane(lengths: v128, point: i8): v128 {
  return i8x16.swizzle(lengths, i8x16.splat(point));
}

/** The table, as `traceWalk` reads it. */
@unmanaged
class SingleTable {
  @inline
  toStart(set: i32): i32 {
    return best.from(set).as<u8>()[0];
  }

  @inline
  toEnd(set: i32, end: i32): i32 {
    return best.from(set).as<u8>()[end];
  }

  @inline
  endingAt(set: i32, bit: i32): i32 {
    return best.from(set ^ bit).as<u8>()[ctz(bit) + 1];
  }

  @inline
  leg(one: i32, other: i32): i32 {
    return legs.from(one).as<u8>()[other];
  }
}
