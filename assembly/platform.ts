// What the portable kernels need from WebAssembly. src/engine/ts/platform.ts has the same for JavaScript.
import { Span } from './memory';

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
