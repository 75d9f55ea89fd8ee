// Shortest visiting order for many rooms at once (Held-Karp, outward from a hub).
//
// Point 0 is the start, 1 … n are the targets, and n + 1 is the end. Every walk passes target n, the hub,
// and distances are the same both ways. So a walk is two walks out of the hub, which share the rest:
//
//   start ← … a set of the other targets … ← hub → … all that are left … → end
//
// One table serves both, and it has half the sets that a table from the start would need. A state is a
// set and the last point after it. best[state] is one vector, with one room in each lane:
//
//   lane    0    1    2   …   15
//         [ 41 | 38 | 255 | … | 52 ]     255: too long for a byte; the caller redoes it in wider lanes
//
// The widest lanes are for one room, whose legs may differ from the legs back. Lane 0 then has the legs as they
// are, for the walk to the end, and lane 1 has them reversed, for the walk from the start.

import { Span } from '../memory';
import { LEG_ROW, legIndex, MAX_STATES, Plan } from './held-karp-plan';
import { traceWalk } from './held-karp-trace';

const LEGS = memory.data(LEG_ROW * LEG_ROW * 16, 16);
/** The caller sets the length of each leg, for every room, at its `legIndex`. */
export const legs = changetype<Span<v128>>(LEGS);
const BEST = memory.data(MAX_STATES * 16, 16);
const best = changetype<Span<v128>>(BEST);
const shortest = changetype<Span<v128>>(memory.data(16, 16));
const earlySets = changetype<Span<i32>>(memory.data(16 * 4, 16));
const earlyTable = memory.data(8, 16);
const lateTable = memory.data(8, 16);

/** Returns the length of each lane's shortest walk. */
export function findShortest<Lane>(targets: i32): Span<Lane> {
  if (targets === 0) return legs.from(legIndex(0, 1)).as<Lane>();
  const plan = Plan.of(targets);
  let steps = plan.steps;
  let states = best.from(1);
  for (let size = 0, setCount = 1; size < targets; size++) {
    const wayCount = max(size, 1);
    const outsiders = targets + 1 - size;
    // The common sizes get a copy each, in which the tests of `wayCount` fold away.
    if (size === 1) inline.always(extendSets<Lane>(steps, states, setCount, 1, outsiders));
    else if (size === 2) inline.always(extendSets<Lane>(steps, states, setCount, 2, outsiders));
    else if (size === 3) inline.always(extendSets<Lane>(steps, states, setCount, 3, outsiders));
    else if (size === 4) inline.always(extendSets<Lane>(steps, states, setCount, 4, outsiders));
    else if (size === 5) inline.always(extendSets<Lane>(steps, states, setCount, 5, outsiders));
    else if (size === 6) inline.always(extendSets<Lane>(steps, states, setCount, 6, outsiders));
    else if (size === 7) inline.always(extendSets<Lane>(steps, states, setCount, 7, outsiders));
    else extendSets<Lane>(steps, states, setCount, wayCount, outsiders);
    steps = steps.from(setCount * (outsiders + 1) * wayCount);
    states = states.from(setCount * outsiders);
    setCount = (setCount * (targets - 1 - size)) / (size + 1);
  }

  const all = plan.setCount - 1;
  let least = i8x16.splat(-1);
  for (let set = 0; set <= all; set++) {
    least = v128.min<Lane>(least, join<Lane>(stateAt(plan.toStart(set)), stateAt(plan.toEnd(all ^ set))));
  }
  shortest[0] = least;
  return shortest.as<Lane>();
}

// Extends each set of one size by each point outside it. This is where the time goes, so the first ways
// into a set are held in registers, and the loop over them is written out.
function extendSets<Lane>(
  steps: Span<u16>,
  states: Span<v128>,
  setCount: i32,
  wayCount: i32,
  outsiders: i32,
): void {
  for (; setCount > 0; setCount--) {
    const ways = steps;
    const way0 = stateAt(ways[0]);
    const way1 = wayCount > 1 ? stateAt(ways[1]) : way0;
    const way2 = wayCount > 2 ? stateAt(ways[2]) : way0;
    const way3 = wayCount > 3 ? stateAt(ways[3]) : way0;
    const way4 = wayCount > 4 ? stateAt(ways[4]) : way0;
    const way5 = wayCount > 5 ? stateAt(ways[5]) : way0;
    const way6 = wayCount > 6 ? stateAt(ways[6]) : way0;
    steps = steps.from(wayCount);
    const end = states.from(outsiders);
    do {
      let least = add<Lane>(way0, load<v128>(steps[0], LEGS));
      if (wayCount > 1) least = relax<Lane>(least, way1, steps[1]);
      if (wayCount > 2) least = relax<Lane>(least, way2, steps[2]);
      if (wayCount > 3) least = relax<Lane>(least, way3, steps[3]);
      if (wayCount > 4) least = relax<Lane>(least, way4, steps[4]);
      if (wayCount > 5) least = relax<Lane>(least, way5, steps[5]);
      if (wayCount > 6) least = relax<Lane>(least, way6, steps[6]);
      if (wayCount > 7) {
        for (let way = 7; way < wayCount; way++) least = relax<Lane>(least, best[ways[way]], steps[way]);
      }
      states[0] = least;
      states = states.from(1);
      steps = steps.from(wayCount);
    } while (states !== end);
  }
}

/** As `best[state]`, but the table's address is part of the instruction. */
function stateAt(state: i32): v128 {
  return load<v128>(state << 4, BEST);
}

function relax<Lane>(least: v128, way: v128, legOffset: usize): v128 {
  return v128.min<Lane>(least, add<Lane>(way, load<v128>(legOffset, LEGS)));
}

function add<Lane>(left: v128, right: v128): v128 {
  // A walk has at most 13 legs, each at most FAR, so none fills 32 bits.
  if (sizeof<Lane>() === 4) return i32x4.add(left, right);
  else return v128.add_sat<Lane>(left, right);
}

function join<Lane>(early: v128, late: v128): v128 {
  return add<Lane>(sizeof<Lane>() === 4 ? i32x4.shuffle(early, early, 1, 0, 3, 2) : early, late);
}

/** After `findShortest`: notes for each lane the first set that its walk can cover before the hub. */
export function findEarlySets<Lane>(targets: i32): void {
  if (targets === 0) return;
  const plan = Plan.of(targets);
  const all = plan.setCount - 1;
  let waitingLanes = (1 << (16 / i32(sizeof<Lane>()))) - 1;
  for (let set = 0; waitingLanes !== 0; set++) {
    const lengths = join<Lane>(stateAt(plan.toStart(set)), stateAt(plan.toEnd(all ^ set)));
    let found = v128.bitmask<Lane>(v128.eq<Lane>(lengths, shortest[0])) & waitingLanes;
    waitingLanes ^= found;
    for (; found !== 0; found &= found - 1) earlySets[ctz(found)] = set;
  }
}

/** After `findEarlySets`: writes the points of one lane's walk, without its two ends. */
export function traceOrder<Lane>(targets: i32, lane: i32, order: Span<i32>): void {
  if (targets === 0) return;
  const early = changetype<LaneTable<Lane>>(earlyTable);
  const late = changetype<LaneTable<Lane>>(lateTable);
  early.plan = late.plan = Plan.of(targets);
  early.lane = sizeof<Lane>() === 4 ? 1 : lane;
  late.lane = lane;
  traceWalk(early, late, targets, earlySets[lane], order);
}

/** One lane of the table, as `traceWalk` reads it. */
@unmanaged
class LaneTable<Lane> {
  plan: Plan = changetype<Plan>(0);
  lane: i32 = 0;

  @inline
  toStart(set: i32): i32 {
    return laneOf<Lane>(best, this.plan.toStart(set), this.lane);
  }

  @inline
  toEnd(set: i32, _end: i32): i32 {
    return laneOf<Lane>(best, this.plan.toEnd(set), this.lane);
  }

  @inline
  endingAt(set: i32, bit: i32): i32 {
    return laneOf<Lane>(best, this.plan.endingAt(set, bit), this.lane);
  }

  @inline
  leg(from: i32, to: i32): i32 {
    return laneOf<Lane>(legs, legIndex(from, to), this.lane);
  }
}

function laneOf<Lane>(vectors: Span<v128>, index: i32, lane: i32): i32 {
  return i32(vectors.from(index).as<Lane>()[lane]);
}

/** One room of any size, from its square matrix of distances. */
export function heldKarp(distances: Span<i32>, pointCount: i32, order: Span<i32>): void {
  assert(pointCount <= LEG_ROW, 'too many targets for Held-Karp');
  for (let from = 0; from < pointCount; from++) {
    for (let to = 0; to < pointCount; to++) {
      const both = (i64(distances[to * pointCount + from]) << 32) | distances[from * pointCount + to];
      legs[legIndex(from, to)] = i64x2.splat(both);
    }
  }
  findShortest<u32>(pointCount - 2);
  findEarlySets<u32>(pointCount - 2);
  traceOrder<u32>(pointCount - 2, 0, order);
}
