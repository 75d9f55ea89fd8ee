// A lower bound on the shortest order (the 1-tree bound of Held and Karp, for a walk with two ends).
//
// Every order is a tree that spans the targets, with the start and the end as leaves. So the lightest such
// tree is a bound. A penalty on a point, paid by each leg at it and refunded for the legs that it should
// have, changes no order's length but does change the trees; the ascent looks for the best penalties.
//
// Penalties are multiples of 2^-10 below 2^28, so every sum here is exact in a 64-bit float.

import type { Ascent, DistanceMatrix, Relaxation } from '../engine.js';
import { higherPoint, lowerPoint, REQUIRED } from '../leg.js';

const PENALTY_GRAIN = 1024;
const PENALTY_LIMIT = 2 ** 28;
const MOMENTUM = 0.4;
const NO_LEG = -1;

export class OneTrees {
  private readonly end: number;
  private legs: Int32Array = new Int32Array(0);

  // Each point's links lie side by side. A weight is the leg's length, or -Infinity if it is required.
  private readonly linkCounts: Int32Array;
  private readonly linkPoints: Int32Array;
  private readonly linkLegs: Int32Array;
  private readonly linkWeights: Float64Array;

  // The tree: for each point, the leg that joins it, that leg's cost, and when it joined.
  private readonly treeLegs: Int32Array;
  private readonly joinCosts: Float64Array;
  private readonly joinTimes: Int32Array;
  private readonly offers: Float64Array;
  private readonly fringe: Int32Array;
  /** How many more legs each point has than an order would give it. */
  private readonly excess: Int32Array;

  constructor(private readonly matrix: DistanceMatrix) {
    const { pointCount } = matrix;
    this.end = pointCount - 1;
    this.linkCounts = new Int32Array(pointCount);
    this.linkPoints = new Int32Array(pointCount ** 2);
    this.linkLegs = new Int32Array(pointCount ** 2);
    this.linkWeights = new Float64Array(pointCount ** 2);
    this.treeLegs = new Int32Array(pointCount);
    this.joinCosts = new Float64Array(pointCount);
    this.joinTimes = new Int32Array(pointCount);
    this.offers = new Float64Array(pointCount);
    this.fringe = new Int32Array(pointCount);
    this.excess = new Int32Array(pointCount);
  }

  ascend(legs: Int32Array, firstPenalties: Float64Array, { rounds, stepSize, cutoff }: Ascent): Relaxation {
    const { treeLegs, excess } = this;
    this.link(legs);
    const uses = new Int32Array(legs.length);
    const slacks = new Float64Array(legs.length);
    const penalties = firstPenalties.slice();
    const trial = firstPenalties.slice();
    const directions = new Float64Array(trial.length);

    let bound = -Infinity;
    for (let round = 0; round < rounds; round++) {
      const trialBound = this.spanTree(trial);
      if (trialBound > cutoff) return { bound: trialBound, penalties, treeLegs, uses, slacks };
      let squaredExcess = 0;
      for (let point = 0; point <= this.end; point++) {
        squaredExcess += excess[point] * excess[point];
        if (treeLegs[point] !== NO_LEG) uses[treeLegs[point]]++;
      }
      if (trialBound > bound || squaredExcess === 0) {
        bound = trialBound;
        penalties.set(trial);
      }
      if (squaredExcess === 0) break; // the tree is an order

      const step = (stepSize * (1 - round / rounds) * (cutoff + 1 - bound)) / squaredExcess;
      for (let point = 0; point <= this.end; point++) {
        directions[point] = excess[point] + MOMENTUM * directions[point];
        const moved = trial[point] + Math.round(step * directions[point] * PENALTY_GRAIN) / PENALTY_GRAIN;
        trial[point] = Math.max(-PENALTY_LIMIT, Math.min(moved, PENALTY_LIMIT));
      }
    }
    this.spanTree(penalties);
    this.measureSlacks(penalties, cutoff - bound, slacks);
    return { bound, penalties, treeLegs: treeLegs.slice(), uses, slacks };
  }

  private lengthOf(leg: number): number {
    return this.matrix.distances[lowerPoint(leg) * this.matrix.pointCount + higherPoint(leg)];
  }

  /** No link leads to an end, which keeps the ends leaves. */
  private link(legs: Int32Array): void {
    this.legs = legs;
    this.linkCounts.fill(0);
    const addLink = (from: number, to: number, index: number): void => {
      if (to === 0 || to === this.end) return;
      const link = from * this.matrix.pointCount + this.linkCounts[from]++;
      this.linkPoints[link] = to;
      this.linkLegs[link] = index;
      this.linkWeights[link] = legs[index] & REQUIRED ? -Infinity : this.lengthOf(legs[index]);
    };
    for (let index = 0; index < legs.length; index++) {
      addLink(lowerPoint(legs[index]), higherPoint(legs[index]), index);
      addLink(higherPoint(legs[index]), lowerPoint(legs[index]), index);
    }
  }

  /** Builds the lightest tree, sets `excess`, and returns the bound. */
  private spanTree(penalties: Float64Array): number {
    const { excess, treeLegs, legs, end } = this;
    if (!this.spanTargets(penalties) || !this.attach(0, penalties) || !this.attach(end, penalties))
      return Infinity;
    excess.fill(-2);
    excess[0] = excess[end] = -1;
    let bound = 0;
    for (let point = 0; point <= end; point++) {
      if (treeLegs[point] === NO_LEG) continue;
      const leg = legs[treeLegs[point]];
      bound += this.lengthOf(leg);
      excess[lowerPoint(leg)]++;
      excess[higherPoint(leg)]++;
    }
    for (let point = 0; point <= end; point++) bound += penalties[point] * excess[point];
    return bound;
  }

  /** Prim's method. Few legs survive the first bounds, so the fringe is short enough to scan. */
  private spanTargets(penalties: Float64Array): boolean {
    const { offers, fringe, treeLegs, linkPoints, linkWeights } = this;
    offers.fill(Infinity);
    let fringeSize = 0;
    let joined = 1;
    treeLegs[joined] = NO_LEG;
    for (let time = 0; ; time++) {
      this.joinTimes[joined] = time;
      this.joinCosts[joined] = offers[joined];
      offers[joined] = -Infinity; // no offer beats this
      const firstLink = joined * this.matrix.pointCount;
      for (let link = firstLink, endLink = firstLink + this.linkCounts[joined]; link < endLink; link++) {
        const point = linkPoints[link];
        const cost = linkWeights[link] + penalties[joined] + penalties[point];
        if (cost >= offers[point]) continue;
        if (offers[point] === Infinity) fringe[fringeSize++] = point;
        offers[point] = cost;
        treeLegs[point] = this.linkLegs[link];
      }
      if (fringeSize === 0) return time === this.end - 2;

      let cheapest = 0;
      for (let place = 1; place < fringeSize; place++) {
        if (offers[fringe[place]] < offers[fringe[cheapest]]) cheapest = place;
      }
      joined = fringe[cheapest];
      fringe[cheapest] = fringe[--fringeSize];
    }
  }

  private attach(leaf: number, penalties: Float64Array): boolean {
    const firstLink = leaf * this.matrix.pointCount;
    this.joinCosts[leaf] = Infinity;
    for (let link = firstLink; link < firstLink + this.linkCounts[leaf]; link++) {
      const cost = this.linkWeights[link] + penalties[leaf] + penalties[this.linkPoints[link]];
      if (cost >= this.joinCosts[leaf]) continue;
      this.joinCosts[leaf] = cost;
      this.treeLegs[leaf] = this.linkLegs[link];
    }
    return this.joinCosts[leaf] < Infinity;
  }

  /** A leg outside the tree can replace any leg on the cycle that it closes, at the difference in cost. */
  private measureSlacks(penalties: Float64Array, spare: number, slacks: Float64Array): void {
    const { legs, treeLegs, joinTimes } = this;
    const dearest = this.joinCosts.reduce(
      (most, cost, point) => (treeLegs[point] === NO_LEG ? most : Math.max(most, cost)),
      -Infinity,
    );
    slacks.fill(Infinity);
    const offerSwap = (outsider: number, cost: number, point: number): void => {
      const rise = cost - this.joinCosts[point];
      if (rise < slacks[outsider]) slacks[outsider] = rise;
      if (rise < slacks[treeLegs[point]]) slacks[treeLegs[point]] = rise;
    };
    for (let index = 0; index < legs.length; index++) {
      let one = lowerPoint(legs[index]);
      let other = higherPoint(legs[index]);
      if (treeLegs[one] === index || treeLegs[other] === index) continue;
      const cost = this.lengthOf(legs[index]) + penalties[one] + penalties[other];
      if (cost - dearest > spare) continue; // as most legs are, at first, and their cycles are long
      if (one === 0 || other === this.end) {
        offerSwap(index, cost, one === 0 ? one : other);
        continue;
      }
      while (one !== other) {
        const later = joinTimes[one] > joinTimes[other] ? one : other;
        offerSwap(index, cost, later);
        other = one + other - later;
        one = lowerPoint(legs[treeLegs[later]]) + higherPoint(legs[treeLegs[later]]) - later;
      }
    }
  }
}
