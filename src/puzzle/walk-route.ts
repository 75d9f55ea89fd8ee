// Plays one route from its start, and says what is wrong with it.
import { isSamePoint, pointsOf } from './points.js';
import type { OpenRoom, Point, Rejected, Stop } from './types.js';
import { Walker } from './walker.js';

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

/** The route must serve `targets`, and no others count. `movesBefore` numbers its moves within a longer walk. */
export function walkRoute(
  room: OpenRoom,
  from: Point,
  route: string,
  targets = [...room.targets.keys()],
  movesBefore = 0,
): Walked | Fault {
  const walker = new Walker(room, from, targets);
  const starts = pointsOf(room.start);
  const isStart =
    room.start === 'anywhere' ? walker.isOnFreeFloor : starts.some((start) => isSamePoint(start, from));
  if (!isStart) return fault('illegal-move', 'the route does not begin at a start');

  let broken: Fault | undefined;
  for (let move = 1; move <= route.length && !broken; move++) {
    const cause = walker.move(route[move - 1]);
    if (cause) broken = fault('illegal-move', `move ${movesBefore + move} ${cause}`, movesBefore + move);
  }
  const { here: to, moves, cost, stops, heldKeys } = walker;
  const legal: Walked = { valid: true, moves, cost, from, to, route: route.slice(0, moves), stops, heldKeys };
  broken ??= whatIsLeft(
    room,
    legal,
    targets.find((target) => !walker.isServed[target]),
  );
  return broken ? { ...broken, legal } : legal;
}

/** What a legal walk has left undone. `missed` is the first target that it did not serve. */
function whatIsLeft(room: OpenRoom, { from, to }: Walked, missed?: number): Fault | undefined {
  if (missed !== undefined)
    return fault(
      'missed-target',
      `the route misses target ${missed}${room.rules?.ranks ? ', or passes it out of turn' : ''}`,
    );
  const ends = pointsOf(room.end);
  const mustReturn = room.roundTrip || (ends.length === 1 && isSamePoint(ends[0], from));
  if (mustReturn && !isSamePoint(to, from))
    return fault('wrong-end', 'the route does not return to its start');
  if (room.end && !ends.some((end) => isSamePoint(end, to)))
    return fault('wrong-end', 'the route does not finish at the end');
  return undefined;
}
