// Steers assembly/portable/inverse.ts.
import type { Block, KernelMemory, SearchKernels } from './search-kernels.js';

/** The inverse of a simplex basis. An array that it returns lasts until the same method is called again. */
export class Inverse {
  private size = 0;
  private readonly row: Output;
  private readonly column: Output;
  private readonly rowNorms: Output;

  /** It starts with no rows. */
  constructor(
    private readonly kernels: SearchKernels,
    private readonly memory: KernelMemory,
    capacity: number,
  ) {
    const reserve = (): Output => ({
      block: memory.reserveFloats(capacity + 1),
      buffer: new Float64Array(capacity),
    });
    this.row = reserve();
    this.column = reserve();
    this.rowNorms = reserve();
    kernels.beginInverse(capacity, this.row.block, this.column.block, this.rowNorms.block);
  }

  /** Adds a row and a column of the identity. */
  grow(): void {
    this.kernels.extendInverse(this.size, ++this.size);
  }

  /** Becomes the identity. */
  reset(): void {
    this.kernels.extendInverse(0, this.size);
  }

  readRow(row: number): Float64Array {
    this.kernels.readInverseRow(row);
    return this.read(this.row);
  }

  /** The sum of these columns, times `factor`. */
  sumColumns(columns: readonly number[], factor: number): Float64Array {
    this.kernels.sumInverseColumns(this.put(columns), columns.length, factor);
    return this.read(this.column);
  }

  /** Replaces a row by the sum of some others, with a 1 in `unitColumn`. */
  replaceRow(row: number, unitColumn: number, rows: readonly number[]): void {
    this.kernels.replaceInverseRow(row, unitColumn, this.put(rows), rows.length);
  }

  /** Pivots on the row that was read last, which must be `row`, and the column that was summed last. */
  pivot(row: number): void {
    this.kernels.pivotInverse(row);
  }

  /** The sum of the squares in each row. */
  norms(): Float64Array {
    return this.read(this.rowNorms);
  }

  /** Only pivots may change the inverse until `undoTrial`. */
  beginTrial(): void {
    this.kernels.beginInverseTrial();
  }

  undoTrial(): void {
    this.kernels.undoInverseTrial();
  }

  /** The copy lasts until anything else is reserved. */
  private put(indices: readonly number[]): Block {
    const block = this.memory.putWords(indices);
    this.memory.rewindTo(block);
    return block;
  }

  private read({ block, buffer }: Output): Float64Array {
    return this.memory.readFloats(block, this.size, buffer);
  }
}

/** An array that the kernel writes, and room for the copy that callers see. */
interface Output {
  block: Block;
  buffer: Float64Array;
}
