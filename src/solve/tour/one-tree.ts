// Held and Karp's 1-tree bound, a Lagrangian relaxation that is raised by subgradient ascent. It steers the
// kernel (assembly/portable/one-tree.ts), for a plain problem.
//
// A small problem is mostly proven here, by branching on single legs, in less time than a linear program takes
// to set up. A large one gets a bound within a few percent, in milliseconds.
import type { Block } from '../../engine/memory.js';
import type { TourKernels } from '../../engine/tours.js';
import { finish, itemsPerPause, type Work } from '../pace.js';
import { greedyOrder } from './greedy-order.js';
import type { Incumbent } from './incumbent.js';
import { branchOnLegs, type LegChange, type Trees } from './leg-branching.js';
import { LinKernighan } from './lin-kernighan.js';

/** So few points need only a short ascent before they are branched on. */
const SMALL_POINTS = 40;
/** With more points than this, branch and cut is sooner than branching on legs. */
const MAX_POINTS_TO_BRANCH = 56;

// The ascent goes in passes. Each has a smaller step than the last, and ends in some local search.
const SHORT_ASCENT = { passes: 2, rounds: 15 };
const LONG_ASCENT = { passes: 10, rounds: 20 };
const FIRST_STEP_SIZE = 1.5;
const STEP_DECAY = 0.75;
const KICKS_PER_POINT = 0.05;
const MS_PER_PAIR = 1e-6;

export class OneTrees implements Trees {
  readonly localSearch: LinKernighan;
  private readonly pointCount: number;
  private readonly surcharges: Block;
  private readonly parents: Block;
  /** All the points, as they joined the last tree. If it has no fork, this is the order that it is. */
  private readonly order: Block;

  constructor(
    private readonly best: Incumbent,
    private readonly kernels: TourKernels,
  ) {
    const { portable, memory } = kernels;
    const { pointCount } = best.problem;
    this.localSearch = new LinKernighan(best, kernels);
    this.pointCount = pointCount;
    this.surcharges = memory.putWords(new Array(pointCount).fill(0));
    this.parents = memory.reserveWords(pointCount);
    this.order = memory.reserveWords(pointCount);
    portable.beginOneTrees(this.localSearch.matrix, pointCount, this.surcharges, this.parents, this.order);
  }

  /** Finds a first tour and a first bound. A small problem gets its whole search here, with no pause. */
  *begin(): Generator<undefined> {
    const { best, localSearch } = this;
    yield* best.studyParity();
    if (this.pointCount > SMALL_POINTS) {
      yield* localSearch.begin(yield* greedyOrder(best.problem, []));
      return best.raiseBound(this.ascend(1, FIRST_STEP_SIZE));
    }
    // The order in which the points join a spanning tree is the quickest to come by, but a poor start for many.
    this.kernels.portable.ascend(1, 0, 0);
    yield* localSearch.begin(this.kernels.memory.readWords(this.order, this.pointCount));
    for (
      let pass = 0, stepSize = FIRST_STEP_SIZE;
      pass < SHORT_ASCENT.passes;
      pass++, stepSize *= STEP_DECAY
    ) {
      best.raiseBound(this.ascend(SHORT_ASCENT.rounds, stepSize));
      if (!best.isProven) this.polishTree();
      if (best.isProven) return;
    }
    branchOnLegs(best, this);
  }

  /** Raises the bound as far as the ascent takes it, and tells `onBound` as it goes. */
  *run(onBound?: (bound: number) => void): Work {
    const { best, pointCount } = this;
    const pairs = pointCount ** 2;
    const roundsPerPause = itemsPerPause(pairs / 2);
    for (
      let pass = 0, stepSize = FIRST_STEP_SIZE;
      pass < LONG_ASCENT.passes;
      pass++, stepSize *= STEP_DECAY
    ) {
      for (let left = LONG_ASCENT.rounds; left > 0 && !best.isProven; left -= roundsPerPause) {
        const rounds = Math.min(left, roundsPerPause);
        best.raiseBound(this.ascend(rounds, stepSize));
        onBound?.(best.lowerBound);
        yield MS_PER_PAIR * pairs * rounds;
      }
      yield* this.localSearch.kick(Math.ceil(KICKS_PER_POINT * pointCount));
    }
    if (pointCount > SMALL_POINTS && pointCount <= MAX_POINTS_TO_BRANCH) branchOnLegs(best, this);
  }

  ascend(rounds: number, stepSize: number, changes: LegChange[] = []): number {
    const { portable, memory } = this.kernels;
    const { length, parity } = this.best;
    const taken = changes.reduce((sum, { change }) => sum - Math.min(change, 0), 0);
    memory.writeWords(this.surcharges, parity.surcharges);
    for (const { lower, higher, change } of changes) portable.addToLeg(lower, higher, change);
    const bound = portable.ascend(rounds, stepSize, parity.cutoffBelow(length) - taken);
    for (const { lower, higher, change } of changes) portable.addToLeg(lower, higher, -change);
    return parity.leastLength(Math.ceil(bound) + taken);
  }

  polishTree(): boolean {
    const { length } = this.best;
    finish(this.localSearch.restart(this.kernels.memory.readWords(this.order, this.pointCount)));
    return this.best.length < length;
  }

  readParents(): Int32Array {
    return this.kernels.memory.readWords(this.parents, this.pointCount);
  }
}
