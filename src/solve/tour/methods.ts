// Says which methods suit a problem, and gives it a first tour and a first bound before they take turns.
//
//   a short list      held-karp.ts
//   a plain problem   one-tree.ts  ──▶  branch-and-cut/                both with lin-kernighan.ts
//   any other         large-neighbourhood.ts  ──▶  branch-and-cut/     in turns with lazy-targets.ts
//
// A directed problem is first made symmetric if it can be (directed.ts).
import { FAR } from '../../engine/constants.js';
import type { TourKernels } from '../../engine/tours.js';
import { Pacer, type Work } from '../pace.js';
import { branchAndCut, suitsBranchAndCut } from './branch-and-cut/index.js';
import { eitherWay, type Symmetric, symmetricFormOf } from './directed.js';
import { farthestGroupBound, nearestNeighbourTour } from './first-tour.js';
import { heldKarp, stepsPerSet, suitsHeldKarp } from './held-karp.js';
import { Incumbent } from './incumbent.js';
import { LargeNeighbourhood } from './large-neighbourhood.js';
import { LazyTargets } from './lazy-targets.js';
import { OneTrees } from './one-tree.js';
import { takeTurns, withShare } from './planner.js';
import {
  arrivalsOf,
  distance,
  finishOf,
  hasChoices,
  isSymmetricTsp,
  lengthOf,
  nearestPointsProblem,
  type Tour,
  type TourProblem,
} from './problem.js';

/** With fewer groups, other bounds come as soon as the 1-tree's does, and are better. */
const MANY_GROUPS = 32;
/** The local search hands over to branch and cut once it has gained nothing for this many rounds for each group. */
const IDLE_ROUNDS_PER_GROUP = 0.1;
/** Annealing finds shorter tours, but branch and cut needs its time more. */
const ANNEALING_SHARE = 0.25;
/** With groups of this size, lazy targets get as much time as the other methods. */
const EVEN_GROUP_SIZE = 5.5;
const MAX_LAZY_SHARE = 4;
const MS_PER_TABLE_STEP = 1e-6;

/** A plain problem must have a tour. `rivals` are methods that know more of it than its distances. */
export function* searchTours(best: Incumbent, kernels: TourKernels, rivals: Work[]): Work {
  if (suitsHeldKarp(best.problem)) {
    // It pauses only between sets, and with many points one set is worth several pauses.
    const costMs = Math.max(1, MS_PER_TABLE_STEP * stepsPerSet(best.problem.pointCount));
    for (const _pause of heldKarp(best, kernels)) yield costMs;
    return;
  }
  const symmetric = best.problem.isDirected && (yield* symmetricFormOf(best.problem));
  if (symmetric) return yield* searchSymmetric(best, symmetric, kernels);
  const methods = yield* (isSymmetricTsp(best.problem) ? beginPlain : beginGroups)(best, kernels);
  yield* takeTurns(best, [...methods, ...rivals]);
}

function* searchSymmetric(best: Incumbent, { problem, offset }: Symmetric, kernels: TourKernels): Work {
  const doubled = new Incumbent(problem);
  const steps = searchTours(doubled, kernels, []);
  for (let step = steps.next(); ; step = steps.next()) {
    if (doubled.length < FAR) best.offer(doubled.tour);
    best.raiseBound(Math.ceil((doubled.lowerBound - offset) / 2));
    if (step.done || best.isProven) return;
    yield step.value;
  }
}

function* beginPlain(best: Incumbent, kernels: TourKernels): Work<Work[]> {
  const trees = new OneTrees(best, kernels);
  yield* trees.begin();
  return [provePlain(best, trees, kernels)];
}

function* provePlain(best: Incumbent, trees: OneTrees, kernels: TourKernels): Work {
  yield* trees.run();
  if (!best.isProven) yield* branchAndCut(best, trees.localSearch, kernels);
}

function* beginGroups(best: Incumbent, kernels: TourKernels): Work<Work[]> {
  const { problem } = best;
  const firstTour = yield* nearestNeighbourTour(problem);
  const hasTour = lengthOf(problem, firstTour) < FAR;
  if (hasTour || (problem.isDirected && hasChoices(problem))) best.raiseBound(farthestGroupBound(problem));
  else best.prove();
  if (best.isProven) return [];

  const ofGroups = yield* nearestPointsProblem(problem);
  const arrivals = yield* arrivalsOf(problem);
  if (
    hasTour &&
    isOnlyOrder(
      ofGroups,
      firstTour.map((point) => problem.groupOf[point]),
    )
  ) {
    yield* proveOnlyOrder(best, firstTour, new LargeNeighbourhood(best, arrivals, ofGroups));
    return [];
  }

  // No tour is shorter than the same order of the groups' nearest points, so a bound on those is a bound here.
  const relaxed = new Incumbent(eitherWay(ofGroups));
  const trees = hasTour && problem.groups.length > MANY_GROUPS ? new OneTrees(relaxed, kernels) : undefined;
  if (trees) yield* trees.begin();
  best.raiseBound(relaxed.lowerBound);
  const localSearch = new LargeNeighbourhood(best, arrivals, ofGroups, trees?.localSearch);
  localSearch.restart(firstTour);
  const lazyTargets = withShare(new LazyTargets(best, arrivals, kernels).run(), lazyShare(problem));
  const methods = [lazyTargets, proveGroups(best, trees, localSearch, kernels)];
  if (!problem.isDirected && suitsBranchAndCut(problem)) return methods;
  // Here the linear program is a poor guide to short tours, or there is none.
  const annealing = new LargeNeighbourhood(best, arrivals, ofGroups);
  annealing.restart(firstTour.slice());
  return [...methods, withShare(annealing.anneal(), ANNEALING_SHARE)];
}

/** Whether no group has a way back to an earlier one but the first, as when each has a rank of its own. */
function isOnlyOrder(ofGroups: TourProblem, order: number[]): boolean {
  const inner = order.slice(1, -1);
  return inner.every((group, place) =>
    inner.slice(0, place).every((earlier) => distance(ofGroups, group, earlier) >= FAR),
  );
}

/** Only the points are left to choose, and a restart chooses the best for its home. */
function* proveOnlyOrder(best: Incumbent, tour: Tour, localSearch: LargeNeighbourhood): Work {
  const { groups, groupOf } = best.problem;
  const sizes = tour.slice(1, -1).map((point) => groups[groupOf[point]].length);
  const stepsPerHome = sizes.reduce((sum, size, place) => sum + size * (sizes[place - 1] ?? 1), 0);
  const pacer = new Pacer();
  for (const home of groups[0]) {
    yield* pacer.spend(stepsPerHome);
    localSearch.restart([home, ...tour.slice(1, -1), finishOf(best.problem, home)]);
  }
  best.prove();
}

/** Lazy targets do best where groups are large, or ranks leave few orders. Branch and cut does where they are small. */
function lazyShare({ groups, pointCount, isDirected }: TourProblem): number {
  const ratio = pointCount / groups.length / EVEN_GROUP_SIZE;
  return Math.min(Math.max(ratio * ratio * ratio, +isDirected), MAX_LAZY_SHARE);
}

function* proveGroups(
  best: Incumbent,
  relaxedTrees: OneTrees | undefined,
  localSearch: LargeNeighbourhood,
  kernels: TourKernels,
): Work {
  if (relaxedTrees) yield* relaxedTrees.run((bound) => best.raiseBound(bound));
  yield* localSearch.run(IDLE_ROUNDS_PER_GROUP * best.problem.groups.length);
  if (!suitsBranchAndCut(best.problem) || best.length === FAR) return;
  yield* best.studyParity();
  yield* branchAndCut(best, localSearch, kernels);
}
