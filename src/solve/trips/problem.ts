// The vehicle routing problem: share orders among trips from one depot, so that the trips are shortest in sum.
//
//   START ── a1 ── b1 ── a2 ── FINISH        orders a and b
//   START ── c1 ── FINISH                    order c
//
// An order is never split, and a target that is on its own is an order too. Nothing in this folder knows a grid.
// The distances are those of an open tour (../tour/problem.ts), so leaving a stop out never makes a trip longer.
import type { DistanceMatrix } from '../../engine/tours.js';
import { Best } from '../best.js';
import { distance, type Tour } from '../tour/problem.js';

export interface TripProblem extends DistanceMatrix {
  /** A leg may differ from the leg back. */
  isDirected: boolean;
  orders: Order[];
  /** Loads are whole numbers. It is Infinity where there is no limit, and so are the two ranges. */
  capacity: number;
  /** No longer trip is allowed. */
  range: number;
  /** Every trip up to this length is allowed. It is below `range` only where lengths are approximate. */
  safeRange: number;
  /** Decides for a trip whose length lies between the two. */
  isInRange(trip: Trip): boolean;
}

export interface Order {
  /** Its index among the orders. */
  id: number;
  load: number;
  targets: Target[];
}

export interface Target {
  /** What the caller knows it by. */
  index: number;
  order: Order;
  /** Targets with the same points and rank share one object. */
  place: Place;
}

export interface Place {
  /** Any one of these will do. There are none if it is cut off. */
  points: number[];
  /** Within a trip, no stop follows one of a higher rank. */
  rank: number;
}

export interface Stops {
  /** In the order of their stops. */
  targets: Target[];
  /** START, a point for each target, and FINISH. */
  tour: Tour;
  /** The distance from each of those points to the next. */
  legs: number[];
}

/** A trip is never changed, so that solutions can share it. */
export interface Trip extends Stops {
  orders: Order[];
  load: number;
  length: number;
}

export function tripOf(matrix: DistanceMatrix, orders: Order[], targets: Target[], tour: Tour): Trip {
  const legs: number[] = [];
  let length = 0;
  for (let leg = 0; leg <= targets.length; leg++) {
    legs.push(distance(matrix, tour[leg], tour[leg + 1]));
    length += legs[leg];
  }
  return { targets, tour, legs, orders, load: totalLoad(orders), length };
}

export function isAllowed(problem: TripProblem, trip: Trip): boolean {
  return trip.length <= problem.safeRange || (trip.length <= problem.range && problem.isInRange(trip));
}

export function countTargets(orders: Order[]): number {
  return orders.reduce((sum, { targets }) => sum + targets.length, 0);
}

export function totalLoad(orders: Order[]): number {
  return orders.reduce((sum, { load }) => sum + load, 0);
}

export class BestTrips extends Best<Trip> {
  /** The orders that no trip can serve, as far as that has been proven. */
  readonly unserved: Order[] = [];
  /** A search is under way for whether an order fits the range. No other work before the first solution is open-ended. */
  isInDoubt = false;

  constructor() {
    super(Infinity);
  }
}
