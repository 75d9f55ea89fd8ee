/** The index of the lowest set bit. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function hasBit(words: Int32Array, index: number): boolean {
  return ((words[index >> 5] >> index) & 1) !== 0;
}
