// What the search for a walk needs to know of the floor. floor-metric.ts and rules/metric.ts each supply it.
import type { Route } from '../../engine/engine.js';
import type { Range } from '../../puzzle/answers.js';
import type { Work } from '../pace.js';
import type { Lengths, Points } from './points.js';

export interface Metric extends Lengths {
  /** It is there only if turns have a cost. Stops are then poses (turns/pose.ts), which `Points` must be told. */
  readonly posesOn?: (cell: number) => number[];
  /** Fills in the distances. It may return false as soon as they show that there is no tour. */
  measure(points: Points): Work<boolean>;
  /** Does ahead of time, and with pauses, whatever would make the next two slow for the best walk so far. */
  prepareRoute?(search: WalkSearch, only?: 'cost'): Work;
  /** The route of the best walk so far, which takes a shortest way from each stop to the next. */
  routeOf(search: WalkSearch): Route;
  /** That walk and the bound, in the caller's units. If it is the `only` cost that is wanted, `moves` may be 0. */
  rangeOf(search: WalkSearch, only?: 'cost'): Range;
}

export interface Found {
  range: Range;
  /** It is there if solutions are wanted. */
  route?: Route;
}

/** A search whose distances are known. */
export interface WalkSearch {
  /** The time limit may stop it at any pause, so none comes between its first walk and its first bound. */
  steps: IterableIterator<unknown>;
  /** In the metric's whole units. The length is FAR until there is a walk, and the bound is FAR if there is none. */
  best: { length: number; lowerBound: number };
  /** The cells or poses at which the best walk stops, from its start to its end. */
  stops(): number[];
}

/** A search that is already over. */
export function settled(length: number, stops: number[] = []): WalkSearch {
  return { steps: [].values(), best: { length, lowerBound: length }, stops: () => stops };
}
