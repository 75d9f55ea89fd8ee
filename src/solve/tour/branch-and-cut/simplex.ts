// A linear program, solved by the dual simplex method. It knows nothing of rooms.
//
// Each column is a variable from 0 to 1, with a cost. Each row is a sum of columns, held within a range, and
// that sum is a variable too. The basis has one variable for each row, and every other sits at the end of its
// range that its reduced cost favours. So the cost is always a lower bound, and each pivot lifts it:
//
//   a basic variable is out of range  →  it leaves the basis, for the end that it broke
//                                        the first variable whose reduced cost reaches 0 takes its place
//
// Every range is finite, so any basis will do as a start. Rows, columns and ranges can therefore all change
// between solves, and the last basis carries on.
//
// The inverse of the basis is kept by a kernel, assembly/portable/inverse.ts.
// This is floating point, and proves nothing. Its multipliers go to exact-bound.ts, which does.
import type { Block } from '../../../engine/memory.js';
import type { TourKernels } from '../../../engine/tours.js';
import { itemsPerPause } from '../../pace.js';

const RANGE_TOLERANCE = 1e-7;
const COST_TOLERANCE = 1e-9;
/** A variable changes ends only for a reduced cost beyond what the ratio test may leave behind. */
const SIDE_TOLERANCE = 1e-7;
const MIN_PIVOT = 1e-6;
const DRIFT_TOLERANCE = 1e-6;
/** The share of the inverse that a costly pivot changes. */
const PIVOT_DENSITY = 0.1;
/** No solve comes near this unless it is going round in circles. */
const MAX_PIVOTS_PER_ROW = 200;
const NONE = -1;

// Where a variable is. For the two ends, it is also the direction in which the variable can move.
const AT_LEAST = 1;
const AT_MOST = -1;
const BASIC = 0;

export class Simplex {
  cost = 0;
  pivots = 0;

  // Row r is variable r, and column c is variable `rowCapacity` + c.
  private readonly least: Float64Array;
  private readonly most: Float64Array;
  private readonly values: Float64Array;
  private readonly reducedCosts: Float64Array;
  private readonly sides: Int8Array;
  /** The basic variable for each row of the inverse, and the reverse. */
  private readonly basis: Int32Array;
  private readonly places: Int32Array;

  // The matrix, both ways. A coefficient of 2 is an entry that is listed twice.
  readonly columnsOf: number[][] = [];
  private readonly rowsOf: number[][] = [];
  private readonly costs: number[] = [];
  private readonly freeRows: number[] = [];
  private readonly freeColumns: number[] = [];

  // The variables that the leaving one depends on, and how fast it falls as each rises.
  private readonly movers: Int32Array;
  private readonly slopes: Float64Array;
  private moverCount = 0;
  private readonly columnSlopes: Float64Array;

  private hasDrifted = false;
  /** If the ranges cannot all be met: a change to the multipliers that lifts the cost past the ceiling. */
  private ray?: Float64Array;

  constructor(
    private readonly kernels: TourKernels,
    readonly rowCapacity: number,
    private readonly columnCapacity: number,
  ) {
    kernels.memory.beginLasting();
    kernels.portable.beginInverse(rowCapacity);
    const capacity = rowCapacity + columnCapacity;
    this.least = new Float64Array(capacity);
    this.most = new Float64Array(capacity);
    this.values = new Float64Array(capacity);
    this.reducedCosts = new Float64Array(capacity);
    this.sides = new Int8Array(capacity);
    this.basis = new Int32Array(rowCapacity);
    this.places = new Int32Array(capacity);
    this.movers = new Int32Array(capacity);
    this.slopes = new Float64Array(capacity);
    this.columnSlopes = new Float64Array(columnCapacity);
  }

  get roomForRows(): number {
    return this.rowCapacity - this.columnsOf.length + this.freeRows.length;
  }

  get roomForColumns(): number {
    return this.columnCapacity - this.rowsOf.length + this.freeColumns.length;
  }

  valueOf(column: number): number {
    return this.values[this.rowCapacity + column];
  }

  reducedCostOf(column: number): number {
    return this.reducedCosts[this.rowCapacity + column];
  }

  multiplierOf(row: number): number {
    return this.reducedCosts[row] + (this.ray?.[row] ?? 0);
  }

  /** Whether the row's range is not what holds its sum. */
  isRowIdle(row: number): boolean {
    return this.sides[row] === BASIC;
  }

  isColumnIdle(column: number): boolean {
    return this.sides[this.rowCapacity + column] === AT_LEAST;
  }

  addRow(columns: number[], least: number, most: number): number {
    const row = this.freeRows.pop() ?? this.growBasis();
    const basicPlaces: number[] = [];
    let sum = 0;
    for (const column of columns) {
      const variable = this.rowCapacity + column;
      this.rowsOf[column].push(row);
      sum += this.values[variable];
      if (this.sides[variable] === BASIC) basicPlaces.push(this.places[variable]);
    }
    this.columnsOf[row] = columns;
    this.values[row] = sum;
    this.setRange(row, least, most);
    if (basicPlaces.length > 0) this.replaceInverseRow(row, basicPlaces);
    return row;
  }

  /** The row must be idle. It stays in the basis as an empty row, until its number is used again. */
  removeRow(row: number): void {
    for (const column of this.columnsOf[row]) removeOnce(this.rowsOf[column], row);
    this.columnsOf[row] = [];
    this.values[row] = this.least[row] = this.most[row] = 0;
    this.replaceInverseRow(row, []);
    this.freeRows.push(row);
  }

  setRange(row: number, least: number, most: number): void {
    this.least[row] = least;
    this.most[row] = most;
    this.moveToFavouredEnd(row);
  }

  addColumn(rows: number[], cost: number): number {
    const column = this.freeColumns.pop() ?? this.rowsOf.length;
    const variable = this.rowCapacity + column;
    this.rowsOf[column] = rows;
    this.costs[column] = cost;
    this.most[variable] = 1;
    this.sides[variable] = AT_LEAST;
    this.reducedCosts[variable] = cost;
    for (const row of rows) {
      this.columnsOf[row].push(column);
      this.reducedCosts[variable] -= this.reducedCosts[row];
    }
    this.moveToFavouredEnd(variable);
    return column;
  }

  /** The column must be idle. */
  removeColumn(column: number): void {
    for (const row of this.rowsOf[column]) removeOnce(this.columnsOf[row], column);
    this.rowsOf[column] = [];
    this.costs[column] = this.reducedCosts[this.rowCapacity + column] = 0;
    this.freeColumns.push(column);
  }

  setCosts(costs: [column: number, cost: number][]): void {
    for (const [column, cost] of costs) {
      const variable = this.rowCapacity + column;
      const rise = cost - this.costs[column];
      if (rise === 0) continue;
      this.costs[column] = cost;
      this.cost += rise * this.values[variable];
      if (this.sides[variable] !== BASIC) this.reducedCosts[variable] += rise;
      else {
        this.listMovers(this.readInverseRow(this.places[variable]));
        this.stepReducedCosts(rise);
      }
    }
    this.moveAllToFavouredEnds();
  }

  /** Pivots until every range is met, or the cost is above `ceiling`. Returns whether they are met. */
  *solve(ceiling: number, trialPivots?: number): Generator<undefined, boolean> {
    const pivotLimit = trialPivots ?? MAX_PIVOTS_PER_ROW * this.rowCapacity;
    const pivotsPerPause = itemsPerPause(PIVOT_DENSITY * this.columnsOf.length ** 2);
    this.ray = undefined;
    for (let pivots = 0; pivots < pivotLimit && this.cost <= ceiling; pivots++) {
      if (this.hasDrifted && !trialPivots) yield* this.rebuild();
      const place = this.chooseLeaving();
      if (place === NONE) return true;
      if (!this.pivotOut(place, ceiling)) break;
      if (++this.pivots % pivotsPerPause === 0) yield;
    }
    return false;
  }

  /** How high a few pivots lift the cost with another range on one row. It leaves everything as it was. */
  *tryRange(
    row: number,
    { least, most }: { least: number; most: number },
    ceiling: number,
    pivots: number,
  ): Generator<undefined, number> {
    const { cost } = this;
    const arrays = [
      this.least,
      this.most,
      this.values,
      this.reducedCosts,
      this.sides,
      this.basis,
      this.places,
    ];
    const copies = arrays.map((array) => array.slice());
    this.kernels.portable.beginInverseTrial();
    this.setRange(row, least, most);
    yield* this.solve(ceiling, pivots);
    const reached = this.ray ? ceiling : Math.min(ceiling, this.cost);

    this.kernels.portable.undoInverseTrial();
    for (const [index, array] of arrays.entries()) array.set(copies[index]);
    this.cost = cost;
    this.ray = undefined;
    return reached;
  }

  private growBasis(): number {
    const row = this.columnsOf.length;
    this.basis[row] = this.places[row] = row;
    this.kernels.portable.extendInverse(row, row + 1);
    return row;
  }

  /** Steepest edge: the variable that is farthest out of range, for the length of its row of the inverse. */
  private chooseLeaving(): number {
    const { basis, values, least, most } = this;
    const norms = this.view(this.kernels.portable.readInverseNorms());
    let chosen = NONE;
    let bestScore = 0;
    for (let place = 0, count = this.columnsOf.length; place < count; place++) {
      const variable = basis[place];
      const value = values[variable];
      const shortfall = least[variable] - value;
      const excess = shortfall > 0 ? shortfall : value - most[variable];
      if (excess <= RANGE_TOLERANCE || excess * excess <= bestScore * norms[place]) continue;
      bestScore = (excess * excess) / norms[place];
      chosen = place;
    }
    return chosen;
  }

  /** Returns false if nothing can bring the variable at `place` into its range. */
  private pivotOut(place: number, ceiling: number): boolean {
    const leaving = this.basis[place];
    const side = this.values[leaving] < this.least[leaving] ? AT_LEAST : AT_MOST;
    const inverseRow = this.readInverseRow(place);
    this.listMovers(inverseRow);
    const mover = this.chooseEntering(side);
    if (mover === NONE) {
      const stride = (ceiling + 1 - this.cost) / (this.endOf(leaving, side) - this.values[leaving]);
      this.ray = inverseRow.map((entry) => entry * stride);
      return false;
    }
    this.exchange(place, side, mover, this.solveFor(this.movers[mover]));
    return true;
  }

  private listMovers(inverseRow: Float64Array): void {
    const { columnsOf, columnSlopes, movers, slopes, sides, rowCapacity } = this;
    let count = 0;
    let basicSlopes = 0;
    for (let row = 0; row < columnsOf.length; row++) {
      const entry = inverseRow[row];
      if (entry === 0) continue;
      const columns = columnsOf[row];
      for (let index = 0; index < columns.length; index++) columnSlopes[columns[index]] -= entry;
      if (sides[row] === BASIC) basicSlopes += Math.abs(entry);
      else {
        movers[count] = row;
        slopes[count++] = entry;
      }
    }
    for (let column = 0, columnCount = this.rowsOf.length; column < columnCount; column++) {
      const slope = columnSlopes[column];
      if (slope === 0) continue;
      columnSlopes[column] = 0;
      if (sides[rowCapacity + column] === BASIC) basicSlopes += Math.abs(slope);
      else {
        movers[count] = rowCapacity + column;
        slopes[count++] = slope;
      }
    }
    this.moverCount = count;
    // With a true inverse, the leaving variable has a slope of 1, and no other basic one has any.
    if (Math.abs(basicSlopes - 1) > DRIFT_TOLERANCE) this.hasDrifted = true;
  }

  /** Harris's ratio test: of the reduced costs that reach 0 at about the same time, the steepest. */
  private chooseEntering(leavingSide: number): number {
    const { movers, slopes, sides, reducedCosts, least, most } = this;
    let longestStep = Infinity;
    let chosen = NONE;
    let chosenStep = Infinity;
    let chosenRate = 0;
    for (let mover = 0; mover < this.moverCount; mover++) {
      const variable = movers[mover];
      const rate = -leavingSide * sides[variable] * slopes[mover];
      if (rate < MIN_PIVOT) continue;
      const margin = Math.max(0, sides[variable] * reducedCosts[variable]);
      if (margin > longestStep * rate || least[variable] === most[variable]) continue;
      longestStep = Math.min(longestStep, (margin + COST_TOLERANCE) / rate);
      if (rate <= chosenRate && chosenStep <= longestStep) continue;
      chosen = mover;
      chosenStep = margin / rate;
      chosenRate = rate;
    }
    return chosen;
  }

  /** Swaps a mover into the basis at `place`. The variable that was there goes to one end of its range. */
  private exchange(place: number, side: number, mover: number, effects: Float64Array): void {
    const { movers, slopes, reducedCosts } = this;
    const leaving = this.basis[place];
    const entering = movers[mover];
    const end = this.endOf(leaving, side);
    this.move(entering, (this.values[leaving] - end) / slopes[mover], effects);
    this.values[leaving] = end;
    const step = reducedCosts[entering] / slopes[mover];
    this.stepReducedCosts(step);
    reducedCosts[entering] = 0;
    reducedCosts[leaving] = -step;

    this.sides[leaving] = side;
    this.sides[entering] = BASIC;
    this.basis[place] = entering;
    this.places[entering] = place;
    this.kernels.portable.pivotInverse(place);
  }

  private stepReducedCosts(step: number): void {
    const { movers, slopes, reducedCosts } = this;
    for (let mover = 0; mover < this.moverCount; mover++) reducedCosts[movers[mover]] -= step * slopes[mover];
  }

  /** How fast each basic variable falls as this one rises. */
  private solveFor(variable: number): Float64Array {
    const isRow = variable < this.rowCapacity;
    const rows = isRow ? [variable] : this.rowsOf[variable - this.rowCapacity];
    return this.view(this.kernels.portable.sumInverseColumns(this.lend(rows), rows.length, isRow ? 1 : -1));
  }

  private move(variable: number, change: number, effects: Float64Array): void {
    const { basis, values } = this;
    for (let place = 0, count = this.columnsOf.length; place < count; place++) {
      values[basis[place]] -= change * effects[place];
    }
    values[variable] += change;
    this.cost += change * this.reducedCosts[variable];
  }

  private moveToFavouredEnd(variable: number): void {
    if (this.sides[variable] === BASIC) return;
    const isFavoured = this.sides[variable] * this.reducedCosts[variable] >= -SIDE_TOLERANCE;
    const side = isFavoured ? this.sides[variable] : -this.sides[variable];
    const end = this.endOf(variable, side);
    this.sides[variable] = side;
    if (end !== this.values[variable])
      this.move(variable, end - this.values[variable], this.solveFor(variable));
    this.values[variable] = end;
  }

  private moveAllToFavouredEnds(): void {
    const columns = this.rowsOf.map((_, column) => this.rowCapacity + column);
    for (const variable of [...this.columnsOf.keys(), ...columns]) this.moveToFavouredEnd(variable);
  }

  private endOf(variable: number, side: number): number {
    return side === AT_LEAST ? this.least[variable] : this.most[variable];
  }

  /** Sheds the rounding errors: goes back to a basis of rows alone, and swaps the basic columns in again. */
  *rebuild(): Generator<undefined> {
    const { rowCapacity, sides } = this;
    const rowSides = sides.slice(0, this.columnsOf.length);
    const basicColumns = this.basis.slice(0, rowSides.length).filter((variable) => variable >= rowCapacity);
    this.resetBasis();
    for (const variable of basicColumns) {
      const effects = this.solveFor(variable);
      let place = NONE;
      for (let row = 0, largest = MIN_PIVOT; row < rowSides.length; row++) {
        if (rowSides[row] === BASIC || sides[row] !== BASIC || Math.abs(effects[row]) <= largest) continue;
        largest = Math.abs(effects[row]);
        place = row;
      }
      if (place === NONE) continue;
      this.listMovers(this.readInverseRow(place));
      this.exchange(place, rowSides[place], this.movers.indexOf(variable), effects);
      yield;
    }
    this.moveAllToFavouredEnds();
    this.hasDrifted = false;
  }

  private resetBasis(): void {
    const { rowCapacity, sides, values } = this;
    this.kernels.portable.extendInverse(0, this.columnsOf.length);
    this.cost = 0;
    for (const [column, cost] of this.costs.entries()) {
      const variable = rowCapacity + column;
      if (sides[variable] === BASIC) sides[variable] = AT_LEAST;
      values[variable] = this.endOf(variable, sides[variable]);
      this.reducedCosts[variable] = cost;
      this.cost += cost * values[variable];
    }
    for (const [row, columns] of this.columnsOf.entries()) {
      sides[row] = BASIC;
      values[row] = columns.reduce((sum, column) => sum + values[rowCapacity + column], 0);
      this.reducedCosts[row] = 0;
      this.basis[row] = this.places[row] = row;
    }
  }

  private readInverseRow(place: number): Float64Array {
    return this.view(this.kernels.portable.readInverseRow(place));
  }

  /** The row is basic, and `places` are those of its basic columns. */
  private replaceInverseRow(row: number, places: number[]): void {
    this.kernels.portable.replaceInverseRow(this.places[row], row, this.lend(places), places.length);
  }

  /** A copy for the kernel, which lasts until anything else is reserved. */
  private lend(indices: number[]): Block {
    const block = this.kernels.memory.putWords(indices);
    this.kernels.memory.rewindTo(block);
    return block;
  }

  /** One of the kernel's arrays. It lasts until the next pause, or the next `lend`. */
  private view(block: Block): Float64Array {
    return this.kernels.memory.viewFloats(block, this.columnsOf.length);
  }
}

function removeOnce(list: number[], item: number): void {
  list[list.indexOf(item)] = list[list.length - 1];
  list.pop();
}
