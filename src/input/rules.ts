// What a puzzle must satisfy, whether it came as text or as an object. Past here, nothing is bad input.
import { exceededLimit, MAX_STATES } from '../puzzle/limits.js';
import { NO_CELL } from '../puzzle/record.js';
import type { PuzzleKind } from '../puzzle/types.js';
import type { Tiles } from './legend.js';

export interface Rules {
  kind: PuzzleKind;
  tiles: Tiles;
  roundTrip?: boolean;
  /** Rooms must be within the limit of the `state-bfs` method. */
  stateBfs?: boolean;
}

export interface Outline {
  width: number;
  height: number;
  markCount: number;
  start: number;
  end: number;
}

/** Says which rule a whole puzzle breaks, if any. */
export function brokenRule(rules: Rules, { width, height, markCount, end }: Outline): string | undefined {
  if (rules.roundTrip && end !== NO_CELL)
    return 'this room has an end of its own, so it cannot be a round trip';
  if (rules.stateBfs && width * height * 2 ** markCount > MAX_STATES) {
    const states = `${width * height} cells × 2^${markCount} sets of targets`;
    return `${states} is past the limit of 2^24 states for state-bfs; use the method auto`;
  }
  return exceededLimit(rules.kind, width, height, markCount);
}
