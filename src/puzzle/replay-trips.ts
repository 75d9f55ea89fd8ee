// Plays a result that is made of trips. Each trip is a round trip of its own, which serves only its own targets.

import { UNIT_COST } from './costs.js';
import { isRecord, quote } from './errors.js';
import { type Fault, fault, type Walked } from './fault.js';
import type { OpenRoom, Point } from './types.js';
import { Walker } from './walker.js';

interface ClaimedTrip {
  route: string;
  order: number[];
  [other: string]: unknown;
}

export function replayTrips(room: OpenRoom, trips: unknown, route: unknown): Walked | Fault {
  if (!Array.isArray(trips) || !Array.from(trips).every(isTrip))
    return fault(
      'unreadable',
      'a room with trips needs a result whose "trips" each have a route and an order',
    );
  const walker = new Walker(room, room.start as Point);
  const broken = checkAssignment(room, trips) ?? followTrips(walker, room, trips, route);
  return broken ? { ...broken, legal: walker.walked } : walker.walked;
}

/** `route` is what the result gives as its whole route, if it gives one. */
function followTrips(
  walker: Walker,
  room: OpenRoom,
  trips: ClaimedTrip[],
  route: unknown,
): Fault | undefined {
  for (const [index, trip] of trips.entries()) {
    const broken = walker.follow(trip.route, trip.order) ?? checkTotals(room, trip, walker.routeCost);
    if (broken) return { ...broken, reason: `in trip ${index + 1}, ${broken.reason}` };
  }
  if (route === undefined || route === walker.walked.route) return undefined;
  return fault('unreadable', 'the route is not the routes of the trips in a row');
}

function isTrip(trip: unknown): trip is ClaimedTrip {
  return isRecord(trip) && typeof trip.route === 'string' && Array.isArray(trip.order);
}

/** Each target must be in one trip, along with all those that it goes together with. */
function checkAssignment({ targets, rules }: OpenRoom, trips: ClaimedTrip[]): Fault | undefined {
  const tripOf = new Map<number, number>();
  for (const [index, { order }] of trips.entries()) {
    for (const target of order) {
      if (!Number.isInteger(target) || !(target in targets))
        return fault(
          'unreadable',
          `trip ${index + 1} lists ${quote(target)}, which is not the index of a target`,
        );
      if (tripOf.has(target)) return fault('unreadable', `target ${target} is listed twice`);
      tripOf.set(target, index);
    }
  }
  const missed = targets.findIndex((_, target) => !tripOf.has(target));
  if (missed >= 0) return fault('missed-target', `no trip has target ${missed}`);
  const firstOf = new Map<unknown, number>();
  for (const [target, group] of rules?.together?.entries() ?? []) {
    const first = firstOf.get(group) ?? target;
    if (group !== null) firstOf.set(group, first);
    if (tripOf.get(first) !== tripOf.get(target))
      return fault('illegal-move', `targets ${first} and ${target} must share a trip`);
  }
  return undefined;
}

function checkTotals({ rules = {} }: OpenRoom, trip: ClaimedTrip, cost?: number): Fault | undefined {
  const moves = trip.route.length;
  const { capacity, loads, range } = rules;
  const thousandths = trip.order.reduce(
    (sum, target) => sum + Math.round(UNIT_COST * (loads?.[target] ?? 1)),
    0,
  );
  const load = capacity === undefined ? undefined : thousandths / UNIT_COST;
  if (load !== undefined && load > (capacity as number))
    return fault('illegal-move', `the load of ${load} is past the capacity of ${capacity}`);
  if (range !== undefined && (cost ?? moves) > range)
    return fault('illegal-move', `the walk comes to ${cost ?? moves}, which is past the range of ${range}`);
  for (const [name, value] of Object.entries({ moves, cost, load })) {
    if (value !== undefined && trip[name] !== undefined && trip[name] !== value)
      return fault('unreadable', `"${name}" is ${value}, not ${quote(trip[name])}`);
  }
  return undefined;
}
