// Plays a solution by the rules of its puzzle. It shares no code with the solvers that it checks.
import { bestOf } from './answers.js';
import { isRecord, quote } from './errors.js';
import { type Fault, fault, type Walked } from './fault.js';
import { DIRECTIONS, isFloor, isPoint, isSamePoint, pointsOf } from './points.js';
import { replayTrips } from './replay-trips.js';
import { hasTrips } from './rules.js';
import type { Board, BoardReplay, Claim, OpenRoom, Point, Puzzle, Rejected, Result, Stop } from './types.js';
import { Walker } from './walker.js';

type Gathered = Exclude<BoardReplay, Rejected>;

/** Plays either routes or steps. A cross-check is handed its own, so that a bundle can leave the other out. */
export interface Replayer {
  play(puzzle: Puzzle, claim: Claim): Walked | Gathered | Fault;
}

export const ROOM_REPLAYER: Replayer = { play: replayRoute };
export const BOARD_REPLAYER: Replayer = { play: replaySteps };

/** `solution` is a route, steps, or a result with either. Anything else is rejected. */
export function replay(puzzle: OpenRoom, solution: unknown): Walked | Fault;
export function replay(puzzle: Puzzle, solution: unknown): Walked | Gathered | Fault;
export function replay(puzzle: Puzzle, solution: unknown): Walked | Gathered | Fault {
  return replayBy(replayerOf(puzzle), puzzle, solution);
}

function replayerOf(puzzle: Puzzle): Replayer {
  return 'pieces' in puzzle ? BOARD_REPLAYER : ROOM_REPLAYER;
}

function replayBy(replayer: Replayer, puzzle: Puzzle, solution: unknown): Walked | Gathered | Fault {
  const claim = isRecord(solution) ? solution : { route: solution, steps: solution };
  const { status, moves, cost } = claim;
  if (status === 'infeasible' || moves === -1)
    return fault('solvable', 'the result says that there is no solution');
  const played = replayer.play(puzzle, claim);
  if (!played.valid) return played;
  const legal = 'stops' in played ? played : undefined;
  if (moves !== undefined && moves !== played.moves)
    return { ...fault('unreadable', `the solution has ${played.moves} moves, not ${quote(moves)}`), legal };
  if (legal?.cost !== undefined && cost !== undefined && cost !== legal.cost)
    return { ...fault('unreadable', `the solution costs ${legal.cost}, not ${quote(cost)}`), legal };
  return played;
}

/** Says what is wrong with a whole result, if anything: its solution, or what it says about that. */
export function faultIn(puzzle: Puzzle, result: Result): string | undefined {
  return faultFoundBy(replayerOf(puzzle), puzzle, result);
}

export function faultFoundBy(replayer: Replayer, puzzle: Puzzle, result: Result): string | undefined {
  if (result.status === 'infeasible') return undefined;
  const { status, lowerBound } = result;
  const best = bestOf(result);
  if (status === 'optimal' ? lowerBound !== best : !(lowerBound >= 0 && lowerBound <= best))
    return `the status ${status} does not fit a best of ${quote(best)} with a lower bound of ${lowerBound}`;
  const played = replayBy(replayer, puzzle, result);
  if (!played.valid) return played.reason;
  if (bestOf(played) !== best) return `the solution comes to ${bestOf(played)}, not ${quote(best)}`;
  if ('trips' in result && `${result.trips?.flatMap(({ order }) => order)}` !== `${result.order}`)
    return 'the order is not the orders of the trips in a row';
  if (!('stops' in played) || isOrderOf(played.stops, 'order' in result && result.order, puzzle as OpenRoom))
    return undefined;
  return 'the order is not the one in which the route serves the targets';
}

export function* pathOf({ from, route }: Walked): Generator<Point> {
  let here = { x: from.x, y: from.y };
  yield here;
  for (const letter of route) {
    const direction = DIRECTIONS[letter] as Point;
    here = { x: here.x + direction.x, y: here.y + direction.y };
    yield here;
  }
}

function replayRoute(room: OpenRoom, { route, from: givenStart, trips }: Claim): Walked | Fault {
  if (hasTrips(room.rules)) return replayTrips(room, trips, route);
  if (typeof route !== 'string') return fault('unreadable', 'a room needs a route');
  const starts = pointsOf(room.start);
  const from = givenStart ?? (starts.length === 1 ? starts[0] : undefined);
  if (!isPoint(from)) return fault('unreadable', 'the start is a choice, so the route needs its "from"');
  const walker = new Walker(room, { x: from.x, y: from.y });
  if (!walker.isOnAStart) return fault('illegal-move', 'the route does not begin at a start');
  const broken = walker.follow(route, [...room.targets.keys()]);
  return broken ? { ...broken, legal: walker.walked } : walker.walked;
}

/** Targets of one rank that are served at the same moment may stand in any order. */
function isOrderOf(stops: Stop[], order: unknown, { rules }: OpenRoom): boolean {
  if (!Array.isArray(order) || order.length !== stops.length || new Set(order).size !== stops.length)
    return false;
  const movesTo = new Map(stops.map(({ target, moves }) => [target, moves]));
  return stops.every(
    ({ target, moves }, place) =>
      movesTo.get(order[place]) === moves && rules?.ranks?.[order[place]] === rules?.ranks?.[target],
  );
}

function replaySteps(board: Board, { steps }: Claim): Gathered | Fault {
  if (!Array.isArray(steps)) return fault('unreadable', 'a board needs steps');
  const pieces = board.pieces.map(({ x, y }) => ({ x, y }));
  for (const [index, step] of steps.entries()) {
    const badStep = (cause: string, code: Fault['code'] = 'illegal-move'): Fault =>
      fault(code, `step ${index + 1} ${cause}`, index + 1);
    const { from, to } = step ?? {};
    if (!isPoint(from) || !isPoint(to)) return badStep('needs the points "from" and "to"', 'unreadable');
    const piece = pieces.findIndex((place) => isSamePoint(place, from));
    if (piece < 0) return badStep('starts where there is no piece');
    if (!areBeside(from, to)) return badStep('is not a move of one cell');
    if (!isFloor(board, to)) return badStep('leaves the floor');
    if (pieces.some((place) => isSamePoint(place, to))) return badStep('runs into another piece');
    pieces[piece] = { x: to.x, y: to.y };
  }
  const group = new Set(pieces.slice(0, 1));
  for (const member of group) for (const piece of pieces) if (areBeside(member, piece)) group.add(piece);
  if (group.size < pieces.length) return fault('not-gathered', 'the pieces do not finish in one group');
  return { valid: true, moves: steps.length, pieces };
}

function areBeside(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1;
}
