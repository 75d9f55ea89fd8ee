// A room with a capacity or a range, from its problem to its outcome. ../trips/ does the search.
//
// Each different cell is measured once, as a target of an open walk from the start back to the start. The room's own
// targets then share those points.
import { FAR, TOO_LONG } from '../../engine/constants.js';
import type { Route, Workspace } from '../../engine/engine.js';
import { bestOf, type Outcome, proven, type Walk } from '../../puzzle/answers.js';
import { roundCost, UNIT_COST } from '../../puzzle/costs.js';
import { InputError, TimeLimitError } from '../../puzzle/errors.js';
import { type Floor, packFloor } from '../../puzzle/floor.js';
import { MAX_TRIP_CELLS } from '../../puzzle/limits.js';
import type { Problem } from '../../puzzle/problem.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { hasCosts } from '../../puzzle/rules.js';
import type { Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';
import { distance } from '../tour/problem.js';
import { searchTrips } from '../trips/methods.js';
import { BestTrips, type Order, type Place, type Trip, type TripProblem } from '../trips/problem.js';
import { Checklist } from './checklist.js';
import { FloorMetric } from './floor-metric.js';
import type { Metric } from './metric.js';
import { denseRanks } from './places.js';
import { Points, START } from './points.js';
import { MIN_COST_GAP, pricesOf, tooLongError } from './rules/costs.js';
import { RuleMetric } from './rules/metric.js';
import { Tracer } from './tracer.js';

/** A room with no other rules than these is measured as a plain floor. */
const RULES_OF_TARGETS = ['capacity', 'loads', 'range', 'together', 'ranks', 'shelves'];

export function* solveByTrips(
  problem: Problem,
  workspace: Workspace,
  { timeLimitMs }: Settings,
  openWorkspace: (floor: Floor) => Workspace,
): Search<Outcome> {
  const { floor, errand, rules = {} } = problem;
  if (errand.targets.length === 0) return { ...proven(0), cost: hasCosts(rules) ? 0 : undefined, walks: [] };
  const movesFreely = Object.entries(rules).every(
    ([name, value]) => value === undefined || RULES_OF_TARGETS.includes(name),
  );
  const metric = movesFreely ? new FloorMetric(floor, workspace) : new RuleMetric(problem, workspace);
  const points = pointsOf(problem, metric);
  const best = new BestTrips();
  const tracer = new Tracer({ problem, metric, best }, ({ stops }) =>
    points.stopsOf(
      stops.map(({ point }) => point),
      metric,
    ),
  );
  function* search(): Work {
    yield* metric.measure(points);
    // The tour kernels need no floor.
    const noFloor = packFloor({ width: 1, height: 1 });
    yield* searchTrips(
      tripProblemOf(problem, points, tracer),
      best,
      () => openWorkspace(noFloor),
      timeLimitMs,
    );
  }
  const steps = tracer.follow(search());
  let isOver = yield* withinTime(steps, () => tracer.range, timeLimitMs);
  // There is no rough walk to fall back on, so a first solution that is sure to come is worth the wait.
  while (!isOver && !tracer.solution && !best.isInDoubt)
    isOver = yield* withinTime(steps, () => tracer.range, 0);
  steps.return();

  const unserved = indicesOf(best.unserved).flatMap((index) => errand.targets[index].given);
  if (unserved.length > 0) return { ...proven(CUT_OFF), list: unserved };
  const { solution, range } = tracer;
  if (!solution || !range)
    throw new TimeLimitError('no valid trips were found in time, and no proof that there are none');
  return {
    ...range,
    walks: solution.walks.map((trip) => walkOf(problem, trip, tracer.traceNow(trip).route)),
  };
}

function pointsOf({ errand: { starts, targets } }: Problem, metric: Metric): Points {
  const { posesOn } = metric;
  const given = [...new Set([...starts, ...targets.flatMap(({ cells }) => cells)])];
  const waysBack = metric.lengthsTo(given, starts[0]);
  const cells = given.filter((_, at) => waysBack[at] < FAR);
  if (posesOn && cells.slice(1).flatMap(posesOn).length > MAX_TRIP_CELLS)
    throw new InputError(
      `with turnCost each cell with targets counts once for each heading, and this room is past the limit of ${MAX_TRIP_CELLS} for trips`,
    );
  return new Points(
    { starts, targets: cells.map((cell) => [cell]), ends: starts, roundTrip: false },
    posesOn,
  );
}

function tripProblemOf(problem: Problem, points: Points, tracer: Tracer<Trip>): TripProblem {
  const { capacity = Infinity, range = Infinity } = problem.rules ?? {};
  const { pointCount, distances, isDirected } = points.problem;
  const { unit, straight, error } = pricesOf(problem.floor, problem.rules);
  const unitCost = unit / straight / UNIT_COST;
  const margin = error > 0 && range < Infinity ? range * error + MIN_COST_GAP : 0;
  return {
    pointCount,
    distances,
    isDirected,
    orders: ordersOf(problem, points),
    capacity: unitsWithin(capacity, 1 / UNIT_COST),
    range: unitsWithin(range + margin, unitCost),
    safeRange: Math.min(unitsWithin(Math.max(0, range - margin), unitCost), TOO_LONG - 1),
    isInRange: (trip) => {
      if (trip.length >= TOO_LONG) throw tooLongError(problem);
      return bestOf(tracer.traceNow(trip).range) <= range;
    },
  };
}

function walkOf({ floor, errand, rules }: Problem, { orders }: Trip, route: Route): Walk {
  const own = indicesOf(orders);
  const cells = own.map((index) => errand.targets[index].cells);
  const ranks = own.map((index) => rules?.ranks?.[index] ?? 0);
  const { order } = new Checklist(cells, ranks).follow(floor, route);
  return { ...route, order: order.map((at) => own[at]) };
}

/** The targets of these orders, as the room lists them. */
function indicesOf(orders: Order[]): number[] {
  return orders.flatMap(({ targets }) => targets).sort((one, other) => one - other);
}

/** The greatest whole number of units that comes to no more than `limit`. */
function unitsWithin(limit: number, unit: number): number {
  const nearest = Math.round(limit / unit);
  return roundCost(nearest * unit) > limit ? nearest - 1 : nearest;
}

function ordersOf({ errand, rules }: Problem, { problem: matrix, cells }: Points): Order[] {
  const pointsAt = new Map<number, number[]>();
  const isUsable = (point: number): boolean =>
    distance(matrix, START, point) < FAR && distance(matrix, point, matrix.pointCount - 1) < FAR;
  for (const group of matrix.groups.slice(1)) pointsAt.set(cells[group[0]], group.filter(isUsable));

  const ranks = rules?.ranks && denseRanks(rules.ranks);
  const places = new Map<string, Place>();
  const orders = new Map<unknown, Order>();
  for (const [index, target] of errand.targets.entries()) {
    const points = [...new Set(target.cells)].flatMap((cell) => pointsAt.get(cell) ?? []);
    const rank = ranks?.[index] ?? 0;
    const name = `${rank} ${points}`;
    const place = places.get(name) ?? { points, rank };
    places.set(name, place);
    const key = rules?.together?.[index] ?? Symbol();
    const order = orders.get(key) ?? { id: orders.size, load: 0, targets: [], places: [] };
    orders.set(key, order);
    order.load += Math.round(UNIT_COST * (rules?.loads?.[index] ?? 1));
    order.targets.push(index);
    order.places.push(place);
  }
  return [...orders.values()];
}
