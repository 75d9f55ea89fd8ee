// Any board: a search over placements, and then the steps to the best one.
//
// Pieces are identical, so stepping over one costs the same as both moving up. A placement therefore
// costs what the cheapest assignment of pieces to its cells does, on plain distances.
import type { BoardWorkspace } from '../../engine/engine.js';
import { type Outcome, proven, type Range } from '../../puzzle/answers.js';
import type { PackedPuzzle } from '../../puzzle/batch.js';
import { hasBit } from '../../puzzle/bits.js';
import { cellChange } from '../../puzzle/floor.js';
import { CUT_OFF } from '../../puzzle/record.js';
import type { Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import type { Settings } from '../settings.js';

interface Placement extends Range {
  /** A cell for each piece. */
  goals: Int32Array;
}

interface Anchor {
  cell: number;
  total: number;
}

export function* solveBoard(
  board: PackedPuzzle,
  workspace: BoardWorkspace,
  settings: Settings,
): Search<Outcome> {
  const pieces = board.marks;
  if (pieces.length <= 1) return proven(0);
  const distances = workspace.measureFrom(pieces[0], pieces);
  const cutOff = pieces.filter((_, piece) => distances[piece] === CUT_OFF);
  if (cutOff.length > 0) return { ...proven(CUT_OFF), list: cutOff };

  const placement = yield* findPlacement(board, workspace, settings.timeLimitMs);
  return settings.withSolutions ? { ...placement, list: stepsTo(placement, board, workspace) } : placement;
}

function* findPlacement(
  board: PackedPuzzle,
  workspace: BoardWorkspace,
  timeLimitMs: number,
): Search<Placement> {
  const { portable } = workspace;
  const pieces = board.marks;
  const anchors = loadBoard(board, workspace);

  // A connected set of k cells has a centre within a total of k²/4 moves of the rest. So no placement
  // can save more than that on bringing every piece to its centre.
  const greatestSaving = Math.floor(pieces.length ** 2 / 4);
  let leastUntried = 0;
  function* tryAnchors(): Work {
    for (const anchor of anchors) {
      leastUntried = Math.max(anchor.total - greatestSaving, 0);
      if (leastUntried >= portable.placementCost()) return;
      if (anchor !== anchors[0]) yield;
      portable.placeAnchor(anchor.cell, anchor.total);
      while (portable.growPlacements()) yield;
    }
    leastUntried = Infinity;
  }
  const range = (): Range => ({
    moves: portable.placementCost(),
    lowerBound: Math.min(leastUntried, portable.placementCost()),
  });

  yield* withinTime(tryAnchors(), range, timeLimitMs);
  return { ...range(), goals: pieces.map((_, piece) => portable.goalOf(piece)) };
}

/** Gives the kernel its distances. Returns the cells in reach, in order of their total distance to the pieces. */
function loadBoard({ floor, marks: pieces }: PackedPuzzle, workspace: BoardWorkspace): Anchor[] {
  const { portable, memory } = workspace;
  const cellCount = 32 * floor.open.length;
  const cells: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) if (hasBit(floor.open, cell)) cells.push(cell);
  const anchors = cells.map((cell) => ({ cell, total: 0 }));
  const cellList = memory.putWords(cells);
  portable.beginPlacement(pieces.length, floor.stride, cellCount);
  for (const [piece, source] of pieces.entries()) {
    const distances = workspace.measureFrom(source, cells);
    portable.loadPiece(piece, cellList, memory.putWords(distances), cells.length);
    for (let index = 0; index < cells.length; index++) anchors[index].total += distances[index];
  }
  // CUT_OFF is below 0, and what one piece cannot reach, none can.
  return anchors.filter(({ total }) => total >= 0).sort((one, other) => one.total - other.total);
}

// A piece may leave once its goal is empty. No pieces wait for each other in a ring, since leaving them
// all where they are would have been a cheaper assignment.
function stepsTo(
  { goals, moves }: Placement,
  { floor, marks: pieces }: PackedPuzzle,
  workspace: BoardWorkspace,
): number[] {
  const occupied = new Set(pieces);
  const waiting = [...pieces.keys()].filter((piece) => pieces[piece] !== goals[piece]);
  const steps: number[] = [];
  while (waiting.length > 0) {
    const [piece] = waiting.splice(
      waiting.findIndex((candidate) => !occupied.has(goals[candidate])),
      1,
    );
    const path = [pieces[piece]];
    for (const letter of workspace.walkThrough([pieces[piece], goals[piece]], moves)) {
      path.push(path[path.length - 1] + cellChange(floor.stride, letter));
    }
    shiftAlong(path, occupied, steps);
    occupied.delete(pieces[piece]);
    occupied.add(goals[piece]);
  }
  return steps;
}

/** Moves each piece on the path up to the place of the next, the farthest first. */
function shiftAlong(path: number[], occupied: Set<number>, steps: number[]): void {
  let gap = path.length - 1;
  for (let place = gap - 1; place >= 0; place--) {
    if (!occupied.has(path[place])) continue;
    for (let at = place; at < gap; at++) steps.push(path[at], path[at + 1]);
    gap = place;
  }
}
