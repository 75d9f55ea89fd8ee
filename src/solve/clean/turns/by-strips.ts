// Searches for a walk with turns through many targets, such as one that covers a floor.
//
// The search on strips (strip-search.ts) finds the short walks. Where the poses are few enough for a matrix, the
// exact methods of ../../tour/ take turns with it, for a better bound and perhaps a proof.
import { FAR } from '../../../engine/constants.js';
import { Moves } from '../../../puzzle/moves.js';
import type { Problem } from '../../../puzzle/problem.js';
import type { Work } from '../../pace.js';
import { takeTurnsWhileGaining } from '../../patience.js';
import { searchByTour } from '../by-tour.js';
import type { WalkSearch } from '../metric.js';
import type { Places } from '../places.js';
import { withStartAndEnd } from '../points.js';
import { RuleMetric } from '../rules/metric.js';
import { simpleBound } from '../simple-bound.js';
import type { PoseRouter } from './pose-router.js';
import { StripSearch } from './strip-search.js';
import { Strips } from './strips.js';

/** Up to this many targets, the exact methods do best alone. */
const FEW_TARGETS = 24;
/** The matrix of the exact methods takes memory in the square of this. */
const MAX_POSES = 4096;
/** A search on strips cannot pause while it measures, so no more cells may be in reach. */
const MAX_CELLS = 2 ** 16;
/** Sparser targets make no strips, so that search takes them only if the exact methods cannot. */
const MAX_CELLS_PER_TARGET = 4;
/** With this many poses, the exact methods get as much time as the strips. With more, they get less. */
const EVEN_POSES = 200;

/** Turns must have a cost, and the places must have starts. A room that suits no method is left with no walk. */
export function* searchWithTurns(search: WalkSearch<RuleMetric>, places: Places): Work {
  const { problem, workspace, metric, best, timeLimitMs } = search;
  const { starts, targets, roundTrip, ranks } = places;
  const poseCount =
    (roundTrip ? starts.length : 1) + targets.flat().flatMap((metric.router as PoseRouter).posesOn).length;
  const fitsMatrix = poseCount <= MAX_POSES;
  if (fitsMatrix && targets.length <= FEW_TARGETS) return yield* searchByTour(search, places);
  const maxCells = fitsMatrix ? MAX_CELLS_PER_TARGET * targets.length : MAX_CELLS;
  const suitsStrips = !ranks && !reachesMoreThan(maxCells, problem, starts[0]);
  const annealing = suitsStrips && (yield* beginByStrips(search, places));
  if (!annealing) return yield* fitsMatrix ? searchByTour(search, places) : [];
  const methods = [annealing];
  // The exact methods pause while they measure, so they need a router that nothing else uses in the meantime.
  if (fitsMatrix)
    methods.push(searchByTour({ ...search, metric: new RuleMetric(problem, workspace) }, places));
  yield* takeTurnsWhileGaining(best, methods, timeLimitMs, poseCount / EVEN_POSES);
}

function reachesMoreThan(cellCount: number, { floor, rules, errand }: Problem, start: number): boolean {
  let reached = 0;
  for (const _cell of new Moves(floor, rules, errand.ends).reachedFrom(start))
    if (++reached > cellCount) return true;
  return false;
}

/**
 * Makes a first walk, and returns the search for better ones, or undefined if it finds none. It takes the first cell of
 * each choice, and a round trip's first start.
 */
export function* beginByStrips(
  { problem, metric, best }: WalkSearch<RuleMetric>,
  given: Places,
): Work<Work | undefined> {
  const cells = [...new Set(given.targets.map(([cell]) => cell))];
  const home = [given.starts.includes(cells[0]) ? cells[0] : given.starts[0]];
  const places = given.roundTrip ? { ...given, starts: home, ends: home } : given;
  metric.router.setBarriers(metric.finalEnds);
  const strips = new Strips(cells, places.starts, places.ends, metric.router as PoseRouter);
  const { lightest, straight, turn } = metric.prices;
  const cornerPrice = (problem.rules?.diagonal ? 2 : 1) * turn + lightest * straight;
  const stripSearch = new StripSearch(strips, problem.floor.stride, cornerPrice, (tour, length) =>
    best.offer([{ length, stops: () => withStartAndEnd(places, strips.posesAlong(tour), metric) }]),
  );
  yield* stripSearch.begin();
  if (best.length === FAR) return undefined;
  best.raiseBound(simpleBound(problem, given, metric.prices));
  return stripSearch.anneal();
}
