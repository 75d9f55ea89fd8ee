// A quick lower bound on the shortest order (the 1-tree bound of Held and Karp, for a walk with two ends).
//
// An order is a tree that spans the start and the targets, with one more leg to the end. So the lightest such
// tree is a bound. A penalty on a point is paid by each leg at it, and taken off again for the legs that it should have.
// That changes no order's length, but it does change the lightest tree. Subgradient ascent moves the penalties:
//
//   start ── a ── b ┄┄ end        a has a leg too many, so its penalty rises,
//            │                    and c has one too few, so its penalty falls
//            c
//
// Penalties are multiples of 2^-10 below 2^28, so every sum here is exact in a 64-bit float.
import { reserve, Span } from '../memory';
import { clear, withoutBits } from '../platform';

export const PENALTY_SCALE: f64 = 1024;
const PENALTY_LIMIT: f64 = 0x10000000;
const MOMENTUM = 0.4;

const MAX_POINTS = 4096;
const PLACE_MASK = MAX_POINTS - 1;
/** A length of 1, in an offer. */
const OFFER_UNIT: i64 = i64(PENALTY_SCALE) * MAX_POINTS;

let pointCount = 0;
let distances = changetype<Span<i32>>(0);
let surcharges = changetype<Span<i32>>(0);
/** For each point but the start, the next on its way to the start in the last tree. */
let parents = changetype<Span<i32>>(0);
/** The points, as they joined the last tree. */
let order = changetype<Span<i32>>(0);
export let penalties = changetype<Span<f64>>(0);
let directions = changetype<Span<f64>>(0);
/** How many more legs each point has in the tree than in an order. */
let excess = changetype<Span<i32>>(0);

// The targets that are not in the tree yet, and the cheapest leg to each. An offer is one number, so that
// the cheaper of two is chosen without a branch, which would be hard to predict:
//
//   [ length, with both penalties | their fraction | the place in `order` of the point that offers it ]
//
// Those take 31, 10 and 12 bits, so an offer is exact in JavaScript too.
let outside = changetype<Span<i32>>(0);
let offers = changetype<Span<i64>>(0);
/** The penalties again, lined up with the offers. */
let shiftedPenalties = changetype<Span<i64>>(0);

/** The caller reads `treeParents` and `treeOrder`. It writes `endSurcharges`: what each last leg costs extra. */
export function beginOneTrees(
  matrix: Span<i32>,
  count: i32,
  endSurcharges: Span<i32>,
  treeParents: Span<i32>,
  treeOrder: Span<i32>,
): void {
  assert(count <= MAX_POINTS, 'too many points for a 1-tree');
  distances = matrix;
  pointCount = count;
  surcharges = endSurcharges;
  parents = treeParents;
  clear(parents, 0, count);
  order = treeOrder;
  order[0] = 0;
  order[count - 1] = count - 1;
  penalties = reserve<f64>(count);
  clear(penalties, 0, count);
  directions = reserve<f64>(count);
  clear(directions, 0, count);
  excess = reserve<i32>(count);
  outside = reserve<i32>(count);
  offers = reserve<i64>(count);
  shiftedPenalties = reserve<i64>(count);
}

/** The local search shares the matrix, so the caller takes the change off again after the ascent. */
export function addToLeg(one: i32, other: i32, change: i32): void {
  distances[one * pointCount + other] += change;
  distances[other * pointCount + one] += change;
}

/** Moves the penalties for some rounds, and returns the best of their bounds. It stops above `cutoff`. */
export function ascend(rounds: i32, stepSize: f64, cutoff: f64): f64 {
  let bestBound = -Infinity;
  for (let round = 0; round < rounds; round++) {
    let bound = spanTargets() + attachEnd();
    let squaredExcess = 0;
    for (let point = 0; point < pointCount - 1; point++) {
      bound += penalties[point] * excess[point];
      squaredExcess += excess[point] * excess[point];
    }
    bestBound = max(bestBound, bound);
    if (bound > cutoff || squaredExcess === 0) break;
    movePenalties((stepSize * (cutoff + 1 - bestBound)) / squaredExcess);
  }
  return bestBound;
}

/** Prim's method, from the start. Returns the length of the tree, without penalties. */
function spanTargets(): f64 {
  let count = pointCount - 2;
  for (let point = 0; point <= count; point++) {
    // The start needs one leg. A target needs two, and gets one by joining.
    excess[point] = -1;
    shiftedPenalties[point] = i64(penalties[point] * f64(OFFER_UNIT));
    outside[point] = point + 1;
    offers[point] = i64.MAX_VALUE;
  }
  let length: f64 = 0;
  for (let last = 0; count > 0; ) {
    const place = offerFrom(last, count);
    const joined = outside[place];
    const parent = order[i32(offers[place]) & PLACE_MASK];
    length += distances[joined * pointCount + parent];
    order[++last] = joined;
    parents[joined] = parent;
    excess[parent]++;
    count--;
    outside[place] = outside[count];
    offers[place] = offers[count];
  }
  return length;
}

/** Offers the legs of the point at `last` in the order, and returns the place of the cheapest offer. */
function offerFrom(last: i32, count: i32): i32 {
  // Locals stay in registers; a global is loaded again after every store.
  const targets = outside;
  const offerTo = offers;
  const penaltyOf = shiftedPenalties;
  const lengths = distances;
  const row = order[last] * pointCount;
  const ownPart = penaltyOf[order[last]] + last;
  let cheapest = i64.MAX_VALUE;
  for (let place = 0; place < count; place++) {
    const target = targets[place];
    const offer = min(offerTo[place], i64(lengths[row + target]) * OFFER_UNIT + penaltyOf[target] + ownPart);
    offerTo[place] = offer;
    cheapest = min(cheapest, withoutBits(offer, PLACE_MASK) + place);
  }
  return i32(cheapest) & PLACE_MASK;
}

/** Returns the length of the cheapest last leg, with its surcharge. */
function attachEnd(): f64 {
  let last = 1;
  for (let target = 2; target < pointCount - 1; target++) {
    if (lastLeg(target) + penalties[target] < lastLeg(last) + penalties[last]) last = target;
  }
  parents[pointCount - 1] = last;
  excess[last]++;
  return lastLeg(last);
}

function lastLeg(target: i32): f64 {
  return distances[(pointCount - 1) * pointCount + target] + surcharges[target];
}

function movePenalties(step: f64): void {
  for (let point = 0; point < pointCount - 1; point++) {
    directions[point] = excess[point] + MOMENTUM * directions[point];
    const moved = penalties[point] + trunc(step * directions[point] * PENALTY_SCALE) / PENALTY_SCALE;
    penalties[point] = max(-PENALTY_LIMIT, min(moved, PENALTY_LIMIT));
  }
}
