// The inverse of a simplex basis, held in full and changed one pivot at a time.
//
// A pivot takes a multiple of one row from each of the others. That changes only the entries where both the
// pivot's row and its column are not zero, and most of either is zero:
//
//                 . r . . r .      the pivot's row
//             .   . . . . . .
//             c   . # . . # .      Columns are stored whole, two rows to a vector. A pivot lists
//             c   . # . . # .      the vectors that it changes, then visits those in each column.
//             .   . . . . . .
//
// Nothing here has to be exact. It only suggests multipliers, and bounds are worked out again from those.
import { reserve, Span } from '../memory';

/** An entry below this is what rounding has left of a zero. */
const NEGLIGIBLE = 1e-12;
const MIN_NORM = 1e-4;

let size = 0;
let stride = 0;
let entries = changetype<Span<f64>>(0);
let pivotRow = changetype<Span<f64>>(0);
let pivotColumn = changetype<Span<f64>>(0);
/** The sum of the squares in each row. */
let norms = changetype<Span<f64>>(0);

// For each vector that a pivot changes: its place, its multiples of the pivot's row, and its products with it.
let changed = changetype<Span<i32>>(0);
let multiples = changetype<Span<v128>>(0);
let products = changetype<Span<v128>>(0);

// A trial saves each column before its first change.
let isOnTrial = false;
let isSaved = changetype<Span<bool>>(0);
let savedEntries = changetype<Span<f64>>(0);
let savedNorms = changetype<Span<f64>>(0);

/** Starts with no rows. The caller reads the three arrays, each of which has `capacity` + 1 places. */
export function beginInverse(capacity: i32, row: Span<f64>, column: Span<f64>, rowNorms: Span<f64>): void {
  size = 0;
  stride = (capacity + 1) & ~1;
  pivotRow = row;
  pivotColumn = column;
  norms = rowNorms;
  changed = reserve<i32>(stride / 2);
  multiples = reserve<v128>(stride / 2);
  products = reserve<v128>(stride / 2);
  isOnTrial = false;
  isSaved = reserve<bool>(capacity);
  savedNorms = reserve<f64>(capacity);
  entries = reserve<f64>(capacity * stride);
  savedEntries = reserve<f64>(capacity * stride);
}

/** Keeps the first `kept` rows and columns, which is all or none, and goes on to `count` as the identity. */
export function extendInverse(kept: i32, count: i32): void {
  for (let column = kept; column < count; column++) {
    entries.from(column * stride).clear(stride);
    entries[column * stride + column] = 1;
    norms[column] = 1;
  }
  size = count;
}

/** Makes this row the pivot's. */
export function readInverseRow(row: i32): void {
  for (let column = 0; column < size; column++) {
    const entry = entries[column * stride + row];
    pivotRow[column] = abs(entry) < NEGLIGIBLE ? 0 : entry;
  }
}

/** Makes the sum of these columns, times `factor`, the pivot's column. */
export function sumInverseColumns(columns: Span<i32>, count: i32, factor: f64): void {
  const vectorCount = (size + 1) / 2;
  const sums = pivotColumn.as<v128>();
  sums.clear(vectorCount);
  for (let index = 0; index < count; index++) {
    const vectors = entries.from(columns[index] * stride).as<v128>();
    for (let place = 0; place < vectorCount; place++) sums[place] = f64x2.add(sums[place], vectors[place]);
  }
  for (let place = 0; place < vectorCount; place++) {
    const matters = f64x2.ge(f64x2.abs(sums[place]), f64x2.splat(NEGLIGIBLE));
    sums[place] = v128.and(f64x2.mul(sums[place], f64x2.splat(factor)), matters);
  }
}

/** Replaces a row by the sum of some others, with a 1 in `unitColumn`. */
export function replaceInverseRow(row: i32, unitColumn: i32, rows: Span<i32>, count: i32): void {
  let norm: f64 = 0;
  for (let column = 0; column < size; column++) {
    const columnEntries = entries.from(column * stride);
    let sum: f64 = column === unitColumn ? 1 : 0;
    for (let index = 0; index < count; index++) sum += columnEntries[rows[index]];
    columnEntries[row] = sum;
    norm += sum * sum;
  }
  norms[row] = norm;
}

/** Pivots on the row that was read last, which must be `row`, and the column that was summed last. */
export function pivotInverse(row: i32): void {
  const pivot = pivotColumn[row];
  const changedCount = listChanged(pivot);
  let rowNorm: f64 = 0;
  for (let column = 0; column < size; column++) {
    const entry = pivotRow[column];
    if (entry === 0) continue;
    if (isOnTrial && !isSaved[column]) saveColumn(column);
    subtractMultiples(entries.from(column * stride).as<v128>(), entry, changedCount);
    entries[column * stride + row] = entry / pivot;
    rowNorm += entry * entry;
  }
  updateNorms(rowNorm, changedCount);
  norms[row] = rowNorm / (pivot * pivot);
}

function listChanged(pivot: f64): i32 {
  const vectors = pivotColumn.as<v128>();
  let count = 0;
  for (let place = 0; 2 * place < size; place++) {
    if (!v128.any_true(vectors[place])) continue;
    changed[count] = place;
    multiples[count++] = f64x2.div(vectors[place], f64x2.splat(pivot));
  }
  products.clear(count);
  return count;
}

function subtractMultiples(vectors: Span<v128>, entry: f64, count: i32): void {
  // Locals stay in registers; a global is loaded again after every store.
  const places = changed;
  const factors = multiples;
  const sums = products;
  const entryTwice = f64x2.splat(entry);
  for (let index = 0; index < count; index++) {
    const place = places[index];
    const before = vectors[place];
    sums[index] = f64x2.add(sums[index], f64x2.mul(before, entryTwice));
    vectors[place] = f64x2.sub(before, f64x2.mul(factors[index], entryTwice));
  }
}

/** |a - m r|² = |a|² + m (m |r|² - 2 a·r), for a row a that loses m times the pivot's row r. */
function updateNorms(rowNorm: f64, count: i32): void {
  const vectors = norms.as<v128>();
  for (let index = 0; index < count; index++) {
    const multiple = multiples[index];
    const twiceProduct = f64x2.add(products[index], products[index]);
    const change = f64x2.mul(multiple, f64x2.sub(f64x2.mul(multiple, f64x2.splat(rowNorm)), twiceProduct));
    vectors[changed[index]] = f64x2.pmax(f64x2.add(vectors[changed[index]], change), f64x2.splat(MIN_NORM));
  }
}

/** Only pivots may change the inverse until `undoInverseTrial`. */
export function beginInverseTrial(): void {
  isOnTrial = true;
  isSaved.clear(size);
  savedNorms.copy(norms, size);
}

function saveColumn(column: i32): void {
  isSaved[column] = true;
  savedEntries.from(column * stride).copy(entries.from(column * stride), size);
}

export function undoInverseTrial(): void {
  isOnTrial = false;
  norms.copy(savedNorms, size);
  for (let column = 0; column < size; column++) {
    if (isSaved[column]) entries.from(column * stride).copy(savedEntries.from(column * stride), size);
  }
}
