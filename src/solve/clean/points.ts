// Restates an errand as a tour problem (../tour/problem.ts), and a tour as the stops of a walk.
//
// A point is a cell of a target, and a target's points are a group. On a round trip the starts are one more group.
// An open walk gets two points of its own: START is as far from a cell as the nearest start is, and FINISH as the
// nearest end. So however many starts and ends there are, they cost two points.
//
// A cell that serves two targets is a point in each, 0 apart. Distances are shortest walks, so stopping at a cell
// that lies on the way costs nothing, and the shortest tour is as long as the shortest walk.
//
// Where turns have a cost, a target's cell is a point for each heading in which the robot can be there.
import { newWords } from '../../puzzle/bits.js';
import { NO_CELL } from '../../puzzle/record.js';
import { finishOf, problemOf, rotated, type Tour, type TourProblem } from '../tour/problem.js';
import type { Places } from './places.js';
import { cellOfPose } from './turns/pose.js';

export const START = 0;

export interface Lengths {
  /** The length from each origin to the goal, or FAR. */
  lengthsTo(origins: number[], goal: number): Int32Array;
  /** The first of the goals that are nearest to the origin. */
  nearestGoal(origin: number, goals: number[]): number;
}

export class Points {
  /** A metric fills in its distances. */
  readonly problem: TourProblem;
  /** The cell of each point but the end. */
  readonly cells: number[];
  /** The same with their headings, where turns have a cost. */
  readonly poses: number[] = [];
  /** The group on which the walk starts. */
  private readonly startGroup: number;

  /** There must be a target, and each must have a cell. With ranks, target i is group i + 1. */
  constructor(
    readonly places: Places,
    posesOn?: (cell: number) => number[],
  ) {
    const { starts, roundTrip, ranks } = places;
    const targets = posesOn ? places.targets.map((cells) => cells.flatMap(posesOn)) : places.targets;
    const first = roundTrip ? starts : [NO_CELL];
    // A round trip is tried from each point of its first group, so that is the smallest. But a turn is free
    // only at the start, and a bound may leave out any group but the first.
    const lists = first.length > 0 ? [first, ...targets] : targets;
    if (first.length > 1 && !ranks && !posesOn) lists.sort((one, other) => one.length - other.length);
    for (const list of lists) for (const pose of list) this.poses.push(pose);
    this.cells = posesOn ? this.poses.map(cellOfPose) : this.poses;
    this.startGroup = Math.max(0, lists.indexOf(first));
    const sizes = lists.map(({ length }) => length);
    this.problem = problemOf(sizes, newWords((this.cells.length + 1) ** 2), roundTrip);
  }

  /** The poses at which a walk along the tour stops, from its start to its end. */
  stopsOf(tour: Tour, metric: Lengths): number[] {
    const { problem, poses } = this;
    if (problem.isRoundTrip) {
      const home = tour.findIndex((point) => problem.groupOf[point] === this.startGroup);
      return rotated(tour, home).map((point) => poses[point]);
    }
    const stops = tour.slice(1, -1).map((point) => poses[point]);
    return withStartAndEnd(this.places, stops, metric);
  }

  /** The tour that takes each group at the first of these stops that serves it. */
  tourAlong(stops: number[]): Tour {
    const { problem, cells } = this;
    const turns = new Map(stops.map((cell, turn): [number, number] => [cell, turn]).reverse());
    turns.set(NO_CELL, -1);
    const turnOf = (point: number): number => turns.get(cells[point]) ?? stops.length;
    const inTurn = (points: number[]): number[] =>
      [...points].sort((one, other) => turnOf(one) - turnOf(other));
    const points = inTurn(problem.groups.map((group) => inTurn(group)[0]));
    return [...points, finishOf(problem, points[0])];
  }
}

/** The stops, after the start that is nearest to the first, and before the end that is nearest to the last. */
export function withStartAndEnd({ starts, ends }: Places, stops: number[], metric: Lengths): number[] {
  const start = starts.length > 1 ? [nearestOrigin(metric, starts, stops[0])] : starts;
  const end = ends.length > 1 ? [metric.nearestGoal(stops[stops.length - 1], ends)] : ends;
  return [...start, ...stops, ...end];
}

export function nearestOrigin(metric: Lengths, origins: number[], goal: number): number {
  const lengths = metric.lengthsTo(origins, goal);
  return origins[lengths.indexOf(lengths.reduce((one, other) => Math.min(one, other)))];
}
