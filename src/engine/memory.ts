// The memory in which a kernel's arrays lie. Each engine has its own kind.

/** An array that a kernel can use: a byte offset in WebAssembly, and the array itself in JavaScript. */
export type Block = number | Int32Array | Float64Array | Uint8Array;

export interface KernelMemory {
  /** A reserved block may hold anything at first. */
  reserveWords(count: number): Block;
  /** Reserves a block with a copy of the values. */
  putWords(values: ArrayLike<number>): Block;
  writeWords(block: Block, values: ArrayLike<number>): void;
  readWord(block: Block, index: number): number;
  /** Returns a copy. */
  readWords(block: Block, count: number): Int32Array;
  /** Returns an array that starts with the block's floats. It lasts until anything is reserved. */
  viewFloats(block: Block, count: number): Float64Array;
  /** Releases this block and all later ones. They can still be read until something else is reserved. */
  rewindTo(block: Block): void;
  /** One puzzle may begin many tables and best-first searches, so each takes the memory of the last. */
  beginTemporary(): void;
  /** What is reserved next must outlast those, so the last one's memory is not used again. */
  beginLasting(): void;
}
