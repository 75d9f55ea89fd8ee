// Depth-first branch and bound on 1-trees, for a tour that is shorter than the best.
//
// Where the bound of the whole falls just short, the tours are split on one leg at a time. A change to the leg's
// length makes the tree keep to the choice:
//
//                    ┌── excluded:   it is made very long, which changes none of these tours
//   a leg of a tree ─┤
//                    └── included:   it is made very short, and the bound gets the difference back
//
// Why it is exact: the two sides hold every tour, and on each side all lengths change alike. The search raises
// the bound only if it closes every part.
import type { LegChange, OneTrees } from '../../engine/tours.js';
import type { Incumbent } from './incumbent.js';
import type { LinKernighan } from './lin-kernighan.js';
import { distance } from './problem.js';

const ROUNDS_PER_PART = 10;
const STEP_SIZE = 1;
/** How many pairs of points the trees of the parts may look at, which takes a few milliseconds. */
const MAX_PAIRS = 3_000_000;
/** Polishing a tree into a tour takes about as long as a part, and seldom finds a shorter one. */
const PARTS_PER_POLISH = 8;

export class LegBranching {
  /** The choices that lead to the part in hand. A leg is excluded first, and included afterwards. */
  private changes: LegChange[] = [];

  constructor(
    private readonly best: Incumbent,
    private readonly oneTrees: OneTrees,
    private readonly localSearch: LinKernighan,
  ) {}

  /** Returns a bound for the part in hand, which outside `search` is the whole. */
  ascend(rounds: number, stepSize: number): number {
    const { changes } = this;
    const { length, parity } = this.best;
    let taken = 0;
    for (const { change } of changes) taken -= Math.min(change, 0);
    const cutoff = parity.cutoffBelow(length) - taken;
    const bound = this.oneTrees.ascend({ rounds, stepSize, cutoff, surcharges: parity.surcharges, changes });
    return parity.leastLength(Math.ceil(bound) + taken);
  }

  /** The nearer the bound is, the more the last tree is like the best tour. Returns whether it gave a shorter one. */
  polishTree(): boolean {
    const { length } = this.best;
    this.localSearch.polish(this.oneTrees.readOrder());
    return this.best.length < length;
  }

  /** Proves the best tour, or gives up after a counted amount of work. */
  search(): void {
    const { best } = this;
    const mostParts = MAX_PAIRS / (ROUNDS_PER_PART * best.problem.pointCount ** 2);
    for (let part = 1; part <= mostParts && !best.isProven; part++) {
      if (part % PARTS_PER_POLISH === 0) this.polishTree();
      if (this.ascend(ROUNDS_PER_PART, STEP_SIZE) >= best.length) {
        if (!this.takeNextPart()) best.prove();
        continue;
      }
      const exclusion = this.chooseLeg();
      if (exclusion) this.changes.push(exclusion);
      // A tree with no fork is a tour.
      else if (!this.polishTree()) break;
    }
    this.changes = [];
  }

  /** Includes the leg that was excluded last. Returns false if no part is left. */
  private takeNextPart(): boolean {
    for (let leg = this.changes.pop(); leg; leg = this.changes.pop()) {
      if (leg.change < 0 || this.isFull(leg.lower) || this.isFull(leg.higher)) continue;
      this.changes.push({ ...leg, change: -leg.change });
      return true;
    }
    return false;
  }

  /** Whether the included legs already give a point all that it has in a tour. */
  private isFull(point: number): boolean {
    const included = this.changes.filter(
      ({ lower, higher, change }) => change < 0 && (lower === point || higher === point),
    );
    return included.length === this.degreeOf(point);
  }

  /** Excludes the longest leg at a fork of the tree, of those that are still free. */
  private chooseLeg(): LegChange | undefined {
    const { problem, length: change } = this.best;
    const parents = this.oneTrees.readParents();
    const spareLegs: number[] = [];
    for (let point = 0; point < problem.pointCount; point++) spareLegs.push(this.degreeOf(point));
    for (let point = 1; point < problem.pointCount; point++) {
      spareLegs[point]--;
      spareLegs[parents[point]]--;
    }
    let chosen: LegChange | undefined;
    let longest = -1;
    for (let point = 1; point < problem.pointCount; point++) {
      const lower = Math.min(point, parents[point]);
      const higher = Math.max(point, parents[point]);
      const length = distance(problem, lower, higher);
      if (length <= longest || (spareLegs[lower] >= 0 && spareLegs[higher] >= 0)) continue;
      if (this.changes.some((leg) => leg.lower === lower && leg.higher === higher)) continue;
      chosen = { lower, higher, change };
      longest = length;
    }
    return chosen;
  }

  private degreeOf(point: number): number {
    return point === 0 || point === this.best.problem.pointCount - 1 ? 1 : 2;
  }
}
