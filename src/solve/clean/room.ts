// One room of any size, with any errand and any rules, from its problem to its outcome.
//
//   problem ──▶ metric ──▶ search ──▶ stops ──▶ tracer ──▶ outcome
import { FAR, TOO_LONG } from '../../engine/constants.js';
import type { Route, Workspace } from '../../engine/engine.js';
import { type Outcome, proven, type Range } from '../../puzzle/answers.js';
import { Moves } from '../../puzzle/moves.js';
import type { Problem } from '../../puzzle/problem.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { Best } from '../best.js';
import type { Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';
import { searchByTour, searchOnFloor } from './by-tour.js';
import { Checklist } from './checklist.js';
import { FloorMetric } from './floor-metric.js';
import type { Itinerary, WalkSearch } from './metric.js';
import { type Places, placesOf, usefulStarts, withoutImplied } from './places.js';
import { roughWalk } from './rough-walk.js';
import { hasTargetOnFinalEnd, searchByKeys } from './rules/by-keys.js';
import { provenRange, tooLongError } from './rules/costs.js';
import { RuleMetric } from './rules/metric.js';
import { routeByRuleStates } from './rules/states.js';
import { routeByStates } from './states.js';
import { Tracer } from './tracer.js';
import { searchWithTurns } from './turns/by-strips.js';

/** It is undefined if there is no walk. The route is there if solutions are wanted. */
type Found = { range: Range; route?: Route } | undefined;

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

function* walkByStates(problem: Problem, places: Places, workspace: Workspace): Search<Found> {
  const route = yield* (problem.rules ? routeByRuleStates : routeByStates)(problem, places, workspace);
  return route && { range: provenRange(problem, route), route };
}

function* walkBySearch(
  problem: Problem,
  places: Places,
  workspace: Workspace,
  { timeLimitMs, withSolutions }: Settings,
): Search<Found> {
  const metric = problem.rules
    ? new RuleMetric(problem, workspace)
    : new FloorMetric(problem.floor, workspace);
  const best = new Best<Itinerary>(FAR);
  const search = { problem, workspace, metric, best, timeLimitMs };
  const tracer = new Tracer(search, (walk) => walk.stops(), withSolutions);
  const steps = tracer.follow(searchAndCheck(search, places));
  const isOver = yield* withinTime(steps, () => tracer.range, timeLimitMs);
  const { solution, range } = tracer;
  if (solution && range)
    return { range, route: withSolutions ? tracer.traceNow(solution.walks[0]).route : undefined };
  if (best.length === TOO_LONG) throw tooLongError(problem);
  return isOver && best.lowerBound === FAR ? undefined : yield* roughWalk(problem, places);
}

/** Sums stop at FAR, so a walk that is too long looks like none. With every leg cut down to 1, it shows itself. */
function* searchAndCheck(search: WalkSearch, places: Places): Work {
  const { problem, workspace, metric, best } = search;
  yield* searchWalks(search, places);
  if (best.lowerBound < FAR || !(metric instanceof RuleMetric && metric.mayOverflow)) return;
  const cutDown = {
    ...search,
    metric: new RuleMetric(problem, workspace, 1),
    best: new Best<Itinerary>(FAR),
  };
  for (const pause of searchWalks(cutDown, places)) {
    if (cutDown.best.length < FAR) break;
    yield pause;
  }
  if (cutDown.best.length < FAR) throw tooLongError(problem);
  best.lowerBound = cutDown.best.lowerBound;
}

function* searchWalks(search: WalkSearch, given: Places): Work {
  const { problem, metric, best } = search;
  if (given.targets.some(({ length }) => length === 0)) return best.raiseBound(FAR);
  const hasTurns = metric.posesOn !== undefined;
  const places =
    given.targets.length > 0 && !hasTurns ? given : { ...given, starts: usefulStarts(problem, given) };
  if (!(metric instanceof RuleMetric)) return yield* searchOnFloor(search, places);
  if (problem.rules?.doors) return yield* searchByKeys({ ...search, metric }, given);
  const needed = withoutImplied(places, hasTurns);
  if (hasTargetOnFinalEnd(given, metric) && hasTargetOnFinalEnd(needed, metric))
    return yield* searchByKeys({ ...search, metric }, given);
  yield* hasTurns ? searchWithTurns({ ...search, metric }, needed) : searchByTour(search, needed);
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
