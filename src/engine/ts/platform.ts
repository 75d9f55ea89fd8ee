// What the portable kernels need from JavaScript. assembly/platform.ts describes it.
import { newWords } from '../../puzzle/bits.js';
import { MinHeap } from '../../puzzle/heap.js';

type Numbers = Int32Array | Float64Array | Uint8Array;

const newFloats = (count: number): Float64Array => new Float64Array(count);
const newBytes = (count: number): Uint8Array => new Uint8Array(count);

// An `i64` is a plain number here, so the kernels keep theirs below 2^53.
export {
  newBytes as lastingBytes,
  newBytes as reserveFlags,
  newFloats as lastingLongs,
  newFloats as reserveFloats,
  newFloats as reserveLongs,
  newWords as lastingInts,
  newWords as reserveInts,
};

export function newHeap(): MinHeap {
  return new MinHeap();
}

export function clear(array: Numbers, first: number, end: number): void {
  array.fill(0, first, end);
}

export function copy(target: Numbers, source: Numbers, first: number, end: number): void {
  target.set(source.subarray(first, end), first);
}

export function imul(one: number, other: number): number {
  return Math.imul(one, other);
}

export function withoutBits(value: number, mask: number): number {
  return value - (value & mask);
}
