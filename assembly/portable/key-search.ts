// A* search over (node, targets left, keys held), for a room with doors. src/engine/rules.ts describes its graph.
//
// A step goes through open doors to the next node where something is gained. The estimate opens every door, and
// is the larger of two spanning trees of the targets that are left:
//
//   - the plain minimum spanning tree, which is close on a floor with many loops;
//   - the same with each target's distance from here as its Lagrangian penalty. That counts a dead end twice, but
//     for the one where the walk ends, and so is exact in a maze with no loops.
import { FAR, MAX_SET_SIZE, NO_STATE, STEPS_PER_ADVANCE, STEPS_PER_STATE } from '../../src/engine/constants';
import { MinHeap, newHeap } from '../heap';
import { reserve, reserveLasting, Span } from '../memory';
import {
  beginFrontier,
  isImprovement,
  keysOfState,
  leastEstimate,
  lengthOfState,
  pointOfState,
  reach,
  setOfState,
  takeLeast,
} from './frontier';

let nodeCount = 0;
let targetCount = 0;
let rowLength = 0;
let gives = changetype<Span<i32>>(0);
let needs = changetype<Span<i32>>(0);
let serves = changetype<Span<i32>>(0);
let isHub = changetype<Span<i32>>(0);
let firstEdges = changetype<Span<i32>>(0);
let edgeEnds = changetype<Span<i32>>(0);
let edgeLengths = changetype<Span<i32>>(0);
let sameRank = changetype<Span<i32>>(0);
let openLengths = changetype<Span<i32>>(0);

// Dijkstra's search for the steps from one state.
let lengths = changetype<Span<i32>>(0);
let waiting = changetype<MinHeap>(0);
let steps = 0;

// The targets that are not in the tree yet, with their penalties and the cheapest leg to each.
const outside = reserveLasting<i32>(MAX_SET_SIZE);
const penalties = reserveLasting<i32>(MAX_SET_SIZE);
const offers = reserveLasting<i32>(MAX_SET_SIZE);

// These three take the fields of a KeyQuery, and come before `beginKeySearch`.

export function loadKeyNodes(
  count: i32,
  given: Span<i32>,
  needed: Span<i32>,
  served: Span<i32>,
  hubs: Span<i32>,
): void {
  nodeCount = count;
  gives = given;
  needs = needed;
  serves = served;
  isHub = hubs;
}

export function loadKeyEdges(firsts: Span<i32>, ends: Span<i32>, legLengths: Span<i32>): void {
  firstEdges = firsts;
  edgeEnds = ends;
  edgeLengths = legLengths;
}

export function loadKeyTargets(count: i32, ranks: Span<i32>, open: Span<i32>, homeCount: i32): void {
  targetCount = count;
  sameRank = ranks;
  openLengths = open;
  rowLength = count + homeCount;
}

export function beginKeySearch(starts: Span<i32>, startCount: i32): void {
  lengths = reserve<i32>(nodeCount);
  waiting = newHeap();
  beginFrontier();
  const homeCount = rowLength - targetCount;
  const all = targetCount === MAX_SET_SIZE ? -1 : ~(-1 << targetCount);
  for (let start = 0; start < startCount; start++) {
    const node = starts[start];
    offer(start % homeCount, node, leftAfter(node, all), gives[node], 0, FAR, NO_STATE);
  }
}

/** Searches a little further for a walk that is shorter than `cutoff`. Returns its last state, or NO_STATE. */
export function advanceKeySearch(cutoff: i32): i32 {
  for (steps = 0; steps < STEPS_PER_ADVANCE && leastEstimate() < cutoff; ) {
    const state = takeLeast();
    if (state === NO_STATE) continue;
    const home = i32(pointOfState(state) / nodeCount);
    const node = pointOfState(state) % nodeCount;
    if (isFinished(home, node, setOfState(state))) return state;
    stepFrom(state, home, node, cutoff);
  }
  return NO_STATE;
}

function stepFrom(state: i32, home: i32, origin: i32, cutoff: i32): void {
  const left = setOfState(state);
  const keys = keysOfState(state);
  for (let node = 0; node < nodeCount; node++) lengths[node] = cutoff;
  lengths[origin] = lengthOfState(state);
  waiting.push(lengths[origin], origin);
  steps += nodeCount + STEPS_PER_STATE;
  while (waiting.size > 0) {
    const length = waiting.leastKey;
    const node = waiting.pop();
    if (length > lengths[node]) continue;
    const nextLeft = leftAfter(node, left);
    if (nextLeft !== left || gives[node] & ~keys || isFinished(home, node, left))
      offer(home, node, nextLeft, keys | gives[node], length, cutoff, state);
    else if (node === origin || isHub[node]) followEdges(node, keys);
  }
}

function followEdges(node: i32, keys: i32): void {
  steps += firstEdges[node + 1] - firstEdges[node];
  for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
    const next = edgeEnds[edge];
    const length = lengths[node] + edgeLengths[edge];
    if (needs[next] & ~keys || length >= lengths[next]) continue;
    lengths[next] = length;
    waiting.push(length, next);
  }
}

/** One stop may serve several ranks. */
function leftAfter(node: i32, left: i32): i32 {
  while (left !== 0 && serves[node] & left & sameRank[ctz(left)])
    left &= ~(serves[node] & sameRank[ctz(left)]);
  return left;
}

function isFinished(home: i32, node: i32, left: i32): bool {
  return left === 0 && openLengths[node * rowLength + targetCount + home] === 0;
}

function offer(home: i32, node: i32, left: i32, keys: i32, length: i32, cutoff: i32, parent: i32): void {
  const point = home * nodeCount + node;
  if (!isImprovement(point, left, keys, length)) return;
  let rest = i64(openLengths[node * rowLength + targetCount + home]);
  if (left !== 0) rest = max(rest, treeBound(home, node, left, 1));
  if (left !== 0 && length + rest < cutoff) rest = max(rest, treeBound(home, node, left, 0));
  steps += STEPS_PER_STATE + popcnt(left) * popcnt(left);
  if (length + rest < cutoff) reach(point, left, keys, length, i32(length + rest), parent);
}

/** A first leg, a tree by Prim's method, and a last leg. Each penalty is `share` times the target's distance. */
function treeBound(home: i32, node: i32, left: i32, share: i32): i64 {
  const fromHere = node * rowLength;
  const fromTargets = nodeCount * rowLength;
  let count = 0;
  let firstLeg = FAR;
  let lastLeg = FAR;
  let bound: i64 = 0;
  for (let rest = left; rest !== 0; rest &= rest - 1) {
    const target = ctz(rest);
    const penalty = share * openLengths[fromHere + target];
    firstLeg = min(firstLeg, openLengths[fromHere + target] - penalty);
    lastLeg = min(lastLeg, openLengths[fromTargets + target * rowLength + targetCount + home] - penalty);
    bound += 2 * penalty;
    outside[count] = target;
    penalties[count] = penalty;
    offers[count++] = FAR;
  }
  return bound + firstLeg + lastLeg + spanOutside(count);
}

/** The weight of the lightest tree through the first `count` targets in `outside`, with both penalties off each leg. */
function spanOutside(count: i32): i64 {
  // Locals stay in registers; a global is loaded again after every store.
  const targets = outside;
  const penaltyAt = penalties;
  const offerAt = offers;
  const legs = openLengths;
  let weight: i64 = 0;
  for (let joined = 0; count > 1; weight += offerAt[joined]) {
    const row = (nodeCount + targets[joined]) * rowLength;
    const ownPenalty = penaltyAt[joined];
    count--;
    targets[joined] = targets[count];
    penaltyAt[joined] = penaltyAt[count];
    offerAt[joined] = offerAt[count];
    for (let place = 0, cheapest = i32.MAX_VALUE; place < count; place++) {
      const leg = min(offerAt[place], legs[row + targets[place]] - ownPenalty - penaltyAt[place]);
      offerAt[place] = leg;
      joined = leg < cheapest ? place : joined;
      cheapest = min(cheapest, leg);
    }
  }
  return weight;
}
