// The twin of assembly/heap.ts, for the portable kernels.
import { MinHeap } from '../../puzzle/heap.js';

export function newHeap(): MinHeap {
  return new MinHeap();
}
