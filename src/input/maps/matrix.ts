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
import { textOf } from '../text/lines.js';
import { type CellGrid, type Codes, delimiterOf } from './cell-grid.js';
import { costsOf, type MapOptions, valueOfCell } from './floor-values.js';

const letter = /* @__PURE__ */ lazyPattern('\\p{L}');
const word = /* @__PURE__ */ lazyPattern('\\p{L}{2}');
/** Titles and labels come on top of the cells that a map may have. */
const MAX_SIDE = 2 * KINDS.clean.maxSide;
const EMPTY_CELL = 'a cell here is empty; type a number in every cell';

interface MatrixRow {
  /** From its first filled cell to its last. */
  codes: Codes;
  /** How many cells stand before those. */
  indent: number;
  line: number;
  /** Blanks stand between its cells, and not delimiters. */
  isSpaced: boolean;
}

export class MatrixReader {
  private readonly delimiter: string;

  constructor(
    private readonly table: Table,
    private readonly grid: CellGrid,
    private readonly options: MapOptions,
  ) {
    // A tab at the end of a line, or after another delimiter, is only a blank.
    this.delimiter = delimiterOf(table, (line) => line.trim().replace(/([,;])\t+/g, '$1'));
  }

  read(): MapFloor {
    const { grid, options } = this;
    const rows = this.withoutHeader(this.readRows());
    const [top] = rows;
    for (const [y, row] of rows.entries()) checkLimits('clean', row.codes.length, y + 1, 0, row.line);
    const costs = costsOf(grid.values, options, this.delimiter).map(
      (cost, code) => whyNoNumber(bareCell(grid.values[code] as string)) ?? cost,
    );
    if (!options.floor && !options.weights) this.refuseOddEdge(rows, costs);

    // A bad cell above a row of the wrong shape is the first fault.
    const misfit = rows.findIndex((row) => row.codes.length !== top.codes.length || isShifted(row, top));
    grid.rows = rows.slice(0, misfit < 0 ? undefined : misfit).map(({ codes }) => codes);
    const floor = grid.toFloor(costs, options.weights === true, (reason, x, y) =>
      this.errorAt(rows[y], x, reason),
    );
    if (misfit >= 0) throw this.misfitError(rows[misfit], top, costs);
    return floor;
  }

  private readRows(): MatrixRow[] {
    const rows: MatrixRow[] = [];
    for (const { cells, line } of rowsOf(this.table, this.delimiter)) {
      let [indent, end] = [0, cells.length];
      while (indent < end && bareCell(cells[indent]) === '') indent++;
      while (indent < end && bareCell(cells[end - 1]) === '') end--;
      // An empty line is no row, but a row of empty cells may be one.
      if (cells.length === 1 && (indent === end || MARKDOWN_FENCE.test(cells[0]))) continue;
      const words = end - indent === 1 ? wordsIn(bareCell(cells[indent])) : [];
      const isSpaced = words.length > 1;
      const count = isSpaced ? words.length : end - indent;
      if (count === 0 && rows.at(-1)?.codes.length === 0) continue;
      if (Math.max(count, rows.length) > MAX_SIDE) checkLimits('clean', count, rows.length, 0, line);
      rows.push({
        codes: isSpaced ? this.grid.encode(words) : this.grid.encode(cells, indent, count),
        indent: isSpaced ? 0 : indent,
        line,
        isSpaced,
      });
    }
    return rows;
  }

  /** Gives the map's own rows, without the titles, the labels and the empty margins around them. */
  private withoutHeader(all: MatrixRow[]): MatrixRow[] {
    const rows = all.filter(({ codes }) => codes.length > 0);
    const first = rows.findIndex((row, y) => hasEmptyCorner(row, rows[y + 1]) || !this.isTitle(row));
    if (first < 0) throw new InputError('the map has no rows of numbers, and is no Moving AI map', 1);
    const hasLabels = hasEmptyCorner(rows[first], rows[first + 1]);
    const body = rows.slice(hasLabels ? first + 1 : first);
    for (const title of rows.slice(0, first)) this.skipTitle(title, body[0].codes.length);

    const gap = all.find(
      ({ codes, line }) => codes.length === 0 && line > rows[first].line && line < rows[rows.length - 1].line,
    );
    if (gap)
      throw new InputError(
        'the cells of this row are empty, and it may be a row of the map; remove it, or type a number in every cell',
        gap.line,
      );
    if (hasLabels) return this.withoutLabels(rows[first], body);
    this.refuseNumbering(body);
    if (body[0].indent > 0 || all[0].codes.length === 0)
      this.options.onNote?.(
        'skipped the empty cells around the map; points count from its first number',
        body[0].line,
      );
    return body;
  }

  /** A line with a word that is no value, or a row of names such as V1. */
  private isTitle(row: MatrixRow): boolean {
    const texts = this.textsOf(row);
    if (!texts.some(isNumber)) return letter().test(texts.join());
    return texts.some((text) => !isNumber(text) && word().test(text));
  }

  private skipTitle(row: MatrixRow, width: number): void {
    const texts = this.textsOf(row);
    const numberCount = texts.filter(isNumber).length;
    const areNames = !row.isSpaced && texts.length === width;
    if (numberCount >= (areNames ? 1 : Math.max(2, width / 2)))
      throw new InputError(
        `this line holds a row, so it is no title, but ${quote(texts.find((text) => !isNumber(text)))} is not a number`,
        row.line,
      );
    if (texts.length === width ? !areDistinct(texts) : !word().test(texts.join()))
      throw new InputError(
        `these are no names of columns, and may be a row of the map; remove it, or list the floor's values as text in ${optionName(this.options, 'floor')}`,
        row.line,
      );
    this.options.onNote?.(skipped(areNames ? 'names' : 'title', texts), row.line);
  }

  /** pandas and R write distinct names above the columns, and count or name the rows. */
  private withoutLabels(header: MatrixRow, rows: MatrixRow[]): MatrixRow[] {
    const labels = rows.map((row) => this.textsOf(row, 1)[0]);
    const areLabels = countsUp(labels) || (areDistinct(labels) && !labels.some(isNumber));
    if (!areLabels || !areDistinct(this.textsOf(header)))
      throw new InputError(
        'the top left cell is empty; type its number, or remove the first row and column if they are labels',
        header.line,
      );
    this.options.onNote?.('skipped the first row and the first column, which are labels', header.line);
    return rows.map((row) => ({ ...row, codes: row.codes.subarray(1), indent: row.indent + 1 }));
  }

  /** A short run of numbers may well be cells, if the user has said that there are more than 0 and 1. */
  private refuseNumbering(rows: MatrixRow[]): void {
    const hasMoreValues = this.options.floor || this.options.weights;
    const [top] = rows;
    if (top.codes.length >= (hasMoreValues ? 6 : 3) && countsUp(this.textsOf(top)))
      throw new InputError('this row looks like the numbers of the columns; remove it', top.line);
    const firstCells = rows.map((row) => this.textsOf(row, 1)[0]);
    // Otherwise a 2 is an error anyway, whose usual remedy would shift the map by this column.
    const hasTwo = firstCells.some((text) => valueOfCell(text) === 2);
    if (countsUp(firstCells) && (rows.length >= 4 || (!hasMoreValues && hasTwo)))
      throw new InputError('the first column looks like row numbers; remove it', top.line);
  }

  /** Floor values would turn a size line or a column of labels into walls, and so shift the map. */
  private refuseOddEdge(rows: MatrixRow[], costs: (number | string)[]): void {
    const isOdd = (code: number): boolean => typeof costs[code] === 'string';
    const odd = costs.some((_, code) => isOdd(code)) ? rows.filter(({ codes }) => codes.some(isOdd)) : [];
    if (rows.length < 2 || odd.length === 0) return;
    const texts = this.textsOf(odd[0]);
    if (!texts.every((text) => /^(0|[1-9]\d*)$/.test(text))) return;
    const isInColumn = odd.length > 1 && !odd.some(({ codes }) => codes.subarray(1).some(isOdd));
    if (!isInColumn && !(odd.length === 1 && odd[0] === rows[0] && !texts.includes('0'))) return;
    throw new InputError(
      `only the first ${isInColumn ? 'column' : 'row'} has numbers other than 0 and 1; remove it if it is a size or labels, or else list the floor's values in ${optionName(this.options, 'floor')} or use ${optionName(this.options, 'weights')}`,
      odd[0].line,
    );
  }

  private misfitError(row: MatrixRow, top: MatrixRow, costs: (number | string)[]): InputError {
    const x = row.codes.findIndex((code) => typeof costs[code] === 'string');
    if (x >= 0) return this.errorAt(row, x, costs[row.codes[x]] as string);
    if (isShifted(row, top)) return this.errorAt(row.indent > top.indent ? row : top, -1, EMPTY_CELL);
    const found = `this row has ${plural(row.codes.length, 'number')}, but the first row has ${top.codes.length}`;
    return this.errorAt(row, Math.min(row.codes.length - 1, top.codes.length), found);
  }

  /** The column is a sheet's own, or else the character at which the cell begins. */
  private errorAt({ indent, line, isSpaced }: MatrixRow, x: number, reason: string): InputError {
    if (this.table.isSheet) return new InputError(reason, line, indent + x + 1);
    const text = textOf(this.table.bytes).split(/\r\n?|\n/, line)[line - 1];
    const cell =
      isSpaced || !this.delimiter ? /\S+/g : new RegExp(`(?:"[^"]*"|[^\\${this.delimiter}])*.?`, 'g');
    return new InputError(reason, line, ([...text.matchAll(cell)][indent + x]?.index ?? 0) + 1);
  }

  private textsOf({ codes }: MatrixRow, count?: number): string[] {
    return Array.from(codes.subarray(0, count), (code) => bareCell(this.grid.values[code] as string));
  }
}

/** Splitting at one character is several times as quick as splitting by a pattern. */
function wordsIn(text: string): string[] {
  return /[^\S ]| {2}/.test(text) ? text.split(/\s+/) : text.split(' ');
}

function whyNoNumber(text: string): string | undefined {
  if (text === '') return EMPTY_CELL;
  if (/^0\d/.test(text)) return `${quote(text)} looks like several cells; put a comma between them`;
  return /\d\s+\d/.test(text)
    ? 'this row has both blanks and delimiters between its numbers; keep to one'
    : undefined;
}

/** Whether a row has a cell above each cell of the next, except the first. */
function hasEmptyCorner(row: MatrixRow, next?: MatrixRow): boolean {
  return row.indent - 1 === next?.indent && row.codes.length + 1 === next.codes.length && !next.isSpaced;
}

function isShifted(row: MatrixRow, top: MatrixRow): boolean {
  return row.indent !== top.indent && !row.isSpaced && !top.isSpaced;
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
