// Swaps up to two orders of one trip for up to two of another.
//
// An order with many targets is slow to insert, and seldom fits into a trip that is nearly full. This move knows that
// the loads fit before it inserts anything.
import type { Work } from '../pace.js';
import type { Plan } from './plan.js';
import { type Order, type Trip, totalLoad } from './problem.js';

const SECOND_ORDER_CHANCE = 0.15;
const NO_ORDER_CHANCE = 0.15;
/** 2-opt is tried on trips that are too long by no more than this share. */
const PROMISING_SHARE = 0.03;
const STEPS_PER_TRY = 50;

/** Returns other trips, unless they are longer by more than `allowance`. */
export function* exchange(plan: Plan, allowance: number): Work<Trip[] | undefined> {
  const { editor, problem, random, slots, trips } = plan;
  const neighbours = yield* plan.neighbourhood();
  const from = slots[neighbours[0].id];
  // Squaring favours the nearest neighbours.
  const to = slots[neighbours[Math.floor(neighbours.length * random.fraction() ** 2)].id];
  const given = andPerhapsAnother(plan, neighbours[0]);
  const taken =
    random.fraction() < NO_ORDER_CHANCE ? [] : andPerhapsAnother(plan, plan.anyOf(trips[to].orders));
  const shift = totalLoad(given) - totalLoad(taken);
  editor.pacer.steps += STEPS_PER_TRY;
  if (from === to || Math.max(trips[from].load - shift, trips[to].load + shift) > problem.capacity)
    return undefined;

  const limit = trips[from].length + trips[to].length + allowance;
  const promising = limit * (1 + PROMISING_SHARE);
  let giver = editor.withoutOrders(trips[from], given);
  let taker = editor.withoutOrders(trips[to], taken);
  for (const order of given) taker = yield* editor.withOrder(taker, order);
  if (giver.length + taker.length > promising) return undefined;
  for (const order of taken) giver = yield* editor.withOrder(giver, order);
  if (giver.length + taker.length > promising) return undefined;
  giver = yield* editor.shortened(giver);
  taker = yield* editor.shortened(taker);
  if (giver.length + taker.length > limit) return undefined;
  const changed = trips.slice();
  changed[from] = giver;
  changed[to] = taker;
  return changed;
}

function andPerhapsAnother(plan: Plan, order: Order): Order[] {
  if (plan.random.fraction() >= SECOND_ORDER_CHANCE) return [order];
  const other = plan.anyOf(plan.trips[plan.slots[order.id]].orders);
  return other === order ? [order] : [order, other];
}
