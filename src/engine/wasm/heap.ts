// Copies arrays into and out of the module's memory. No view of that memory leaves this file.
import type { Kernels, Pointer } from './kernels.js';

export class Heap {
  private words: Int32Array = new Int32Array(0);
  private floats: Float64Array = new Float64Array(0);
  private bytes: Uint8Array = new Uint8Array(0);
  private readonly decoder = new TextDecoder();

  constructor(private readonly kernels: Kernels) {}

  reserveWords(count: number): Pointer {
    return this.kernels.reserveBytes(4 * count);
  }

  reserveFloats(count: number): Pointer {
    return this.kernels.reserveBytes(8 * count);
  }

  /** Reserves and writes. */
  putWords(values: ArrayLike<number>): Pointer {
    const pointer = this.reserveWords(values.length);
    this.writeWords(pointer, values);
    return pointer;
  }

  writeWords(pointer: Pointer, values: ArrayLike<number>): void {
    this.views().words.set(values, pointer / 4);
  }

  writeFloats(pointer: Pointer, values: Float64Array): void {
    this.views().floats.set(values, pointer / 8);
  }

  readWords(pointer: Pointer, count: number): Int32Array {
    return this.views().words.slice(pointer / 4, pointer / 4 + count);
  }

  readFloats(pointer: Pointer, count: number): Float64Array {
    return this.views().floats.slice(pointer / 8, pointer / 8 + count);
  }

  readLetters(pointer: Pointer, count: number): string {
    return this.decoder.decode(this.views().bytes.subarray(pointer, pointer + count));
  }

  /** Any kernel may grow the memory, which empties every view of it. */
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
