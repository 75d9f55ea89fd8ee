// The vehicle routing problem: share orders among trips from one depot, so that the trips are shortest in sum.
//
//   START ── a1 ── b1 ── a2 ── FINISH        orders a and b
//   START ── c1 ── FINISH                    order c
//
// An order is never split, and a target that is on its own is an order too. Nothing in this folder knows a grid.
// The distances are those of an open tour (../tour/problem.ts), so leaving a stop out never makes a trip longer.
import { FAR } from '../../engine/constants.js';
import type { DistanceMatrix } from '../../engine/tours.js';
import { Best } from '../best.js';
import { distance } from '../tour/problem.js';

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
  /** What the caller knows its targets by, and the place of each. */
  targets: number[];
  places: Place[];
}

/** Targets with the same points and rank share one. */
export interface Place {
  /** Any one of these will do. There are none if it is cut off. */
  points: number[];
  /** A whole number from 0. Within a trip, no stop follows one of a higher rank. */
  rank: number;
}

export interface Stop {
  /** START and FINISH have none. */
  order: Order | undefined;
  rank: number;
  point: number;
  /** The distance to it from the stop before. */
  leg: number;
}

/** Neither a trip nor a stop is ever changed, so that they can be shared. */
export interface Trip {
  orders: Order[];
  /** START, a stop for each place of each order, and FINISH. */
  stops: Stop[];
  load: number;
  length: number;
}

export function startAndFinish({ pointCount }: DistanceMatrix): Stop[] {
  return [
    { order: undefined, rank: -1, point: 0, leg: 0 },
    { order: undefined, rank: FAR, point: pointCount - 1, leg: 0 },
  ];
}

export function withLeg({ order, rank, point }: Stop, leg: number): Stop {
  return { order, rank, point, leg };
}

/** It takes over the list of stops, and measures their legs afresh. */
export function tripOf(matrix: DistanceMatrix, orders: Order[], stops: Stop[]): Trip {
  let length = 0;
  for (let at = 1; at < stops.length; at++) {
    const leg = distance(matrix, stops[at - 1].point, stops[at].point);
    if (leg !== stops[at].leg) stops[at] = withLeg(stops[at], leg);
    length += leg;
  }
  return { orders, stops, load: totalLoad(orders), length };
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
