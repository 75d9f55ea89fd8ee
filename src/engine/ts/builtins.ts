// AssemblyScript's built-in functions, for the portable kernels. scripts/portable.ts maps the others to `Math`.
export { countBits as popcnt, lowestBit as ctz } from '../../puzzle/bits.js';

export function i32(value: number): number {
  return value | 0;
}

export function u32(value: number): number {
  return value >>> 0;
}

/** Stands for the casts and hints that mean nothing in JavaScript. The bundler removes its calls. */
export function unchanged<Value>(value: Value): Value {
  return value;
}

export function assert(condition: boolean, message: string): void {
  if (!condition) throw new Error(message);
}
