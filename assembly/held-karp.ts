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
import { MAX_STATES, Plan, legIndex } from './held-karp-plan';
import { Span } from './memory';
import { MATRIX_SIDE } from './sweep';

const LEGS = memory.data(MATRIX_SIDE * MATRIX_SIDE * 16, 16);
const legs = changetype<Span<v128>>(LEGS);
const best = changetype<Span<v128>>(memory.data(MAX_STATES * 16, 16));
const shortest = changetype<Span<v128>>(memory.data(16, 16));

/** Needs `from < to`. */
export function setLeg<Lane>(lane: i32, from: i32, to: i32, length: Lane): void {
  legs.from(to * MATRIX_SIDE + from).as<Lane>()[lane] = length;
}

/** Returns the length of each lane's shortest walk. */
export function findShortest<Lane>(targets: i32): Span<Lane> {
  if (targets === 0) return legs.from(legIndex(0, 1)).as<Lane>();
  const plan = Plan.of(targets);
  const all = plan.setCount - 1;
  let steps = plan.steps;
  let ways = best;
  for (let size = 0, setCount = 1; size < targets; size++) {
    const wayCount = max(size, 1);
    steps = extendSets<Lane>(steps, ways, setCount, wayCount, targets + 1 - size);
    ways = ways.from(setCount * wayCount);
    setCount = (setCount * (targets - 1 - size)) / (size + 1);
  }

  const toStart = best.from(Plan.toStart(0));
  const toEnd = best.from(Plan.toEnd(0));
  let least = i8x16.splat(-1);
  for (let set = 0; set <= all; set++) least = v128.min<Lane>(least, add<Lane>(toStart[set], toEnd[all ^ set]));
  shortest[0] = least;
  return shortest.as<Lane>();
}

// Extends each set of one size by each point outside it. This is where the time goes, so a set's states
// are held in registers, and the loop over them is written out.
function extendSets<Lane>(steps: Span<u16>, ways: Span<v128>, setCount: i32, wayCount: i32, outsiders: i32): Span<u16> {
  for (; setCount > 0; setCount--, ways = ways.from(wayCount)) {
    const way0 = ways[0], way1 = ways[1], way2 = ways[2], way3 = ways[3], way4 = ways[4], way5 = ways[5];
    for (let left = outsiders; left > 0; left--, steps = steps.from(wayCount + 1)) {
      let least = add<Lane>(way0, load<v128>(steps[1], LEGS));
      do {
      if (wayCount === 1) break; least = relax<Lane>(least, way1, steps[2]);
      if (wayCount === 2) break; least = relax<Lane>(least, way2, steps[3]);
      if (wayCount === 3) break; least = relax<Lane>(least, way3, steps[4]);
      if (wayCount === 4) break; least = relax<Lane>(least, way4, steps[5]);
      if (wayCount === 5) break; least = relax<Lane>(least, way5, steps[6]);
      for (let way = 6; way < wayCount; way++) least = relax<Lane>(least, ways[way], steps[way + 1]);
      } while (false);
      best[steps[0]] = least;
    }
  }
  return steps;
}

function relax<Lane>(least: v128, way: v128, legOffset: usize): v128 {
  return v128.min<Lane>(least, add<Lane>(way, load<v128>(legOffset, LEGS)));
}

function add<Lane>(left: v128, right: v128): v128 {
  // No room within the limits fills 32 bits.
  if (sizeof<Lane>() === 4) return i32x4.add(left, right);
  else return v128.add_sat<Lane>(left, right);
}

/** Writes the points of one lane's walk, without its two ends. Ties fall alike in every lane width. */
export function traceOrder<Lane>(targets: i32, lane: i32, order: Span<i32>): void {
  if (targets === 0) return;
  const all = Plan.of(targets).setCount - 1;
  const length = laneOf<Lane>(shortest, 0, lane);
  let early = 0;
  while (laneOf<Lane>(best, Plan.toStart(early), lane) + laneOf<Lane>(best, Plan.toEnd(all ^ early), lane) !== length) {
    early++;
  }
  traceToHub<Lane>(targets, lane, early, 0, Plan.toStart(early), order, 1);
  traceToHub<Lane>(targets, lane, all ^ early, targets + 1, Plan.toEnd(all ^ early), order.from(targets - 1), -1);
  order[popcnt(early)] = targets;
}

/** Follows the best ways from `point` back through `set`, and writes their points in `direction`. */
function traceToHub<Lane>(targets: i32, lane: i32, set: i32, point: i32, state: i32, order: Span<i32>, direction: i32): void {
  const firstStates = Plan.of(targets).firstStates;
  for (; set !== 0; order = order.from(direction)) {
    const length = laneOf<Lane>(best, state, lane);
    let rest = set;
    state = firstStates[set];
    while (laneOf<Lane>(best, state, lane) + laneOf<Lane>(legs, legIndex(point, ctz(rest) + 1), lane) !== length) {
      state++;
      rest &= rest - 1;
    }
    point = ctz(rest) + 1;
    order[0] = point;
    set ^= rest & -rest;
  }
}

function laneOf<Lane>(vectors: Span<v128>, index: i32, lane: i32): i32 {
  return i32(vectors.from(index).as<Lane>()[lane]);
}

/** One room of any size, from its square matrix of distances. */
export function heldKarp(distances: Span<i32>, pointCount: i32, order: Span<i32>): i32 {
  for (let to = 1; to < pointCount; to++) {
    for (let from = 0; from < to; from++) setLeg<u32>(0, from, to, distances[to * pointCount + from]);
  }
  const moves = findShortest<u32>(pointCount - 2)[0];
  traceOrder<u32>(pointCount - 2, 0, order);
  return moves;
}
