// Moves arrays into and out of one instance's memory.
//
// Any kernel may grow that memory, which empties every view of it. So what is read is a copy, unless a
// method's name says that it is a view.
import type { BoardKernels, RoomKernels } from '../../../build/kernels.js';
import { newWords } from '../../puzzle/bits.js';
import type { KernelMemory } from '../memory.js';

/** A byte offset into the module's memory. */
export type Pointer = number;
/** What both modules export. */
export type CommonKernels = RoomKernels | BoardKernels;

export class Heap implements KernelMemory {
  private words: Int32Array = new Int32Array(0);
  private floats: Float64Array = new Float64Array(0);
  private bytes: Uint8Array = new Uint8Array(0);
  /** Where the last temporary blocks start, as long as nothing that is still needed lies above them. */
  private temporary?: Pointer;

  constructor(private readonly kernels: CommonKernels) {}

  reserveWords(count: number): Pointer {
    return this.kernels.reserveBytes(4 * count);
  }

  putWords(values: ArrayLike<number>): Pointer {
    const pointer = this.reserveWords(values.length);
    this.writeWords(pointer, values);
    return pointer;
  }

  writeWords(pointer: Pointer, values: ArrayLike<number>): void {
    const { words } = this.views();
    // For a plain array, a loop is quicker than `set`.
    if (!Array.isArray(values)) words.set(values, pointer / 4);
    else
      for (let index = 0, first = pointer / 4; index < values.length; index++)
        words[first + index] = values[index];
  }

  writeBytes(pointer: Pointer, values: Uint8Array): void {
    this.views().bytes.set(values, pointer);
  }

  readWord(pointer: Pointer, index: number): number {
    return this.views().words[pointer / 4 + index];
  }

  readWords(pointer: Pointer, count: number): Int32Array {
    const { words } = this.views();
    const copy = newWords(count);
    for (let index = 0, first = pointer / 4; index < count; index++) copy[index] = words[first + index];
    return copy;
  }

  readBytes(pointer: Pointer, count: number): Uint8Array {
    return this.views().bytes.slice(pointer, pointer + count);
  }

  viewWords(pointer: Pointer, count: number): Int32Array {
    return this.views().words.subarray(pointer / 4, pointer / 4 + count);
  }

  viewFloats(pointer: Pointer, count: number): Float64Array {
    return this.views().floats.subarray(pointer / 8, pointer / 8 + count);
  }

  rewindTo(pointer: Pointer): void {
    this.kernels.rewindTo(pointer);
  }

  beginTemporary(): void {
    if (this.temporary) this.rewindTo(this.temporary);
    this.temporary = this.reserveWords(0);
  }

  beginLasting(): void {
    this.temporary = undefined;
  }

  private views(): this {
    if (this.words.length === 0) {
      const { buffer } = this.kernels.memory;
      this.words = new Int32Array(buffer);
      this.floats = new Float64Array(buffer);
      this.bytes = new Uint8Array(buffer);
    }
    return this;
  }
}
