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

import { MAX_POINTS } from '../distances/matrix';
import { Span } from '../memory';
import { MAX_STATES, Plan, pairedTargets } from './held-karp-plan';
import { traceWalk } from './held-karp-trace';
import { LEGS, legIndex, legs } from './legs';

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
  const memberCount = pairedTargets(targets);
  best[1] = sizeof<Lane>() === 4 ? i32x4.splat(i32.MAX_VALUE) : i8x16.splat(-1);
  let states = best.from(2);
  for (let size = 0, pairCount = 1; size <= memberCount; size++) {
    const wayCount = max(size, 1);
    const outsiders = 2 + memberCount - size;
    // The common sizes get a copy each, in which the tests of `wayCount` fold away.
    if (size === 1) inline.always(extendPairs<Lane>(steps, states, pairCount, 1, outsiders));
    else if (size === 2) inline.always(extendPairs<Lane>(steps, states, pairCount, 2, outsiders));
    else if (size === 3) inline.always(extendPairs<Lane>(steps, states, pairCount, 3, outsiders));
    else if (size === 4) inline.always(extendPairs<Lane>(steps, states, pairCount, 4, outsiders));
    else if (size === 5) inline.always(extendPairs<Lane>(steps, states, pairCount, 5, outsiders));
    else if (size === 6) inline.always(extendPairs<Lane>(steps, states, pairCount, 6, outsiders));
    else extendPairs<Lane>(steps, states, pairCount, wayCount, outsiders);
    steps = steps.from(pairCount * (wayCount + (outsiders + 1) * (wayCount + 1)));
    states = states.from(pairCount * (2 * outsiders + 1));
    pairCount = (pairCount * (memberCount - size)) / (size + 1);
  }

  const all = plan.setCount - 1;
  let least = i8x16.splat(-1);
  for (let set = 0; set <= all; set++) {
    least = v128.min<Lane>(least, join<Lane>(stateAt(plan.toStart(set)), stateAt(plan.toEnd(all ^ set))));
  }
  shortest[0] = least;
  return shortest.as<Lane>();
}

// Extends each pair of sets of one size by each point outside it. This is where the time goes, so the first ways
// into a set are held in registers, and the loop over them is written out.
function extendPairs<Lane>(
  steps: Span<u16>,
  states: Span<v128>,
  pairCount: i32,
  wayCount: i32,
  outsiders: i32,
): void {
  for (; pairCount > 0; pairCount--) {
    const ways = steps;
    const plain0 = stateAt(ways[0]);
    const spare0 = partnerOf(ways[0]);
    const plain1 = wayCount > 1 ? stateAt(ways[1]) : plain0;
    const spare1 = wayCount > 1 ? partnerOf(ways[1]) : spare0;
    const plain2 = wayCount > 2 ? stateAt(ways[2]) : plain0;
    const spare2 = wayCount > 2 ? partnerOf(ways[2]) : spare0;
    const plain3 = wayCount > 3 ? stateAt(ways[3]) : plain0;
    const spare3 = wayCount > 3 ? partnerOf(ways[3]) : spare0;
    const plain4 = wayCount > 4 ? stateAt(ways[4]) : plain0;
    const spare4 = wayCount > 4 ? partnerOf(ways[4]) : spare0;
    const plain5 = wayCount > 5 ? stateAt(ways[5]) : plain0;
    const spare5 = wayCount > 5 ? partnerOf(ways[5]) : spare0;
    steps = steps.from(wayCount);
    let toSpare = add<Lane>(plain0, legAt(steps[0]));
    if (wayCount > 1) toSpare = relax<Lane>(toSpare, plain1, legAt(steps[1]));
    if (wayCount > 2) toSpare = relax<Lane>(toSpare, plain2, legAt(steps[2]));
    if (wayCount > 3) toSpare = relax<Lane>(toSpare, plain3, legAt(steps[3]));
    if (wayCount > 4) toSpare = relax<Lane>(toSpare, plain4, legAt(steps[4]));
    if (wayCount > 5) toSpare = relax<Lane>(toSpare, plain5, legAt(steps[5]));
    if (wayCount > 6)
      for (let way = 6; way < wayCount; way++)
        toSpare = relax<Lane>(toSpare, stateAt(ways[way]), legAt(steps[way]));
    steps = steps.from(wayCount + 1);

    const end = states.from(2 * outsiders);
    do {
      let leg = legAt(steps[0]);
      let plain = add<Lane>(plain0, leg);
      let spare = relax<Lane>(add<Lane>(toSpare, legAt(steps[wayCount])), spare0, leg);
      if (wayCount > 1) {
        leg = legAt(steps[1]);
        plain = relax<Lane>(plain, plain1, leg);
        spare = relax<Lane>(spare, spare1, leg);
      }
      if (wayCount > 2) {
        leg = legAt(steps[2]);
        plain = relax<Lane>(plain, plain2, leg);
        spare = relax<Lane>(spare, spare2, leg);
      }
      if (wayCount > 3) {
        leg = legAt(steps[3]);
        plain = relax<Lane>(plain, plain3, leg);
        spare = relax<Lane>(spare, spare3, leg);
      }
      if (wayCount > 4) {
        leg = legAt(steps[4]);
        plain = relax<Lane>(plain, plain4, leg);
        spare = relax<Lane>(spare, spare4, leg);
      }
      if (wayCount > 5) {
        leg = legAt(steps[5]);
        plain = relax<Lane>(plain, plain5, leg);
        spare = relax<Lane>(spare, spare5, leg);
      }
      if (wayCount > 6) {
        for (let way = 6; way < wayCount; way++) {
          leg = legAt(steps[way]);
          plain = relax<Lane>(plain, stateAt(ways[way]), leg);
          spare = relax<Lane>(spare, partnerOf(ways[way]), leg);
        }
      }
      states[0] = plain;
      states[1] = spare;
      states = states.from(2);
      steps = steps.from(wayCount + 1);
    } while (states !== end);
    states[0] = toSpare;
    states = states.from(1);
  }
}

/** As `best[state]`, but the table's address is part of the instruction. */
function stateAt(state: i32): v128 {
  return load<v128>(state << 4, BEST);
}

/** The same state of the set that also has the spare. */
function partnerOf(state: i32): v128 {
  return load<v128>(state << 4, BEST + 16);
}

function legAt(offset: usize): v128 {
  return load<v128>(offset, LEGS);
}

function relax<Lane>(least: v128, way: v128, leg: v128): v128 {
  return v128.min<Lane>(least, add<Lane>(way, leg));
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
  assert(pointCount <= MAX_POINTS, 'too many targets for Held-Karp');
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
