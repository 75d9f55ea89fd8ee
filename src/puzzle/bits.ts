/** The index of the lowest set bit. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** It adds up the bits in pairs, then in fours, and then the bytes. */
export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** It has no branch, which would be too random to predict: the shift gives all ones where `other` is less. */
export function lesser(one: number, other: number): number {
  const change = (other - one) | 0;
  return (one + (change & (change >> 31))) | 0;
}

export function hasBit(words: Int32Array, index: number): boolean {
  return ((words[index >> 5] >> index) & 1) !== 0;
}

/** Enough for a small puzzle, since making an array costs far more than its size does. */
const MIN_GROWN_WORDS = 64;

/** The array itself if it is long enough, or else a longer copy. */
export function grown(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(Math.max(length, 2 * words.length, MIN_GROWN_WORDS));
  longer.set(words);
  return longer;
}

const SLAB_WORDS = 2 ** 14;
let slab: ArrayBuffer | undefined;
let slabWordsLeft = 0;

/** An array of zeros. Short ones are cut from one buffer, since making a buffer takes longer than a small search. */
export function newWords(length: number): Int32Array {
  if (length > SLAB_WORDS / 8) return new Int32Array(length);
  if (!slab || length > slabWordsLeft) {
    slab = new ArrayBuffer(4 * SLAB_WORDS);
    slabWordsLeft = SLAB_WORDS;
  }
  slabWordsLeft -= length;
  return new Int32Array(slab, 4 * slabWordsLeft, length);
}

/** Euclid's algorithm. */
export function commonDivisor(one: number, other: number): number {
  while (one !== 0) {
    const remainder = other % one;
    other = one;
    one = remainder;
  }
  return Math.abs(other);
}
