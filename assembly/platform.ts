// What the portable kernels need from WebAssembly. src/engine/ts/platform.ts has the same for JavaScript.
import { MinHeap } from './heap';
import { reserve, reserveLasting, Span } from './memory';

// A reserved array belongs to the current puzzle, and may hold anything at first.

export function reserveInts(count: i32): Span<i32> {
  return reserve<i32>(count);
}

export function reserveLongs(count: i32): Span<i64> {
  return reserve<i64>(count);
}

export function reserveFloats(count: i32): Span<f64> {
  return reserve<f64>(count);
}

export function reserveFlags(count: i32): Span<bool> {
  return reserve<bool>(count);
}

// A lasting array is a constant of its module, and holds zeros at first.

export function lastingInts(count: i32): Span<i32> {
  return reserveLasting<i32>(count);
}

export function lastingLongs(count: i32): Span<i64> {
  return reserveLasting<i64>(count);
}

export function lastingBytes(count: i32): Span<u8> {
  return reserveLasting<u8>(count);
}

export function newHeap(): MinHeap {
  return MinHeap.create();
}

export function clear<T>(array: Span<T>, first: i32, end: i32): void {
  array.from(first).clear(end - first);
}

/** Copies a range to the same place in another array. */
export function copy<T>(target: Span<T>, source: Span<T>, first: i32, end: i32): void {
  target.from(first).copy(source.from(first), end - first);
}

/** The low 32 bits of the product. */
export function imul(one: i32, other: i32): i32 {
  return one * other;
}

/** Clears the bits of a mask that is below 2^31. */
export function withoutBits(value: i64, mask: i32): i64 {
  return value & ~i64(mask);
}
