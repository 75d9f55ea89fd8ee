// The shortest order of a short list, by depth-first branch and bound. assembly/tours/short-list.ts has the method.
import { lowestBit } from '../../../puzzle/bits.js';
import { MAX_SHORT_LIST_TREES, SHORT_LIST_PASSES, SHORT_LIST_ROUNDS_PER_POINT } from '../../constants.js';
import type { DistanceMatrix } from '../../tours.js';
import { TsOneTrees } from './one-tree.js';

export function orderShortList(matrix: DistanceMatrix): Int32Array | undefined {
  return new ShortListSearch(matrix).run();
}

class ShortListSearch {
  private readonly end: number;
  private readonly oneTrees: TsOneTrees;
  /** The order that is being built, with both ends. */
  private readonly tour: Int32Array;
  /** For each target outside the tree, the lightest leg to it. */
  private readonly offers: number[] = [];
  private bestOrder?: Int32Array;
  private bestWeight = 0;
  private treesLeft = MAX_SHORT_LIST_TREES;

  constructor(private readonly matrix: DistanceMatrix) {
    this.end = matrix.pointCount - 1;
    this.oneTrees = new TsOneTrees(matrix);
    this.tour = new Int32Array(matrix.pointCount).fill(this.end, 1);
  }

  run(): Int32Array | undefined {
    const { tour, end } = this;
    const targets = (1 << end) - 2;
    for (let place = 1, left = targets; place < end; place++) {
      tour[place] = this.nearestTo(tour[place - 1], left);
      left ^= 1 << tour[place];
    }
    while (this.applyTwoOpt());
    this.bestOrder = tour.slice(1, -1);

    const cutoff = this.weighTour() - 1;
    const rounds = Math.floor(SHORT_LIST_ROUNDS_PER_POINT * tour.length);
    const surcharges = new Int32Array(tour.length);
    for (let pass = 0, stepSize = 1; pass < SHORT_LIST_PASSES; pass++, stepSize /= 2) {
      if (this.oneTrees.ascend({ rounds, stepSize, cutoff, surcharges, changes: [] }) > cutoff)
        return this.bestOrder;
    }

    this.bestWeight = this.weighTour();
    this.branch(0, targets, 0);
    return this.treesLeft >= 0 ? this.bestOrder : undefined;
  }

  /** A leg's length, with the penalties of both its points. */
  private weightOf(from: number, to: number): number {
    const { penalties } = this.oneTrees;
    return this.matrix.distances[from * (this.end + 1) + to] + penalties[from] + penalties[to];
  }

  private weighTour(): number {
    let weight = 0;
    for (let place = 0; place < this.end; place++) weight += this.weightAt(place, place + 1);
    return weight;
  }

  private weightAt(place: number, otherPlace: number): number {
    return this.weightOf(this.tour[place], this.tour[otherPlace]);
  }

  private nearestTo(point: number, set: number): number {
    let nearest = lowestBit(set);
    for (let rest = set; rest !== 0; rest &= rest - 1)
      if (this.weightOf(point, lowestBit(rest)) < this.weightOf(point, nearest)) nearest = lowestBit(rest);
    return nearest;
  }

  private applyTwoOpt(): boolean {
    let hasGained = false;
    for (let first = 1; first < this.end; first++) {
      for (let last = first + 1; last < this.end; last++) {
        const asItIs = this.weightAt(first - 1, first) + this.weightAt(last, last + 1);
        if (this.weightAt(first - 1, last) + this.weightAt(first, last + 1) >= asItIs) continue;
        this.tour.subarray(first, last + 1).reverse();
        hasGained = true;
      }
    }
    return hasGained;
  }

  private branch(place: number, left: number, weight: number): void {
    const last = this.tour[place];
    if (left === 0) {
      this.bestWeight = weight + this.weightOf(last, this.end);
      this.bestOrder = this.tour.slice(1, -1);
      return;
    }
    if (--this.treesLeft < 0) return;
    const bound = weight + this.weighTree(left);
    for (let untried = left; untried !== 0; ) {
      const next = this.nearestTo(last, untried);
      if (bound + this.weightOf(last, next) > this.bestWeight - 1) return;
      untried ^= 1 << next;
      this.tour[place + 1] = next;
      this.branch(place + 1, left ^ (1 << next), weight + this.weightOf(last, next));
    }
  }

  /** Prim's method on a set of targets, with the lightest leg from one of them to the end. */
  private weighTree(set: number): number {
    const { offers, end } = this;
    for (let target = 0; target < end; target++) offers[target] = Infinity;
    let joined = this.nearestTo(end, set);
    let weight = this.weightOf(end, joined);
    for (let outside = set ^ (1 << joined); outside !== 0; outside ^= 1 << joined) {
      let lightest = lowestBit(outside);
      for (let rest = outside; rest !== 0; rest &= rest - 1) {
        const target = lowestBit(rest);
        offers[target] = Math.min(offers[target], this.weightOf(joined, target));
        if (offers[target] < offers[lightest]) lightest = target;
      }
      weight += offers[lightest];
      joined = lightest;
    }
    return weight;
  }
}
