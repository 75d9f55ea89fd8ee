// The SIMD loops of the portable kernels. src/engine/ts/tours/vector-loops.ts has the same, a number at a time.
import { Span } from '../memory';

// A loop goes on to the end of its last vector, so its arrays need that much to spare.
export const INT_LANES = 4;
export const FLOAT_LANES = 2;

/**
 * The groups with a point on a shortest way between two points. `arrivals` has the distances transposed. Of two
 * points that are equally near, only the lower counts as lying on the other's way.
 */
export function groupsPassed(
  distances: Span<i32>,
  arrivals: Span<i32>,
  groupBits: Span<i32>,
  pointCount: i32,
  from: i32,
  to: i32,
): i32 {
  const firstLegs = distances.from(from * pointCount);
  const secondLegs = arrivals.from(to * pointCount);
  const direct = i32x4.splat(secondLegs[from]);
  let groups = i32x4.splat(0);
  let vias = i32x4(0, 1, 2, 3);
  for (let via = 0; via < pointCount; via += INT_LANES) {
    const onward = v128.load(secondLegs.address(via));
    const isOnWay = i32x4.eq(i32x4.add(v128.load(firstLegs.address(via)), onward), direct);
    const isNearer = v128.or(i32x4.lt_s(onward, direct), i32x4.lt_s(vias, i32x4.splat(from)));
    groups = v128.or(groups, v128.and(v128.and(isOnWay, isNearer), v128.load(groupBits.address(via))));
    vias = i32x4.add(vias, i32x4.splat(INT_LANES));
  }
  groups = v128.or(groups, i32x4.shuffle(groups, groups, 2, 3, 0, 1));
  return i32x4.extract_lane(groups, 0) | i32x4.extract_lane(groups, 1);
}

/** Adds the column that starts at `entries[first]` to `sums`. */
export function addColumn(sums: Span<f64>, entries: Span<f64>, first: i32, size: i32): void {
  const totals = sums.as<v128>();
  const column = entries.from(first).as<v128>();
  for (let place = 0; FLOAT_LANES * place < size; place++)
    totals[place] = f64x2.add(totals[place], column[place]);
}

/**
 * In the column that starts at `entries[first]`, each of the listed rows loses its multiple of `entry`. Its product
 * with `entry` is first added to `products`. The rows must be listed in whole vectors.
 */
export function subtractMultiples(
  entries: Span<f64>,
  first: i32,
  entry: f64,
  rows: Span<i32>,
  multiples: Span<f64>,
  products: Span<f64>,
  count: i32,
): void {
  const column = entries.from(first);
  const entryTwice = f64x2.splat(entry);
  for (let index = 0; index < count; index += FLOAT_LANES) {
    const cells = column.from(rows[index]).as<v128>();
    const sums = products.from(index).as<v128>();
    const before = cells[0];
    sums[0] = f64x2.add(sums[0], f64x2.mul(before, entryTwice));
    cells[0] = f64x2.sub(before, f64x2.mul(multiples.from(index).as<v128>()[0], entryTwice));
  }
}
