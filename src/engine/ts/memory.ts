// In JavaScript a kernel's arrays are ordinary typed arrays, and the garbage collector releases them.
import { newWords } from '../../puzzle/bits.js';
import type { Block, KernelMemory } from '../memory.js';

/** As in assembly/memory.ts, with the element type as an argument. An `i64` is a plain number, and a lane a word. */
export function reserve(type: 'i32' | 'Lane' | 'i64' | 'f64' | 'u8' | 'bool', count: number): Block {
  if (type === 'i32' || type === 'Lane') return newWords(count);
  return type === 'i64' || type === 'f64' ? new Float64Array(count) : new Uint8Array(count);
}

export { reserve as reserveLasting };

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
