// One board: the table for a judge's board, and a search over placements for any other.
//
// Pieces are identical, so stepping over one costs the same as both moving up. A placement therefore
// costs what the cheapest assignment of pieces to its cells does, on plain distances.
import type { Engine } from '../engine/engine.js';
import type { PackedPuzzle } from '../puzzle/batch.js';
import { lowestBit } from '../puzzle/bits.js';
import { cellChange, type Floor, pointAt } from '../puzzle/floor.js';
import { besides } from '../puzzle/judge-board.js';
import { JUDGE } from '../puzzle/limits.js';
import { CUT_OFF } from '../puzzle/record.js';
import type { GatherResult, Infeasible, Point, Step } from '../puzzle/types.js';
import { infeasible, proven, type Range, statusOf } from './outcome.js';
import { type Settings, startClock } from './settings.js';

interface Placement extends Range {
  /** A cell for each piece. */
  goals: Int32Array;
}

export function countBoard(board: PackedPuzzle, settings: Settings): Range {
  const placement = findPlacement(board, settings);
  return 'goals' in placement ? placement : proven(CUT_OFF);
}

export function solveBoard(board: PackedPuzzle, settings: Settings): GatherResult {
  const placement = findPlacement(board, settings);
  if (!('goals' in placement)) return placement;
  const { moves, lowerBound } = placement;
  return {
    status: statusOf(placement),
    moves,
    lowerBound,
    steps: stepsTo(placement, board, settings.engine),
  };
}

/** Follows the table downhill, a move at a time. */
export function solveJudgeBoard(board: number, engine: Engine): GatherResult {
  const moves = engine.judgeBoardMoves(board);
  const steps: Step[] = [];
  for (let left = moves - 1; left >= 0; left--) {
    const [from, to] = moveTowards(board, left, engine);
    steps.push({ from: pointOfBit(from), to: pointOfBit(to) });
    board ^= from ^ to;
  }
  return { status: 'optimal', moves, lowerBound: moves, steps };
}

function moveTowards(board: number, movesLeft: number, engine: Engine): [from: number, to: number] {
  for (let pieces = board; pieces !== 0; pieces &= pieces - 1) {
    const from = pieces & -pieces;
    for (let places = besides(from) & ~board; places !== 0; places &= places - 1) {
      const to = places & -places;
      if (engine.judgeBoardMoves(board ^ from ^ to) === movesLeft) return [from, to];
    }
  }
  throw new Error(`the board table has no way on from board ${board}`);
}

function pointOfBit(bit: number): Point {
  return { x: lowestBit(bit) % JUDGE.boardSide, y: Math.floor(lowestBit(bit) / JUDGE.boardSide) };
}

function findPlacement(board: PackedPuzzle, settings: Settings): Placement | Infeasible {
  const { floor, marks: pieces } = board;
  const { engine } = settings;
  if (pieces.length <= 1) return { ...proven(0), goals: pieces };
  const distances = engine.measureFrom(floor, pieces[0], pieces);
  if (distances.includes(CUT_OFF)) return infeasible(board, pieces, distances);

  let lowerBound = 0;
  const hasTime = startClock(settings);
  let isInTime = true;
  const keepSearching = (moves: number): boolean => {
    isInTime = hasTime({ moves, lowerBound });
    return isInTime;
  };
  const search = engine.beginPlacement(floor, pieces, keepSearching);
  const { totals } = search;
  const anchors = [...totals.keys()].filter((cell) => totals[cell] !== CUT_OFF);
  anchors.sort((one, other) => totals[one] - totals[other]);

  // A connected set of k cells has a centre within a total of k²/4 moves of the rest. So no placement
  // can save more than that on bringing every piece to its centre.
  const greatestSaving = Math.floor(pieces.length ** 2 / 4);
  let moves = Infinity;
  for (const anchor of anchors) {
    lowerBound = Math.max(totals[anchor] - greatestSaving, 0);
    if (lowerBound >= moves || (moves < Infinity && !keepSearching(moves))) break;
    moves = search.placeAround(anchor);
    if (!isInTime) break;
  }
  return { moves, lowerBound: isInTime ? moves : Math.min(lowerBound, moves), goals: search.bestGoals() };
}

// A piece may leave once its goal is empty. No pieces wait for each other in a ring, since leaving them
// all where they are would have been a cheaper assignment.
function stepsTo(
  { goals, moves }: Placement,
  { floor, marks: pieces }: PackedPuzzle,
  engine: Engine,
): Step[] {
  const occupied = new Set(pieces);
  const waiting = [...pieces.keys()].filter((piece) => pieces[piece] !== goals[piece]);
  const steps: Step[] = [];
  while (waiting.length > 0) {
    const [piece] = waiting.splice(
      waiting.findIndex((candidate) => !occupied.has(goals[candidate])),
      1,
    );
    const path = [pieces[piece]];
    for (const letter of engine.walkThrough(floor, [pieces[piece], goals[piece]], moves)) {
      path.push(path[path.length - 1] + cellChange(floor.stride, letter));
    }
    shiftAlong(path, occupied, floor, steps);
    occupied.delete(pieces[piece]);
    occupied.add(goals[piece]);
  }
  return steps;
}

/** Moves each piece on the path up to the place of the next, the farthest first. */
function shiftAlong(path: number[], occupied: Set<number>, { stride }: Floor, steps: Step[]): void {
  let gap = path.length - 1;
  for (let place = gap - 1; place >= 0; place--) {
    if (!occupied.has(path[place])) continue;
    for (let at = place; at < gap; at++) {
      steps.push({ from: pointAt(stride, path[at]), to: pointAt(stride, path[at + 1]) });
    }
    gap = place;
  }
}
