// A table whose header names its columns, as those of orders and of locations do, and the cells of its records.
import { atLine } from '../../input/items.js';
import { numberIn, whyAmbiguous } from '../../input/tables/numbers.js';
import {
  delimitersOf,
  HEAD_BYTES,
  type Row,
  rowsOf,
  STRAY_QUOTE,
  SWALLOWED_ROW,
  skipped,
  swallowsRow,
  type Table,
} from '../../input/tables/rows.js';
import { MARKDOWN_FENCE } from '../../input/text/line-kinds.js';
import { isGarbled, lineStartBefore, markedTextOf, notUtf8 } from '../../input/text/lines.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import type { Point } from '../../puzzle/types.js';
import type { Columns, Role } from './columns.js';

export const NOT_UTF8 = notUtf8({ isCommand: true });

/** A spreadsheet may save 3 as 3.0 or 3,00, and numpy with an exponent. With three zeros it could be a thousand. */
const WHOLE_NUMBER = /^\s*[+-]?\d+([.,]00?|([.,]\d*)?e[+-]?\d+)?\s*$/i;
/** Most names are like this, and need no other check. */
const PLAIN_NAME = /^[\w ./-]+$/;
const ROUNDED = /^\d(?:[.,](\d+))?e\+(\d+)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z]+(\/0)?[!?]|##+)$/;

/** Gives the columns of a row that can be the header. */
export type HeaderTest = (cells: string[]) => Columns | undefined;

export interface RecordReader {
  /** Whether the cells, by themselves, say where something is. */
  hasPlace(cells: string[]): boolean;
  /** It must throw an InputError, and keep nothing, if the cells are no record. */
  add(cells: string[], line: number): void;
  addFault(cells: string[], line: number, reason: string): void;
}

export class Records {
  /** What the user should know of how the table was read. */
  readonly notes: { message: string; line: number }[] = [];

  private constructor(
    private readonly table: Table,
    private readonly asHeader: HeaderTest,
    private readonly delimiter: string,
    readonly columns: Columns,
    readonly headerLine: number,
  ) {}

  /** The header is the first row that passes the test, with any delimiter. */
  static find(table: Table, asHeader: HeaderTest): Records | undefined {
    const head = { bytes: table.bytes.subarray(0, HEAD_BYTES) };
    const trials = new Map(delimitersOf(table).map((delimiter) => [delimiter, rowsOf(head, delimiter)]));
    while (trials.size > 0) {
      for (const [delimiter, rows] of trials) {
        const { value: row } = rows.next();
        const columns = row && !row.hasStrayQuote && asHeader(row.cells);
        if (columns) return new Records(table, asHeader, delimiter, columns, row.line);
        if (!row) trials.delete(delimiter);
      }
    }
    return undefined;
  }

  /** Throws an InputError for a fault after which no record can be trusted. */
  readInto(reader: RecordReader): void {
    const { columns, headerLine } = this;
    let hasTitle = false;
    for (const row of rowsOf(this.table, this.delimiter)) {
      const { cells, line } = row;
      if (line === headerLine || holdsNothing(cells)) continue;
      if (line < headerLine) {
        if (!hasTitle) this.notes.unshift({ message: skipped('title', cells), line });
        hasTitle = true;
        continue;
      }
      this.checkQuotes(row, reader);
      try {
        this.checkCellCount(cells);
        reader.add(cells, line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // A header is no record, so it is looked for only among the rows that fail.
        if (columns.isHeader(cells)) continue;
        if (this.asHeader(cells) || this.asHeader(cells.join().split(/[,;\t]/)))
          throw new InputError('this header differs from the first; give the tables as separate files', line);
        reader.addFault(cells, line, error.message);
      }
    }
  }

  /** Gives what `read` gives, and places its error at the header. */
  atHeader<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw this.columns.header.some(isGarbled)
        ? new InputError(NOT_UTF8, this.headerLine)
        : atLine(error, this.headerLine);
    }
  }

  /** On a map with units, a point need not be whole. */
  pointIn(cells: string[], xColumn: number, yColumn: number, units?: Units): Point {
    if (units) return { x: this.numberIn('x', cells[xColumn]), y: this.numberIn('y', cells[yColumn]) };
    return { x: wholeNumberIn('x', cells[xColumn]), y: wholeNumberIn('y', cells[yColumn]) };
  }

  numberIn(role: Role, cell = ''): number {
    const value = numberIn(cell);
    if (!Number.isFinite(value)) throw new InputError(`the ${role} must be a number, not ${quote(cell)}`);
    const doubt = whyAmbiguous(cell, this.delimiter);
    if (doubt) throw new InputError(`the ${role} ${doubt}`);
    return value;
  }

  private checkQuotes(row: Row, reader: RecordReader): void {
    if (row.hasStrayQuote) throw new InputError(STRAY_QUOTE, row.line);
    if (row.lineCount > 1 && swallowsRow(row, this.delimiter, (cells) => reader.hasPlace(cells)))
      throw new InputError(SWALLOWED_ROW, row.line);
  }

  private checkCellCount(cells: string[]): void {
    const { length } = this.columns.header;
    if (cells.length > length && !holdsNothing(cells.slice(length)))
      throw new InputError(
        'this row has more cells than the header; put a cell that holds the delimiter in quotes',
      );
    if (cells.length < length && cells.some((cell) => cell.trim() === this.delimiter))
      throw new InputError(
        'two ditto marks in this row make one quoted cell; type the values in their place',
      );
  }
}

/** A header in another encoding may have the very names that are wanted. */
export function noHeader({ bytes }: Table, reason: string): InputError {
  const wholeLines = bytes.subarray(0, lineStartBefore(bytes, bytes.length) || bytes.length);
  return new InputError(isGarbled(markedTextOf(wholeLines)) ? NOT_UTF8 : reason);
}

function holdsNothing(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '') || (cells.length === 1 && MARKDOWN_FENCE.test(cells[0]));
}

export function holdsPoint(cells: string[], xColumn: number, yColumn: number, units?: Units): boolean {
  const [x = '', y = ''] = [cells[xColumn], cells[yColumn]];
  return units ? Number.isFinite(numberIn(x) + numberIn(y)) : WHOLE_NUMBER.test(x) && WHOLE_NUMBER.test(y);
}

function wholeNumberIn(role: Role, cell = ''): number {
  const value = WHOLE_NUMBER.test(cell)
    ? Number(cell.includes(',') ? cell.replace(',', '.') : cell)
    : Number.NaN;
  if (Number.isInteger(value)) return value;
  throw new InputError(`${role} must be a whole number, not ${quote(cell)}`);
}

/** Refuses a name that may stand for several different ones, which would then be taken for one. */
export function checkName(role: Role, name: string): void {
  if (name === '') throw new InputError(`the ${role} is empty; fill it in on every row`);
  if (name === '"') throw new InputError(`the ${role} is a ditto mark; fill it in on every row`);
  if (PLAIN_NAME.test(name)) return;
  if (isGarbled(name.replaceAll('\0', ''))) throw new InputError(`in the ${role}, ${NOT_UTF8}`);
  if (SPREADSHEET_ERROR.test(name))
    throw new InputError(`the ${role} is ${name}, which is a spreadsheet's error`);
  const [, decimals = '', exponent] = ROUNDED.exec(name) ?? [];
  if (decimals.length < Number(exponent))
    throw new InputError(
      `the ${role} ${quote(name)} was rounded, and digits were lost; format the column as text, and export it again`,
    );
}
