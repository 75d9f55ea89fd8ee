// Moves arrays into and out of one instance's memory.
//
// Any kernel may grow that memory, which empties every view of it. So what is read is a copy, unless a
// method's name says that it is a view.
import { newWords } from '../../puzzle/bits.js';
import type { KernelMemory } from '../search-kernels.js';
import type { CommonKernels, Pointer } from './kernels.js';

export class Heap implements KernelMemory {
  private words: Int32Array = new Int32Array(0);
  private floats: Float64Array = new Float64Array(0);
  private bytes: Uint8Array = new Uint8Array(0);

  constructor(private readonly kernels: CommonKernels) {}

  reserveWords(count: number): Pointer {
    return this.kernels.reserveBytes(4 * count);
  }

  reserveFloats(count: number): Pointer {
    return this.kernels.reserveBytes(8 * count);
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

  readFloats(pointer: Pointer, count: number, buffer: Float64Array): Float64Array {
    buffer.set(this.views().floats.subarray(pointer / 8, pointer / 8 + count));
    return buffer;
  }

  readBytes(pointer: Pointer, count: number): Uint8Array {
    return this.views().bytes.slice(pointer, pointer + count);
  }

  viewWords(pointer: Pointer, count: number): Int32Array {
    return this.views().words.subarray(pointer / 4, pointer / 4 + count);
  }

  rewindTo(pointer: Pointer): void {
    this.kernels.rewindTo(pointer);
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
