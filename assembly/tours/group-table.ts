// The Held-Karp table where one point of each group is to be passed. src/solve/tour/held-karp.ts has the method.
//
// For a set of groups, each last point offers a way to every point, four points to a vector:
//
//   point       0    1    2    3     4    5  …
//   from a    [ 31 | 12 | 40 | 27 ][ 18 | 22 …      the way to a, plus the distances from a
//   from b    [ 25 | 16 | 44 | 21 ][ 30 | 19 …
//   least     [ 25 | 12 | 40 | 21 ][ 18 | 19 …      the set's row of the table
//
// A row's last vector runs on into the next row, which is written later.
import { FAR } from '../../src/engine/constants';
import { reserve, rewindTo, Span } from '../memory';
import { INT_LANES } from './vector-loops';

/** The points of group g are those from `firsts[g]` up to `firsts[g + 1]`. The table has a vector to spare. */
export function extendGroupTable(
  table: Span<i32>,
  distances: Span<i32>,
  pointCount: i32,
  firsts: Span<i32>,
  home: i32,
  firstSet: i32,
  endSet: i32,
): void {
  // For each last point of the current set: where its distances begin, and the length of the way to it.
  const rows = reserve<i32>(pointCount);
  const lengths = reserve<i32>(pointCount);
  // The way through no group has only home.
  rows[0] = home * pointCount;
  lengths[0] = 0;
  for (let set = firstSet; set < endSet; set++) {
    let lastCount = i32(set === 0);
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const group = ctz(rest);
      const before = table.from((set ^ (1 << group)) * pointCount);
      for (let last = firsts[group]; last < firsts[group + 1]; last++) {
        rows[lastCount] = last * pointCount;
        lengths[lastCount++] = before[last];
      }
    }
    const row = table.from(set * pointCount);
    for (let point = 0; point < pointCount; point += INT_LANES) {
      const column = distances.from(point);
      let least = i32x4.splat(FAR);
      for (let last = 0; last < lastCount; last++) {
        const legs = v128.load(column.address(rows[last]));
        least = i32x4.min_s(least, i32x4.add(v128.load32_splat(lengths.address(last)), legs));
      }
      v128.store(row.address(point), least);
    }
  }
  rewindTo(rows.address(0));
}
