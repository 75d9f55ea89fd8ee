// Makes trips from other trips, by cheapest insertion and 2-opt, and counts the work that this takes.
import { FAR } from '../../engine/constants.js';
import type { Work } from '../pace.js';
import { distance, type Tour } from '../tour/problem.js';
import { type OpenKernels, searchTrip } from './one-trip.js';
import { type Order, type Stops, type Target, type Trip, type TripProblem, tripOf } from './problem.js';
import { TripCache } from './trip-cache.js';

const STEPS_PER_MS = 100_000;
/** What a call costs, besides its loop. */
const STEPS_PER_CALL = 10;
const STEPS_PER_COPIED_STOP = 4;

export class TripEditor {
  /** The work since the last pause. Those who use the editor add their own. */
  steps = 0;
  private readonly cache: TripCache;
  private readonly timesShortened = new WeakMap<Trip, number>();
  private readonly provenTrips = new WeakSet<Trip>();
  /** Where `detourTo` last found its detour: the point, and the leg that it breaks. */
  private point = 0;
  private leg = 0;

  /** `arrivals` is from `arrivalsOf`. */
  constructor(
    private readonly problem: TripProblem,
    private readonly arrivals: Int32Array,
    private readonly open: OpenKernels,
  ) {
    this.cache = new TripCache(problem.orders);
  }

  get isPauseDue(): boolean {
    return this.steps >= STEPS_PER_MS;
  }

  /** Returns the cost to name at the pause. */
  pause(): number {
    const cost = this.steps / STEPS_PER_MS;
    this.steps = 0;
    return cost;
  }

  /** The least that a stop for this target adds. */
  detourTo({ targets, tour, legs }: Stops, { place: { points, rank } }: Target): number {
    const { arrivals } = this;
    const { pointCount, distances } = this.problem;
    const first = countBelow(targets, rank);
    const last = countUpTo(targets, rank);
    let least = 2 * FAR + 1;
    for (let choice = 0; choice < points.length; choice++) {
      const row = points[choice] * pointCount;
      for (let leg = first; leg <= last; leg++) {
        const detour = arrivals[row + tour[leg]] + distances[row + tour[leg + 1]] - legs[leg];
        if (detour >= least) continue;
        least = detour;
        this.point = points[choice];
        this.leg = leg;
        if (detour === 0) break;
      }
    }
    this.steps += points.length * targets.length + STEPS_PER_CALL;
    return least;
  }

  /** It minds neither the capacity nor the range. */
  *withOrder(trip: Trip, order: Order): Work<Trip> {
    const orders = trip.orders.concat(order);
    const known = this.cache.find(orders);
    if (known) return known;
    const stops = { targets: trip.targets.slice(), tour: trip.tour.slice(), legs: trip.legs.slice() };
    let { length } = trip;
    for (const target of order.targets) {
      length += this.insert(stops, target);
      if (this.isPauseDue) yield this.pause();
    }
    const { targets, tour, legs } = stops;
    return this.cache.keep({ targets, tour, legs, orders, load: trip.load + order.load, length });
  }

  withoutOrders(trip: Trip, removed: Order[]): Trip {
    const orders = trip.orders.filter((order) => !removed.includes(order));
    const known = this.cache.find(orders);
    if (known) return known;
    const targets: Target[] = [];
    const tour = [trip.tour[0]];
    for (let stop = 0; stop < trip.targets.length; stop++)
      if (!removed.includes(trip.targets[stop].order))
        tour[targets.push(trip.targets[stop])] = trip.tour[stop + 1];
    tour.push(this.problem.pointCount - 1);
    this.steps += STEPS_PER_COPIED_STOP * trip.targets.length;
    return this.cache.keep(tripOf(this.problem, orders, targets, tour));
  }

  /** At first this applies 2-opt. The tour solver costs far more, and gets only the trips that come back. */
  *shortened(trip: Trip): Work<Trip> {
    const times = this.timesShortened.get(trip) ?? 0;
    if (times > 1 || trip.orders.length === 0) return trip;
    const other = yield* times === 0 ? this.byTwoOpt(trip) : this.bySolver(trip, 0);
    const shorter = this.cache.keep(other);
    this.timesShortened.set(shorter, times + 1);
    return shorter;
  }

  /** The tour solver's trip for the same orders, if it finds a shorter one in this much counted work. */
  *bySolver(trip: Trip, limitMs: number): Work<Trip> {
    if (this.provenTrips.has(trip)) return trip;
    const found = yield* searchTrip(this.problem, trip.orders, this.open, (_, spentMs) => spentMs > limitMs);
    const shorter = found.trip && found.trip.length < trip.length ? found.trip : trip;
    this.cache.keep(shorter);
    if (shorter.length <= found.lowerBound) this.provenTrips.add(shorter);
    return shorter;
  }

  /** Returns the detour. */
  private insert(stops: Stops, target: Target): number {
    const detour = this.detourTo(stops, target);
    const { problem, point, leg } = this;
    const { targets, tour, legs } = stops;
    // On short lists this is quicker than `splice`.
    tour.push(problem.pointCount - 1);
    legs.push(legs[targets.length]);
    for (let later = targets.push(target) - 1; later > leg; later--) {
      targets[later] = targets[later - 1];
      tour[later + 1] = tour[later];
      legs[later] = legs[later - 1];
    }
    targets[leg] = target;
    tour[leg + 1] = point;
    legs[leg] = distance(problem, tour[leg], point);
    legs[leg + 1] = distance(problem, point, tour[leg + 2]);
    return detour;
  }

  private *byTwoOpt(trip: Trip): Work<Trip> {
    const targets = trip.targets.slice();
    const tour = trip.tour.slice();
    for (let isGaining = true; isGaining; ) {
      isGaining = false;
      for (let first = 1; first < targets.length; first++) {
        const last = this.endOfReversal(tour, first, countUpTo(targets, targets[first - 1].place.rank));
        isGaining ||= last > first;
        reverse(tour, first, last);
        reverse(targets, first - 1, last - 1);
        if (this.isPauseDue) yield this.pause();
      }
    }
    return tripOf(this.problem, trip.orders, targets, tour);
  }

  /** The end of the first run from `first` that is shorter backwards, or else `first`. */
  private endOfReversal(tour: Tour, first: number, maxLast: number): number {
    const { arrivals } = this;
    const { pointCount, distances } = this.problem;
    const fromBefore = tour[first - 1] * pointCount;
    const fromFirst = tour[first] * pointCount;
    let change = -distances[fromBefore + tour[first]];
    this.steps += tour.length - first;
    for (let last = first + 1; last <= maxLast; last++) {
      const row = tour[last] * pointCount;
      change += distances[row + tour[last - 1]] - arrivals[row + tour[last - 1]];
      const joins = distances[fromBefore + tour[last]] + distances[fromFirst + tour[last + 1]];
      if (change + joins < distances[row + tour[last + 1]]) return last;
    }
    return first;
  }
}

function countBelow(targets: Target[], rank: number): number {
  let count = 0;
  while (count < targets.length && targets[count].place.rank < rank) count++;
  return count;
}

function countUpTo(targets: Target[], rank: number): number {
  let count = targets.length;
  while (count > 0 && targets[count - 1].place.rank > rank) count--;
  return count;
}

function reverse(items: unknown[], first: number, last: number): void {
  for (let low = first, high = last; low < high; low++, high--)
    [items[low], items[high]] = [items[high], items[low]];
}
