// A lower bound on the shortest order (the 1-tree bound of Held and Karp, for a walk with two ends).
//
// Every order is a tree that spans the targets, with the start and the end as leaves. So the lightest such
// tree is a bound. A penalty on a point, paid by each leg at it and refunded for the legs that it should
// have, changes no order's length but does change the trees; the ascent looks for the best penalties.
//
// Penalties are multiples of 2^-10 below 2^28, so every sum here is exact in a 64-bit float.
import { reserve, Span } from './memory';

const PENALTY_GRAIN: f64 = 1024;
const PENALTY_LIMIT: f64 = 0x10000000;
const MOMENTUM = 0.4;
const NO_LEG = -1;

// A leg's bits, as src/engine/leg.ts draws them.
const POINT_BITS = 9;
const POINT_MASK = (1 << POINT_BITS) - 1;
const REQUIRED = 1 << (2 * POINT_BITS);

/** A leg as seen from one of its points. */
@unmanaged
class Link {
  /** The leg's length, or minus infinity if it is required, so that every tree takes it. */
  weight: f64 = 0;
  point: i32 = 0;
  leg: i32 = 0;

  @inline
  static at(index: i32): Link {
    return changetype<Link>(links.address(index));
  }
}

let pointCount = 0;
let distances = changetype<Span<i32>>(0);
let links = changetype<Span<v128>>(0);
let firstLinks = changetype<Span<i32>>(0);

// The tree: for each point, the leg that joins it, that leg's cost, and when it joined.
let treeLegs = changetype<Span<i32>>(0);
let joinCosts = changetype<Span<f64>>(0);
let joinTimes = changetype<Span<i32>>(0);
let offers = changetype<Span<f64>>(0);
let fringe = changetype<Span<i32>>(0);
let excess = changetype<Span<i32>>(0);

let trialPenalties = changetype<Span<f64>>(0);
let directions = changetype<Span<f64>>(0);

/** Returns where the legs of the last tree are kept, one for each point. Point 1, its root, has -1. */
export function beginOneTrees(matrix: Span<i32>, count: i32): Span<i32> {
  distances = matrix;
  pointCount = count;
  links = reserve<v128>(count * count);
  firstLinks = reserve<i32>(count + 1);
  treeLegs = reserve<i32>(count);
  joinCosts = reserve<f64>(count);
  joinTimes = reserve<i32>(count);
  offers = reserve<f64>(count);
  fringe = reserve<i32>(count);
  excess = reserve<i32>(count);
  trialPenalties = reserve<f64>(count);
  directions = reserve<f64>(count);
  return treeLegs;
}

/**
 * Improves `penalties` in place and returns their bound, which is infinite if the legs span no tree.
 * It stops early above `cutoff`. Otherwise `uses` counts the rounds in which each leg was in the tree,
 * and `slacks` says how far the bound rises if a leg is forced into the tree, or out of it. A rise past
 * `cutoff` may be given as infinite.
 */
export function ascend(
  legs: Span<i32>,
  legCount: i32,
  penalties: Span<f64>,
  rounds: i32,
  stepSize: f64,
  cutoff: f64,
  uses: Span<i32>,
  slacks: Span<f64>,
): f64 {
  linkPoints(legs, legCount);
  uses.clear(legCount);
  directions.clear(pointCount);
  trialPenalties.copy(penalties, pointCount);

  let bestBound = -Infinity;
  for (let round = 0; round < rounds; round++) {
    const bound = spanTree(legs, trialPenalties);
    if (bound > cutoff) return bound;
    let squaredExcess = 0;
    for (let point = 0; point < pointCount; point++) {
      squaredExcess += excess[point] * excess[point];
      if (treeLegs[point] !== NO_LEG) uses[treeLegs[point]]++;
    }
    if (bound > bestBound || squaredExcess === 0) {
      bestBound = bound;
      penalties.copy(trialPenalties, pointCount);
    }
    if (squaredExcess === 0) break; // the tree is an order
    const taper = 1 - f64(round) / rounds;
    movePenalties((stepSize * taper * (cutoff + 1 - bestBound)) / squaredExcess);
  }
  spanTree(legs, penalties);
  measureSlacks(legs, legCount, penalties, cutoff - bestBound, slacks);
  return bestBound;
}

function lowerPoint(leg: i32): i32 {
  return leg & POINT_MASK;
}

function higherPoint(leg: i32): i32 {
  return (leg >> POINT_BITS) & POINT_MASK;
}

function isEnd(point: i32): bool {
  return point === 0 || point === pointCount - 1;
}

function lengthOf(leg: i32): f64 {
  return distances[lowerPoint(leg) * pointCount + higherPoint(leg)];
}

/** Lists each point's links side by side. No link leads to an end, which keeps the ends leaves. */
function linkPoints(legs: Span<i32>, legCount: i32): void {
  firstLinks.clear(pointCount + 1);
  for (let index = 0; index < legCount; index++) {
    if (!isEnd(higherPoint(legs[index]))) firstLinks[lowerPoint(legs[index])]++;
    if (!isEnd(lowerPoint(legs[index]))) firstLinks[higherPoint(legs[index])]++;
  }
  for (let point = 1; point <= pointCount; point++) firstLinks[point] += firstLinks[point - 1];
  for (let index = 0; index < legCount; index++) {
    const leg = legs[index];
    const weight = leg & REQUIRED ? -Infinity : lengthOf(leg);
    addLink(lowerPoint(leg), higherPoint(leg), index, weight);
    addLink(higherPoint(leg), lowerPoint(leg), index, weight);
  }
}

function addLink(from: i32, to: i32, leg: i32, weight: f64): void {
  if (isEnd(to)) return;
  const link = Link.at(--firstLinks[from]);
  link.weight = weight;
  link.point = to;
  link.leg = leg;
}

/** Builds the lightest tree, sets each point's `excess` of legs, and returns the bound. */
function spanTree(legs: Span<i32>, penalties: Span<f64>): f64 {
  if (!spanTargets(penalties) || !attachEnd(0, penalties) || !attachEnd(pointCount - 1, penalties)) {
    return Infinity;
  }
  for (let point = 0; point < pointCount; point++) excess[point] = isEnd(point) ? -1 : -2;
  let bound: f64 = 0;
  for (let point = 0; point < pointCount; point++) {
    if (treeLegs[point] === NO_LEG) continue;
    const leg = legs[treeLegs[point]];
    bound += lengthOf(leg);
    excess[lowerPoint(leg)]++;
    excess[higherPoint(leg)]++;
  }
  for (let point = 0; point < pointCount; point++) bound += penalties[point] * excess[point];
  return bound;
}

/** Prim's method. Few legs survive the first bounds, so the fringe is short enough to scan. */
function spanTargets(penalties: Span<f64>): bool {
  for (let point = 0; point < pointCount; point++) offers[point] = Infinity;
  let fringeSize = 0;
  let joined = 1;
  treeLegs[joined] = NO_LEG;
  for (let time = 0; ; time++) {
    joinTimes[joined] = time;
    joinCosts[joined] = offers[joined];
    offers[joined] = -Infinity; // no offer beats this
    const penalty = penalties[joined];
    for (let index = firstLinks[joined], end = firstLinks[joined + 1]; index < end; index++) {
      const link = Link.at(index);
      const cost = link.weight + penalty + penalties[link.point];
      if (cost >= offers[link.point]) continue;
      if (offers[link.point] === Infinity) fringe[fringeSize++] = link.point;
      offers[link.point] = cost;
      treeLegs[link.point] = link.leg;
    }
    if (fringeSize === 0) break;

    let cheapest = 0;
    let cheapestOffer = Infinity;
    for (let place = 0; place < fringeSize; place++) {
      const offer = offers[fringe[place]];
      if (offer < cheapestOffer) {
        cheapestOffer = offer;
        cheapest = place;
      }
    }
    joined = fringe[cheapest];
    fringe[cheapest] = fringe[--fringeSize];
  }
  return joinTimes[joined] === pointCount - 3;
}

function attachEnd(end: i32, penalties: Span<f64>): bool {
  joinCosts[end] = Infinity;
  for (let index = firstLinks[end]; index < firstLinks[end + 1]; index++) {
    const link = Link.at(index);
    const cost = link.weight + penalties[end] + penalties[link.point];
    if (cost >= joinCosts[end]) continue;
    joinCosts[end] = cost;
    treeLegs[end] = link.leg;
  }
  return joinCosts[end] < Infinity;
}

function movePenalties(step: f64): void {
  for (let point = 0; point < pointCount; point++) {
    directions[point] = excess[point] + MOMENTUM * directions[point];
    const moved = trialPenalties[point] + nearest(step * directions[point] * PENALTY_GRAIN) / PENALTY_GRAIN;
    trialPenalties[point] = max(-PENALTY_LIMIT, min(moved, PENALTY_LIMIT));
  }
}

/** A leg outside the tree can replace any leg on the cycle that it closes, at the difference in cost. */
function measureSlacks(
  legs: Span<i32>,
  legCount: i32,
  penalties: Span<f64>,
  spare: f64,
  slacks: Span<f64>,
): void {
  let dearest = -Infinity;
  for (let point = 0; point < pointCount; point++) {
    if (treeLegs[point] !== NO_LEG) dearest = max(dearest, joinCosts[point]);
  }
  for (let index = 0; index < legCount; index++) slacks[index] = Infinity;
  for (let index = 0; index < legCount; index++) {
    let one = lowerPoint(legs[index]);
    let other = higherPoint(legs[index]);
    if (treeLegs[one] === index || treeLegs[other] === index) continue;
    const cost = lengthOf(legs[index]) + penalties[one] + penalties[other];
    if (cost - dearest > spare) continue; // as most legs are, at first, and their cycles are long
    if (isEnd(one) || isEnd(other)) {
      offerSwap(index, cost, isEnd(one) ? one : other, slacks);
      continue;
    }
    while (one !== other) {
      const later = joinTimes[one] > joinTimes[other] ? one : other;
      inline.always(offerSwap(index, cost, later, slacks));
      const joiningLeg = legs[treeLegs[later]];
      other = one + other - later;
      one = lowerPoint(joiningLeg) + higherPoint(joiningLeg) - later;
    }
  }
}

function offerSwap(outsider: i32, cost: f64, point: i32, slacks: Span<f64>): void {
  const rise = cost - joinCosts[point];
  if (rise < slacks[outsider]) slacks[outsider] = rise;
  if (rise < slacks[treeLegs[point]]) slacks[treeLegs[point]] = rise;
}
