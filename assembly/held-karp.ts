// Shortest visiting order for many rooms at once (Held-Karp).
//
// Point 0 is the start, 1 … n are the targets, and n + 1 is the end. A state is a set of visited targets
// and the last of them. best[state] is one vector, with one room in each lane:
//
//   lane    0    1    2   …   15
//         [ 41 | 38 | 255 | … | 52 ]     255: too long for a byte; the caller redoes it in wider lanes
//
// States are numbered by the size of their set, with the states of one set side by side. So the ways
// into a state are one short run of `best`, and the length of that run seldom changes.
import { HELD_KARP_TARGETS } from '../src/puzzle/record';
import { Span } from './memory';
import { MATRIX_SIDE } from './sweep';

const MAX_STATES = (HELD_KARP_TARGETS << (HELD_KARP_TARGETS - 1)) + 2;

/** The states for one number of targets. State 0 stands at the start, and the final one at the end. */
@unmanaged
class State {
  lastPoint: u8 = 0;
  wayCount: u8 = 0;
  firstWay: u16 = 0;

  @inline
  static at(targets: i32, index: i32): State {
    return changetype<State>(plans + (targets * MAX_STATES + index) * offsetof<State>());
  }
}

const plans = memory.data((HELD_KARP_TARGETS + 1) * MAX_STATES * 4, 16);
const firstStateOfSet = changetype<Span<u16>>(memory.data(2 << HELD_KARP_TARGETS, 16));
const legs = changetype<Span<v128>>(memory.data(MATRIX_SIDE * MATRIX_SIDE * 16, 16));
const best = changetype<Span<v128>>(memory.data(MAX_STATES * 16, 16));

function finalState(targets: i32): i32 {
  return ((targets << targets) >> 1) + 1;
}

function planStates(targets: i32): void {
  const all = (1 << targets) - 1;
  let index = 1;
  for (let size = 1; size <= targets; size++) {
    for (let set = 1; set <= all; set++) {
      if (popcnt(set) !== size) continue;
      firstStateOfSet[set] = u16(index);
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        planState(State.at(targets, index++), ctz(rest) + 1, set ^ (rest & -rest));
      }
    }
  }
  planState(State.at(targets, index), targets + 1, all);
}

function planState(state: State, lastPoint: i32, setBefore: i32): void {
  state.lastPoint = u8(lastPoint);
  state.wayCount = u8(max(popcnt(setBefore), 1));
  state.firstWay = firstStateOfSet[setBefore];
}

export function setLeg<Lane>(lane: i32, from: i32, to: i32, length: Lane): void {
  legs.from(from * MATRIX_SIDE + to).as<Lane>()[lane] = length;
  legs.from(to * MATRIX_SIDE + from).as<Lane>()[lane] = length;
}

/** Returns the length of each lane's shortest walk. */
export function findShortest<Lane>(targets: i32): Span<Lane> {
  const final = finalState(targets);
  if (State.at(targets, final).wayCount === 0) planStates(targets);

  for (let index = 1; index <= final; index++) {
    const state = State.at(targets, index);
    const legsHere = legs.from(i32(state.lastPoint) * MATRIX_SIDE);
    const endWay = i32(state.firstWay) + state.wayCount;
    let shortest = i8x16.splat(-1);
    for (let way: i32 = state.firstWay; way < endWay; way++) {
      shortest = v128.min<Lane>(shortest, add<Lane>(best[way], legsHere[State.at(targets, way).lastPoint]));
    }
    best[index] = shortest;
  }
  return best.from(final).as<Lane>();
}

function add<Lane>(left: v128, right: v128): v128 {
  // No room within the limits fills 32 bits.
  if (sizeof<Lane>() === 4) return i32x4.add(left, right);
  else return v128.add_sat<Lane>(left, right);
}

/** Writes the points of one lane's walk, without its two ends. Ties fall alike in every lane width. */
export function traceOrder<Lane>(targets: i32, lane: i32, order: Span<i32>): void {
  let index = finalState(targets);
  for (let place = targets - 1; place >= 0; place--) {
    const state = State.at(targets, index);
    const legsHere = legs.from(i32(state.lastPoint) * MATRIX_SIDE);
    const length = laneOf<Lane>(best, index, lane);
    index = state.firstWay;
    while (
      laneOf<Lane>(best, index, lane) + laneOf<Lane>(legsHere, State.at(targets, index).lastPoint, lane) !==
      length
    ) {
      index++;
    }
    order[place] = State.at(targets, index).lastPoint;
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
