// The kernels behind src/solve/tour/, which know only distances. Most keep their state between calls.
import { BestFirstSearch } from './best-first.js';
import { NEIGHBOUR_COUNT } from './constants.js';
import type { Inverse } from './inverse.js';
import type { Block, KernelMemory, SearchKernels } from './search-kernels.js';

/** Point 0 is the start, the last point is the end, and the targets lie between. */
export interface DistanceMatrix {
  pointCount: number;
  /** A row for each point, with its distance to every other. */
  distances: Int32Array;
}

export interface TourKernels {
  /**
   * The points between the first and the last, of which there are up to HELD_KARP_TARGETS, in their best order.
   * Without SIMD it would be no quicker than a group table.
   */
  heldKarp?(matrix: DistanceMatrix): Int32Array;
  /** The same for 1 to SHORT_LIST_TARGETS points, where each leg is as long both ways. It may give up. */
  orderShortList(matrix: DistanceMatrix): Int32Array | undefined;
  /** The points of the group with bit g are those from `firsts[g]` up to `firsts[g + 1]`. */
  beginGroupTable(matrix: DistanceMatrix, firsts: number[]): GroupTable;
  beginOrdering(matrix: DistanceMatrix): Ordering;
  /** For a simplex basis of up to `capacity` rows. */
  beginInverse(capacity: number): Inverse;
}

/** A row of the table is written in whole vectors, so the last may run on by this many words. */
const SPARE_WORDS = 4;

/** The shortest ways from one point through a point of each group in a set, which has a bit for each group. */
export class GroupTable {
  private readonly pointCount: number;
  private readonly groupCount: number;
  private readonly distances: Block;
  private readonly firsts: Block;
  private readonly table: Block;

  constructor(
    private readonly kernels: SearchKernels,
    private readonly memory: KernelMemory,
    { pointCount, distances }: DistanceMatrix,
    firsts: number[],
  ) {
    this.pointCount = pointCount;
    this.groupCount = firsts.length - 1;
    this.distances = memory.putWords(distances);
    this.firsts = memory.putWords(firsts);
    this.table = memory.reserveWords((pointCount << this.groupCount) + SPARE_WORDS);
  }

  /** Works out the ways through each set from `firstSet` up to `endSet`. Sets go in turn, from 0. */
  extend(home: number, firstSet: number, endSet: number): void {
    this.kernels.extendGroupTable(
      this.table,
      this.distances,
      this.pointCount,
      this.firsts,
      home,
      firstSet,
      endSet,
    );
  }

  /** The length of the way through the set and on to the point, which is at most FAR. */
  lengthTo(set: number, point: number): number {
    return this.memory.readWord(this.table, set * this.pointCount + point);
  }

  /**
   * Begins on the shortest way from point 0, through these groups, to the last point. They start with the table's
   * own, and are at most 32. The table must be full, with its home at point 0. The way leaves that point out.
   */
  beginSearch(allFirsts: number[]): BestFirstSearch {
    const { kernels, distances, pointCount, table, groupCount } = this;
    const firsts = this.memory.putWords(allFirsts);
    kernels.beginGroupSearch(distances, pointCount, firsts, allFirsts.length - 1, table, groupCount);
    return new BestFirstSearch(kernels, kernels.advanceGroupSearch);
  }
}

/** The kernels for one matrix of distances. */
export interface Ordering {
  readonly localSearch: LocalSearch;
  readonly oneTrees: OneTrees;
  /** Replaces the distances by others, of as many points. The local search must then restart. */
  load(matrix: DistanceMatrix): void;
}

export class LocalSearch {
  private readonly ring: Block;
  private readonly neighbours: Block;

  constructor(
    private readonly kernels: SearchKernels,
    private readonly memory: KernelMemory,
    distances: Block,
    private readonly pointCount: number,
  ) {
    this.ring = memory.reserveWords(pointCount);
    this.neighbours = memory.reserveWords(pointCount * NEIGHBOUR_COUNT);
    kernels.beginLocalSearch(distances, pointCount, this.ring, this.neighbours);
  }

  /** Starts again from an order of all the points. `neighbours`, if they change, are NEIGHBOUR_COUNT for each. */
  restart(order: Int32Array, neighbours?: ArrayLike<number>): void {
    this.memory.writeWords(this.ring, order);
    if (neighbours) this.memory.writeWords(this.neighbours, neighbours);
    this.kernels.restartLocalSearch();
  }

  /** Tries to shorten the order at the points numbered `first` up to `end`, and returns its length. */
  shorten(first: number, end: number): number {
    return this.kernels.shortenOrder(first, end);
  }

  /** Goes on for some more kicks, and returns the order's length, which never grows. */
  kick(kicks: number): number {
    return this.kernels.kickOrder(kicks);
  }

  /** All the points, as a ring that may start anywhere and run either way. */
  readRing(): Int32Array {
    return this.memory.readWords(this.ring, this.pointCount);
  }
}

export class OneTrees {
  private readonly surcharges: Block;
  private readonly parents: Block;
  private readonly order: Block;

  constructor(
    private readonly kernels: SearchKernels,
    private readonly memory: KernelMemory,
    distances: Block,
    private readonly pointCount: number,
  ) {
    this.surcharges = memory.reserveWords(pointCount);
    this.parents = memory.reserveWords(pointCount);
    this.order = memory.reserveWords(pointCount);
    kernels.beginOneTrees(distances, pointCount, this.surcharges, this.parents, this.order);
  }

  /** Moves the penalties for some more rounds, and returns the best bound of those rounds. */
  ascend({ rounds, stepSize, cutoff, surcharges, changes }: Ascent): number {
    const { kernels } = this;
    this.memory.writeWords(this.surcharges, surcharges);
    for (const { lower, higher, change } of changes) kernels.addToLeg(lower, higher, change);
    const bound = kernels.ascend(rounds, stepSize, cutoff);
    for (const { lower, higher, change } of changes) kernels.addToLeg(lower, higher, -change);
    return bound;
  }

  /** For each point but the start, the next on its way to the start in the last tree. */
  readParents(): Int32Array {
    return this.memory.readWords(this.parents, this.pointCount);
  }

  /** All the points, as they joined the last tree. If it has no fork, this is the order that it is. */
  readOrder(): Int32Array {
    return this.memory.readWords(this.order, this.pointCount);
  }
}

export interface Ascent {
  rounds: number;
  stepSize: number;
  /** The ascent aims just above this, and stops there. */
  cutoff: number;
  /** For each point, what its leg to the end costs beyond its length. */
  surcharges: ArrayLike<number>;
  changes: readonly LegChange[];
}

/** What is added to one leg's length, for one ascent. */
export interface LegChange {
  lower: number;
  higher: number;
  change: number;
}
