// An instance of a module with a floor loaded into it. The floor stays there for the next puzzle.
//
// A call that returns its result has one rhythm: copy in, call, rewind the heap, copy out.
import type { Floor } from '../../puzzle/floor.js';
import type { Pooled } from '../pool.js';
import { type CommonKernels, Heap, type Pointer } from './heap.js';

export class WasmFloorWorkspace<Exports extends CommonKernels> implements Pooled {
  readonly portable: Exports;
  readonly memory: Heap;
  floor!: Floor;

  constructor(
    protected readonly kernels: Exports,
    readonly close: () => void,
  ) {
    this.portable = kernels;
    this.memory = new Heap(kernels);
  }

  get byteLength(): number {
    return this.kernels.memory.buffer.byteLength;
  }

  /** Releases the last puzzle's memory, and loads the floor unless it is there already. */
  open(floor: Floor): void {
    this.kernels.releaseScratch();
    this.memory.beginLasting();
    if (floor !== this.floor) this.loadFloor(floor);
  }

  measureFrom(source: number, goals: ArrayLike<number>): Int32Array {
    const { memory } = this;
    const distances = memory.putWords(goals);
    this.measureInPlace(source, distances, goals.length);
    memory.rewindTo(distances);
    return memory.readWords(distances, goals.length);
  }

  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array {
    const { kernels, memory } = this;
    const letters = kernels.reserveBytes(maxMoves);
    const moves = kernels.walkThrough(memory.putWords(stops), stops.length, letters);
    memory.rewindTo(letters);
    return memory.readBytes(letters, moves);
  }

  /** It releases everything else in the heap. */
  protected loadFloor(floor: Floor): void {
    this.memory.writeWords(this.kernels.reserveFloor(floor.stride, floor.open.length), floor.open);
    this.kernels.tileFloor();
    this.floor = floor;
  }

  /** Replaces each goal by its distance. */
  protected measureInPlace(source: number, goals: Pointer, goalCount: number): void {
    this.kernels.measureFrom(source, goals, goalCount);
  }
}
