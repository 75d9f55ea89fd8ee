// Dynamic programming over a carving decomposition. It proves the shortest walk on a narrow floor, such as a maze,
// however many targets it has.
//
// It works on the floor itself, and measures no distances. A narrow floor can be cut into regions that
// meet at only a few ports, and a small table says all that matters about the walk inside each.
//
//   planTable      screen.ts  →  network.ts  →  regions.ts  →  reshape.ts      cheap, and gives the cost
//   solveByTable   table.ts   →  euler.ts                                      exact
//
// The time grows in step with the floor, but about fourfold with each port of the widest region.
// Both steps yield every few milliseconds, so that the caller can pause or drop them.
import { NO_CELL } from '../../../puzzle/record.js';
import { FREE_END_FACTOR, totalCost } from './cost.js';
import { eulerWalk, type TableWalk } from './euler.js';
import { type Network, networkOf, type TableQuery } from './network.js';
import { greedyMerges, MAX_PORTS, type Merge } from './regions.js';
import { reshape } from './reshape.js';
import { mayBeNarrow } from './screen.js';
import { findCrossings } from './table.js';

export type { TableQuery, TableWalk };

export interface TablePlan {
  /** About how many milliseconds `solveByTable` will take. It is the same on every run. */
  cost: number;
  query: TableQuery;
  network: Network;
  merges: Merge[];
}

/** Tables that cost more than this may not fit their memory. */
export const MAX_TABLE_COST = 6000;

/** Planning takes time for each loop of the floor, so a small budget allows only a few. */
const LOOPS_PER_MS = 4;
const MAX_LOOPS = 10_000;

/**
 * Returns undefined if a stop is cut off, or if it finds no plan that costs at most `budget`.
 * The smaller the budget, the sooner it gives up.
 */
export function* planTable(query: TableQuery, budget: number): Generator<undefined, TablePlan | undefined> {
  const maxCost = Math.min(budget, MAX_TABLE_COST);
  const maxLoops = Math.min(LOOPS_PER_MS * maxCost, MAX_LOOPS);
  if (!(yield* mayBeNarrow(query.floor, maxLoops))) return undefined;
  const network = yield* networkOf(query, maxLoops);
  const greedy = network && (yield* greedyMerges(network));
  if (!greedy) return undefined;

  const factor = query.end === NO_CELL ? FREE_END_FACTOR : 1;
  const merges = yield* reshape(greedy, maxCost / factor);
  const cost = factor * totalCost(merges);
  const fits = cost <= maxCost && merges.every(({ ports }) => ports.length <= MAX_PORTS);
  return fits ? { cost, query, network, merges } : undefined;
}

/** A shortest walk, or undefined if the tables outgrow their memory. */
export function* solveByTable({
  query,
  network,
  merges,
}: TablePlan): Generator<undefined, TableWalk | undefined> {
  const crossings = yield* findCrossings(network, merges, query.end);
  return crossings && eulerWalk(network, crossings);
}
