// The part of a room's workspace that is the same in both engines, since they run the same searches.
import { BestFirstSearch } from './best-first.js';
import { Inverse } from './inverse.js';
import type { KeyQuery } from './rules.js';
import type { Block, KernelMemory, SearchKernels } from './search-kernels.js';
import {
  type DistanceMatrix,
  GroupTable,
  LocalSearch,
  OneTrees,
  type Ordering,
  type TourKernels,
} from './tours.js';

export abstract class SearchWorkspace implements TourKernels {
  protected abstract readonly kernels: SearchKernels;
  protected abstract readonly memory: KernelMemory;
  /** Where the last table or best-first search starts, as long as nothing that is still needed lies above it. */
  protected lastSearch?: Block;

  orderShortList({ pointCount, distances }: DistanceMatrix): Int32Array | undefined {
    const { kernels, memory } = this;
    const order = memory.reserveWords(pointCount - 2);
    const isProven = kernels.orderShortList(memory.putWords(distances), pointCount, order);
    memory.rewindTo(order);
    return isProven ? memory.readWords(order, pointCount - 2) : undefined;
  }

  beginOrdering({ pointCount, distances }: DistanceMatrix): Ordering {
    const { kernels, memory } = this;
    this.lastSearch = undefined;
    const matrix = memory.putWords(distances);
    return {
      localSearch: new LocalSearch(kernels, memory, matrix, pointCount),
      oneTrees: new OneTrees(kernels, memory, matrix, pointCount),
      load: (other) => memory.writeWords(matrix, other.distances),
    };
  }

  beginInverse(capacity: number): Inverse {
    this.lastSearch = undefined;
    return new Inverse(this.kernels, this.memory, capacity);
  }

  beginGroupTable(matrix: DistanceMatrix, firsts: number[]): GroupTable {
    this.dropLastSearch();
    return new GroupTable(this.kernels, this.memory, matrix, firsts);
  }

  beginKeySearch(query: KeyQuery): BestFirstSearch {
    const { kernels, memory } = this;
    const { gives, needs, serves, isHub, firstEdges, edgeEnds, edgeLengths } = query;
    const { sameRank, openLengths, homeCount, starts } = query;
    const put = (words: ArrayLike<number>): Block => memory.putWords(words);
    this.dropLastSearch();
    kernels.loadKeyGraph(
      gives.length,
      put(gives),
      put(needs),
      put(serves),
      put(isHub),
      put(firstEdges),
      put(edgeEnds),
      put(edgeLengths),
    );
    kernels.beginKeySearch(
      sameRank.length,
      put(sameRank),
      put(openLengths),
      homeCount,
      put(starts),
      starts.length,
    );
    return new BestFirstSearch(kernels, kernels.advanceKeySearch);
  }

  /** One puzzle may begin many tables and best-first searches, so each takes the memory of the last. */
  private dropLastSearch(): void {
    if (this.lastSearch) this.memory.rewindTo(this.lastSearch);
    this.lastSearch = this.memory.reserveWords(0);
  }
}
