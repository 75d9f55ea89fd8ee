// One room of any size, with any errand and any rules, from its problem to its outcome.
//
//   problem ──▶ metric ──▶ search ──▶ stops ──▶ route ──▶ outcome
import { FAR, TOO_LONG } from '../../engine/constants.js';
import type { Workspace } from '../../engine/engine.js';
import { type Outcome, proven } from '../../puzzle/answers.js';
import { Moves } from '../../puzzle/moves.js';
import type { Problem } from '../../puzzle/problem.js';
import { CUT_OFF } from '../../puzzle/record.js';
import type { Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';
import { beginByTour, beginOnFloor } from './by-tour.js';
import { Checklist } from './checklist.js';
import { FloorMetric } from './floor-metric.js';
import { type Found, type Metric, settled, type WalkSearch } from './metric.js';
import { type Places, placesOf, usefulStarts, withoutImplied } from './places.js';
import { roughWalk } from './rough-walk.js';
import { beginByKeys, hasTargetOnFinalEnd } from './rules/by-keys.js';
import { provenRange, tooLongError } from './rules/costs.js';
import { RuleMetric } from './rules/metric.js';
import { routeByRuleStates } from './rules/states.js';
import { routeByStates } from './states.js';
import { beginWithTurns } from './turns/by-strips.js';

export function* solveRoom(problem: Problem, workspace: Workspace, settings: Settings): Search<Outcome> {
  const places = placesOf(problem);
  const walk = yield* (settings.stateBfs ? walkByStates : walkBySearch)(problem, places, workspace, settings);
  if (!settings.withSolutions) return walk?.range ?? proven(CUT_OFF);
  if (!walk?.route) return { ...proven(CUT_OFF), list: listCutOff(problem, places, workspace) };
  const { range, route } = walk;
  const { order } = new Checklist(places.targets, places.ranks).follow(problem.floor, route);
  const walks = [{ start: route.start, letters: route.letters, order }];
  return { moves: range.moves, cost: range.cost, lowerBound: range.lowerBound, walks };
}

function* walkByStates(problem: Problem, places: Places, workspace: Workspace): Search<Found | undefined> {
  const route = yield* (problem.rules ? routeByRuleStates : routeByStates)(problem, places, workspace);
  return route && { range: provenRange(problem, route), route };
}

function* walkBySearch(
  problem: Problem,
  places: Places,
  workspace: Workspace,
  { timeLimitMs, withSolutions }: Settings,
): Search<Found | undefined> {
  const metric: Metric = problem.rules
    ? new RuleMetric(problem, workspace)
    : new FloorMetric(problem.floor, workspace);
  const only = withSolutions ? undefined : 'cost';
  const progress: Progress = {};
  const steps = runSearch(problem, places, metric, workspace, timeLimitMs, progress, only);
  yield* withinTime(steps, () => progress.walked && metric.rangeOf(progress.walked), timeLimitMs);
  const { search, walked } = progress;
  if (walked)
    return { range: metric.rangeOf(walked, only), route: only ? undefined : metric.routeOf(walked) };
  if (search?.best.length === TOO_LONG) throw tooLongError(problem);
  return search?.best.lowerBound === FAR ? undefined : yield* roughWalk(problem, places);
}

/** How far a search had come when it ended or was stopped. */
interface Progress {
  search?: WalkSearch;
  /** The same, once it has a walk that can be handed over. */
  walked?: WalkSearch;
}

function* runSearch(
  problem: Problem,
  places: Places,
  metric: Metric,
  workspace: Workspace,
  timeLimitMs: number,
  progress: Progress,
  only?: 'cost',
): Generator<unknown> {
  const search = yield* beginSearch(problem, places, metric, workspace, timeLimitMs);
  progress.search = search;
  const isOver = yield* untilShorter(search, TOO_LONG);
  if (search.best.length < TOO_LONG) {
    if (metric.prepareRoute) yield* metric.prepareRoute(search, only);
    progress.walked = search;
    if (!isOver) yield;
    yield* search.steps;
  } else if (search.best.lowerBound === FAR && metric instanceof RuleMetric && metric.mayOverflow) {
    // Sums stop at FAR, so a walk that is too long looks like none. With every leg cut down to 1, it shows itself.
    progress.search = undefined;
    const cutDown = new RuleMetric(problem, workspace, 1);
    progress.search = yield* beginSearch(problem, places, cutDown, workspace, timeLimitMs);
    yield* untilShorter(progress.search, FAR);
    if (progress.search.best.length < FAR) throw tooLongError(problem);
  }
}

/** Runs a search until it has a walk that is shorter than `length`. Returns whether the search is over. */
function* untilShorter({ steps, best }: WalkSearch, length: number): Generator<unknown, boolean> {
  for (;;) {
    const { done = false, value } = steps.next();
    if (done || best.length < length) return done;
    yield value;
  }
}

function* beginSearch(
  problem: Problem,
  given: Places,
  metric: Metric,
  workspace: Workspace,
  timeLimitMs: number,
): Work<WalkSearch> {
  if (given.targets.some(({ length }) => length === 0)) return settled(FAR);
  const places =
    given.targets.length > 0 && !metric.posesOn ? given : { ...given, starts: usefulStarts(problem, given) };
  if (!(metric instanceof RuleMetric)) return yield* beginOnFloor(problem.floor, places, metric, workspace);
  if (problem.rules?.doors) return yield* beginByKeys(problem, given, metric, workspace);
  const needed = withoutImplied(places, metric.posesOn !== undefined);
  if (hasTargetOnFinalEnd(given, metric) && hasTargetOnFinalEnd(needed, metric))
    return yield* beginByKeys(problem, given, metric, workspace);
  if (metric.posesOn) return yield* beginWithTurns(problem, needed, metric, workspace, timeLimitMs);
  return yield* beginByTour(needed, metric, workspace);
}

/** The given cells of each target with no cell in reach of the first start, and then the ends if none is. */
function listCutOff(problem: Problem, { starts, targets, ends }: Places, workspace: Workspace): number[] {
  const goals = [...targets, ends].flat();
  const source: number | undefined = starts[0] ?? targets.flat()[0];
  let inReach = new Set<number>();
  if (source !== undefined && problem.rules) {
    const wanted = new Set(goals);
    for (const cell of new Moves(problem.floor, problem.rules, ends).reachedFrom(source))
      if (wanted.has(cell)) inReach.add(cell);
  } else if (source !== undefined) {
    const distances = workspace.measureFrom(source, goals);
    inReach = new Set(goals.filter((_, goal) => distances[goal] !== CUT_OFF));
  }
  return [...problem.errand.targets, { given: ends, cells: ends }]
    .filter(({ cells }) => !cells.some((cell) => inReach.has(cell)))
    .flatMap(({ given }) => given);
}
