// The shortcut for a plain room with a short list. It needs no pause, and setting up a search (room.ts) would take
// longer than its distances and its order do. Whatever it declines is left to that search.
import { SHORT_LIST_TARGETS } from '../../engine/constants.js';
import type { Workspace } from '../../engine/engine.js';
import { orderShortList } from '../../engine/tours.js';
import { type Outcome, proven } from '../../puzzle/answers.js';
import type { PackedPuzzle } from '../../puzzle/batch.js';
import { newWords } from '../../puzzle/bits.js';
import { CUT_OFF, NO_CELL } from '../../puzzle/record.js';
import { Checklist } from './checklist.js';

/** Its searches may cover this many cells in all, which takes a few milliseconds. */
const MAX_CELLS = 2 ** 21;

export function isShortList({ floor, start, markCount }: PackedPuzzle): boolean {
  const isShort = markCount > 0 && markCount <= SHORT_LIST_TARGETS;
  return isShort && start !== NO_CELL && markCount * floor.stride * floor.height <= MAX_CELLS;
}

export function solveShortList(
  { floor, start, end, marks }: PackedPuzzle,
  workspace: Workspace,
  withSolutions: boolean,
): Outcome | undefined {
  const pointCount = marks.length + 2;
  const cells = [start];
  for (let target = 0; target < marks.length; target++) cells.push(marks[target]);
  if (end !== NO_CELL) cells.push(end);
  const distances = measure(cells, pointCount, floor.stride, workspace);
  const order = distances && orderShortList(workspace, { pointCount, distances });
  if (!order) return undefined;

  let moves = 0;
  let last = 0;
  const stops = [start];
  const legCount = end === NO_CELL ? order.length : order.length + 1;
  for (let place = 0; place < legCount; place++) {
    const point = place < order.length ? order[place] : pointCount - 1;
    moves += distances[last * pointCount + point];
    stops.push(cells[point]);
    last = point;
  }
  if (!withSolutions) return proven(moves);
  const letters = workspace.walkThrough(stops, moves);
  const checklist = new Checklist(cells.slice(1, pointCount - 1).map((cell) => [cell]));
  const walk = { start, letters, order: checklist.follow(floor, { start, letters }).order };
  return { moves, lowerBound: moves, walks: [walk] };
}

/** A free end has no cell, and stays 0 from every point. Gives nothing if a cell is cut off. */
function measure(
  cells: number[],
  pointCount: number,
  stride: number,
  workspace: Workspace,
): Int32Array | undefined {
  const points = leftToRight(cells, stride);
  const goals = points.map((point) => cells[point]);
  const distances = newWords(pointCount * pointCount);
  for (let place = 1; place < points.length; place++) {
    const from = points[place - 1];
    const row = workspace.measureFrom(cells[from], goals.slice(place));
    for (let goal = 0; goal < row.length; goal++) {
      if (row[goal] === CUT_OFF) return undefined;
      const to = points[place + goal];
      distances[from * pointCount + to] = distances[to * pointCount + from] = row[goal];
    }
  }
  return distances;
}

/** The points in this order let a staircase settle a pair without a search. So few are quickest by insertion sort. */
function leftToRight(cells: number[], stride: number): number[] {
  const points: number[] = [];
  for (let point = 0; point < cells.length; point++) {
    let place = point;
    for (; place > 0 && cells[points[place - 1]] % stride > cells[point] % stride; place--)
      points[place] = points[place - 1];
    points[place] = point;
  }
  return points;
}
