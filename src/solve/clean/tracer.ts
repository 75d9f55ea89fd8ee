// Turns the best solution of a search into routes, and its lengths into the caller's own units.
import { TOO_LONG } from '../../engine/constants.js';
import type { Route } from '../../engine/engine.js';
import { bestOf, type Range } from '../../puzzle/answers.js';
import { roundCost } from '../../puzzle/costs.js';
import type { Problem } from '../../puzzle/problem.js';
import { hasCosts } from '../../puzzle/rules.js';
import type { Best } from '../best.js';
import { finish, type Work } from '../pace.js';
import type { Metric } from './metric.js';
import { costOf, MIN_COST_GAP, provenRange } from './rules/costs.js';

export interface TracedWalk {
  route: Route;
  range: Range;
}

/** In a room with no costs, the cost is the number of moves. */
interface Solution<Walk> {
  walks: Walk[];
  moves: number;
  cost: number;
}

export class Tracer<Walk extends { length: number }> {
  /** What the caller would get if the search ended now. */
  solution?: Solution<Walk>;
  /** The search's length when that was last brought up to date. */
  private length = Infinity;
  private readonly traced = new WeakMap<Walk, TracedWalk>();

  /** Unless routes are wanted, a proven cost needs no tracing, and the number of moves beside it means nothing. */
  constructor(
    private readonly search: { problem: Problem; metric: Metric; best: Best<Walk> },
    private readonly stopsOf: (walk: Walk) => number[],
    private readonly wantsRoutes = true,
  ) {}

  get range(): Range | undefined {
    if (!this.solution) return undefined;
    const { problem, metric, best } = this.search;
    const { moves, cost } = this.solution;
    if (!metric.prices || !hasCosts(problem.rules)) return { moves, lowerBound: best.lowerBound };
    if (best.lowerBound === this.length) return { moves, cost, lowerBound: cost };
    const bound = costOf(best.lowerBound, metric.prices) * (1 - metric.prices.error);
    return { moves, cost, lowerBound: roundCost(Math.min(bound, cost - MIN_COST_GAP)) };
  }

  /** Runs a search, and catches up with it at each pause. */
  *follow(steps: Work): Work {
    for (const pause of steps) {
      if (this.search.best.length < this.length) yield* this.catchUp();
      yield pause;
    }
    if (this.search.best.length < this.length) yield* this.catchUp();
  }

  traceNow(walk: Walk): TracedWalk {
    return this.traced.get(walk) ?? finish(this.trace(walk));
  }

  private *catchUp(): Work {
    const { walks, length, isProven } = this.search.best;
    const { prices } = this.search.metric;
    if (walks.length === 0 || walks.some((walk) => walk.length >= TOO_LONG)) return;
    const solution = { walks, moves: 0, cost: 0 };
    if (!prices || (isProven && prices.error === 0 && !this.wantsRoutes)) {
      solution.moves = length;
      solution.cost = prices ? costOf(length, prices) : length;
    } else {
      for (const walk of walks) {
        const { range } = this.traced.get(walk) ?? (yield* this.trace(walk));
        solution.moves += range.moves;
        solution.cost = roundCost(solution.cost + bestOf(range));
      }
    }
    this.length = length;
    // Tracing drops needless turns on the spot, so an earlier, longer tour may have given a cheaper route.
    if (!this.solution || solution.cost <= this.solution.cost) this.solution = solution;
  }

  private *trace(walk: Walk): Work<TracedWalk> {
    const route = yield* this.search.metric.routeThrough(this.stopsOf(walk), walk.length);
    const traced = { route, range: provenRange(this.search.problem, route) };
    this.traced.set(walk, traced);
    return traced;
  }
}
