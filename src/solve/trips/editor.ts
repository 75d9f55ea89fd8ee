// Makes trips from other trips, by cheapest insertion and 2-opt, and counts the work that this takes.
import { FAR } from '../../engine/constants.js';
import { Pacer, type Work } from '../pace.js';
import { distance } from '../tour/problem.js';
import { byLinKernighan, type OpenKernels, placesOf, searchTrip } from './one-trip.js';
import {
  type Order,
  type Place,
  type Stop,
  type Trip,
  type TripProblem,
  tripOf,
  withLeg,
} from './problem.js';
import { TripCache } from './trip-cache.js';

/** A step here is a look at one stop, which takes longer than a plain one. */
const STEPS_PER_MS = 100_000;
/** What a call costs, besides its loop. */
const STEPS_PER_CALL = 10;
const STEPS_PER_COPIED_STOP = 4;

export class TripEditor {
  /** Those who use the editor add their own work. */
  readonly pacer = new Pacer(STEPS_PER_MS);
  private readonly cache: TripCache;
  private readonly timesShortened = new WeakMap<Trip, number>();
  private readonly provenTrips = new WeakSet<Trip>();
  /** Where `detourTo` last found its detour: the point, and the index of the stop that would follow it. */
  private point = 0;
  private next = 0;

  /** `arrivals` is from `arrivalsOf`. */
  constructor(
    private readonly problem: TripProblem,
    private readonly arrivals: Int32Array,
    private readonly open: OpenKernels,
  ) {
    this.cache = new TripCache(problem.orders);
  }

  /** The least that a stop at this place adds. */
  detourTo(stops: Stop[], { points, rank }: Place): number {
    const { arrivals } = this;
    const { pointCount, distances } = this.problem;
    let least = 2 * FAR + 1;
    for (let choice = 0; choice < points.length; choice++) {
      const row = points[choice] * pointCount;
      for (let next = 1, before = stops[0]; before.rank <= rank; before = stops[next++]) {
        const after = stops[next];
        const detour = arrivals[row + before.point] + distances[row + after.point] - after.leg;
        if (detour >= least || after.rank < rank) continue;
        least = detour;
        this.point = points[choice];
        this.next = next;
        if (detour === 0) break;
      }
    }
    this.pacer.steps += points.length * stops.length + STEPS_PER_CALL;
    return least;
  }

  /** It minds neither the capacity nor the range. */
  *withOrder(trip: Trip, order: Order): Work<Trip> {
    const orders = [...trip.orders, order];
    const known = this.cache.find(orders);
    if (known) return known;
    const stops = trip.stops.slice();
    let { length } = trip;
    for (const place of order.places) {
      length += this.insert(stops, order, place);
      if (this.pacer.isDue) yield this.pacer.pause();
    }
    return this.cache.keep({ orders, stops, load: trip.load + order.load, length });
  }

  withoutOrders(trip: Trip, removed: Order[]): Trip {
    const orders = trip.orders.filter((order) => !removed.includes(order));
    const known = this.cache.find(orders);
    if (known) return known;
    const stops = trip.stops.filter(({ order }) => !order || !removed.includes(order));
    this.pacer.steps += STEPS_PER_COPIED_STOP * stops.length;
    return this.cache.keep(tripOf(this.problem, orders, stops));
  }

  /** At first this applies 2-opt. A deeper search costs far more, and gets only the trips that come back. */
  *shortened(trip: Trip): Work<Trip> {
    const times = this.timesShortened.get(trip) ?? 0;
    if (times > 1 || trip.orders.length === 0) return trip;
    const shorter = this.cache.keep(yield* times === 0 ? this.byTwoOpt(trip) : this.byDeeperSearch(trip));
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
  private insert(stops: Stop[], order: Order, place: Place): number {
    const detour = this.detourTo(stops, place);
    const { problem, point, next } = this;
    const legOn = distance(problem, point, stops[next].point);
    const stop = { order, rank: place.rank, point, leg: stops[next].leg + detour - legOn };
    stops.splice(next, 1, stop, withLeg(stops[next], legOn));
    return detour;
  }

  /** Lin-Kernighan search comes near the tour solver in a fraction of its time, but takes only plain problems. */
  private byDeeperSearch(trip: Trip): Work<Trip> {
    const isSymmetricTsp =
      !this.problem.isDirected &&
      placesOf(trip.orders).every(({ points, rank }) => points.length === 1 && rank === 0);
    return isSymmetricTsp ? byLinKernighan(this.problem, trip, this.open) : this.bySolver(trip, 0);
  }

  private *byTwoOpt(given: Trip): Work<Trip> {
    let trip = given;
    for (let before = Infinity; trip.length < before; ) {
      before = trip.length;
      for (let first = 1; first < trip.stops.length - 1; first++) {
        trip = this.withReversal(trip, first);
        if (this.pacer.isDue) yield this.pacer.pause();
      }
    }
    return trip;
  }

  /** Turns round the first run of stops from `first` that is shorter backwards, if there is one. */
  private withReversal(trip: Trip, first: number): Trip {
    const { problem } = this;
    const { orders, stops } = trip;
    const { point, rank, leg } = stops[first];
    const before = stops[first - 1].point;
    this.pacer.steps += stops.length - first;
    for (let last = first + 1, gain = leg; stops[last].rank === rank; last++) {
      const [stop, after] = [stops[last], stops[last + 1]];
      if (problem.isDirected) gain += stop.leg - distance(problem, stop.point, stops[last - 1].point);
      if (gain + after.leg <= distance(problem, before, stop.point) + distance(problem, point, after.point))
        continue;
      const run = stops.slice(first, last + 1).reverse();
      return tripOf(problem, orders, stops.slice(0, first).concat(run, stops.slice(last + 1)));
    }
    return trip;
  }
}
