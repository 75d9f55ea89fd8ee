// Threshold accepting: a move is taken if it adds less than a random allowance, which shrinks as a round goes on.
//
// Each round starts from the best solution and is twice as long as the last, so the schedule suits every time limit
// without knowing it. After a round, the tour solver shortens each trip of the best solution.
import type { Work } from '../pace.js';
import { exchange } from './exchange.js';
import type { Plan } from './plan.js';
import { type BestTrips, countTargets, isAllowed } from './problem.js';
import { ruinAndRecreate } from './ruin-recreate.js';

const FIRST_ROUND_MS_PER_ORDER = 0.5;
// The greatest allowance at the start of a round is the sum of these shares of the mean lengths.
const HEAT_PER_ORDER = 0.15;
const HEAT_PER_TARGET = 1.85;
/** The share of that which is left at its end. */
const FINAL_HEAT = 0.05;
/** The exchanges for each ruin, for each target that an order has on average beyond its first. */
const EXCHANGES_PER_TARGET = 50;
/** What the tour solver may spend after a round, as a share of the round's work. */
const POLISH_SHARE = 0.25;

export function* anneal(plan: Plan, best: BestTrips): Work {
  for (let roundMs = FIRST_ROUND_MS_PER_ORDER * plan.problem.orders.length; ; roundMs *= 2) {
    let spentMs = 0;
    for (const cost of walk(plan, best, () => 1 - spentMs / roundMs)) {
      spentMs += cost ?? 0;
      yield cost;
    }
    for (const old of best.walks) {
      const shorter = yield* plan.editor.bySolver(old, (POLISH_SHARE * roundMs) / best.walks.length);
      if (shorter !== old) best.offer(best.walks.map((trip) => (trip === old ? shorter : trip)));
    }
  }
}

function* walk(plan: Plan, best: BestTrips, shareLeft: () => number): Work {
  const { problem, editor, random } = plan;
  const { orders } = problem;
  const targetCount = countTargets(orders);
  const ruinChance = 1 / (1 + EXCHANGES_PER_TARGET * (targetCount / orders.length - 1));
  const heat = best.length * (HEAT_PER_ORDER / orders.length + HEAT_PER_TARGET / targetCount);
  plan.moveTo(best.walks);
  for (let left = 1; left > 0; left = shareLeft()) {
    const move = random.fraction() < ruinChance ? ruinAndRecreate : exchange;
    const trips = yield* move(plan, heat * (FINAL_HEAT + left * left) * random.fraction());
    if (trips?.every((trip, slot) => trip === plan.trips[slot] || isAllowed(problem, trip))) {
      plan.moveTo(trips);
      if (plan.length < best.length) best.offer(plan.trips);
    }
    if (editor.pacer.isDue) yield editor.pacer.pause();
  }
}
