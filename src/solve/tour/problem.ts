// The generalised travelling salesman problem: the shortest tour through one point of each group.
//
//   an open tour     START ── { a a } ── { b b b } ── { c } ── FINISH
//   a round trip     { s s } ── { a a } ── { b b b } ── { c } ── the same s again
//
// Nothing in this folder knows a grid. Lengths are whole numbers, and a leg that no walk can take is FAR. Going by
// way of another point is never shorter than going straight. That holds from START to FINISH too, since leaving
// groups out must give a lower bound. A problem is plain if it is symmetric, and each group has one point.
import { FAR } from '../../engine/constants.js';
import type { DistanceMatrix } from '../../engine/tours.js';
import { isPauseDue } from '../pace.js';

/** The last point is the end, and is in no group. It is FINISH, or on a round trip a copy of point 0. */
export interface TourProblem extends DistanceMatrix {
  /** Each group is a run of points. On an open tour, group 0 is START alone. */
  groups: number[][];
  /** For the end it is one past the last group. */
  groupOf: number[];
  isRoundTrip: boolean;
  /** A leg may differ from the leg back. */
  isDirected: boolean;
}

/** A point of each group, and then FINISH or the first point again. A round trip may begin at any of its points. */
export type Tour = number[];

/** Numbers the points in turn, for groups of these sizes. */
export function problemOf(sizes: number[], distances: Int32Array, isRoundTrip: boolean): TourProblem {
  const groups: number[][] = [];
  const groupOf: number[] = [];
  for (const size of sizes) {
    const points: number[] = [];
    while (points.length < size) points.push(groupOf.push(groups.length) - 1);
    groups.push(points);
  }
  return {
    pointCount: groupOf.push(groups.length),
    distances,
    groups,
    groupOf,
    isRoundTrip,
    isDirected: false,
  };
}

export function plainProblemOf({ pointCount, distances }: DistanceMatrix, isRoundTrip: boolean): TourProblem {
  return problemOf(new Array(pointCount - 1).fill(1), distances, isRoundTrip);
}

/** Whether the problem is plain, and so is the textbook symmetric travelling salesman problem. */
export function isSymmetricTsp(problem: TourProblem): boolean {
  return !problem.isDirected && !hasChoices(problem);
}

export function hasChoices({ groups, pointCount }: TourProblem): boolean {
  return groups.length < pointCount - 1;
}

/** The last point of a tour whose first is `home`. */
export function finishOf({ isRoundTrip, pointCount }: TourProblem, home: number): number {
  return isRoundTrip ? home : pointCount - 1;
}

/** The same round trip, from another of its places. */
export function rotated(tour: Tour, place: number): Tour {
  return tour.slice(place, -1).concat(tour.slice(0, place + 1));
}

export function distance({ pointCount, distances }: DistanceMatrix, from: number, to: number): number {
  return distances[from * pointCount + to];
}

export function distancesFrom({ pointCount, distances }: DistanceMatrix, point: number): Int32Array {
  return distances.subarray(point * pointCount, (point + 1) * pointCount);
}

export function lengthOf(matrix: DistanceMatrix, tour: Tour): number {
  let length = 0;
  for (let place = 1; place < tour.length; place++) length += distance(matrix, tour[place - 1], tour[place]);
  return length;
}

/** The distances between these points, which it numbers as they are listed. */
export function* submatrix(matrix: DistanceMatrix, points: number[]): Generator<undefined, DistanceMatrix> {
  const pointCount = points.length;
  const distances = new Int32Array(pointCount * pointCount);
  for (let from = 0; from < pointCount; from++) {
    pick(distancesFrom(matrix, points[from]), points, distances, from * pointCount);
    if (isPauseDue(from, pointCount)) yield;
  }
  return { pointCount, distances };
}

function pick(row: Int32Array, points: number[], picked: Int32Array, first: number): void {
  for (let place = 0; place < points.length; place++) picked[first + place] = row[points[place]];
}

/** A problem with a point for each group, in which two groups are as near as their nearest points. */
export function* nearestPointsProblem(problem: TourProblem): Generator<undefined, TourProblem> {
  const { groups, groupOf, isRoundTrip } = problem;
  const end = groups.length;
  const matrix = { pointCount: end + 1, distances: new Int32Array((end + 1) ** 2).fill(FAR) };
  for (let point = 0; point < problem.pointCount; point++) {
    lowerTo(distancesFrom(matrix, groupOf[point]), distancesFrom(problem, point), groupOf);
    if (isPauseDue(point, problem.pointCount)) yield;
  }
  if (isRoundTrip) copyFirstPointToEnd(matrix);
  return { ...plainProblemOf(matrix, isRoundTrip), isDirected: problem.isDirected };
}

/** For each point, a row with the distance to it from every other. */
export function* arrivalsOf({
  pointCount,
  distances,
  isDirected,
}: TourProblem): Generator<undefined, Int32Array> {
  const arrivals = isDirected ? new Int32Array(distances.length) : distances;
  for (let from = 0; from < pointCount && isDirected; from++) {
    for (let to = 0; to < pointCount; to++)
      arrivals[to * pointCount + from] = distances[from * pointCount + to];
    if (isPauseDue(from, 4 * pointCount)) yield;
  }
  return arrivals;
}

function lowerTo(toGroups: Int32Array, toPoints: Int32Array, groupOf: number[]): void {
  for (let point = 0; point < toPoints.length; point++) {
    toGroups[groupOf[point]] = Math.min(toGroups[groupOf[point]], toPoints[point]);
  }
}

export function copyFirstPointToEnd({ pointCount, distances }: DistanceMatrix): void {
  const end = pointCount - 1;
  for (let point = 0; point < end; point++)
    distances[point * pointCount + end] = distances[point * pointCount];
  distances.copyWithin(end * pointCount, 0, pointCount);
}
