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
import type { Inverse } from '../../tours.js';

/** An entry below this is what rounding has left of a zero. */
const NEGLIGIBLE = 1e-12;
const MIN_NORM = 1e-4;

export class TsInverse implements Inverse {
  private readonly columns: Float64Array[] = [];
  private readonly pivotRow: Float64Array;
  private readonly pivotColumn: Float64Array;
  private readonly rowNorms: Float64Array;

  // For each row that a pivot changes: its number, its multiple of the pivot's row, and its product with it.
  private readonly changed: Int32Array;
  private readonly multiples: Float64Array;
  private readonly products: Float64Array;

  // A trial saves each column before its first change.
  private isOnTrial = false;
  private readonly isSaved: Uint8Array;
  private readonly savedColumns: Float64Array[] = [];
  private readonly savedNorms: Float64Array;

  constructor(private readonly capacity: number) {
    this.pivotRow = new Float64Array(capacity);
    this.pivotColumn = new Float64Array(capacity);
    this.rowNorms = new Float64Array(capacity);
    this.changed = new Int32Array(capacity);
    this.multiples = new Float64Array(capacity);
    this.products = new Float64Array(capacity);
    this.isSaved = new Uint8Array(capacity);
    this.savedNorms = new Float64Array(capacity);
  }

  grow(): void {
    const column = this.columns.length;
    this.columns.push(new Float64Array(this.capacity));
    this.savedColumns.push(new Float64Array(this.capacity));
    this.columns[column][column] = this.rowNorms[column] = 1;
  }

  reset(): void {
    for (const [column, entries] of this.columns.entries()) {
      entries.fill(0);
      entries[column] = this.rowNorms[column] = 1;
    }
  }

  readRow(row: number): Float64Array {
    const { columns, pivotRow } = this;
    for (let column = 0; column < columns.length; column++) pivotRow[column] = tidied(columns[column][row]);
    return pivotRow;
  }

  sumColumns(chosen: readonly number[], factor: number): Float64Array {
    const size = this.columns.length;
    const sums = this.pivotColumn.fill(0);
    for (const column of chosen) {
      const entries = this.columns[column];
      for (let row = 0; row < size; row++) sums[row] += entries[row];
    }
    for (let row = 0; row < size; row++) sums[row] = tidied(sums[row]) * factor;
    return sums;
  }

  replaceRow(row: number, unitColumn: number, rows: readonly number[]): void {
    let norm = 0;
    for (let column = 0; column < this.columns.length; column++) {
      const entries = this.columns[column];
      let sum = column === unitColumn ? 1 : 0;
      for (let index = 0; index < rows.length; index++) sum += entries[rows[index]];
      entries[row] = sum;
      norm += sum * sum;
    }
    this.rowNorms[row] = norm;
  }

  pivot(row: number): void {
    const { columns, pivotRow, changed, multiples, products } = this;
    const pivot = this.pivotColumn[row];
    const changedCount = this.listChanged(pivot);
    let rowNorm = 0;
    for (let column = 0; column < columns.length; column++) {
      const entry = pivotRow[column];
      if (entry === 0) continue;
      if (this.isOnTrial && !this.isSaved[column]) this.saveColumn(column);
      const entries = columns[column];
      for (let index = 0; index < changedCount; index++) {
        const before = entries[changed[index]];
        products[index] += before * entry;
        entries[changed[index]] = before - multiples[index] * entry;
      }
      entries[row] = entry / pivot;
      rowNorm += entry * entry;
    }
    this.updateNorms(rowNorm, changedCount);
    this.rowNorms[row] = rowNorm / (pivot * pivot);
  }

  norms(): Float64Array {
    return this.rowNorms;
  }

  beginTrial(): void {
    this.isOnTrial = true;
    this.isSaved.fill(0);
    this.savedNorms.set(this.rowNorms);
  }

  undoTrial(): void {
    this.isOnTrial = false;
    this.rowNorms.set(this.savedNorms);
    for (const [column, entries] of this.columns.entries()) {
      if (this.isSaved[column]) entries.set(this.savedColumns[column]);
    }
  }

  private listChanged(pivot: number): number {
    let count = 0;
    for (let row = 0; row < this.columns.length; row++) {
      if (this.pivotColumn[row] === 0) continue;
      this.changed[count] = row;
      this.multiples[count++] = this.pivotColumn[row] / pivot;
    }
    this.products.fill(0, 0, count);
    return count;
  }

  /** |a - m r|² = |a|² + m (m |r|² - 2 a·r), for a row a that loses m times the pivot's row r. */
  private updateNorms(rowNorm: number, count: number): void {
    const { rowNorms, changed, multiples, products } = this;
    for (let index = 0; index < count; index++) {
      const change = multiples[index] * (multiples[index] * rowNorm - 2 * products[index]);
      rowNorms[changed[index]] = Math.max(rowNorms[changed[index]] + change, MIN_NORM);
    }
  }

  private saveColumn(column: number): void {
    this.isSaved[column] = 1;
    this.savedColumns[column].set(this.columns[column]);
  }
}

function tidied(entry: number): number {
  return Math.abs(entry) < NEGLIGIBLE ? 0 : entry;
}
