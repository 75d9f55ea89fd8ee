// The narrow table as a method for the planner (../../tour/planner.ts).
//
// The table knows its cost before it starts, but has nothing to show until it ends. So it asks for ever larger
// budgets, waits while the other methods spend their share of each, and runs the first plan that fits.

import type { Floor } from '../../../puzzle/floor.js';
import { HELD_KARP_TARGETS, NO_CELL } from '../../../puzzle/record.js';
import type { Work } from '../../pace.js';
import type { Incumbent } from '../../tour/incumbent.js';
import type { Places } from '../places.js';
import type { Points } from '../points.js';
import {
  MAX_TABLE_COST,
  planTable,
  solveByTable,
  type TablePlan,
  type TableQuery,
  type TableWalk,
} from './index.js';
import { isKnownToBeWide } from './screen.js';

// Costs are in milliseconds on an ordinary machine.
const FLOOD_COST_PER_CELL = 2e-6;
const MIN_FIRST_BUDGET = 1;
const MAX_FIRST_BUDGET = 100;
const BUDGET_GROWTH = 4;
/** Before a table is tried, each other method gets this share of its budget. */
const RIVALS_SHARE = 0.25;
/** Each pair of a start and an end needs a table of its own. */
const MAX_QUERIES = 16;

/** Undefined unless there are many targets, each on one cell, and few starts and ends, on a floor that may be narrow. */
export function narrowTableFor(
  floor: Floor,
  { starts, targets, ends, roundTrip }: Places,
): NarrowTable | undefined {
  if (targets.length <= HELD_KARP_TARGETS || targets.some(({ length }) => length > 1)) return undefined;
  if (isKnownToBeWide(floor)) return undefined;
  // A round trip from anywhere may as well start on its first target.
  const firsts = starts.length === 0 && roundTrip ? targets[0] : starts;
  const lasts = ends.length > 0 ? ends : [NO_CELL];
  if (firsts.length === 0 || firsts.length * lasts.length > MAX_QUERIES) return undefined;
  const cells = targets.map(([cell]) => cell);
  return new NarrowTable(
    firsts.flatMap((start) =>
      lasts.map((end) => ({ floor, start, end: roundTrip ? start : end, targets: cells })),
    ),
  );
}

export class NarrowTable {
  /** About what the distances would cost. */
  private readonly firstBudget: number;

  constructor(private readonly queries: TableQuery[]) {
    const [{ floor, targets }] = queries;
    const floodCost = FLOOD_COST_PER_CELL * floor.width * floor.height * targets.length;
    this.firstBudget = Math.min(Math.max(floodCost, MIN_FIRST_BUDGET), MAX_FIRST_BUDGET);
  }

  /** A shortest walk, if tables find it about as soon as the distances would be known. */
  *tryBeforeDistances(): Generator<undefined, TableWalk | undefined> {
    const plans = yield* this.plan(this.firstBudget);
    return plans && (yield* shortestOf(plans));
  }

  *asMethod(best: Incumbent, points: Points): Work {
    for (let budget = this.firstBudget, waited = 0; budget < MAX_TABLE_COST; ) {
      budget *= BUDGET_GROWTH;
      const wait = RIVALS_SHARE * budget * this.queries.length;
      yield wait - waited;
      waited = wait;
      const plans = yield* this.plan(budget);
      if (!plans) continue;
      const walk = yield* shortestOf(plans);
      if (!walk) return;
      best.offer(points.tourAlong(walk.stops));
      return best.raiseBound(walk.length);
    }
  }

  /** A plan for each query, if each fits the budget. */
  private *plan(budget: number): Generator<undefined, TablePlan[] | undefined> {
    const plans: TablePlan[] = [];
    for (const query of this.queries) {
      const plan = yield* planTable(query, budget);
      if (!plan) return undefined;
      plans.push(plan);
    }
    return plans;
  }
}

/** Undefined if a table outgrows its memory. */
function* shortestOf(plans: TablePlan[]): Generator<undefined, TableWalk | undefined> {
  let shortest: TableWalk | undefined;
  for (const plan of plans) {
    const walk = yield* solveByTable(plan);
    if (!walk) return undefined;
    if (!shortest || walk.length < shortest.length) shortest = walk;
  }
  return shortest;
}
