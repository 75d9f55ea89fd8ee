// The loops of assembly/tours/vector-loops.ts, which describes them, a number at a time.

export const INT_LANES = 1;
export const FLOAT_LANES = 1;

export function groupsPassed(
  distances: Int32Array,
  arrivals: Int32Array,
  groupBits: Int32Array,
  pointCount: number,
  from: number,
  to: number,
): number {
  const direct = distances[from * pointCount + to];
  let groups = 0;
  for (let via = 0; via < pointCount; via++) {
    const onward = arrivals[to * pointCount + via];
    const isOnWay = distances[from * pointCount + via] + onward === direct;
    if (isOnWay && (onward < direct || via < from)) groups |= groupBits[via];
  }
  return groups;
}

export function addColumn(sums: Float64Array, entries: Float64Array, first: number, size: number): void {
  for (let row = 0; row < size; row++) sums[row] += entries[first + row];
}

export function subtractMultiples(
  entries: Float64Array,
  first: number,
  entry: number,
  rows: Int32Array,
  multiples: Float64Array,
  products: Float64Array,
  count: number,
): void {
  for (let index = 0; index < count; index++) {
    const cell = (first + rows[index]) | 0;
    const before = entries[cell];
    products[index] += before * entry;
    entries[cell] = before - multiples[index] * entry;
  }
}
