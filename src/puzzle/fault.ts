// What playing a solution finds: a walk that holds, or a fault.
import type { Point, Rejected, Stop } from './types.js';

export const FAULT_CODES = [
  'unreadable',
  'illegal-move',
  'missed-target',
  'wrong-end',
  'not-gathered',
  'solvable',
] as const;

/** A rejection, with its kind for a program to count. */
export interface Fault extends Rejected {
  code: (typeof FAULT_CODES)[number];
  /** The moves of a route that were legal, if it began on a start. */
  legal?: Walked;
}

/** A route that holds. Its path is left to `pathOf`, since that may have millions of points. */
export interface Walked {
  valid: true;
  moves: number;
  cost?: number;
  from: Point;
  to: Point;
  route: string;
  stops: Stop[];
  heldKeys: string[];
  /** In a room with trips: each one's route, and the moves and the cost of the whole walk at its end. */
  trips?: { route: string; moves: number; cost?: number }[];
}

export function fault(code: Fault['code'], reason: string, move?: number): Fault {
  return { valid: false, reason, move, code };
}
