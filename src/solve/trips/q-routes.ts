// A lower bound from q-routes without two-cycles (Christofides, Mingozzi and Toth), by Lagrangian relaxation.
//
// A q-route keeps to the capacity, but may serve a customer again, though not as in a ── b ── a. Each visit earns that
// customer's prize. A solution earns each prize once, and each of its trips is a q-route with a last customer of its
// own. So it is no shorter than all the prizes, plus the net lengths of the best q-routes with different last
// customers. The prizes are raised where a customer is missed, and lowered where one is served twice.
import { commonDivisor } from '../../puzzle/bits.js';
import { Pacer, type Work } from '../pace.js';
import { distance, nearestPointsProblem, type TourProblem } from '../tour/problem.js';
import type { BestTrips } from './problem.js';

/** Loads are rounded down until the capacity is no more than this. */
const MAX_CAPACITY = 100;
const MAX_STEPS_PER_ROUND = 2 ** 25;
const ROUNDS = 200;
const FIRST_STEP_SIZE = 0.3;
const STEP_DECAY = 0.98;
/** The share of the newest subgradient in the direction of the ascent. */
const NEWEST_SHARE = 0.1;
const STEPS_PER_STATE = 20;

/** Customer i is group i + 1 of the problem, and has load i. */
export function* boundByQRoutes(
  problem: TourProblem,
  loads: number[],
  capacity: number,
  best: BestTrips,
): Work {
  const unit = Math.max(loads.reduce(commonDivisor, 0), Math.ceil(capacity / MAX_CAPACITY));
  const room = Math.floor(capacity / unit);
  if (!(room * loads.length ** 2 <= MAX_STEPS_PER_ROUND)) return;
  const weights = [0, ...loads.map((load) => Math.floor(load / unit))];
  const routes = new QRoutes(yield* nearestPointsProblem(problem), weights, room);
  const minTrips = Math.ceil(weights.reduce((sum, weight) => sum + weight) / room);
  // A customer's first prize is its share of a full trip there and back.
  let prizes = weights.map((weight, customer) => weight && (routes.thereAndBack(customer) * weight) / room);
  let highest = { bound: -Infinity, prizes };
  let direction: number[] | undefined;
  for (let round = 0, stepSize = FIRST_STEP_SIZE; round < ROUNDS; round++, stepSize *= STEP_DECAY) {
    yield* routes.fill(prizes);
    const misses = weights.map((weight) => Math.sign(weight));
    const bound = prizes.reduce((sum, prize) => sum + prize) + routes.choose(minTrips, misses);
    // The margin is far more than the rounding of the sums.
    best.raiseBound(Math.ceil(bound - 1e-9 * best.length));
    if (bound > highest.bound) highest = { bound, prizes };
    const slopes = (direction ?? misses).map((slope, at) => slope + NEWEST_SHARE * (misses[at] - slope));
    const norm = slopes.reduce((sum, slope) => sum + slope * slope, 0);
    if (norm === 0) return;
    const step = (stepSize * (best.length - highest.bound)) / norm;
    prizes = highest.prizes.map((prize, customer) => prize + step * slopes[customer]);
    direction = slopes;
  }
}

/** For each load and last customer, the two best ways from START that come by different customers. */
class QRoutes {
  /** Those with a weight. The others are left out, since a route could serve them without end. */
  private readonly customers: number[];
  private readonly pacer = new Pacer();
  private readonly size: number;
  private readonly arrivals: Float64Array;
  private readonly bestLengths: Float64Array;
  private readonly secondLengths: Float64Array;
  private readonly bestBefore: Int32Array;
  private readonly secondBefore: Int32Array;

  constructor(
    private readonly matrix: TourProblem,
    private readonly weights: number[],
    private readonly room: number,
  ) {
    const size = weights.length;
    this.size = size;
    this.customers = [...weights.keys()].filter((customer) => weights[customer] > 0);
    this.arrivals = new Float64Array(size * size).map((_, at) =>
      at % (size + 1) === 0 ? Infinity : distance(matrix, at % size, Math.floor(at / size)),
    );
    this.bestLengths = new Float64Array((room + 1) * size).fill(Infinity, 1);
    this.secondLengths = this.bestLengths.slice();
    this.bestBefore = new Int32Array((room + 1) * size);
    this.secondBefore = this.bestBefore.slice();
  }

  thereAndBack(customer: number): number {
    return distance(this.matrix, 0, customer) + distance(this.matrix, customer, this.size);
  }

  *fill(prizes: number[]): Work {
    for (let load = 1; load <= this.room; load++) {
      for (const last of this.customers)
        if (this.weights[last] <= load) this.extend(load, last, prizes[last]);
      yield* this.pacer.spend(this.size * (this.size + STEPS_PER_STATE));
    }
  }

  /** Takes `minTrips` routes, and all others that gain. Returns their net length, and counts down their visits. */
  choose(minTrips: number, misses: number[]): number {
    const { size, bestLengths, bestBefore, secondBefore } = this;
    const routes = this.customers.map((last) => {
      let load = this.weights[last];
      for (let more = load; more <= this.room; more++)
        if (bestLengths[more * size + last] < bestLengths[load * size + last]) load = more;
      return { last, load, length: bestLengths[load * size + last] + distance(this.matrix, last, size) };
    });
    routes.sort((one, other) => one.length - other.length);
    let sum = 0;
    for (let { last, load, length } of routes.filter(({ length }, at) => at < minTrips || length < 0)) {
      sum += length;
      for (let next = -1; last !== 0; ) {
        const state = load * size + last;
        misses[last]--;
        load -= this.weights[last];
        [last, next] = [bestBefore[state] === next ? secondBefore[state] : bestBefore[state], last];
      }
    }
    return sum;
  }

  private extend(load: number, last: number, prize: number): void {
    const { size, arrivals, bestLengths, secondLengths, bestBefore, secondBefore } = this;
    const row = (load - this.weights[last]) * size;
    const legs = last * size;
    const state = load * size + last;
    let best = Infinity;
    let second = Infinity;
    for (let before = 0; before < size; before++) {
      let length = bestLengths[row + before] + arrivals[legs + before];
      if (length >= second) continue;
      if (bestBefore[row + before] === last) length = secondLengths[row + before] + arrivals[legs + before];
      if (length < best) {
        second = best;
        secondBefore[state] = bestBefore[state];
        best = length;
        bestBefore[state] = before;
      } else if (length < second) {
        second = length;
        secondBefore[state] = before;
      }
    }
    bestLengths[state] = best - prize;
    secondLengths[state] = second - prize;
  }
}
