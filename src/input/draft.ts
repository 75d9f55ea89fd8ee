// The puzzle that is being read, a row at a time. `addRow` defines what a row is, and every error in one.
import { InputError, plural, quote } from '../puzzle/errors.js';
import { cellAt, floorWords, strideOf, wordsPerRow } from '../puzzle/floor.js';
import { exceededLimit, KINDS } from '../puzzle/limits.js';
import { NO_CELL } from '../puzzle/record.js';
import { type Builder, grown, type Parts } from './builder.js';
import { BLANK, END, FLOOR, namedTiles, SEPARATOR, START, TARGET, UNKNOWN, WALL } from './legend.js';
import type { Rules } from './rules.js';

export class Draft implements Parts {
  /** 0 until a header or the first row gives it. */
  width = 0;
  /** The rows so far. */
  height = 0;
  markCount = 0;
  start = NO_CELL;
  end = NO_CELL;
  open: Int32Array = new Int32Array(0);
  readonly maxMarks: number;
  readonly marks: Int32Array;
  /** The line on which the puzzle starts. */
  line = 0;
  /** The height in its header, or 0 if it has none. */
  statedHeight = 0;

  private tilesOfRow: Int32Array = new Int32Array(0);

  constructor(readonly rules: Rules) {
    this.maxMarks = KINDS[rules.kind].maxMarks;
    this.marks = new Int32Array(this.maxMarks + 32); // a shortcut checks the limit only after each word
  }

  begin(line: number, width = 0, statedHeight = 0): void {
    this.line = line;
    this.width = width;
    this.statedHeight = statedHeight;
    this.height = this.markCount = 0;
    this.start = this.end = NO_CELL;
  }

  addRow(text: string, line: number): void {
    const cellCount = this.readTiles(text, line);
    if (this.width === 0) this.width = cellCount;
    if (cellCount !== this.width || cellCount === 0) {
      const column = this.columnOf(text, Math.min(cellCount, this.width));
      throw new InputError(this.describeWidth(cellCount), line, column);
    }
    const { kind } = this.rules;
    const tooLarge = exceededLimit(kind, cellCount, this.height + 1, 0);
    if (tooLarge) throw new InputError(tooLarge, line);

    this.makeRoom(this.height + 1);
    const { open, tilesOfRow } = this;
    const firstCell = cellAt(strideOf(cellCount), 0, this.height);
    open.fill(0, firstCell >> 5, (firstCell >> 5) + wordsPerRow(cellCount));
    for (let x = 0; x < cellCount; x++) {
      const tile = tilesOfRow[x];
      if (tile !== WALL) open[(firstCell + x) >> 5] |= 1 << x;
      if (tile === WALL || tile === FLOOR) continue;
      if (tile === TARGET && this.markCount < this.maxMarks) this.marks[this.markCount++] = firstCell + x;
      else if (!this.markEnd(tile, firstCell + x)) {
        const tooMany = tile === TARGET && exceededLimit(kind, 1, 1, this.markCount + 1);
        const cause = tooMany || `a second ${tile === START ? 'robot' : 'end'}; a room has only one`;
        throw new InputError(cause, line, this.columnOf(text, x));
      }
    }
    this.height++;
  }

  /** Notes the start or the end. Returns false for any other tile, and for a second one. */
  markEnd(tile: number, cell: number): boolean {
    if (tile === START && this.start === NO_CELL) this.start = cell;
    else if (tile === END && this.end === NO_CELL) this.end = cell;
    else return false;
    return true;
  }

  makeRoom(height: number): void {
    this.open = grown(this.open, floorWords(this.width, height));
  }

  finish(builder: Builder, id?: string): void {
    const { kind, tiles } = this.rules;
    if (this.height === 0) throw new InputError(`this ${KINDS[kind].noun} has no rows`, this.line);
    if (kind === 'clean' && this.start === NO_CELL) {
      throw new InputError(`this room has no robot (${quote(tiles.characters.start)})`, this.line);
    }
    const rowWords = wordsPerRow(this.width);
    for (let word = 0; word < rowWords; word++) {
      this.open[word] = this.open[(this.height + 1) * rowWords + word] = 0;
    }
    builder.add(this, this.line, id);
  }

  /** Fills `tilesOfRow`, and returns the number of cells. */
  private readTiles(text: string, line: number): number {
    const { tiles, kind } = this.rules;
    const maxCells = KINDS[kind].maxSide + 1;
    this.tilesOfRow = grown(this.tilesOfRow, Math.min(text.length, maxCells));
    let blanksFrom = text.length;
    while (blanksFrom > 0 && BLANK.test(text[blanksFrom - 1])) blanksFrom--;

    let count = 0;
    for (let at = 0; at < text.length && count < maxCells; at++) {
      // Blanks at the end are dropped, but for those that the legend uses and the row still needs.
      if (at >= blanksFrom && count >= this.width) break;
      const code = text.codePointAt(at) ?? 0;
      const tile = (code < 0x80 && tiles.ofTidyByte[code]) || tiles.of(String.fromCodePoint(code));
      if (tile !== UNKNOWN) this.tilesOfRow[count++] = tile;
      else if (!SEPARATOR.test(text[at])) {
        const column = [...text.slice(0, at)].length + 1;
        throw new InputError(this.describeUnknown(String.fromCodePoint(code), text, count), line, column);
      }
      if (code > 0xffff) at++;
    }
    return count;
  }

  /** The column of cell `x`, or the one after the row's last cell. */
  private columnOf(text: string, x: number): number {
    let column = 0;
    let afterLastCell = 1;
    for (const character of text) {
      column++;
      if (!this.rules.tiles.has(character)) continue;
      if (x-- === 0) return column;
      afterLastCell = column + 1;
    }
    return afterLastCell;
  }

  private describeWidth(cellCount: number): string {
    const { width, height, statedHeight } = this;
    if (cellCount === 0) return 'this row is empty';
    const tooWide = exceededLimit(this.rules.kind, cellCount, 1, 0);
    if (tooWide) return tooWide;
    const found = `this row has ${plural(cellCount, 'cell')}`;
    if (statedHeight === 0) return `${found}, but the first row has ${width}`;
    if (height > 0 || cellCount !== statedHeight) return `${found}, but the header asks for ${width}`;
    return `${found}, but the header says "${width} ${statedHeight}": it is probably swapped (width comes first)`;
  }

  private describeUnknown(character: string, text: string, cellsBefore: number): string {
    const { tiles, kind } = this.rules;
    if (character === '\0' || character === '\ufffd') return 'this is not UTF-8 text; save the file as UTF-8';
    if (kind === 'gather' && namedTiles('judge').of(character) === START) {
      return `${quote(character)} is a robot, and a board has none; to solve a room, use clean`;
    }
    const cause = `the character ${quote(character)} is not in the legend (${tiles.describe(KINDS[kind].mark)})`;
    const mayBeHeader =
      this.width === 0 && cellsBefore === 0 && !tiles.hasDigit && /\d/.test(text.slice(0, 40));
    return mayBeHeader
      ? `${quote(text.trim())} is neither a header (WIDTH HEIGHT) nor a row: ${cause}`
      : cause;
  }
}
