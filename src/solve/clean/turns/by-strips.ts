// Sets up the search for a walk with turns through many targets, such as one that covers a floor.
//
// The search on strips (strip-search.ts) finds the short walks. Where the poses are few enough for a matrix, the
// exact methods of ../../tour/ take turns with it, for a better bound and perhaps a proof.
import { FAR } from '../../../engine/constants.js';
import type { Workspace } from '../../../engine/engine.js';
import { Moves } from '../../../puzzle/moves.js';
import type { Problem } from '../../../puzzle/problem.js';
import type { Work } from '../../pace.js';
import { takeTurnsWhileGaining } from '../../patience.js';
import type { Method } from '../../tour/planner.js';
import { beginByTour } from '../by-tour.js';
import type { WalkSearch } from '../metric.js';
import type { Places } from '../places.js';
import { withStartAndEnd } from '../points.js';
import { RuleMetric } from '../rules/metric.js';
import { fewestMoves, fewestTurns } from '../simple-bounds.js';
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

/** Turns must have a cost, and the places must have starts. */
export function* beginWithTurns(
  problem: Problem,
  places: Places,
  metric: RuleMetric,
  workspace: Workspace,
  timeLimitMs: number,
): Work<WalkSearch> {
  const router = metric.router as PoseRouter;
  const { starts, targets, roundTrip, ranks } = places;
  const poseCount = (roundTrip ? starts.length : 1) + targets.flat().flatMap(router.posesOn).length;
  const fitsMatrix = poseCount <= MAX_POSES;
  if (fitsMatrix && targets.length <= FEW_TARGETS) return yield* beginByTour(places, metric, workspace);
  const maxCells = fitsMatrix ? MAX_CELLS_PER_TARGET * targets.length : MAX_CELLS;
  const suitsStrips = !ranks && !reachesMoreThan(maxCells, problem, starts[0]);
  const byStrips = suitsStrips ? yield* beginByStrips(problem, places, metric, router) : undefined;
  if (!byStrips) return fitsMatrix ? yield* beginByTour(places, metric, workspace) : givenUp();

  const rivals = new Rivals(byStrips);
  // The exact methods pause while they measure, so they need a router that nothing else uses in the meantime.
  const exactMethod = fitsMatrix
    ? rivals.beginAndFollow(beginByTour(places, new RuleMetric(problem, workspace), workspace))
    : [].values();
  const both = interleaved(rivals.follow(byStrips), exactMethod, EVEN_POSES / poseCount);
  const steps = takeTurnsWhileGaining(rivals, [both], timeLimitMs);
  return { steps, best: rivals, stops: () => rivals.leader.stops() };
}

function reachesMoreThan(cellCount: number, { floor, rules, errand }: Problem, start: number): boolean {
  let reached = 0;
  for (const _cell of new Moves(floor, rules, errand.ends).reachedFrom(start))
    if (++reached > cellCount) return true;
  return false;
}

/** Gives the second `share` times as much work as the first. Unlike `withShare`, it names their true costs. */
function* interleaved(first: Iterable<number>, second: IterableIterator<number>, share: number): Method {
  let credit = 0;
  for (const cost of first) {
    yield cost;
    for (credit += share * cost; credit > 0; ) {
      const step = second.next();
      credit -= step.done ? Infinity : step.value;
      if (!step.done) yield step.value;
    }
  }
  yield* second;
}

/** With no walk and no proof, the room gets a rough walk. */
function givenUp(): WalkSearch {
  return { steps: [].values(), best: { length: FAR, lowerBound: 0 }, stops: () => [] };
}

/** It takes the first cell of each choice, and a round trip's first start. Returns undefined if it finds no walk. */
export function* beginByStrips(
  problem: Problem,
  places: Places,
  metric: RuleMetric,
  router: PoseRouter,
): Work<WalkSearch | undefined> {
  const { floor, rules } = problem;
  const { lightest, straight, turn } = router.table;
  const cells = [...new Set(places.targets.map(([cell]) => cell))];
  const home = [places.starts.includes(cells[0]) ? cells[0] : places.starts[0]];
  const { starts, ends } = places.roundTrip ? { starts: home, ends: home } : places;
  router.setBarriers(metric.finalEnds);
  const strips = new Strips(cells, starts, ends, router);
  const search = new StripSearch(
    strips,
    floor.stride,
    (rules?.diagonal ? 2 : 1) * turn + lightest * straight,
  );
  yield* search.begin();
  if (search.length === FAR) return undefined;
  search.lowerBound =
    lightest * straight * fewestMoves(problem, places) + turn * fewestTurns(problem, places);
  const poses = (): number[] =>
    search.best.slice(1, -1).flatMap((strip) => strips.pointsOf(strip).map((point) => strips.poses[point]));
  return {
    steps: search.anneal(),
    best: search,
    stops: () => withStartAndEnd(starts, poses(), ends, metric),
  };
}

/** The shortest walk and the highest bound of several searches. */
class Rivals {
  length: number;
  lowerBound: number;

  constructor(public leader: WalkSearch) {
    this.length = leader.best.length;
    this.lowerBound = leader.best.lowerBound;
  }

  get isProven(): boolean {
    return this.lowerBound === this.length;
  }

  *beginAndFollow(setUp: Work<WalkSearch>): Generator<number> {
    let step = setUp.next();
    for (; !step.done; step = setUp.next()) yield step.value ?? 1;
    yield* this.follow(step.value);
  }

  *follow(search: WalkSearch): Generator<number> {
    for (let isOver = false; !isOver; ) {
      const { done = false, value } = search.steps.next();
      if (search.best.length < this.length) this.leader = search;
      this.length = this.leader.best.length;
      this.lowerBound = Math.max(this.lowerBound, search.best.lowerBound);
      isOver = done;
      yield typeof value === 'number' ? value : 1;
    }
  }
}
