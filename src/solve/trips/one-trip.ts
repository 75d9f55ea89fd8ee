// Hands the stops of a single trip to the tour solver, or to its local search alone.

import { FAR, NEIGHBOUR_COUNT } from '../../engine/constants.js';
import type { TourKernels } from '../../engine/tours.js';
import type { Work } from '../pace.js';
import { direct } from '../tour/directed.js';
import { Incumbent } from '../tour/incumbent.js';
import { LinKernighan } from '../tour/lin-kernighan.js';
import { searchTours } from '../tour/methods.js';
import { plainProblemOf, problemOf, submatrix, type TourProblem } from '../tour/problem.js';
import {
  isAllowed,
  type Order,
  type Place,
  startAndFinish,
  type Trip,
  type TripProblem,
  tripOf,
} from './problem.js';

/** The tour solver keeps several copies of its matrix, so it gets no more points than this. */
export const MAX_POINTS = 2048;
const MS_PER_POINT = 0.02;
const MS_PER_REORDERED_STOP = 0.002;
/** With few points, the tour solver does less than a millisecond of work between its pauses. */
const FEW_POINTS = 100;
const MS_PER_EARLY_PAUSE = 0.3;

/** Kernels keep state and memory until they are closed, so each search opens its own. */
export type OpenKernels = () => TourKernels & { close(): void };

/** Whether a search may stop short of a proof. */
export type IsEnough = (best: Incumbent, spentMs: number) => boolean;

export function placesOf(orders: Order[]): Place[] {
  return [...new Set(orders.flatMap(({ places }) => places))];
}

/** Place i is group i + 1. Any places past MAX_POINTS are left out, which leaves a bound true. */
export function* tourProblemOf(problem: TripProblem, places: Place[]): Generator<undefined, TourProblem> {
  let pointCount = 0;
  const groups: number[][] = [];
  for (const { points } of places) {
    pointCount += points.length;
    if (pointCount <= MAX_POINTS) groups.push(points);
  }
  const { distances } = yield* submatrix(problem, [0, ...groups.flat(), problem.pointCount - 1]);
  const tourProblem = problemOf([1, ...groups.map(({ length }) => length)], distances, false);
  const ranks = places.map(({ rank }) => rank);
  if (problem.isDirected || ranks.some((rank) => rank !== ranks[0])) direct(tourProblem, ranks);
  return tourProblem;
}

export function* searchTour(problem: TourProblem, open: OpenKernels, isEnough: IsEnough): Work<Incumbent> {
  const best = new Incumbent(problem);
  const kernels = open();
  let spentMs = 0;
  try {
    for (const pause of searchTours(best, kernels, [])) {
      if (isEnough(best, spentMs)) break;
      const costMs = problem.pointCount <= FEW_POINTS ? MS_PER_EARLY_PAUSE : (pause ?? 1);
      spentMs += costMs;
      yield costMs;
    }
  } finally {
    kernels.close();
  }
  yield MS_PER_POINT * problem.pointCount;
  return best;
}

/**
 * The shortest trip that the tour solver finds for these orders, if that is in range, and a bound. The bound is
 * Infinity if no trip is in range. Loads are left to the caller.
 */
export function* searchTrip(
  problem: TripProblem,
  orders: Order[],
  open: OpenKernels,
  isEnough?: IsEnough,
): Work<{ trip?: Trip; lowerBound: number }> {
  const places = placesOf(orders);
  const tourProblem = yield* tourProblemOf(problem, places);
  const { groups, groupOf } = tourProblem;
  const { tour, lowerBound } = yield* searchTour(
    tourProblem,
    open,
    (best, spentMs) => best.lowerBound > problem.range || !!isEnough?.(best, spentMs),
  );
  if (lowerBound > problem.range) return { lowerBound: Infinity };
  if (tour.length < places.length + 2) return { lowerBound };

  const points = tour.slice(1, -1);
  const visits = new Map(points.map((point) => [places[groupOf[point] - 1], [] as Order[]]));
  for (const order of orders) for (const place of order.places) visits.get(place)?.push(order);
  const stops = [...visits].flatMap(([place, served], turn) => {
    const point = place.points[groups[groupOf[points[turn]]].indexOf(points[turn])];
    return served.map((order) => ({ order, rank: place.rank, point, leg: 0 }));
  });
  const [start, finish] = startAndFinish(problem);
  const trip = tripOf(problem, orders, [start, ...stops, finish]);
  if (isAllowed(problem, trip)) return { trip, lowerBound };
  return { lowerBound: trip.length === lowerBound ? Infinity : lowerBound };
}

/** Lin-Kernighan search from the trip's own order. The distances must be symmetric, and there must be no ranks. */
export function* byLinKernighan(problem: TripProblem, trip: Trip, open: OpenKernels): Work<Trip> {
  const { orders, stops, length } = trip;
  if (stops.length <= NEIGHBOUR_COUNT || stops.length > MAX_POINTS || length >= FAR) return trip;
  const points = stops.map(({ point }) => point);
  const best = new Incumbent(plainProblemOf(yield* submatrix(problem, points), false));
  best.offer([...stops.keys()]);
  const kernels = open();
  try {
    yield* new LinKernighan(best, kernels).begin(Int32Array.from(best.tour));
  } finally {
    kernels.close();
  }
  yield MS_PER_REORDERED_STOP * stops.length;
  const reordered = best.tour.map((at) => stops[at]);
  return tripOf(problem, orders, reordered);
}
