// Shortens a ring by a chain of exchanges, after Lin and Kernighan.
//
// A chain breaks a leg at an anchor, which leaves a loose point. Each step joins that point to a neighbour and
// breaks a leg there, and then does so again:
//
//   anchor ╳ loose ── near ╳ freed ── far ╳ last          ╳ broken    ── joined
//
// Joining `last` to the anchor makes a ring again. If that is no shorter, `last` is the next loose point. The
// chain goes on only while it has broken more than it has joined, and is undone if it comes to nothing.
import { NEIGHBOUR_COUNT } from '../../src/engine/constants';
import { reserveLasting, Span } from '../memory';
import {
  activate,
  beside,
  distance,
  NO_POINT,
  places,
  placesBetween,
  pointCount,
  reverse,
  wrap,
} from './ring';

const MAX_CHAIN_STEPS = 10;
/** Among few points, long chains cost more than they find. */
const POINTS_PER_STEP = 20;
const LEGS_PER_STEP = 2;
const REVERSALS_PER_STEP = 3;

let neighbours = changetype<Span<i32>>(0);
let maxSteps = 0;

// The chain under way: the two points of each leg that it has joined, and the two places of each reversal.
const joined = reserveLasting<i32>(2 * LEGS_PER_STEP * MAX_CHAIN_STEPS);
let joinedCount = 0;
const reversals = reserveLasting<i32>(2 * REVERSALS_PER_STEP * MAX_CHAIN_STEPS);
let reversalCount = 0;

// The best next step so far. Its far and last points are NO_POINT if its first half already shortens the ring.
let bestNear = 0;
let bestFreed = 0;
let bestFar = 0;
let bestLast = 0;
/** All that the chain has then broken, less all that it has joined. */
let bestGain = 0;

export function beginChains(neighbourLists: Span<i32>): void {
  neighbours = neighbourLists;
  maxSteps = min(MAX_CHAIN_STEPS, 1 + i32(pointCount / POINTS_PER_STEP));
}

/** Returns how much shorter the ring is now. If that is 0, it is as it was. */
export function tryChain(anchor: i32, loose: i32): i32 {
  joinedCount = reversalCount = 0;
  if (!mayBreak(anchor, loose)) return 0;
  let gain = distance(anchor, loose);
  for (let step = 0; step < maxSteps; step++) {
    chooseStep(anchor, loose, gain);
    if (bestGain === 0) break;
    takeStep(anchor, loose, bestNear, bestFreed, bestFar, bestLast);
    loose = bestLast === NO_POINT ? bestFreed : bestLast;
    gain = bestGain;
    if (gain <= distance(loose, anchor)) continue;
    activate(anchor);
    for (let index = 0; index < 2 * joinedCount; index++) activate(joined[index]);
    activate(loose);
    return gain - distance(loose, anchor);
  }
  while (reversalCount-- > 0) reverse(reversals[2 * reversalCount], reversals[2 * reversalCount + 1]);
  return 0;
}

/** Finds the first step that shortens the ring, or else the one that gains most. With neither, the gain is 0. */
function chooseStep(anchor: i32, loose: i32, gain: i32): void {
  const onward = beside(anchor, 1) === loose ? 1 : -1;
  bestGain = 0;
  for (let rank = 0; rank < NEIGHBOUR_COUNT; rank++) {
    const near = neighbours[loose * NEIGHBOUR_COUNT + rank];
    const gainAtNear = gain - inline.always(distance(loose, near));
    if (gainAtNear <= 0 || near === anchor || near === inline.always(beside(loose, onward))) continue;
    for (let side = -1; side <= 1; side += 2) {
      const freed = inline.always(beside(near, side * onward));
      if (!inline.always(mayBreak(near, freed))) continue;
      const gainAtFreed = gainAtNear + inline.always(distance(near, freed));
      if (side === -1 && gainAtFreed > inline.always(distance(anchor, freed))) {
        choose(near, freed, NO_POINT, NO_POINT, gainAtFreed);
        return;
      }
      if (chooseSecondHalf(anchor, loose, near, freed, gainAtFreed, onward)) return;
    }
  }
}

/** Returns true if it has found a step that shortens the ring. */
function chooseSecondHalf(anchor: i32, loose: i32, near: i32, freed: i32, gain: i32, onward: i32): bool {
  // Breaking the leg beyond `near` leaves a loop from `loose` to `near`, which the second half must open.
  const leavesLoop = freed === inline.always(beside(near, onward));
  const placesToNear = inline.always(placesBetween(loose, near, onward));
  for (let rank = 0; rank < NEIGHBOUR_COUNT; rank++) {
    const far = neighbours[freed * NEIGHBOUR_COUNT + rank];
    const gainAtFar = gain - inline.always(distance(freed, far));
    if (gainAtFar <= 0 || far === near || far === anchor) continue;
    const isBeforeNear = inline.always(placesBetween(loose, far, onward)) < placesToNear;
    for (let side = -1; side <= 1; side += 2) {
      const makesRing = leavesLoop ? isBeforeNear : side === (isBeforeNear ? 1 : -1);
      if (!makesRing) continue;
      const last = inline.always(beside(far, side * onward));
      if (last === anchor || last === freed) continue;
      const gainAtLast = gainAtFar + inline.always(distance(far, last));
      const isShorter = gainAtLast > inline.always(distance(anchor, last));
      if ((!isShorter && gainAtLast <= bestGain) || !mayBreak(far, last)) continue;
      choose(near, freed, far, last, gainAtLast);
      if (isShorter) return true;
    }
  }
  return false;
}

function choose(near: i32, freed: i32, far: i32, last: i32, gain: i32): void {
  bestNear = near;
  bestFreed = freed;
  bestFar = far;
  bestLast = last;
  bestGain = gain;
}

function takeStep(anchor: i32, loose: i32, near: i32, freed: i32, far: i32, last: i32): void {
  noteJoined(loose, near);
  if (far !== NO_POINT) noteJoined(freed, far);
  const onward = beside(anchor, 1) === loose ? 1 : -1;
  if (freed !== beside(near, onward)) {
    // anchor [loose … freed] near    →    anchor [freed … loose] near, and the same again from `freed`
    turnBetween(anchor, loose, freed);
    if (last !== NO_POINT) turnBetween(anchor, freed, last);
  } else if (last === beside(far, onward)) {
    // anchor [loose … far] [last … near] freed    →    anchor [last … near] [loose … far] freed
    turnBetween(anchor, loose, near);
    turnBetween(anchor, near, last);
    turnBetween(near, far, loose);
  } else {
    // anchor [loose … last] [far … near] freed    →    anchor [last … loose] [near … far] freed
    turnBetween(anchor, loose, last);
    turnBetween(loose, far, near);
  }
}

function noteJoined(one: i32, other: i32): void {
  joined[2 * joinedCount] = one;
  joined[2 * joinedCount + 1] = other;
  joinedCount++;
}

/** Turns round the stretch from `first`, which is beside `outside`, to `last`. */
function turnBetween(outside: i32, first: i32, last: i32): void {
  const runsForwards = beside(outside, 1) === first;
  let from = places[runsForwards ? first : last];
  let to = places[runsForwards ? last : first];
  // Turning all the rest instead makes the same ring.
  if (2 * wrap(to - from) > pointCount) {
    const restFrom = wrap(to + 1);
    to = wrap(from - 1);
    from = restFrom;
  }
  reversals[2 * reversalCount] = from;
  reversals[2 * reversalCount + 1] = to;
  reversalCount++;
  reverse(from, to);
}

/** A chain breaks neither the closing leg nor one that it has joined. */
function mayBreak(one: i32, other: i32): bool {
  if (inline.always(isSameLeg(one, other, 0, pointCount - 1))) return false;
  for (let leg = 0; leg < joinedCount; leg++) {
    if (isSameLeg(one, other, joined[2 * leg], joined[2 * leg + 1])) return false;
  }
  return true;
}

function isSameLeg(one: i32, other: i32, from: i32, to: i32): bool {
  return (one === from && other === to) || (one === to && other === from);
}
