// What the page and its solving worker say to each other.
import type { CleanResult, GatherResult } from 'gridsolve';
import type { Query } from '../document/puzzle.js';

export type Result = CleanResult | GatherResult;

/** What a search makes least: the cost in a room with costs, and otherwise the moves. */
export function scoreOf(result: Result): number {
  return ('cost' in result ? result.cost : undefined) ?? result.moves;
}

/** Each request ends the search before it. A null request does no more than that. */
export interface SearchRequest {
  id: number;
  puzzle: Query;
  timeLimitMs: number;
}

export type Report = { id: number } & (
  | { lowerBound: number }
  | { result: Result; explanation?: string; ms: number; engine: 'wasm' | 'ts' }
  | { failure: string; isOutOfTime?: boolean }
);
