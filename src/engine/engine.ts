// What an engine computes. Each kernel has one file of the same name in assembly/ and in ./ts/.
//
// Results are the caller's to keep. A search that is handed out lasts until the engine's next call.
import type { PackedPuzzle } from '../puzzle/batch.js';
import type { Floor } from '../puzzle/floor.js';

export interface Engine {
  readonly name: 'wasm' | 'ts';
  /** How many small rooms make a call that is worth its overhead, yet over in a few milliseconds. */
  readonly roomsPerCall: number;

  /** Solves the records at `offsets`, which rise. `orders` has HELD_KARP_TARGETS places for each room. */
  solveSmallRooms(words: Int32Array, offsets: Int32Array, withOrders: boolean): SmallRoomAnswers;
  /** The distance from `source` to each goal, or CUT_OFF. Goals to its right are the quickest. */
  measureFrom(floor: Floor, source: number, goals: Int32Array): Int32Array;
  /** The letters of a shortest walk through `stops` in turn, which has at most `maxMoves`. */
  walkThrough(floor: Floor, stops: ArrayLike<number>, maxMoves: number): string;
  /** The letters of a shortest route, by the direct method, or undefined if there is none. */
  searchStates(room: PackedPuzzle): string | undefined;
  /** The shortest order of up to HELD_KARP_TARGETS targets. */
  heldKarp(matrix: DistanceMatrix): Order;
  beginOrdering(matrix: DistanceMatrix): OrderingSearch;
  /** The answer for a 5 × 5 board with no walls and up to 5 pieces, given as bit 5y + x for each. */
  judgeBoardMoves(board: number): number;
  /** The pieces must all reach each other. */
  beginPlacement(floor: Floor, pieces: Int32Array, keepSearching: KeepSearching): PlacementSearch;
}

export interface SmallRoomAnswers {
  moves: Int32Array;
  orders: Int32Array;
}

/** Point 0 is the start, the last point is the end, and the targets lie between. */
export interface DistanceMatrix {
  pointCount: number;
  distances: Int32Array;
}

export interface Order {
  moves: number;
  /** The targets' points, as they are visited. */
  points: Int32Array;
}

export interface OrderingSearch {
  /** Runs the local search for some more kicks, and returns the best order that it has found. */
  kick(kicks: number): Order;
  /** Raises the 1-tree bound on the orders that keep to `legs`. */
  ascend(legs: Int32Array, penalties: Float64Array, ascent: Ascent): Relaxation;
}

export interface Ascent {
  rounds: number;
  stepSize: number;
  /** The ascent stops once the bound is above this. Only `bound` then means anything. */
  cutoff: number;
}

export interface Relaxation {
  bound: number;
  /** The penalties that give that bound. */
  penalties: Float64Array;
  /** Indices into `legs`, and one -1. */
  treeLegs: Int32Array;
  /** For each leg, the rounds in which the tree had it. */
  uses: Int32Array;
  /** For each leg, how far the bound rises if it is forced into the tree, or out. Past the cutoff, inexact. */
  slacks: Float64Array;
}

/** Told the best cost so far, every millisecond or so. */
export type KeepSearching = (bestCost: number) => boolean;

export interface PlacementSearch {
  /** Each cell's total distance to the pieces, or CUT_OFF. */
  totals: Int32Array;
  /** Tries every placement that covers `anchor` and no earlier anchor. Returns the best cost so far. */
  placeAround(anchor: number): number;
  /** The cell for each piece in the best placement. */
  bestGoals(): Int32Array;
}
