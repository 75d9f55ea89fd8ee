// An instance of a module with a floor loaded into it. The floor stays there for the next puzzle.
//
// A call that returns its result has one rhythm: copy in, call, rewind the heap, copy out.
import type { Floor } from '../../puzzle/floor.js';
import { Heap } from './heap.js';
import type { CommonKernels, Pointer } from './kernels.js';

export class FloorInstance<Exports extends CommonKernels> {
  readonly heap: Heap;
  private floor?: Floor;

  constructor(readonly kernels: Exports) {
    this.heap = new Heap(kernels);
  }

  get byteLength(): number {
    return this.kernels.memory.buffer.byteLength;
  }

  /** Releases the last puzzle's memory, and loads the floor unless it is there already. */
  beginPuzzle(floor: Floor): this {
    this.kernels.releaseScratch();
    if (floor !== this.floor) this.loadFloor(floor);
    return this;
  }

  measureFrom(source: number, goals: ArrayLike<number>): Int32Array {
    const { heap } = this;
    const distances = heap.putWords(goals);
    this.measureInPlace(source, distances, goals.length);
    heap.rewindTo(distances);
    return heap.readWords(distances, goals.length);
  }

  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array {
    const { kernels, heap } = this;
    const letters = kernels.reserveBytes(maxMoves);
    const moves = kernels.walkThrough(heap.putWords(stops), stops.length, letters);
    heap.rewindTo(letters);
    return heap.readBytes(letters, moves);
  }

  /** It releases everything else in the heap. */
  protected loadFloor(floor: Floor): void {
    this.heap.writeWords(this.kernels.reserveFloor(floor.stride, floor.open.length), floor.open);
    this.kernels.tileFloor();
    this.floor = floor;
  }

  /** Replaces each goal by its distance. */
  protected measureInPlace(source: number, goals: Pointer, goalCount: number): void {
    this.kernels.measureFrom(source, goals, goalCount);
  }
}
