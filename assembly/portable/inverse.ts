// The inverse of a simplex basis, held in full and changed one pivot at a time.
//
// A pivot takes a multiple of one row from each of the others. That changes only the entries where both the
// pivot's row and its column are not zero, and most of either is zero:
//
//                 . r . . r .      the pivot's row
//             .   . . . . . .
//             c   . # . . # .      Columns are stored whole. A pivot lists the rows
//             c   . # . . # .      that it changes, then visits those in each column.
//             .   . . . . . .
//
// Nothing here has to be exact. It only suggests multipliers, and bounds are worked out again from those.
import { reserve, Span } from '../memory';
import { clear, copy } from '../platform';
import { addColumn, FLOAT_LANES, subtractMultiples } from '../tours/vector-loops';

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

// For each row that a pivot changes: its number, its multiple of the pivot's row, and its product with it.
let changed = changetype<Span<i32>>(0);
let multiples = changetype<Span<f64>>(0);
let products = changetype<Span<f64>>(0);

// A trial saves each column before its first change.
let isOnTrial = false;
let isSaved = changetype<Span<bool>>(0);
let savedEntries = changetype<Span<f64>>(0);
let savedNorms = changetype<Span<f64>>(0);

/** Starts with no rows. */
export function beginInverse(capacity: i32): void {
  size = 0;
  stride = (capacity + 1) & ~1;
  pivotRow = reserve<f64>(stride);
  pivotColumn = reserve<f64>(capacity + 1);
  norms = reserve<f64>(stride);
  changed = reserve<i32>(stride);
  multiples = reserve<f64>(stride);
  products = reserve<f64>(stride);
  isOnTrial = false;
  isSaved = reserve<bool>(capacity);
  savedNorms = reserve<f64>(capacity);
  entries = reserve<f64>(capacity * stride);
  savedEntries = reserve<f64>(capacity * stride);
}

/** Keeps the first `kept` rows and columns, which is all or none, and goes on to `count` as the identity. */
export function extendInverse(kept: i32, count: i32): void {
  for (let column = kept; column < count; column++) {
    clear(entries, column * stride, (column + 1) * stride);
    entries[column * stride + column] = 1;
    norms[column] = 1;
  }
  size = count;
}

export function readInverseNorms(): Span<f64> {
  return norms;
}

/** Returns this row, and makes it the pivot's. */
export function readInverseRow(row: i32): Span<f64> {
  for (let column = 0; column < size; column++)
    pivotRow[column] = withoutNoise(entries[column * stride + row]);
  return pivotRow;
}

/** Returns the sum of these columns times `factor`, and makes it the pivot's column. */
export function sumInverseColumns(columns: Span<i32>, count: i32, factor: f64): Span<f64> {
  const sums = pivotColumn;
  clear(sums, 0, size + 1);
  for (let index = 0; index < count; index++) addColumn(sums, entries, columns[index] * stride, size);
  for (let row = 0; row < size; row++) sums[row] = withoutNoise(sums[row]) * factor;
  return sums;
}

function withoutNoise(entry: f64): f64 {
  return abs(entry) < NEGLIGIBLE ? 0 : entry;
}

/** Replaces a row by the sum of some others, with a 1 in `unitColumn`. */
export function replaceInverseRow(row: i32, unitColumn: i32, rows: Span<i32>, count: i32): void {
  let norm: f64 = 0;
  for (let column = 0; column < size; column++) {
    const first = column * stride;
    let sum: f64 = column === unitColumn ? 1 : 0;
    for (let index = 0; index < count; index++) sum += entries[first + rows[index]];
    entries[first + row] = sum;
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
    subtractMultiples(entries, column * stride, entry, changed, multiples, products, changedCount);
    entries[column * stride + row] = entry / pivot;
    rowNorm += entry * entry;
  }
  updateNorms(rowNorm, changedCount);
  norms[row] = rowNorm / (pivot * pivot);
}

/** It lists whole vectors of rows. */
function listChanged(pivot: f64): i32 {
  const column = pivotColumn;
  let count = 0;
  for (let first = 0; first < size; first += FLOAT_LANES) {
    if (column[first] === 0 && column[first + FLOAT_LANES - 1] === 0) continue;
    for (let row = first; row < first + FLOAT_LANES; row++) {
      changed[count] = row;
      multiples[count] = column[row] / pivot;
      products[count++] = 0;
    }
  }
  return count;
}

/** |a - m r|² = |a|² + m (m |r|² - 2 a·r), for a row a that loses m times the pivot's row r. */
function updateNorms(rowNorm: f64, count: i32): void {
  for (let index = 0; index < count; index++) {
    const multiple = multiples[index];
    const norm = norms[changed[index]] + multiple * (multiple * rowNorm - 2 * products[index]);
    norms[changed[index]] = max(norm, MIN_NORM);
  }
}

/** Only pivots may change the inverse until `undoInverseTrial`. */
export function beginInverseTrial(): void {
  isOnTrial = true;
  clear(isSaved, 0, size);
  copy(savedNorms, norms, 0, size);
}

function saveColumn(column: i32): void {
  isSaved[column] = true;
  copy(savedEntries, entries, column * stride, column * stride + size);
}

export function undoInverseTrial(): void {
  isOnTrial = false;
  copy(norms, savedNorms, 0, size);
  for (let column = 0; column < size; column++) {
    if (isSaved[column]) copy(entries, savedEntries, column * stride, column * stride + size);
  }
}
