// The shortest order of a short list, in one call: depth-first branch and bound on the 1-tree bound.
//
// A tour by 2-opt gives a length to beat, and an ascent (one-tree.ts) gives the penalties. The search then builds
// orders from the start. Whatever follows a part spans the targets that are left, and so weighs at least their tree:
//
//   start ── a ── b ┄┄ next ── the lightest tree of those left ┄┄ end
//   └─ the part ──┘
import { SHORT_LIST_TARGETS } from '../../src/engine/constants';
import { reserve, reserveLasting, Span } from '../memory';
import { clear } from '../platform';
import { ascend, beginOneTrees, PENALTY_SCALE, penalties } from './one-tree';

/** The search gives up after this many spanning trees, which take a millisecond or two. */
const MAX_TREES = 5000;
/** The ascent makes this many passes, each with steps half as long as the last. */
const PASSES = 3;
const ROUNDS_PER_POINT = 2.0 / 3.0;

/** A weight is a leg's length with both penalties, in whole numbers. This is a length of 1. */
const UNIT = i64(PENALTY_SCALE);
/** The row length of `weights`. `weight * SIDE + point` packs both, so one `min` finds the lightest and its point. */
const SIDE = 32;

const weights = reserveLasting<i64>(SIDE * SIDE);
const scaledPenalties = reserveLasting<i64>(SIDE);
/** The order that is being built, with both ends. */
const tour = reserveLasting<i32>(SIDE);
// Prim's method: the targets that are not in the tree yet, and the lightest leg to each.
const outside = reserveLasting<i32>(SIDE);
const offers = reserveLasting<i64>(SIDE);

let end = 0;
let bestOrder = changetype<Span<i32>>(0);
let bestWeight: i64 = 0;
let treesLeft = 0;

/** src/engine/tours.ts describes it. Returns false if it gives up. */
export function orderShortList(distances: Span<i32>, pointCount: i32, order: Span<i32>): bool {
  assert(pointCount > 2 && pointCount <= SHORT_LIST_TARGETS + 2, 'this is no short list');
  end = pointCount - 1;
  const targets = (1 << end) - 2;
  bestOrder = order;
  const noSurcharges = reserve<i32>(pointCount);
  clear(noSurcharges, 0, pointCount);
  beginOneTrees(distances, pointCount, noSurcharges, reserve<i32>(pointCount), reserve<i32>(pointCount));

  // The penalties are still 0, so these weights are plain lengths.
  weighLegs(distances);
  takeNearestNeighbours(targets);
  while (applyTwoOpt());
  keepTour();
  const cutoff = f64(weighTour() / UNIT - 1);
  const rounds = i32(ROUNDS_PER_POINT * pointCount);
  for (let pass = 0, stepSize = 1.0; pass < PASSES; pass++, stepSize /= 2) {
    if (ascend(rounds, stepSize, cutoff) > cutoff) return true;
  }

  weighLegs(distances);
  bestWeight = weighTour();
  treesLeft = MAX_TREES;
  branch(0, targets, 0);
  return treesLeft >= 0;
}

function keepTour(): void {
  for (let place = 1; place < end; place++) bestOrder[place - 1] = tour[place];
}

function weighLegs(distances: Span<i32>): void {
  for (let point = 0; point <= end; point++) scaledPenalties[point] = i64(penalties[point] * PENALTY_SCALE);
  for (let from = 0; from <= end; from++) {
    for (let to = 0; to <= end; to++)
      weights[from * SIDE + to] =
        UNIT * distances[from * (end + 1) + to] + scaledPenalties[from] + scaledPenalties[to];
  }
}

function weightOf(from: i32, to: i32): i64 {
  return weights[from * SIDE + to];
}

function weighTour(): i64 {
  let weight: i64 = 0;
  for (let place = 0; place < end; place++) weight += weightOf(tour[place], tour[place + 1]);
  return weight;
}

/** The first of the points in a set to which the leg is lightest. */
function nearestTo(point: i32, set: i32): i32 {
  let nearest = i64.MAX_VALUE;
  for (; set !== 0; set &= set - 1) nearest = min(nearest, weightOf(point, ctz(set)) * SIDE + ctz(set));
  return i32(nearest) & (SIDE - 1);
}

function takeNearestNeighbours(left: i32): void {
  for (let place = 1; place < end; place++) {
    tour[place] = nearestTo(tour[place - 1], left);
    left ^= 1 << tour[place];
  }
  tour[end] = end;
}

/** Reverses each stretch whose reversal shortens the tour. Returns whether there was any. */
function applyTwoOpt(): bool {
  let hasGained = false;
  for (let first = 1; first < end; first++) {
    for (let last = first + 1; last < end; last++) {
      const asItIs = weightOf(tour[first - 1], tour[first]) + weightOf(tour[last], tour[last + 1]);
      if (weightOf(tour[first - 1], tour[last]) + weightOf(tour[first], tour[last + 1]) >= asItIs) continue;
      for (let low = first, high = last; low < high; low++, high--) {
        const point = tour[low];
        tour[low] = tour[high];
        tour[high] = point;
      }
      hasGained = true;
    }
  }
  return hasGained;
}

/** Tries the ways on from the part that ends at `place` in the tour, the nearest first. */
function branch(place: i32, left: i32, weight: i64): void {
  const last = tour[place];
  if (left === 0) {
    // With one target left the bound is exact, so this order is the best so far.
    bestWeight = weight + weightOf(last, end);
    keepTour();
    return;
  }
  if (--treesLeft < 0) return;
  const bound = weight + weighTree(left);
  for (let untried = left; untried !== 0; ) {
    const next = nearestTo(last, untried);
    // Every order pays the same penalties, so a better one is lighter by a whole length.
    if (bound + weightOf(last, next) > bestWeight - UNIT) return;
    untried ^= 1 << next;
    tour[place + 1] = next;
    branch(place + 1, left ^ (1 << next), weight + weightOf(last, next));
  }
}

/** The lightest tree that spans a set of targets, with the lightest leg from one of them to the end. */
function weighTree(set: i32): i64 {
  let weight = weightOf(end, nearestTo(end, set));
  let count = 0;
  for (; set !== 0; set &= set - 1) {
    offers[count] = i64.MAX_VALUE;
    outside[count++] = ctz(set);
  }
  for (let joined = outside[--count]; count > 0; ) {
    let lightest = i64.MAX_VALUE;
    for (let place = 0; place < count; place++) {
      const offer = min(offers[place], weightOf(joined, outside[place]));
      offers[place] = offer;
      lightest = min(lightest, offer * SIDE + place);
    }
    const place = i32(lightest) & (SIDE - 1);
    weight += offers[place];
    joined = outside[place];
    outside[place] = outside[--count];
    offers[place] = offers[count];
  }
  return weight;
}
