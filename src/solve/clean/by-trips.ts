// A room with a capacity or a range, from its problem to its outcome. ../trips/ does the search.
//
// Each different cell is measured once, as a target of an open walk from the start back to the start. The room's own
// targets then share those points.
import { FAR, TOO_LONG } from '../../engine/constants.js';
import type { Workspace } from '../../engine/engine.js';
import { bestOf, type Outcome, proven, type Range, type Walk } from '../../puzzle/answers.js';
import { InputError, TimeLimitError } from '../../puzzle/errors.js';
import { type Floor, packFloor } from '../../puzzle/floor.js';
import { MAX_TRIP_CELLS } from '../../puzzle/limits.js';
import type { Problem } from '../../puzzle/problem.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { hasCosts } from '../../puzzle/rules.js';
import { roundCost, UNIT_COST } from '../../puzzle/terrain.js';
import type { Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';
import { distance } from '../tour/problem.js';
import { searchTrips } from '../trips/methods.js';
import { BestTrips, type Order, type Place, type Trip, type TripProblem } from '../trips/problem.js';
import { Checklist } from './checklist.js';
import { FloorMetric } from './floor-metric.js';
import { type Metric, settled, type WalkSearch } from './metric.js';
import { placesOf } from './places.js';
import { Points, START } from './points.js';
import { pricesOf, tooLongError } from './rules/costs.js';
import { RuleMetric } from './rules/metric.js';

/** The last decimal of a cost. */
const MIN_GAP = 1e-6;
/** A room with no other rules than these is measured as a plain floor. */
const RULES_OF_TARGETS = ['capacity', 'loads', 'range', 'together', 'ranks', 'shelves'];

export function* solveByTrips(
  problem: Problem,
  workspace: Workspace,
  { timeLimitMs }: Settings,
  openWorkspace: (floor: Floor) => Workspace,
): Search<Outcome> {
  const { errand, rules } = problem;
  if (errand.targets.length === 0) return { ...proven(0), cost: hasCosts(rules) ? 0 : undefined, walks: [] };
  const room = new TripRoom(problem, workspace);
  const steps = room.search(timeLimitMs, openWorkspace);
  let isOver = yield* withinTime(steps, () => room.range, timeLimitMs);
  // There is no rough walk to fall back on, so a first solution that is sure to come is worth the wait.
  while (!isOver && !room.range && !room.best.isInDoubt)
    isOver = yield* withinTime(steps, () => room.range, 0);
  steps.return();

  const unserved = room.best.unserved.flatMap(({ targets }) => targets.map(({ index }) => index));
  if (unserved.length > 0) {
    const list = unserved.sort((one, other) => one - other).flatMap((index) => errand.targets[index].given);
    return { ...proven(CUT_OFF), list };
  }
  const { range } = room;
  if (!range) throw new TimeLimitError('no valid trips were found in time, and no proof that there are none');
  return { ...range, walks: room.walks() };
}

class TripRoom {
  readonly best = new BestTrips();
  private readonly metric: Metric;
  private readonly points: Points;
  /** What one unit of the metric's lengths costs by the caller's numbers. */
  private readonly unitCost: number;
  /** By what share a walk's cost may differ from that, since the metric takes a fraction for `diagonalCost`. */
  private readonly costError: number;
  private readonly ranges = new WeakMap<Trip, Range>();
  /** The best solution whose routes are known. */
  private traced?: { trips: Trip[]; length: number; moves: number; cost: number };

  constructor(
    private readonly problem: Problem,
    workspace: Workspace,
  ) {
    const { floor, errand, rules = {} } = problem;
    const isPlain = Object.entries(rules).every(
      ([name, value]) => value === undefined || RULES_OF_TARGETS.includes(name),
    );
    this.metric = isPlain ? new FloorMetric(floor, workspace) : new RuleMetric(problem, workspace);
    const { starts } = errand;
    const cells = [...new Set([...starts, ...errand.targets.flatMap((target) => target.cells)])];
    const waysBack = this.metric.lengthsBetween(cells, starts);
    const targets = cells.filter((_, at) => waysBack[at] < FAR).map((cell) => [cell]);
    const { posesOn } = this.metric;
    if (posesOn && targets.slice(1).flat().flatMap(posesOn).length > MAX_TRIP_CELLS)
      throw new InputError(
        `with turnCost each cell with targets counts once for each heading, and this room is past the limit of ${MAX_TRIP_CELLS} for trips`,
      );
    this.points = new Points({ starts, targets, ends: starts, roundTrip: false }, posesOn);
    const { unit, straight, diagonal } = pricesOf(floor, rules);
    this.unitCost = unit / straight / UNIT_COST;
    this.costError = Math.abs(diagonal / straight - (rules.diagonalCost ?? 1));
  }

  get range(): Range | undefined {
    if (!this.traced) return undefined;
    const { length, moves, cost } = this.traced;
    const { lowerBound } = this.best;
    if (!hasCosts(this.problem.rules)) return { moves, lowerBound };
    if (lowerBound === length) return { moves, cost, lowerBound: cost };
    const bound = lowerBound * this.unitCost * (1 - this.costError);
    return { moves, cost, lowerBound: roundCost(Math.min(bound, cost - MIN_GAP)) };
  }

  *search(timeLimitMs: number, openWorkspace: (floor: Floor) => Workspace): Work {
    const { best } = this;
    yield* this.metric.measure(this.points);
    // The tour kernels need no floor.
    const noFloor = packFloor({ width: 1, height: 1 });
    for (const pause of searchTrips(this.tripProblem(), best, () => openWorkspace(noFloor), timeLimitMs)) {
      yield* this.traceBest();
      yield pause;
    }
    yield* this.traceBest();
  }

  walks(): Walk[] {
    const { floor, errand, rules } = this.problem;
    return (this.traced?.trips ?? []).map((trip) => {
      const route = this.metric.routeOf(this.walkSearchOf(trip));
      const own = trip.targets.map(({ index }) => index).sort((one, other) => one - other);
      const { targets, ranks } = placesOf({
        floor,
        errand: { ...errand, targets: own.map((index) => errand.targets[index]) },
        rules: { ranks: own.map((index) => rules?.ranks?.[index] ?? 0) },
      });
      const { order } = new Checklist(targets, ranks).follow(floor, route);
      return { ...route, order: order.map((at) => own[at]) };
    });
  }

  private tripProblem(): TripProblem {
    const { problem, unitCost, costError } = this;
    const { capacity = Infinity, range = Infinity } = problem.rules ?? {};
    const { pointCount, distances, isDirected } = this.points.problem;
    const margin = costError > 0 && range < Infinity ? range * costError + MIN_GAP : 0;
    return {
      pointCount,
      distances,
      isDirected,
      orders: ordersOf(problem, this.points),
      capacity: unitsWithin(capacity, 1 / UNIT_COST),
      range: unitsWithin(range + margin, unitCost),
      safeRange: Math.min(unitsWithin(Math.max(0, range - margin), unitCost), TOO_LONG - 1),
      isInRange: (trip) => {
        if (trip.length >= TOO_LONG) throw tooLongError(problem);
        return bestOf(this.metric.rangeOf(this.walkSearchOf(trip))) <= range;
      },
    };
  }

  private *traceBest(): Work {
    const { metric, ranges } = this;
    const { trips, length } = this.best;
    if (trips.length === 0 || trips === this.traced?.trips) return;
    const sum = { trips, length, moves: 0, cost: 0 };
    for (const trip of trips) {
      if (!ranges.has(trip)) {
        const walkSearch = this.walkSearchOf(trip);
        if (metric.prepareRoute) yield* metric.prepareRoute(walkSearch);
        ranges.set(trip, metric.rangeOf(walkSearch));
      }
      const { moves, cost = 0 } = ranges.get(trip) as Range;
      sum.moves += moves;
      sum.cost = roundCost(sum.cost + cost);
    }
    this.traced = sum;
  }

  private walkSearchOf(trip: Trip): WalkSearch {
    const { points, metric } = this;
    return settled(trip.length, points.stopsOf(trip.tour, metric));
  }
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

  const places = new Map<string, Place>();
  const orders = new Map<unknown, Order>();
  for (const [index, target] of errand.targets.entries()) {
    const points = [...new Set(target.cells)].flatMap((cell) => pointsAt.get(cell) ?? []);
    const rank = rules?.ranks?.[index] ?? 0;
    const name = `${rank} ${points}`;
    const place = places.get(name) ?? { points, rank };
    places.set(name, place);
    const key = rules?.together?.[index] ?? Symbol();
    const order = orders.get(key) ?? { id: orders.size, load: 0, targets: [] };
    orders.set(key, order);
    order.load += Math.round(UNIT_COST * (rules?.loads?.[index] ?? 1));
    order.targets.push({ index, order, place });
  }
  return [...orders.values()];
}
