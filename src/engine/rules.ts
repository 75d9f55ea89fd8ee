// The kernels behind src/solve/clean/rules/.
import { BestFirstSearch } from './best-first.js';
import type { Block } from './memory.js';
import type { TourKernels } from './tours.js';

export interface RuleKernels {
  /** It comes before any other call on the workspace. Only WebAssembly has it: its twin is the solver's dijkstra.ts. */
  loadMoves?(moves: MoveTable): MoveSearch;
}

/** The legal moves of a floor and their prices, which are whole numbers. It is never changed. */
export interface MoveTable {
  directionCount: number;
  /** For each direction (see constants.ts), the cells that such a move may enter, in the layout of the floor. */
  entries: Int32Array;
  /** A move's price is the cost of the cell that it enters, over `unit`, times `straight` or `diagonal`. */
  costs?: Int32Array;
  unit: number;
  straight: number;
  diagonal: number;
  /** The least cost of a floor cell, over `unit`. */
  lightest: number;
  /** No shortest way is longer. */
  longestWay: number;
}

export interface MoveSearch {
  /** A way may begin or end on these cells, but never pass through one. They replace the last ones. */
  setBarriers(cells: number[]): void;
  /** For each list of goals, a row with the length from each origin to the nearest of them, TOO_LONG or FAR. */
  measureTo(goalLists: number[][], origins: number[]): Int32Array;
  /** The letters of a shortest way, which goes straight on wherever it can. There must be a way. */
  walk(origin: number, goal: number): Uint8Array;
}

/** A graph of the cells that matter to a room with doors, and up to 32 targets on it, which are in order of rank. */
export interface KeyQuery {
  // For each node: the keys that lie there, the key that its door needs, and the targets that it serves.
  gives: number[];
  needs: number[];
  serves: number[];
  /** 1 if a way may go on from the node. Edges pass through all the others. */
  isHub: number[];
  /** A node's edges run from its entry here up to the next. */
  firstEdges: number[];
  edgeEnds: Int32Array;
  edgeLengths: Int32Array;
  /** For each target, all those of its rank. */
  sameRank: number[];
  starts: number[];
  /** A round trip has a home for each start, and any other walk has one. */
  homeCount: number;
  /**
   * The lengths with every door open. There is a row for each node and then each target. It has the way to each
   * target, and then to the finish for each home. Between two targets it has the shorter of the two ways.
   */
  openLengths: Int32Array;
}

/** It finds the nodes where something is gained, from the last back to the start. A point is `home * nodes + node`. */
export function beginKeySearch({ portable, memory }: TourKernels, query: KeyQuery): BestFirstSearch {
  const { gives, needs, serves, isHub, firstEdges, edgeEnds, edgeLengths } = query;
  const { sameRank, openLengths, homeCount, starts } = query;
  const put = (words: ArrayLike<number>): Block => memory.putWords(words);
  memory.beginTemporary();
  portable.loadKeyNodes(gives.length, put(gives), put(needs), put(serves), put(isHub));
  portable.loadKeyEdges(put(firstEdges), put(edgeEnds), put(edgeLengths));
  portable.loadKeyTargets(sameRank.length, put(sameRank), put(openLengths), homeCount);
  portable.beginKeySearch(put(starts), starts.length);
  return new BestFirstSearch(portable, portable.advanceKeySearch);
}
