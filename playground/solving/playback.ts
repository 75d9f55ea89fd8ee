// A result as things that move: the robot, each of its trips, or each piece.
import {
  type Board,
  type CleanResult,
  clean,
  type Infeasible,
  type Point,
  replay,
  type Step,
  type Stop,
  type Trip,
} from 'gridsolve';
import { tightCellsOf } from '../../src/output/scene.js';
import type { OpenRoom } from '../../src/puzzle/types.js';
import { type DrawnRoom, isSamePoint, type Query, type RoomToSolve } from '../document/puzzle.js';
import type { Result } from './protocol.js';

export interface Motion {
  /** The cells that it passes, from where it starts. */
  cells: Point[];
  /** For each of its moves, that move's place in the whole solution. */
  turns: number[];
}

export interface Playback {
  /** The puzzle as it was asked, with the page's choices. */
  query: Query;
  moves: number;
  motions: Motion[];
  /** In a room with trips, each has one of the motions. */
  trips: Trip[];
  /** Where and when each target is first served, in the order of the route. */
  stops: Stop[];
  /** For each key of the room, after how many moves it is taken. It is Infinity for one that is left lying. */
  keyTimes: number[];
  unreachable: Point[];
  /** For a wide robot: whether a cell, counted row by row, is floor on which it cannot stand. */
  isTight?(cell: number): boolean;
}

/** Without a solution, everything stands at its start. */
export function playbackOf(puzzle: Query, result?: Result): Playback {
  const still: Playback = {
    query: puzzle,
    moves: 0,
    motions: standing('pieces' in puzzle ? puzzle.pieces : [puzzle.start]),
    trips: [],
    stops: [],
    keyTimes: [],
    unreachable: [],
    isTight: 'start' in puzzle ? tightCellsOf({ ...puzzle, targets: [] } as OpenRoom) : undefined,
  };
  if (!result) return still;
  if ('route' in result) return { ...still, ...playRoute(puzzle as RoomToSolve, result) };
  if ('steps' in result) return { ...still, ...playSteps(puzzle as Board, result.steps) };
  return { ...still, unreachable: cutOff(puzzle, result) };
}

/** The library lists the pieces that are cut off from the first. Those outside the largest group are to blame. */
export function cutOff(puzzle: Query, { unreachable }: Infeasible): Point[] {
  if (!('pieces' in puzzle)) return unreachable;
  const { pieces, ...floor } = puzzle;
  const areJoined = (start: Point, end: Point): boolean =>
    clean({ ...floor, start, end, targets: [] }).status !== 'infeasible';
  const outsiders = pieces.map((piece) => pieces.filter((other) => !areJoined(piece, other)));
  return outsiders.reduce((fewest, others) => (others.length < fewest.length ? others : fewest));
}

/** The names of the keys that the robot has after `position` moves. Their doors are open. */
export function keysHeld(room: DrawnRoom, { keyTimes }: Playback, position: number): Set<string> {
  const taken = room.rules?.keys?.filter((_, key) => keyTimes[key] <= position);
  return new Set(taken?.map(({ name }) => name));
}

/** Which of a room's motions the robot is on after `position` moves. A trip lasts until the next one sets out. */
export function tripAt({ motions }: Playback, position: number): number {
  return Math.max(
    motions.findLastIndex(({ turns }) => turns[0] < position),
    0,
  );
}

function playRoute(room: RoomToSolve, result: CleanResult): Partial<Playback> {
  const replayed = replay(room, result);
  if (!replayed.valid) throw new Error(`The solver's route is wrong: ${replayed.reason}`);
  const { moves, path, stops } = replayed;
  const trips = ('trips' in result && result.trips) || [];
  let made = 0;
  const motions = (trips.length > 0 ? trips : [replayed]).map(({ moves: length }) => {
    const first = made;
    made += length;
    return { cells: path.slice(first, made + 1), turns: Array.from({ length }, (_, turn) => first + turn) };
  });
  const keyTimes = (room.rules?.keys ?? [])
    .map((key) => path.findIndex((cell) => isSamePoint(cell, key)))
    .map((time) => (time < 0 ? Infinity : time));
  return { moves, motions, trips, stops, keyTimes };
}

function playSteps({ pieces }: Board, steps: readonly Step[]): Partial<Playback> {
  const motions = standing(pieces);
  for (const [turn, { from, to }] of steps.entries()) {
    const mover = motions.find(({ cells }) => isSamePoint(cells[cells.length - 1], from));
    mover?.cells.push(to);
    mover?.turns.push(turn);
  }
  return { moves: steps.length, motions };
}

function standing(starts: readonly Point[]): Motion[] {
  return starts.map((start) => ({ cells: [start], turns: [] }));
}

/** The way that it has come after `position` moves of the solution. The last point may lie between cells. */
export function wayAt({ cells, turns }: Motion, position: number): Point[] {
  const made = turns.findLastIndex((turn) => turn + 1 <= position) + 1;
  const way = cells.slice(0, made + 1);
  const part = position - turns[made];
  if (!(part > 0)) return way;
  const [from, to] = [cells[made], cells[made + 1]];
  return [...way, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }];
}
