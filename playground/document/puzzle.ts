// A puzzle as the library's parsers give it.
import type { Board, Grid, Point, Rules } from 'gridsolve';

export type Kind = 'clean' | 'gather';

/** What `parseQueries` gives for a drawn room, in which only the end can be a choice. */
export interface DrawnRoom extends Grid {
  start: Point;
  targets: Point[];
  end?: Point | Point[];
  roundTrip?: boolean;
  rules?: Omit<Rules, 'costs'> & { costs?: ArrayLike<number> };
}

export type Puzzle = DrawnRoom | Board;

/** What the solver is asked: a puzzle with the page's choices, which may make every cell a target. */
export type Query = RoomToSolve | Board;
export type RoomToSolve = Omit<DrawnRoom, 'targets'> & { targets: Point[] | 'all' };

export const NOUNS: Record<Kind, string> = { clean: 'room', gather: 'board' };

export function isRoom<Either extends Query>(puzzle: Either): puzzle is Exclude<Either, Board> {
  return 'start' in puzzle;
}

export function endsOf(puzzle: Query): Point[] {
  return isRoom(puzzle) ? [puzzle.end ?? []].flat() : [];
}

export function isSamePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

/** A large map takes a while to spell out, and is asked about again at each turn of the search. */
const arrayKeys = new WeakMap<object, string>();

/** Equal for two puzzles only if they ask the same. */
export function keyOf(puzzle: Query): string {
  return JSON.stringify({ ...puzzle, id: undefined }, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    if (!arrayKeys.has(value)) arrayKeys.set(value, (value as Uint8Array).join());
    return arrayKeys.get(value);
  });
}
