// The kernels behind src/solve/tour/, which know only distances. Most keep their state between calls.
import type { SearchKernels } from '../../build/portable-searches.js';
import type { KernelMemory } from './memory.js';

/** Point 0 is the start, the last point is the end, and the targets lie between. */
export interface DistanceMatrix {
  pointCount: number;
  /** A row for each point, with its distance to every other. */
  distances: Int32Array;
}

export interface TourKernels {
  /** The exports of assembly/portable/searches.ts, where each is described. */
  readonly portable: SearchKernels;
  readonly memory: KernelMemory;
  /**
   * The points between the first and the last, of which there are up to HELD_KARP_TARGETS, in their best order.
   * Without SIMD it would be no quicker than a group table.
   */
  heldKarp?(matrix: DistanceMatrix): Int32Array;
}

/** The best order of the 1 to SHORT_LIST_TARGETS points between the ends of a symmetric matrix, unless it gives up. */
export function orderShortList(
  { portable, memory }: TourKernels,
  { pointCount, distances }: DistanceMatrix,
): Int32Array | undefined {
  const order = memory.reserveWords(pointCount - 2);
  const isProven = portable.orderShortList(memory.putWords(distances), pointCount, order);
  memory.rewindTo(order);
  return isProven ? memory.readWords(order, pointCount - 2) : undefined;
}
