// The searches that both engines offer in the same form, and the memory in which their arrays lie.

/** An array that a kernel can use: a byte offset in WebAssembly, and the array itself in JavaScript. */
export type Block = number | Int32Array | Float64Array;

export interface KernelMemory {
  /** A reserved block may hold anything at first. */
  reserveWords(count: number): Block;
  reserveFloats(count: number): Block;
  /** Reserves a block with a copy of the values. */
  putWords(values: ArrayLike<number>): Block;
  writeWords(block: Block, values: ArrayLike<number>): void;
  readWord(block: Block, index: number): number;
  /** Returns a copy. */
  readWords(block: Block, count: number): Int32Array;
  /** Returns an array that starts with the block's floats. If they must be copied, they go to `buffer`. */
  readFloats(block: Block, count: number, buffer: Float64Array): Float64Array;
  /** Releases this block and all later ones. They can still be read until something else is reserved. */
  rewindTo(block: Block): void;
}

/** The exports of assembly/portable/searches.ts, where each is described, and `extendGroupTable`. */
export type SearchKernels = {
  orderShortList(distances: Block, pointCount: number, order: Block): number | boolean;

  beginLocalSearch(distances: Block, pointCount: number, order: Block, neighbours: Block): void;
  restartLocalSearch(): void;
  shortenOrder(first: number, end: number): number;
  kickOrder(kicks: number): number;

  beginOneTrees(distances: Block, pointCount: number, surcharges: Block, parents: Block, order: Block): void;
  addToLeg(one: number, other: number, change: number): void;
  ascend(rounds: number, stepSize: number, cutoff: number): number;

  beginInverse(capacity: number, row: Block, column: Block, norms: Block): void;
  extendInverse(kept: number, count: number): void;
  readInverseRow(row: number): void;
  sumInverseColumns(columns: Block, count: number, factor: number): void;
  replaceInverseRow(row: number, unitColumn: number, rows: Block, count: number): void;
  pivotInverse(row: number): void;
  beginInverseTrial(): void;
  undoInverseTrial(): void;

  extendGroupTable(
    table: Block,
    distances: Block,
    pointCount: number,
    firsts: Block,
    home: number,
    firstSet: number,
    endSet: number,
  ): void;
  beginGroupSearch(
    distances: Block,
    pointCount: number,
    firsts: Block,
    groupCount: number,
    table: Block,
    tableGroups: number,
  ): void;
  advanceGroupSearch(cutoff: number): number;

  loadKeyGraph(
    nodeCount: number,
    gives: Block,
    needs: Block,
    serves: Block,
    isHub: Block,
    firstEdges: Block,
    edgeEnds: Block,
    edgeLengths: Block,
  ): void;
  beginKeySearch(
    targetCount: number,
    sameRank: Block,
    openLengths: Block,
    homeCount: number,
    starts: Block,
    startCount: number,
  ): void;
  advanceKeySearch(cutoff: number): number;

  leastEstimate(): number;
  countStates(): number;
  pointOfState(state: number): number;
  parentOfState(state: number): number;
};
