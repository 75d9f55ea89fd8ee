// One room of any size, with any errand and any rules, from its problem to its outcome.
//
//   problem ──▶ metric ──▶ search ──▶ stops ──▶ route ──▶ outcome
import { FAR, TOO_LONG } from '../../engine/constants.js';
import type { Route, Workspace } from '../../engine/engine.js';
import { type Outcome, proven, type Range } from '../../puzzle/answers.js';
import { TimeLimitError } from '../../puzzle/errors.js';
import type { Problem } from '../../puzzle/problem.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';
import { beginByTour, beginOnFloor } from './by-tour.js';
import { Checklist } from './checklist.js';
import { FloorMetric } from './floor-metric.js';
import { type Metric, settled, type WalkSearch } from './metric.js';
import { type Places, placesOf, usefulStarts, withoutImplied } from './places.js';
import { beginByKeys, needsKeyGraph } from './rules/by-keys.js';
import { provenRange, tooLongError } from './rules/costs.js';
import { RuleMetric } from './rules/metric.js';
import { cellsInReach, routeByRuleStates } from './rules/states.js';
import { routeByStates } from './states.js';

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

interface Found {
  range: Range;
  /** It is there if solutions are wanted. */
  route?: Route;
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
  const metric = problem.rules
    ? new RuleMetric(problem, workspace)
    : new FloorMetric(problem.floor, workspace);
  const search = yield* beginSearch(problem, places, metric, workspace);
  const hasWalk = (): boolean => search.best.length < TOO_LONG;
  yield* withinTime(search.steps, () => (hasWalk() ? metric.rangeOf(search) : undefined), timeLimitMs);
  if (hasWalk()) {
    if (!withSolutions) return { range: metric.rangeOf(search, 'cost') };
    return { range: metric.rangeOf(search), route: metric.routeOf(search) };
  }

  // Sums stop at FAR, so a walk that is too long looks like none. With every leg cut down to 1, it shows itself.
  let { best } = search;
  if (best.lowerBound === FAR && metric instanceof RuleMetric && metric.mayOverflow) {
    const again = yield* beginSearch(problem, places, new RuleMetric(problem, workspace, 1), workspace);
    yield* withinTime(untilWalk(again), () => undefined, timeLimitMs);
    best = again.best;
  }
  if (best.length < FAR) throw tooLongError();
  if (best.lowerBound < FAR)
    throw new TimeLimitError('no valid walk was found in time, and no proof that there is none');
  return undefined;
}

function* untilWalk({ steps, best }: WalkSearch): Generator<unknown> {
  for (let step = steps.next(); !step.done && best.length === FAR; step = steps.next()) yield step.value;
}

function* beginSearch(
  problem: Problem,
  given: Places,
  metric: Metric,
  workspace: Workspace,
): Generator<undefined, WalkSearch> {
  if (given.targets.some(({ length }) => length === 0)) return settled(FAR);
  const places = given.targets.length > 0 ? given : { ...given, starts: usefulStarts(problem, given) };
  if (!(metric instanceof RuleMetric)) return yield* beginOnFloor(problem.floor, places, metric, workspace);
  if (needsKeyGraph(problem)) return yield* beginByKeys(problem, given, metric, workspace);
  return yield* beginByTour(withoutImplied(places), metric, workspace);
}

/** The given cells of each target with no cell in reach of the first start, and then the ends if none is. */
function listCutOff(problem: Problem, { starts, targets, ends }: Places, workspace: Workspace): number[] {
  const goals = [...targets, ends].flat();
  const source: number | undefined = starts[0] ?? targets.flat()[0];
  let inReach = new Set<number>();
  if (source !== undefined && problem.rules) inReach = cellsInReach(problem, source, goals);
  else if (source !== undefined) {
    const distances = workspace.measureFrom(source, goals);
    inReach = new Set(goals.filter((_, goal) => distances[goal] !== CUT_OFF));
  }
  return [...problem.errand.targets, { given: ends, cells: ends }]
    .filter(({ cells }) => !cells.some((cell) => inReach.has(cell)))
    .flatMap(({ given }) => given);
}
