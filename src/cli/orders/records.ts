// A table whose header names its columns, as those of orders and of locations do, and the cells of its records.
import { atLine } from '../../input/items.js';
import { numberIn, whyAmbiguous } from '../../input/tables/numbers.js';
import {
  checkQuotes,
  delimitersOf,
  HEAD_BYTES,
  rowsOf,
  skipped,
  type Table,
} from '../../input/tables/rows.js';
import { MARKDOWN_FENCE } from '../../input/text/line-kinds.js';
import { isGarbled, lineStartBefore, markedTextOf, notUtf8 } from '../../input/text/lines.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import type { Point } from '../../puzzle/types.js';
import type { Columns, Role } from './columns.js';

export const NOT_UTF8 = notUtf8({ isCommand: true });

/** Most numbers and names are like these, and need no other check. */
const PLAIN_NUMBER = /^\d{1,9}$/;
const PLAIN_NAME = /^[\w ./-]+$/;
const ROUNDED = /^\d(?:[.,](\d+))?e\+(\d+)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z]+(\/0)?[!?]|##+)$/;

/** Gives the columns of a row that can be the header. */
export type HeaderTest = (cells: string[]) => Columns | undefined;

/** Each call throws an InputError if the cells are bad. */
export interface RecordReader {
  /** Where the cells say that something is. */
  placeIn(cells: string[]): unknown;
  add(cells: string[], line: number): void;
  /** Without this, a bad record is an error for the whole table. */
  addFault?(cells: string[], line: number, reason: string): void;
}

export class Records {
  /** What the user should know of how the table was read. */
  readonly notes: { message: string; line: number }[] = [];

  private constructor(
    private readonly table: Table,
    private readonly asHeader: HeaderTest,
    private readonly delimiter: string,
    readonly columns: Columns,
    private readonly headerLine: number,
  ) {}

  /** The header is the first row that passes the first test, with any delimiter, or else the next test. */
  static open(table: Table, tests: HeaderTest[], reasonIfNone: string): Records {
    const bytes = table.bytes.subarray(0, HEAD_BYTES);
    for (const asHeader of tests) {
      const trials = new Map(delimitersOf(table).map((mark) => [mark, rowsOf({ bytes }, mark)]));
      while (trials.size > 0) {
        for (const [delimiter, rows] of trials) {
          const { value: row } = rows.next();
          const columns = row && !row.hasStrayQuote && asHeader(row.cells);
          if (columns) return new Records(table, asHeader, delimiter, columns, row.line);
          if (!row) trials.delete(delimiter);
        }
      }
    }
    // A header in another encoding may have the very names that are wanted.
    const wholeLines = bytes.subarray(0, lineStartBefore(bytes, bytes.length) || bytes.length);
    throw new InputError(isGarbled(markedTextOf(wholeLines)) ? NOT_UTF8 : reasonIfNone);
  }

  /** Throws an InputError for a fault after which no record can be trusted. */
  readInto(reader: RecordReader): void {
    const { columns, headerLine } = this;
    const hasPlace = (cells: string[]): boolean =>
      !(attempt(() => reader.placeIn(cells)) instanceof InputError);
    let hasTitle = false;
    for (const row of rowsOf(this.table, this.delimiter)) {
      const { cells, line } = row;
      if (line === headerLine || holdsNothing(cells)) continue;
      if (line < headerLine) {
        if (!hasTitle) this.notes.unshift({ message: skipped('title', cells), line });
        hasTitle = true;
        continue;
      }
      checkQuotes(row, this.delimiter, hasPlace);
      try {
        this.checkCellCount(cells);
        reader.add(cells, line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // A header is no record, so it is looked for only among the rows that fail.
        if (columns.isHeader(cells)) continue;
        if (this.asHeader(cells) || this.asHeader(cells.join().split(/[,;\t]/)))
          throw new InputError('this header differs from the first; give the tables as separate files', line);
        if (!reader.addFault) throw atLine(error, line);
        reader.addFault(cells, line, error.message);
      }
    }
  }

  /** Gives what `read` gives, and places its error at the header. */
  atHeader<Value>(read: (line: number) => Value): Value {
    const value = attempt(() => read(this.headerLine));
    if (!(value instanceof InputError)) return value;
    throw new InputError(this.columns.header.some(isGarbled) ? NOT_UTF8 : value.message, this.headerLine);
  }

  /** On a map with units, a point need not be whole. */
  pointIn(xCell: string, yCell: string, units?: Units): Point {
    return { x: this.numberIn('x', xCell, !units), y: this.numberIn('y', yCell, !units) };
  }

  numberIn(role: Role, cell = '', mustBeWhole = false): number {
    if (PLAIN_NUMBER.test(cell)) return Number(cell);
    const value = numberIn(cell);
    const doubt = whyAmbiguous(cell, this.delimiter);
    if (doubt) throw new InputError(`the ${role} ${doubt}`);
    if (mustBeWhole ? Number.isInteger(value) : Number.isFinite(value)) return value;
    throw new InputError(`the ${role} must be a ${mustBeWhole ? 'whole ' : ''}number, not ${quote(cell)}`);
  }

  private checkCellCount(cells: string[]): void {
    const { length } = this.columns.header;
    if (cells.length > length && !holdsNothing(cells.slice(length)))
      throw new InputError('this row has more cells than the header; quote a cell that holds the delimiter');
    if (cells.length < length && cells.some((cell) => cell.trim() === this.delimiter))
      throw new InputError('two ditto marks in this row make one quoted cell; type the values instead');
  }
}

/** Gives what `read` gives, or the InputError that it throws. */
export function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function holdsNothing(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '') || (cells.length === 1 && MARKDOWN_FENCE.test(cells[0]));
}

/** Refuses a name that may stand for several different ones, which would then be taken for one. */
export function checkName(role: Role, name: string): void {
  if (PLAIN_NAME.test(name)) return;
  if (name === '' || name === '"')
    throw new InputError(`the ${role} is ${name ? 'a ditto mark' : 'empty'}; fill it in on every row`);
  if (isGarbled(name.replaceAll('\0', ''))) throw new InputError(`in the ${role}, ${NOT_UTF8}`);
  if (SPREADSHEET_ERROR.test(name)) throw new InputError(`the ${role} is ${name}, a spreadsheet's error`);
  const [, decimals = '', exponent] = ROUNDED.exec(name) ?? [];
  const remedy = 'format the column as text, and export it again';
  if (decimals.length < Number(exponent))
    throw new InputError(`the ${role} ${quote(name)} was rounded, and digits were lost; ${remedy}`);
}
