// Rows as a spreadsheet saves them, with a delimiter between cells. A cell holds one tile. An empty cell may be spacing,
// or floor that was left blank. It is spacing only if its whole column is empty, and the puzzle has typed floor:
//
//   ,o,.,*,     spacing        o,,*     ambiguous: the floor may be blank
//   ,.,x,.,                    ,x,
//
// A run of spaces between cells, as in `o   *`, is ambiguous in the same way.
import { InputError, quote } from '../../puzzle/errors.js';
import type { TextRow } from './row-text.js';
import type { Tiles } from './tiles.js';

const RUN_OF_SPACES = /[^\s,;\u200b-\u200f\u2060][ \u00a0]{2,}[^\s,;\u200b-\u200f\u2060]/u;
/** A word that has a number of several digits in it, with another word beside it. */
const SPACED_NUMBER = /(\S[ \u00a0]+)(\d\.?\d\S*)|^(\s*)(\d\.?\d\S*)[ \u00a0]+\S/;

interface Cell {
  column: number;
  tiles: string[];
}

interface SheetRow {
  line: number;
  cells: Cell[];
}

/** Watches the rows of one puzzle, and throws an InputError at a cell that is ambiguous. */
export class CellCheck {
  private firstRow?: SheetRow;
  private firstEmptyCell?: [line: number, column: number];
  private firstRunOfSpaces?: [line: number, column: number];

  constructor(private readonly tiles: Tiles) {}

  /** `isShort`: the row has fewer tiles than it needs. */
  checkRow({ text, line }: TextRow, isShort: boolean): void {
    const cells = /[,;\t]/.test(text) ? this.split(text) : [];
    const filled = cells.filter(({ tiles }) => tiles.length > 0);
    const crowded = filled.find(({ tiles }) => tiles.length > 1);
    if (crowded && filled.length > 1) throw crowdedCell(crowded.tiles.join(''), line, crowded.column);
    // A whole row may also stand in a single cell.
    if (crowded || cells.length < 2) {
      if (!this.tiles.has(' ')) this.checkSpaces(text, line);
      return;
    }

    const row = { line, cells };
    this.firstRow ??= row;
    this.checkFilledLike(this.firstRow, row);
    this.checkFilledLike(row, this.firstRow);
    const empty = cells.find(({ tiles }) => tiles.length === 0);
    if (empty && isShort) throw this.emptyCell(line, empty.column);
    this.firstEmptyCell ??= empty && [line, empty.column];
  }

  /** The error for a puzzle with no typed floor, if it has a gap that could be floor. */
  findDoubt(emptyRowLine?: number): InputError | undefined {
    const { firstRow, firstEmptyCell, firstRunOfSpaces } = this;
    if (firstRow && firstEmptyCell) return this.emptyCell(...firstEmptyCell);
    if (firstRow && emptyRowLine !== undefined) return this.emptyCell(emptyRowLine, 1);
    const cause = `these spaces may be floor or only spacing; ${this.remedy}`;
    return firstRunOfSpaces && new InputError(cause, ...firstRunOfSpaces);
  }

  private split(text: string): Cell[] {
    let cell: Cell = { column: 1, tiles: [] };
    const cells = [cell];
    let column = 0;
    for (const character of text) {
      column++;
      if (this.tiles.has(character)) cell.tiles.push(character);
      else if (this.tiles.isDelimiter(character)) {
        cell = { column: column + 1, tiles: [] };
        cells.push(cell);
      }
    }
    // Where a space is a tile, the line may still end in blanks.
    while (cell.tiles.length > 1 && cell.tiles[cell.tiles.length - 1].trim() === '') cell.tiles.pop();
    return cells;
  }

  private checkSpaces(text: string, line: number): void {
    const number = this.tiles.hasDigit && SPACED_NUMBER.exec(text);
    if (number) {
      const before = text.slice(0, number.index) + (number[1] ?? number[3]);
      throw crowdedCell(number[2] ?? number[4], line, [...before].length + 1);
    }
    const run = RUN_OF_SPACES.exec(text);
    if (run) this.firstRunOfSpaces ??= [line, [...text.slice(0, run.index)].length + 2];
  }

  /** A column that the other row fills is no spacing. */
  private checkFilledLike({ line, cells }: SheetRow, other: SheetRow): void {
    const empty = cells.find(
      ({ tiles }, index) => tiles.length === 0 && other.cells[index]?.tiles.length > 0,
    );
    if (empty) throw this.emptyCell(line, empty.column);
  }

  private emptyCell(line: number, column: number): InputError {
    return new InputError(`this cell is empty; ${this.remedy}`, line, column);
  }

  private get remedy(): string {
    const [floor] = this.tiles.characters.floor ?? '';
    return floor ? `type ${floor === ' ' ? 'a space' : floor} for floor` : 'give every cell a tile';
  }
}

function crowdedCell(text: string, line: number, column: number): InputError {
  const remedy = /\d\.?\d/.test(text)
    ? 'give a cost a character of its own in the legend'
    : 'put each in its own cell';
  return new InputError(`a cell holds one tile, but this one has ${quote(text)}; ${remedy}`, line, column);
}
