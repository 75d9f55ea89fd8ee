// Rows as a spreadsheet saves them, with a delimiter between cells. A cell holds one tile. An empty cell may be spacing,
// or floor that was left blank. It is spacing only if its whole column is empty, and the puzzle has typed floor:
//
//   ,o,.,*,     spacing        o,,*     ambiguous: the floor may be blank
//   ,.,x,.,                    ,x,
//
// A run of spaces between cells, as in `o   *`, is ambiguous in the same way.
import { InputError, quote } from '../../puzzle/errors.js';
import { cellsOf, type TextRow } from './row-text.js';
import type { Tiles } from './tiles.js';

const RUN_OF_SPACES = /[^\s,;\u200b-\u200f\u2060][ \u00a0]{2,}[^\s,;\u200b-\u200f\u2060]/u;
const NUMBER = /^\d\.?\d/;

interface SheetRow extends TextRow {
  /** How many tiles each cell holds. */
  counts: number[];
}

/** Watches the rows of one puzzle, and throws an InputError at a cell that is ambiguous. */
export class CellCheck {
  private firstRow?: SheetRow;
  /** The first gap that could be floor. */
  private doubt?: InputError;

  constructor(private readonly tiles: Tiles) {}

  /** `isShort`: the row has fewer tiles than it needs. */
  checkRow({ text, line }: TextRow, isShort: boolean): void {
    const { tiles } = this;
    const cells = tiles.delimiter.test(text) ? text.split(tiles.delimiter) : [];
    // Where a space is a tile, the line may still end in blanks.
    const counts = cells.map((cell, index) =>
      tiles.has(cell) ? 1 : cellsOf(cell, tiles, index < cells.length - 1 ? Infinity : 1).length,
    );
    const row = { text, line, counts };
    const crowded = counts.findIndex((count) => count > 1);
    if (crowded >= 0 && counts.filter(Boolean).length > 1)
      throw crowdedCell(
        String.fromCodePoint(...cellsOf(cells[crowded], tiles, Infinity)),
        line,
        this.columnOf(row, crowded),
      );
    // A whole row may also stand in a single cell.
    if (crowded >= 0 || counts.length < 2) {
      if (!tiles.has(' ')) this.checkSpaces(text, line);
      return;
    }

    this.firstRow ??= row;
    this.checkFilledLike(this.firstRow, row);
    this.checkFilledLike(row, this.firstRow);
    if (!counts.includes(0)) return;
    if (isShort) throw this.emptyCell(line, this.columnOf(row, counts.indexOf(0)));
    this.doubt ??= this.emptyCell(line, this.columnOf(row, counts.indexOf(0)));
  }

  /** The error for a puzzle with no typed floor, if it has a gap that could be floor. */
  findDoubt(emptyRowLine?: number): InputError | undefined {
    return (
      this.doubt ??
      (this.firstRow && emptyRowLine !== undefined ? this.emptyCell(emptyRowLine, 1) : undefined)
    );
  }

  private checkSpaces(text: string, line: number): void {
    const words = this.tiles.hasDigit ? text.trim().split(/[ \u00a0]+/) : [];
    const number = words.length > 1 && words.find((word) => NUMBER.test(word));
    if (number) throw crowdedCell(number, line, columnAt(text, text.indexOf(number)));
    const run = RUN_OF_SPACES.exec(text);
    if (run)
      this.doubt ??= new InputError(
        `these spaces may be floor or only spacing; ${this.remedy}`,
        line,
        columnAt(text, run.index) + 1,
      );
  }

  /** A column that the other row fills is no spacing. */
  private checkFilledLike(row: SheetRow, other: SheetRow): void {
    const empty = row.counts.findIndex((count, index) => count === 0 && other.counts[index] > 0);
    if (empty >= 0) throw this.emptyCell(row.line, this.columnOf(row, empty));
  }

  private columnOf({ text }: TextRow, cell: number): number {
    return columnAt(text, text.split(this.tiles.delimiter, cell).join('').length + cell);
  }

  private emptyCell(line: number, column: number): InputError {
    return new InputError(`this cell is empty; ${this.remedy}`, line, column);
  }

  private get remedy(): string {
    const [floor] = this.tiles.characters.floor ?? '';
    return floor ? `type ${floor === ' ' ? 'a space' : floor} for floor` : 'give every cell a tile';
  }
}

function columnAt(text: string, index: number): number {
  return [...text.slice(0, index)].length + 1;
}

function crowdedCell(text: string, line: number, column: number): InputError {
  const remedy = NUMBER.test(text)
    ? 'give a cost a character of its own in the legend'
    : 'put each in its own cell';
  return new InputError(`a cell holds one tile, but this one has ${quote(text)}; ${remedy}`, line, column);
}
