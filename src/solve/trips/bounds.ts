// Lower bounds for problems that are too large to partition. Each leaves out some of what makes the problem hard.
import { isPauseDue, type Work } from '../pace.js';
import { distance } from '../tour/problem.js';
import { type OpenKernels, placesOf, searchTour, searchTrip, tourProblemOf } from './one-trip.js';
import {
  type BestTrips,
  countTargets,
  type Order,
  type Place,
  type TripProblem,
  totalLoad,
} from './problem.js';
import { boundByQRoutes } from './q-routes.js';

/** What the tour solver may spend on a tour that can only give a bound. */
const MS_PER_ORDER = 2;
const MS_FOR_ALL = 300;

/** The shortest trip to the order's farthest place, and that place. */
export function farthestOf(problem: TripProblem, { places }: Order): { place: Place; length: number } {
  const thereAndBack = (point: number): number =>
    distance(problem, 0, point) + distance(problem, point, problem.pointCount - 1);
  return places
    .map((place) => ({ place, length: Math.min(...place.points.map(thereAndBack)) }))
    .reduce((farthest, other) => (other.length > farthest.length ? other : farthest));
}

/**
 * No trip that has order i is shorter than `lengths[i]`. If orders could be split, the best would be to fill trips with
 * them from the longest down, and each trip would be as long as its first.
 */
export function boundByFilling({ orders, capacity }: TripProblem, lengths: number[]): number {
  const longestFirst = [...orders].sort((one, other) => lengths[other.id] - lengths[one.id]);
  let bound = lengths[longestFirst[0].id];
  let room = capacity;
  for (const { id, load } of longestFirst) {
    room -= load;
    if (room >= 0) continue;
    room += capacity;
    bound += lengths[id];
  }
  return bound;
}

export function* raiseBounds(problem: TripProblem, best: BestTrips, open: OpenKernels): Work {
  const { orders, capacity } = problem;
  const farthest = orders.map((order) => farthestOf(problem, order));
  const lengths = farthest.map(({ length }) => length);
  for (const order of orders.filter(({ targets }) => targets.length > 1)) {
    const { lowerBound } = yield* searchTrip(problem, [order], open, (_, spentMs) => spentMs > MS_PER_ORDER);
    if (lowerBound < Infinity) lengths[order.id] = Math.max(lengths[order.id], lowerBound);
  }
  best.raiseBound(boundByFilling(problem, lengths));

  // One place stands for each order, which is of no use where most orders have several.
  if (totalLoad(orders) > capacity && 2 * orders.length > countTargets(orders)) {
    const customers = yield* tourProblemOf(problem, withoutRanks(farthest.map(({ place }) => place)));
    const loads = customers.groups.slice(1).map((_, order) => orders[order].load);
    yield* boundByQRoutes(customers, loads, capacity, best);
  }
  yield* boundByOneTour(problem, best, open);
}

/** The trips in a row are one tour through all the places. While a single trip is best, this may well prove it. */
function* boundByOneTour(problem: TripProblem, best: BestTrips, open: OpenKernels): Work {
  const tourProblem = yield* tourProblemOf(problem, withoutRanks(placesOf(problem.orders)));
  const { pointCount, distances } = tourProblem;
  // To finish a trip and start another may be shorter than any one leg, as when it saves a turn.
  for (let from = 1; from < pointCount - 1; from++) {
    const row = from * pointCount;
    for (let to = 1; to < pointCount - 1; to++)
      distances[row + to] = Math.min(distances[row + to], distances[row + pointCount - 1] + distances[to]);
    if (isPauseDue(from, pointCount)) yield;
  }
  const { lowerBound } = yield* searchTour(tourProblem, open, (tour, spentMs) => {
    best.raiseBound(tour.lowerBound);
    return tour.length <= best.lowerBound || (spentMs > MS_FOR_ALL && best.walks.length > 1);
  });
  best.raiseBound(lowerBound);
}

function withoutRanks(places: Place[]): Place[] {
  return places.map(({ points }) => ({ points, rank: 0 }));
}
