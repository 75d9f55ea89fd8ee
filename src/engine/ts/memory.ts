// In JavaScript a kernel's arrays are ordinary typed arrays, and the garbage collector releases them.
import { newWords } from '../../puzzle/bits.js';
import type { KernelMemory } from '../memory.js';

function putWords(values: ArrayLike<number>): Int32Array {
  const block = newWords(values.length);
  block.set(values);
  return block;
}

export const typedArrays: KernelMemory = {
  reserveWords: newWords,
  putWords,
  writeWords: (block: Int32Array, values) => block.set(values),
  readWord: (block: Int32Array, index) => block[index],
  readWords: (block: Int32Array, count) => putWords(block.subarray(0, count)),
  viewFloats: (block: Float64Array) => block,
  rewindTo() {},
  beginTemporary() {},
  beginLasting() {},
};
