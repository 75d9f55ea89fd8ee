// What the portable kernels need from JavaScript. assembly/platform.ts describes it.

type Numbers = Int32Array | Float64Array | Uint8Array;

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
