// Set partitioning by dynamic programming, which is exact for a few orders. Order i has bit i of a set.
//
// First each set gets its price, which is the length of its shortest trip, or Infinity if no trip can serve it. Then
//
//   least[set] = price[part] + least[set − part]        for the best part that has the set's first order
//
// Where there are few places, one Held-Karp table has all the lengths. Otherwise the tour solver finds each.
import { lowestBit } from '../../puzzle/bits.js';
import { Pacer, type Work } from '../pace.js';
import { SubsetTable } from '../tour/held-karp.js';
import { MAX_POINTS, type OpenKernels, placesOf, searchTrip, tourProblemOf } from './one-trip.js';
import type { BestTrips, Order, Trip, TripProblem } from './problem.js';

const MAX_ORDERS = 20;
const MAX_TABLE_WORDS = 2 ** 24;
/** Without a table, this limits the pairs of targets in all the sets that are light enough. */
const MAX_PAIRS = 2 ** 22;

export function suitsPartition({ orders, capacity }: TripProblem): boolean {
  const hasFew = orders.length <= MAX_ORDERS;
  return (
    hasFew &&
    (suitsTable(orders) || (countPoints(orders) <= MAX_POINTS && countPairs(orders, capacity) <= MAX_PAIRS))
  );
}

function suitsTable(orders: Order[]): boolean {
  const pointCount = countPoints(orders);
  return pointCount <= MAX_POINTS && pointCount * 2 ** placesOf(orders).length <= MAX_TABLE_WORDS;
}

function countPoints(orders: Order[]): number {
  return placesOf(orders).reduce((sum, { points }) => sum + points.length, 0);
}

/** For a set of `size` targets, and all that add orders from `first` on. It stops counting past MAX_PAIRS. */
function countPairs(orders: Order[], room: number, first = 0, size = 0): number {
  let pairs = size * size;
  for (let next = first; next < orders.length && pairs <= MAX_PAIRS; next++) {
    const { load, targets } = orders[next];
    if (load <= room) pairs += countPairs(orders, room - load, next + 1, size + targets.length);
  }
  return pairs;
}

export function* provePartition(problem: TripProblem, best: BestTrips, open: OpenKernels): Work {
  const { least, parts } = yield* partitionSets(yield* priceSets(problem, open));
  const all = parts.length - 1;
  if (least[all] === Infinity) return;
  best.raiseBound(least[all]);
  const trips: Trip[] = [];
  for (let set = all; set !== 0; set ^= parts[set]) {
    const { trip } = yield* searchTrip(problem, ordersIn(problem, parts[set]), open);
    if (!trip) return;
    trips.push(trip);
  }
  best.offer(trips);
}

function* priceSets(problem: TripProblem, open: OpenKernels): Work<Float64Array> {
  const { orders, capacity, range, safeRange } = problem;
  const lengths = suitsTable(orders) ? yield* lengthsByTable(problem, open) : undefined;
  const prices = new Float64Array(2 ** orders.length).fill(Infinity, 1);
  const pacer = new Pacer();
  for (let set = 1; set < prices.length; set++) {
    if (pacer.isDueAfter(orders.length)) yield;
    let load = 0;
    let bound = lengths?.[set] ?? 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      load += orders[lowestBit(rest)].load;
      bound = Math.max(bound, prices[set ^ (rest & -rest)]);
    }
    if (load > capacity || bound > range || bound === Infinity) continue;
    if (lengths && bound <= safeRange) prices[set] = bound;
    else prices[set] = (yield* searchTrip(problem, ordersIn(problem, set), open)).lowerBound;
  }
  return prices;
}

function* lengthsByTable(problem: TripProblem, open: OpenKernels): Work<Int32Array> {
  const { orders } = problem;
  const places = placesOf(orders);
  const tourProblem = yield* tourProblemOf(problem, places);
  const placeSets = new Int32Array(2 ** orders.length);
  for (const { id, places: ofOrder } of orders) {
    const own = ofOrder.reduce((set, place) => set | (1 << places.indexOf(place)), 0);
    for (let set = 0; set < 1 << id; set++) placeSets[set | (1 << id)] = placeSets[set] | own;
  }
  const kernels = open();
  try {
    const table = new SubsetTable(tourProblem, kernels);
    yield* table.fill(0);
    return placeSets.map((set) => table.lengthTo(set, tourProblem.pointCount - 1));
  } finally {
    kernels.close();
  }
}

function ordersIn({ orders }: TripProblem, set: number): Order[] {
  return orders.filter(({ id }) => (set >> id) & 1);
}

function* partitionSets(prices: Float64Array): Work<{ least: Float64Array; parts: Int32Array }> {
  const least = new Float64Array(prices.length).fill(Infinity, 1);
  const parts = new Int32Array(prices.length);
  const pacer = new Pacer();
  // The first part takes order 0, so no set with that order is needed but the whole.
  for (let even = 2; even <= prices.length; even += 2) {
    const set = Math.min(even, prices.length - 1);
    const first = set & -set;
    const others = set ^ first;
    let steps = 0;
    let more = 0;
    do {
      const part = first | more;
      const length = prices[part] + least[set ^ part];
      if (length < least[set]) {
        least[set] = length;
        parts[set] = part;
      }
      // The next parts only add lower bits to this one, so if it is too much for a trip, they are too.
      if (prices[part] === Infinity) more |= ((more & -more) - 1) & others;
      more = (more - others) & others;
      steps++;
    } while (more !== 0);
    if (pacer.isDueAfter(steps)) yield;
  }
  return { least, parts };
}
