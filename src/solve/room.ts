// One room of any size: distances between its points, the order of its targets, and then the moves.
import type { DistanceMatrix, Engine, Order } from '../engine/engine.js';
import type { PackedPuzzle } from '../puzzle/batch.js';
import { CUT_OFF, HELD_KARP_TARGETS, NO_CELL } from '../puzzle/record.js';
import type { CleanResult, Infeasible } from '../puzzle/types.js';
import { branchAndBound } from './branch-and-bound.js';
import { firstVisits } from './first-visits.js';
import { infeasible, proven, type Range, statusOf } from './outcome.js';
import type { Settings } from './settings.js';

/** A route as the cells of its targets, in turn. */
export interface Tour extends Range {
  targets: number[];
}

export function countRoom(room: PackedPuzzle, settings: Settings): Range {
  if (!settings.stateBfs) return planTour(room, settings) ?? proven(CUT_OFF);
  return proven(settings.engine.searchStates(room)?.length ?? CUT_OFF);
}

export function solveRoom(room: PackedPuzzle, settings: Settings): CleanResult {
  const { engine } = settings;
  if (!settings.stateBfs) return walkTour(room, planTour(room, settings), engine);
  const route = engine.searchStates(room);
  if (route === undefined) return infeasibleRoom(room, engine);
  return resultOf(room, route, route.length);
}

/** Turns a tour, or the lack of one, into a result. */
export function walkTour(room: PackedPuzzle, tour: Tour | undefined, engine: Engine): CleanResult {
  if (!tour) return infeasibleRoom(room, engine);
  const stops = [room.start, ...tour.targets];
  if (room.end !== NO_CELL) stops.push(room.end);
  return resultOf(room, engine.walkThrough(room.floor, stops, tour.moves), tour.lowerBound, tour.moves);
}

function planTour(room: PackedPuzzle, settings: Settings): Tour | undefined {
  const { start, end, marks } = room;
  // A repeated target, or one on the start or the end, costs nothing and would only make ties.
  const targets = [...new Set(marks)].filter((cell) => cell !== start && cell !== end);
  const cells = Int32Array.of(start, ...targets, end);
  const matrix = measurePoints(room, cells, settings);
  if (!matrix) return undefined;

  const order: Order & Partial<Range> =
    targets.length <= HELD_KARP_TARGETS
      ? settings.engine.heldKarp(matrix)
      : branchAndBound(matrix, end !== NO_CELL, settings);
  const { moves, lowerBound = moves, points } = order;
  return { moves, lowerBound, targets: Array.from(points, (point) => cells[point]) };
}

/** Returns undefined if a point is cut off. A free end costs nothing to reach from anywhere. */
function measurePoints(
  room: PackedPuzzle,
  cells: Int32Array,
  settings: Settings,
): DistanceMatrix | undefined {
  const pointCount = cells.length;
  const distances = new Int32Array(pointCount * pointCount);
  // From left to right, so that a staircase can settle a pair without a search.
  const { floor } = room;
  const points = [...cells.keys()].filter((point) => cells[point] !== NO_CELL);
  points.sort((one, other) => (cells[one] % floor.stride) - (cells[other] % floor.stride));
  const sortedCells = Int32Array.from(points, (point) => cells[point]);

  for (const [place, from] of points.slice(0, -1).entries()) {
    const row = settings.engine.measureFrom(floor, cells[from], sortedCells.subarray(place + 1));
    if (row.includes(CUT_OFF)) return undefined;
    for (let goal = 0; goal < row.length; goal++) {
      const to = points[place + 1 + goal];
      distances[from * pointCount + to] = distances[to * pointCount + from] = row[goal];
    }
    settings.checkpoint?.();
  }
  return { pointCount, distances };
}

function infeasibleRoom(room: PackedPuzzle, engine: Engine): Infeasible {
  const goals = room.end === NO_CELL ? room.marks : Int32Array.of(...room.marks, room.end);
  return infeasible(room, goals, engine.measureFrom(room.floor, room.start, goals));
}

function resultOf(room: PackedPuzzle, route: string, lowerBound: number, moves = route.length): CleanResult {
  return {
    status: statusOf({ moves, lowerBound }),
    moves,
    lowerBound,
    route,
    order: firstVisits(room, route),
  };
}
