// The Held-Karp table where one point of each group is to be passed. src/solve/tour/held-karp.ts has the method.
import { lesser, lowestBit } from '../../../puzzle/bits.js';
import { FAR } from '../../constants.js';

export function extendGroupTable(
  table: Int32Array,
  distances: Int32Array,
  pointCount: number,
  firsts: Int32Array,
  home: number,
  firstSet: number,
  endSet: number,
): void {
  table.fill(FAR, firstSet * pointCount, endSet * pointCount);
  for (let set = firstSet; set < endSet; set++) {
    if (set === 0) goOnFrom(table, distances, pointCount, home, 0, set);
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const group = lowestBit(rest);
      const rowBefore = (set ^ (1 << group)) * pointCount;
      for (let last = firsts[group]; last < firsts[group + 1]; last++)
        goOnFrom(table, distances, pointCount, last, table[rowBefore + last], set);
    }
  }
}

/** Offers every point the way through the set that has this last point and this length. */
function goOnFrom(
  table: Int32Array,
  distances: Int32Array,
  pointCount: number,
  last: number,
  length: number,
  set: number,
): void {
  const row = set * pointCount;
  const legs = last * pointCount;
  for (let point = 0; point < pointCount; point++)
    table[row + point] = lesser(table[row + point], (length + distances[legs + point]) | 0);
}
