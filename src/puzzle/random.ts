/**
 * Seeded random numbers, from 32-bit integer arithmetic alone, so they are the same on every platform.
 * `gridsolve generate` promises the same puzzles for a seed in every release: never change the sequence.
 *
 * The generator is Chris Doty-Humphrey's sfc32.
 */
export class Random {
  private first = 0;
  private second: number;
  private third: number;
  private counter = 1;

  /** Any whole number from 0 to 2^53 - 1. */
  constructor(seed: number) {
    this.second = seed | 0;
    this.third = Math.floor(seed / 2 ** 32) | 0;
    // Close seeds start from close states, and need some rounds to drift apart.
    for (let round = 0; round < 15; round++) this.next();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  private next(): number {
    const { first, second, third } = this;
    const result = (first + second + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.first = second ^ (second >>> 9);
    this.second = (third + (third << 3)) | 0;
    this.third = (((third << 21) | (third >>> 11)) + result) | 0;
    return result;
  }
}
