// What the search for a walk needs to know of the floor. floor-metric.ts and rules/metric.ts each supply it.
import type { Route, Workspace } from '../../engine/engine.js';
import type { Problem } from '../../puzzle/problem.js';
import type { Best } from '../best.js';
import type { Work } from '../pace.js';
import type { Lengths, Points } from './points.js';
import type { Prices } from './rules/costs.js';

export interface Metric extends Lengths {
  /** The units of its lengths. A floor with no rules has none, since its lengths are moves. */
  readonly prices?: Prices;
  /** It is there only if turns have a cost. Stops are then poses (turns/pose.ts), which `Points` must be told. */
  readonly posesOn?: (cell: number) => number[];
  /** Fills in the distances. It may return false as soon as they show that there is no tour. */
  measure(points: Points): Work<boolean>;
  /** A route that takes a shortest way from each stop to the next. It is no longer than `length`. */
  routeThrough(stops: number[], length: number): Work<Route>;
}

/** A walk as a search finds it, before its route is traced. */
export interface Itinerary {
  length: number;
  /** The cells or poses at which it stops, from its start to its end. Few are ever asked for. */
  stops(): number[];
}

/**
 * What the methods for one walk share. The time limit may stop a method at any pause, so none should come between its
 * first walk and its first bound.
 */
export interface WalkSearch<Kind extends Metric = Metric> {
  problem: Problem;
  workspace: Workspace;
  metric: Kind;
  /** Its length is FAR until there is a walk. */
  best: Best<Itinerary>;
  timeLimitMs: number;
}
