// Gives a problem its first solution and bound, and says which methods then take turns.
//
//   up to 20 orders      partition.ts, which ends in a proof
//   any number           annealing.ts and bounds.ts, until they have long stopped gaining
import type { Work } from '../pace.js';
import { takeTurnsWhileGaining } from '../patience.js';
import { arrivalsOf, plainProblemOf } from '../tour/problem.js';
import { anneal } from './annealing.js';
import { boundByFilling, farthestOf, raiseBounds } from './bounds.js';
import { TripEditor } from './editor.js';
import { type OpenKernels, searchTrip } from './one-trip.js';
import { provePartition, suitsPartition } from './partition.js';
import { Plan } from './plan.js';
import {
  type BestTrips,
  isAllowed,
  type Order,
  startAndFinish,
  type Trip,
  type TripProblem,
  tripOf,
} from './problem.js';
import { firstTrips } from './ruin-recreate.js';

/** Partitioning will end in a proof, so the others only serve a search that is cut short. */
const PARTITION_SHARE = 3;
const HEAD_START_MS = 2;

/** The problem must have an order. The time limit only sets the search's patience. */
export function* searchTrips(
  problem: TripProblem,
  best: BestTrips,
  open: OpenKernels,
  timeLimitMs: number,
): Work {
  const editor = new TripEditor(
    problem,
    yield* arrivalsOf({ ...plainProblemOf(problem, false), isDirected: problem.isDirected }),
    open,
  );
  const loneTrips = yield* findLoneTrips(problem, editor, best, open);
  if (loneTrips.length < problem.orders.length) return;

  const plan = new Plan(problem, editor, loneTrips);
  best.offer(yield* firstTrips(plan));
  const farthest = problem.orders.map((order) => farthestOf(problem, order).length);
  best.raiseBound(boundByFilling(problem, farthest));
  const isInReach = suitsPartition(problem);
  const methods = [anneal(plan, best), raiseBounds(problem, best, open)];
  const proofs = isInReach ? [provePartition(problem, best, open)] : [];
  try {
    const turns = [...proofs, ...methods.map(afterHeadStart)];
    yield* takeTurnsWhileGaining(
      best,
      turns,
      isInReach ? Infinity : timeLimitMs,
      isInReach ? PARTITION_SHARE : 1,
    );
  } finally {
    // A method that is cut short closes its kernels.
    for (const method of [...proofs, ...methods]) method.return();
  }
}

function* afterHeadStart(method: Work): Work {
  yield HEAD_START_MS;
  yield* method;
}

/**
 * An allowed trip for each order on its own. Where there is a proof that none is, the order is noted as unserved.
 * The hard orders come last, since the time limit may end their search.
 */
function* findLoneTrips(
  problem: TripProblem,
  editor: TripEditor,
  best: BestTrips,
  open: OpenKernels,
): Work<Trip[]> {
  const { orders, capacity, range, safeRange } = problem;
  const noTrip = tripOf(problem, [], startAndFinish(problem));
  const trips: Trip[] = [];
  const hardOrders: Order[] = [];
  for (const order of orders) {
    const { length: farthest } = farthestOf(problem, order);
    if (order.load > capacity || farthest === Infinity || farthest > range) {
      best.unserved.push(order);
      continue;
    }
    let trip = yield* editor.withOrder(noTrip, order);
    if (trip.length > safeRange) trip = yield* editor.shortened(trip);
    if (isAllowed(problem, trip)) trips.push(trip);
    else hardOrders.push(order);
  }
  best.isInDoubt = true;
  for (const order of hardOrders) {
    const found = yield* searchTrip(problem, [order], open, ({ length }) => length <= safeRange);
    if (found.trip) trips.push(found.trip);
    else if (found.lowerBound === Infinity) best.unserved.push(order);
  }
  best.isInDoubt = false;
  return trips.sort((one, other) => one.orders[0].id - other.orders[0].id);
}
