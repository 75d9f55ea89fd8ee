// A map as a matrix of numbers: delimited or spaced, perhaps with titles and labels around it.
//
//   Ground floor      a title, or a row of names
//    ,a,b,c           with its top left cell empty, this row and that column are labels
//   0,0,1,0
//   1,0,0,0
import { InputError, plural, quote } from '../../puzzle/errors.js';
import { checkLimits, KINDS } from '../../puzzle/limits.js';
import { lazyPattern } from '../../puzzle/patterns.js';
import { type MapFloor, optionName } from '../reading.js';
import { bareCell, rowsOf, skipped, type Table } from '../tables/rows.js';
import { MARKDOWN_FENCE } from '../text/line-kinds.js';
import { type CellGrid, type Codes, delimiterOf } from './cell-grid.js';
import { costsOf, type MapOptions, valueOfCell } from './floor-values.js';

const letter = /* @__PURE__ */ lazyPattern('\\p{L}');
const word = /* @__PURE__ */ lazyPattern('\\p{L}{2}');
/** Titles and labels come on top of the cells that a map may have. */
const MAX_SIDE = 2 * KINDS.clean.maxSide;

interface MatrixRow {
  /** Up to its last filled cell. */
  codes: Codes;
  /** How many empty cells stand before its first filled one. */
  indent: number;
  line: number;
  /** Blanks stand between its cells, and not delimiters. */
  isSpaced: boolean;
}

export class MatrixReader {
  constructor(
    private readonly grid: CellGrid,
    private readonly options: MapOptions,
  ) {}

  read(table: Table): MapFloor {
    const { grid, options } = this;
    // A tab at the end of a line, or after another delimiter, is only a blank.
    const delimiter = delimiterOf(table, (line) => line.trim().replace(/([,;])\t+/g, '$1'));
    const rows = this.withoutHeader(this.readRows(table, delimiter));
    const margin = Math.min(...rows.filter(isFilled).map(({ indent }) => indent));
    grid.rows = rows.map(({ codes }) => codes.subarray(margin));
    const width = grid.rows[0].length;
    for (const [y, { length }] of grid.rows.entries()) {
      checkLimits('clean', length, y + 1, 0, rows[y].line);
      if (length > 0 && length !== width)
        throw new InputError(
          `this row has ${plural(length, 'number')}, but the first row has ${width}`,
          rows[y].line,
        );
    }
    const lines = rows.map(({ line }) => line);
    return grid.toFloor(costsOf(grid.values, options, delimiter), options.weights === true, lines, margin);
  }

  /** An empty line is no row, but a row of empty cells may be one. Of a run of those, only the first is kept. */
  private readRows(table: Table, delimiter: string): MatrixRow[] {
    const rows: MatrixRow[] = [];
    for (const { cells, line } of rowsOf(table, delimiter)) {
      if (cells.length === 1 && (bareCell(cells[0]) === '' || MARKDOWN_FENCE.test(cells[0]))) continue;
      while (cells.length > 0 && bareCell(cells[cells.length - 1]) === '') cells.pop();
      if (cells.length === 0 && rows.at(-1)?.codes.length === 0) continue;
      const indent = Math.max(0, cells.findIndex(bareCell));
      const words = indent === cells.length - 1 ? wordsIn(bareCell(cells[indent])) : [];
      const isSpaced = words.length > 1;
      const texts = isSpaced ? words : cells;
      if (Math.max(texts.length, rows.length) > MAX_SIDE)
        checkLimits('clean', texts.length, rows.length, 0, line);
      rows.push({ codes: this.grid.encode(texts), indent: isSpaced ? 0 : indent, line, isSpaced });
    }
    return rows;
  }

  /** Gives the map's own rows, without the titles, the labels and the empty rows around them. */
  private withoutHeader(all: MatrixRow[]): MatrixRow[] {
    const filled = all.filter(isFilled);
    const first = filled.findIndex(
      (row, y) => hasEmptyCorner(row, filled[y + 1]) || !isTitle(this.textsOf(row)),
    );
    if (first < 0) throw new InputError('the map has no rows of numbers, and is no Moving AI map', 1);
    const top = filled[first];
    for (const title of filled.slice(0, first)) this.skipTitle(title, top.codes.length - top.indent);

    const rows = all.filter(({ line }) => line >= top.line && line <= filled[filled.length - 1].line);
    if (hasEmptyCorner(top, rows[1])) return this.withoutLabels(top, rows.slice(1));
    this.refuseNumbering(rows);
    if (top.indent > 0 || !isFilled(all[0]))
      this.options.onNote?.(
        'skipped the empty cells around the map; points count from its first number',
        top.line,
      );
    return rows;
  }

  private skipTitle(row: MatrixRow, width: number): void {
    const texts = this.textsOf(row);
    const areNames = !row.isSpaced && texts.length === width;
    if (texts.filter(isNumber).length >= (areNames ? 1 : Math.max(2, width / 2))) {
      const stranger = quote(texts.find((text) => !isNumber(text)));
      throw new InputError(
        `this line holds a row, so it is no title, but ${stranger} is not a number`,
        row.line,
      );
    }
    if (texts.length === width ? !areDistinct(texts) : !word().test(texts.join())) {
      const remedy = `remove it, or list the floor's values as text in ${optionName(this.options, 'floor')}`;
      throw new InputError(`these are no names of columns, and may be a row of the map; ${remedy}`, row.line);
    }
    this.options.onNote?.(skipped(areNames ? 'names' : 'title', texts), row.line);
  }

  /** pandas and R write distinct names above the columns, and count or name the rows. */
  private withoutLabels(header: MatrixRow, rows: MatrixRow[]): MatrixRow[] {
    const labels = this.firstColumnOf(rows);
    const areLabels = countsUp(labels) || (areDistinct(labels) && !labels.some(isNumber));
    if (!areLabels || !areDistinct(this.textsOf(header))) {
      const remedy = 'type its number, or remove the first row and column if they are labels';
      throw new InputError(`the top left cell is empty; ${remedy}`, header.line);
    }
    this.options.onNote?.('skipped the first row and the first column, which are labels', header.line);
    return rows.map((row) => ({ ...row, indent: row.indent + 1 }));
  }

  /** A short run of numbers may well be cells, if the user has said that there are more than 0 and 1. */
  private refuseNumbering(rows: MatrixRow[]): void {
    const [top] = rows;
    const texts = this.textsOf(top);
    if (texts.length >= (this.options.floor || this.options.weights ? 6 : 3) && countsUp(texts))
      throw new InputError('this row looks like the numbers of the columns; remove it', top.line);
    if (rows.length >= 4 && countsUp(this.firstColumnOf(rows)))
      throw new InputError('the first column looks like row numbers; remove it', top.line);
  }

  private textsOf({ codes, indent }: MatrixRow, count = codes.length): string[] {
    return Array.from(codes.subarray(indent, indent + count), (code) =>
      bareCell(this.grid.values[code] as string),
    );
  }

  private firstColumnOf(rows: MatrixRow[]): string[] {
    return rows.flatMap((row) => this.textsOf({ ...row, indent: rows[0].indent }, 1));
  }
}

/** Splitting at one character is several times as quick as splitting by a pattern. */
function wordsIn(text: string): string[] {
  return /[^\S ]| {2}/.test(text) ? text.split(/\s+/) : text.split(' ');
}

function isFilled({ codes }: MatrixRow): boolean {
  return codes.length > 0;
}

/** A line with a word that is no value, or a row of names such as V1. */
function isTitle(texts: string[]): boolean {
  if (!texts.some(isNumber)) return letter().test(texts.join());
  return texts.some((text) => !isNumber(text) && word().test(text));
}

/** Whether a row has a cell above each cell of the next, except the first. */
function hasEmptyCorner(row: MatrixRow, next?: MatrixRow): boolean {
  return row.indent - 1 === next?.indent && row.codes.length === next.codes.length && !next.isSpaced;
}

function isNumber(text: string): boolean {
  return typeof valueOfCell(text) === 'number';
}

function areDistinct(texts: string[]): boolean {
  return new Set(texts).size === texts.length;
}

function countsUp(texts: string[]): boolean {
  return [0, 1].some((first) => texts.every((text, place) => valueOfCell(text) === first + place));
}
