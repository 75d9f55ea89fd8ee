// Ruin and recreate, after Christiaens and Vanden Berghe's slack induction by string removals.
//
// It takes a run of orders out of each of a few neighbouring trips, and puts each order back where it adds least.
import { totalLength } from '../best.js';
import type { Work } from '../pace.js';
import type { Plan } from './plan.js';
import type { Order, Trip } from './problem.js';

const MEAN_REMOVED = 10;
const MAX_STRING = 10;
/** The chance that an insertion overlooks a trip. */
const BLINK_CHANCE = 0.02;
const STEPS_PER_ORDER = 100;

/** Returns other trips, unless they are longer by more than `allowance`. */
export function* ruinAndRecreate(plan: Plan, allowance: number): Work<Trip[] | undefined> {
  const trips = plan.trips.slice();
  const removed = ruin(plan, trips, yield* plan.neighbourhood());
  for (const order of inSomeOrder(plan, removed)) yield* insert(plan, trips, order, BLINK_CHANCE);
  return totalLength(trips) <= plan.length + allowance ? trips : undefined;
}

export function* firstTrips(plan: Plan): Work<Trip[]> {
  const trips: Trip[] = [];
  for (const order of farthestFirst(plan, [...plan.problem.orders])) yield* insert(plan, trips, order, 0);
  return trips;
}

function ruin(plan: Plan, trips: Trip[], neighbours: Order[]): Order[] {
  const { random, problem, editor } = plan;
  const maxString = Math.min(MAX_STRING, problem.orders.length / trips.length);
  let stringsLeft = random.fraction() * ((4 * MEAN_REMOVED) / (1 + maxString) - 1);
  const removed: Order[] = [];
  for (const order of neighbours) {
    const slot = plan.slots[order.id];
    if (trips[slot] !== plan.trips[slot]) continue;
    const orders = inOrderOfStops(trips[slot]);
    const count = Math.floor(1 + random.fraction() * Math.min(orders.length, maxString));
    const turn = orders.indexOf(order);
    const first = random.between(Math.max(0, turn - count + 1), Math.min(turn, orders.length - count));
    const string = orders.slice(first, first + count);
    trips[slot] = editor.withoutOrders(trips[slot], string);
    removed.push(...string);
    if (--stringsLeft < 0) break;
  }
  return removed;
}

function inOrderOfStops({ stops, orders }: Trip): Order[] {
  const ofStops = stops.slice(1, -1).map(({ order }) => order as Order);
  return ofStops.length === orders.length ? ofStops : [...new Set(ofStops)];
}

/** At random, the heaviest first, the farthest first or the nearest first, with the odds 4 : 4 : 2 : 1. */
function inSomeOrder(plan: Plan, orders: Order[]): Order[] {
  const { random } = plan;
  for (let last = orders.length - 1; last > 0; last--) {
    const other = random.between(0, last);
    [orders[last], orders[other]] = [orders[other], orders[last]];
  }
  const draw = random.between(0, 10);
  if (draw < 4) return orders;
  if (draw < 8) return orders.sort((one, other) => other.load - one.load);
  return draw < 10 ? farthestFirst(plan, orders) : farthestFirst(plan, orders).reverse();
}

function farthestFirst({ loneTrips }: Plan, orders: Order[]): Order[] {
  return orders.sort((one, other) => loneTrips[other.id].length - loneTrips[one.id].length);
}

/** The order gets a new trip if that adds least. */
function* insert(plan: Plan, trips: Trip[], order: Order, blinkChance: number): Work {
  const { editor, random, problem } = plan;
  const lone = plan.loneTrips[order.id];
  const isOneTarget = order.targets.length === 1;
  let least = lone.length + 1;
  let chosen = -1;
  for (let slot = 0; slot < trips.length; slot++) {
    const trip = trips[slot];
    if (trip.load + order.load > problem.capacity || random.fraction() < blinkChance) continue;
    const detour = isOneTarget
      ? editor.detourTo(trip.stops, order.places[0])
      : (yield* editor.withOrder(trip, order)).length - trip.length;
    if (detour >= least || trip.length + detour > problem.safeRange) continue;
    least = detour;
    chosen = slot;
  }
  editor.pacer.steps += STEPS_PER_ORDER + trips.length;
  if (editor.pacer.isDue) yield editor.pacer.pause();
  // The cache may have lost the trip that was measured, and one that is made anew may be longer.
  const longer = chosen < 0 ? undefined : yield* editor.withOrder(trips[chosen], order);
  if (longer && longer.length <= problem.safeRange) trips[chosen] = longer;
  else trips.push(lone);
}
