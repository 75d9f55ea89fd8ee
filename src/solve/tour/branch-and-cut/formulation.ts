// A tour problem as an integer program: a circuit that passes one node of each group, and skips the others.
//
//   a round trip     the end is the start again, so it is left out       start ─ a ─ b ─ c ─ start
//   an open tour     a closing leg of length 0, which all must use       START ─ a ─ b ─ c ─ FINISH ┄ START
//
// Either way the circuits are the tours, and have their lengths. The nodes are the points, numbered along the best
// tour, so that nodes that lie together have runs of numbers.
//
// In a directed problem each point is two nodes, one where legs arrive and one where they leave, and each group is
// two groups. The circuit must join them, which is the transformation of Jonker and Volgenant:
//
//   ── a in ═ a out ── b in ═ b out ──         ═ has length 0, and legs of any other kind are FAR
//
// A node's border is crossed twice or not at all, and a group's exactly twice. Take any set S, and two groups:
//
//        ┌─── S ───────┐
//    g'  │  g      h'  │  h        The circuit passes g' or h', or else it passes g and h, and so crosses S.
//        └─────────────┘           So the borders of S, of G outside S, and of H inside S are crossed twice in all.
//
// Those are the generalised subtour constraints. With each group taken as one node, a circuit passes every node,
// so the cuts of cuts.ts hold too, for sets of whole groups. All others are made here, and their shapes checked.
import { FAR } from '../../../engine/constants.js';
import type { DistanceMatrix } from '../../../engine/tours.js';
import { isPauseDue } from '../../pace.js';
import { type Arc, type Leg, legBetween } from '../legs.js';
import {
  distance,
  distancesFrom,
  problemOf,
  rotated,
  submatrix,
  type Tour,
  type TourProblem,
} from '../problem.js';
import { atLeast, type Cut, enteredAgain, enteredOnce, subtour } from './cuts.js';

export function* formulate(problem: TourProblem, tour: Tour): Generator<undefined, Formulation> {
  const { groups, groupOf, pointCount, isRoundTrip, isDirected } = problem;
  const home = tour.findIndex((point) => groupOf[point] === 0);
  const stops = (isRoundTrip ? rotated(tour, home) : tour).slice(0, -1);
  const inTurn = stops.flatMap((point) => new Array(1 + +isDirected).fill(groups[groupOf[point]]));
  // START is only left, and FINISH only arrived at.
  if (!isRoundTrip) inTurn.splice(0, +isDirected);
  if (!isRoundTrip) inTurn.push([pointCount - 1]);
  const formulation = new Formulation(problem, inTurn, yield* submatrix(problem, inTurn.flat()));
  if (isDirected) yield* formulation.orient();
  return formulation;
}

export class Formulation {
  readonly nodeCount: number;
  readonly groups: number[][];
  readonly groupOf: number[];
  /** The node of FINISH. On a round trip, no node has this number. */
  readonly end: number;
  /** What every circuit must do, beyond what `cutAt` says of each node. */
  readonly demands: Cut[] = [];
  /** The point that each node is. */
  readonly points: number[];
  /** The first node of each point. */
  private readonly nodeOf: number[] = [];

  constructor(
    readonly problem: TourProblem,
    pointGroups: number[][],
    /** It becomes the formulation's own. */
    readonly matrix: DistanceMatrix,
  ) {
    const { isRoundTrip } = problem;
    const sizes = pointGroups.map(({ length }) => length);
    ({ groups: this.groups, groupOf: this.groupOf } = problemOf(sizes, matrix.distances, isRoundTrip));
    this.points = pointGroups.flat();
    this.nodeCount = this.points.length;
    this.end = this.nodeCount - +!isRoundTrip;
    for (const [node, point] of this.points.entries()) this.nodeOf[point] ??= node;
    if (!isRoundTrip) {
      this.demands.push(enteredOnce([0, this.end]));
      distancesFrom(matrix, 0)[this.end] = distancesFrom(matrix, this.end)[0] = 0;
    }
    for (const group of this.groups.filter(({ length }) => length > 1)) {
      this.demands.push(enteredOnce(group));
      for (const node of group) distancesFrom(matrix, node).fill(FAR, group[0], group[0] + group.length);
    }
  }

  /** Gives a directed problem its legs, and demands that the circuit joins each two groups that are one. */
  *orient(): Generator<undefined> {
    const { problem, points, groups, nodeCount, matrix } = this;
    const arrivals = [...points.keys()].filter((node) => !this.isDeparture(node));
    matrix.distances.fill(FAR);
    for (let from = 0; from < nodeCount; from++) {
      for (const to of this.isDeparture(from) ? arrivals : []) {
        const isWithin = problem.groupOf[points[from]] === problem.groupOf[points[to]];
        const isJoint = points[from] === points[to] || (from === 0 && to === this.end);
        const length = isJoint ? 0 : isWithin ? FAR : distance(problem, points[from], points[to]);
        matrix.distances[from * nodeCount + to] = matrix.distances[to * nodeCount + from] = length;
      }
      if (isPauseDue(from, 2 * nodeCount)) yield;
    }
    for (let group = +!problem.isRoundTrip; group + 1 < groups.length; group += 2)
      this.demands.push(enteredOnce([...groups[group], ...groups[group + 1]]));
  }

  private isDeparture(node: number): boolean {
    return this.groupOf[node] % 2 === +this.problem.isRoundTrip;
  }

  get hasOneNodePerGroup(): boolean {
    return this.groups.length === this.nodeCount;
  }

  lengthOf({ lower, higher }: Leg): number {
    return distance(this.matrix, lower, higher);
  }

  /** The legs of the circuit that a tour is. */
  legsOf(tour: Tour): Leg[] {
    const { isDirected, isRoundTrip } = this.problem;
    const nodes = (isRoundTrip ? tour.slice(0, -1) : tour).flatMap((point, place) => {
      const node = this.nodeOf[point];
      const isTwoNodes = isDirected && (isRoundTrip || (place > 0 && node !== this.end));
      return isTwoNodes ? [node, node + this.groups[this.groupOf[node]].length] : node;
    });
    return nodes.map((node, place) => legBetween(node, nodes[(place + 1) % nodes.length]));
  }

  /** Those of the legs that a tour can have, between the problem's points. */
  arcsOf(legs: Leg[]): Arc[] {
    return legs.flatMap((leg) => {
      const [one, other] = [this.points[leg.lower], this.points[leg.higher]];
      if (one === other || this.lengthOf(leg) >= FAR) return [];
      const isForwards = this.problem.isDirected ? this.isDeparture(leg.lower) : one < other;
      return isForwards ? { from: one, to: other } : { from: other, to: one };
    });
  }

  /** How often every circuit crosses the border of one node. */
  cutAt(node: number): Cut {
    return atLeast(this.groups[this.groupOf[node]].length === 1 ? 2 : 0, [[node]]);
  }

  /** The same for a set. */
  cutAround(set: readonly number[]): Cut {
    return (this.isAlwaysCrossed(set) && subtour(set, this.nodeCount)) || atLeast(0, [set]);
  }

  /** The cut of the drawing, for two different groups. */
  cutBetween(set: Set<number>, inner: number, outer: number): Cut | undefined {
    const sets = [
      [...set].sort((one, other) => one - other),
      this.groups[inner].filter((node) => !set.has(node)),
      this.groups[outer].filter((node) => set.has(node)),
    ].filter(({ length }) => length > 0);
    return inner === outer ? undefined : atLeast(2, sets);
  }

  /** A cut whose nodes are groups, restated on the nodes of those groups. */
  spread({ sets, least }: Cut): Cut {
    const spreadSets = sets.map((set) => set.flatMap((group) => this.groups[group]));
    return atLeast(least, spreadSets);
  }

  /** Two decisions that between them hold every circuit. */
  splitOn(set: readonly number[]): Cut[] {
    return this.isAlwaysCrossed(set)
      ? [enteredOnce(set), enteredAgain(set)]
      : [{ ...atLeast(0, [set]), most: 0 }, atLeast(2, [set])];
  }

  /** Whether the set holds all of one group, and none of another. */
  isAlwaysCrossed(set: readonly number[]): boolean {
    if (this.hasOneNodePerGroup) return set.length > 0 && set.length < this.nodeCount;
    const counts = new Map<number, number>();
    for (const node of set) counts.set(this.groupOf[node], (counts.get(this.groupOf[node]) ?? 0) + 1);
    return (
      counts.size < this.groups.length &&
      [...counts].some(([group, count]) => count === this.groups[group].length)
    );
  }
}
