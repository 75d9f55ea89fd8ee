// Held and Karp's 1-tree bound, a Lagrangian relaxation that is raised by subgradient ascent. It steers the
// kernel (assembly/portable/one-tree.ts), for a plain problem.
//
// A small problem is mostly proven here, by branching on single legs, in less time than a linear program takes
// to set up. A large one gets a bound within a few percent, in milliseconds.
import type { OneTrees, Ordering } from '../../engine/tours.js';
import { itemsPerPause } from '../pace.js';
import { greedyOrder } from './greedy-order.js';
import type { Incumbent } from './incumbent.js';
import { LegBranching } from './leg-branching.js';
import { beginLinKernighan, type LinKernighan } from './lin-kernighan.js';
import type { Method } from './planner.js';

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

/** Finds a first tour and a first bound. A small problem gets its whole search here, with no pause. */
export function* beginOneTrees(best: Incumbent, ordering: Ordering): Generator<undefined, OneTreeSearch> {
  yield* best.studyParity();
  const { pointCount } = best.problem;
  // The order in which the points join a spanning tree is the quickest to come by, but a poor start for many.
  const order =
    pointCount <= SMALL_POINTS
      ? primOrder(ordering.oneTrees, pointCount)
      : yield* greedyOrder(best.problem, []);
  const localSearch = yield* beginLinKernighan(best, ordering.localSearch, order);
  const branching = new LegBranching(best, ordering.oneTrees, localSearch);
  if (pointCount <= SMALL_POINTS) searchSmall(best, branching);
  else best.raiseBound(branching.ascend(1, FIRST_STEP_SIZE));
  return new OneTreeSearch(best, localSearch, branching);
}

function primOrder(oneTrees: OneTrees, pointCount: number): Int32Array {
  oneTrees.ascend({
    rounds: 1,
    stepSize: 0,
    cutoff: 0,
    surcharges: new Array(pointCount).fill(0),
    changes: [],
  });
  return oneTrees.readOrder();
}

function searchSmall(best: Incumbent, branching: LegBranching): void {
  for (let pass = 0, stepSize = FIRST_STEP_SIZE; pass < SHORT_ASCENT.passes; pass++, stepSize *= STEP_DECAY) {
    best.raiseBound(branching.ascend(SHORT_ASCENT.rounds, stepSize));
    if (!best.isProven) branching.polishTree();
    if (best.isProven) return;
  }
  branching.search();
}

export class OneTreeSearch {
  constructor(
    private readonly best: Incumbent,
    readonly localSearch: LinKernighan,
    private readonly branching: LegBranching,
  ) {}

  /** Raises the bound as far as the ascent takes it, and tells `onBound` as it goes. */
  *run(onBound?: (bound: number) => void): Method {
    const { best } = this;
    const pairs = best.problem.pointCount ** 2;
    const roundsPerPause = itemsPerPause(pairs / 2);
    for (
      let pass = 0, stepSize = FIRST_STEP_SIZE;
      pass < LONG_ASCENT.passes;
      pass++, stepSize *= STEP_DECAY
    ) {
      for (let left = LONG_ASCENT.rounds; left > 0 && !best.isProven; left -= roundsPerPause) {
        const rounds = Math.min(left, roundsPerPause);
        best.raiseBound(this.branching.ascend(rounds, stepSize));
        onBound?.(best.lowerBound);
        yield MS_PER_PAIR * pairs * rounds;
      }
      yield* this.localSearch.kick(Math.ceil(KICKS_PER_POINT * best.problem.pointCount));
    }
    const { pointCount } = best.problem;
    if (pointCount > SMALL_POINTS && pointCount <= MAX_POINTS_TO_BRANCH) this.branching.search();
  }
}
