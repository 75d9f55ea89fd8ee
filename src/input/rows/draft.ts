// The puzzle that is being read, a row at a time. `addRow` defines what a row is, and every error in one.
// The packing kernel is only a quicker way to do the same with rows that are tidy.
import type { RowPacker } from '../../engine/engine.js';
import { InputError, plural, quote } from '../../puzzle/errors.js';
import {
  cellAt,
  countFloorCells,
  type Floor,
  floorWords,
  strideOf,
  wordsPerRow,
} from '../../puzzle/floor.js';
import { checkLimits, KINDS } from '../../puzzle/limits.js';
import type { Errand } from '../../puzzle/problem.js';
import { NO_CELL } from '../../puzzle/record.js';
import type { RuleSet } from '../../puzzle/rules.js';
import {
  END_TILE,
  FLOOR_TILE,
  RULE_TILE,
  SHELF_TILE,
  START_TILE,
  TARGET_TILE,
  TILE_BITS,
  UNKNOWN_TILE,
  WALL_TILE,
} from '../../puzzle/tile.js';
import { cellOf } from '../../puzzle/values.js';
import type { Builder } from '../builder.js';
import { atLine } from '../items.js';
import { checkChoices, readEnds, readStarts, targetOf } from '../objects/points.js';
import type { Outline, Reading } from '../reading.js';
import { checkRules, rulesInForce } from '../rules/in-force.js';
import type { Lines } from '../text/lines.js';
import { DrawnRules } from './drawn-rules.js';
import { namedTiles } from './legend.js';
import { columnOf, describeSurplus, readTiles } from './row-text.js';
import { Sheet } from './sheet.js';

const SPACE = 0x20;
const TILE_MASK = (1 << TILE_BITS) - 1;

export class Draft implements Outline {
  readonly reading: Reading;
  /** 0 until a header or the first row gives it. */
  width = 0;
  /** The rows so far. */
  height = 0;
  markCount = 0;
  start = NO_CELL;
  end = NO_CELL;
  roundTrip = false;
  errand?: Errand;
  rules?: RuleSet;
  /** What a line of JSON has under `rules`. */
  writtenRules?: RuleSet;
  readonly marks: number[] = [];
  /** The line on which the puzzle starts. */
  line = 0;
  /** The height in its header, or 0 if it has none. */
  statedHeight = 0;
  /** Its header may have the height first. */
  mayTurn = false;

  private readonly limits: { maxSide: number; maxMarks: number };
  /** As `readTiles` gives them. */
  private readonly cellsOfRow: number[] = [];
  private text: Uint8Array = new Uint8Array(0);
  private packer?: RowPacker;
  private sheet?: Sheet;
  /** The ends after the first. */
  private moreEnds?: number[];
  /** The marks that are walls. */
  private shelves?: number[];
  /** There only under a legend that has rules. */
  private readonly drawnRules?: DrawnRules;
  /** The kernel found a second start or end, or too many targets. `addRow` must take it or word the error. */
  private needsAddRow = false;

  /** The floor is written straight into the builder's next record. */
  constructor(readonly builder: Builder) {
    this.reading = builder.reading;
    this.limits = KINDS[builder.reading.kind];
    if (builder.reading.tiles.hasRules) this.drawnRules = new DrawnRules(builder.reading.tiles);
  }

  get isWhole(): boolean {
    return this.height === this.statedHeight;
  }

  get lacksRobot(): boolean {
    return this.start === NO_CELL && this.reading.kind === 'clean';
  }

  begin(line: number, width = 0, statedHeight = 0): void {
    this.line = line;
    this.width = width;
    this.statedHeight = statedHeight;
    this.height = this.markCount = 0;
    this.start = this.end = NO_CELL;
    this.needsAddRow = this.roundTrip = this.mayTurn = false;
    this.sheet = this.errand = this.rules = this.moreEnds = this.shelves = undefined;
    this.writtenRules = undefined;
    this.drawnRules?.clear();
  }

  /** Sets the text that tidy rows come from, and returns the text before it. Solving would spoil the packer. */
  lookAt(text: Uint8Array): Uint8Array {
    const last = this.text;
    this.text = text;
    this.packer = undefined;
    return last;
  }

  /** Adds the tidy rows that come next in `lines`. Returns false if there is none. */
  takeTidyLines(lines: Lines): boolean {
    const width = this.width || lines.peekLength();
    const ending = lines.endingAt(lines.at + width);
    const rows = ending === 0 ? 0 : this.takeTidyRows(lines.at, width, ending);
    if (rows > 0) lines.pass(lines.at + rows * width + (rows - 1) * (ending > 0xff ? 2 : 1), rows);
    return rows > 0;
  }

  /** Adds rows from byte `at` on, as `RowPacker` takes them, and returns how many. */
  takeTidyRows(at: number, width: number, gap: number): number {
    const { maxSide } = this.limits;
    // A row that sets the width loses the blanks at its end.
    const endsInBlank = this.width === 0 && this.text[at + width - 1] === SPACE;
    if (this.needsAddRow || endsInBlank || width === 0 || width > maxSide) return 0;
    const packer = this.openPacker();
    const rows = packer.pack(at, width, (this.statedHeight || maxSide) - this.height, gap);
    const firstCell = cellAt(strideOf(width), 0, this.height);
    if (rows === 0 || !this.takeLandmarks(packer.landmarks, firstCell)) return 0;

    this.drawnRules?.addLandmarks(packer.landmarks, firstCell, this.text.subarray(at), width, gap);
    this.width = width;
    this.height += rows;
    const first = this.builder.reserveFloor(floorWords(width, this.height)) + (firstCell >> 5);
    const open = this.builder.words;
    const { words } = packer;
    for (let word = 0, count = rows * wordsPerRow(width); word < count; word++)
      open[first + word] = words[word];
    return rows;
  }

  addRow(text: string, line: number): void {
    const { kind, tiles } = this.reading;
    let cellCount = readTiles(text, line, this.width, this.reading, this.cellsOfRow);
    checkLimits(kind, cellCount, 1, 0, line);
    if (this.height === 0) this.takeWidthFrom(cellCount);
    else if (cellCount !== this.width && tiles === namedTiles('pacman'))
      cellCount = this.trimBorder(cellCount);
    this.sheet ??= new Sheet(tiles);
    this.sheet.checkRow(text, line, cellCount < this.width || cellCount === 0);
    if (cellCount !== this.width || cellCount === 0) {
      const column = columnOf(text, Math.min(cellCount, this.width), tiles);
      throw new InputError(this.describeWidth(cellCount), line, column);
    }
    checkLimits(kind, 1, this.height + 1, 0, line);

    const { cellsOfRow } = this;
    const firstCell = cellAt(strideOf(cellCount), 0, this.height);
    const firstWord = this.builder.reserveFloor(floorWords(cellCount, this.height + 1)) + (firstCell >> 5);
    const open = this.builder.words.fill(0, firstWord, firstWord + wordsPerRow(cellCount));
    for (let x = 0; x < cellCount; x++) {
      const tile = cellsOfRow[x] & TILE_MASK;
      this.drawnRules?.add(firstCell + x, cellsOfRow[x] >> TILE_BITS);
      if (tile !== WALL_TILE) open[firstWord + (x >> 5)] |= 1 << x;
      if (tile === WALL_TILE || tile === FLOOR_TILE || tile === RULE_TILE) continue;
      if (this.addLandmark(tile, firstCell + x)) continue;
      if (tile === END_TILE && this.addAnotherEnd(firstCell + x)) continue;
      throw new InputError(describeSurplus(tile, this.reading), line, columnOf(text, x, tiles));
    }
    this.height++;
  }

  /** A line of delimiters alone, right above or below the rows. */
  addEmptyCells(line: number): void {
    this.sheet ??= new Sheet(this.reading.tiles);
    this.sheet.addEmptyRow(line);
  }

  checkEmptyCells(): void {
    this.sheet?.checkWhole(() => this.hasTypedFloor());
  }

  finish(id?: string): void {
    this.checkEmptyCells();
    const { kind, tiles, onMap, rules, inOrder, start, end } = this.reading;
    if (this.height === 0) throw new InputError(`this ${KINDS[kind].noun} has no rows`, this.line);
    if (onMap) {
      const floor = this.viewFloor();
      onMap({ ...floor, open: floor.open.slice(), rules: this.drawnRules?.toRuleSet(floor) }, this.line);
      return;
    }
    if (this.lacksRobot && !start) {
      throw new InputError(`this room has no robot (${quote(tiles.characters.start)})`, this.line);
    }
    this.completeFloor();
    const isDrawnPlain = !(this.moreEnds || this.shelves || this.drawnRules?.isEmpty === false);
    if (!isDrawnPlain || this.writtenRules || rules || inOrder || start || end) this.addErrand();
    this.builder.add(this, this.line, id);
  }

  /** The rows so far as a floor. It is a view of the builder's words, and lasts until they next change. */
  viewFloor(): Floor {
    const { width, height } = this;
    const first = this.completeFloor();
    const open = this.builder.words.subarray(first, first + floorWords(width, height));
    return { width, height, stride: strideOf(width), open };
  }

  openPacker(): RowPacker {
    this.packer ??= this.reading.engine.beginPacking(this.text, this.reading.tiles.ofTidyByte);
    return this.packer;
  }

  /** Applies the rules and the options. A room that is then more than a record can hold gets an errand. */
  private addErrand(): void {
    const { reading, markCount, moreEnds, writtenRules } = this;
    const floor = this.viewFloor();
    try {
      if (this.shelves && writtenRules?.shelves === false)
        throw new InputError('shelves are drawn, but "rules" says that there are none; keep to one');
      const own = this.drawnRules?.toRuleSet(floor, writtenRules) ?? writtenRules;
      const rules = rulesInForce(own, floor, reading, markCount);
      this.start ||= cellOf(reading.start, floor);
      const givenEnds = this.end === NO_CELL && !this.roundTrip ? readEnds(reading.end, floor) : [];
      const ends = this.end === NO_CELL ? givenEnds : [this.end, ...(moreEnds ?? [])];
      this.end = ends[0] ?? NO_CELL;
      if (!rules && !this.lacksRobot && !this.shelves && ends.length <= 1) return;

      if (ends.length > 1) checkChoices(markCount + ends.length, floor);
      this.errand = {
        starts: this.lacksRobot ? readStarts(reading.start, floor) : [this.start],
        tellsStart: this.lacksRobot,
        targets: this.marks.slice(0, markCount).map((cell) => targetOf([cell], floor)),
        ends,
        roundTrip: this.roundTrip || reading.roundTrip === true,
      };
      this.rules = rules;
      if (rules) checkRules(rules, this.errand, floor, reading);
    } catch (error) {
      throw atLine(error, this.line);
    }
  }

  /** Adds the borders, and makes the shelves walls. Returns where the floor starts. */
  private completeFloor(): number {
    const rowWords = wordsPerRow(this.width);
    const first = this.builder.reserveFloor(floorWords(this.width, this.height));
    const { words } = this.builder;
    for (let word = first; word < first + rowWords; word++)
      words[word] = words[word + (this.height + 1) * rowWords] = 0;
    if (this.shelves) for (const cell of this.shelves) words[first + (cell >> 5)] &= ~(1 << cell);
    return first;
  }

  /** Whether some cell is open and is no start, target or end. */
  private hasTypedFloor(): boolean {
    const { start, end, markCount, moreEnds = [], shelves = [] } = this;
    const pointCount =
      +(start !== NO_CELL) + +(end !== NO_CELL) + moreEnds.length + markCount - shelves.length;
    return countFloorCells(this.viewFloor()) > pointCount;
  }

  /** Returns false for a target past the limit, for a second start or end, and for any point on a map. */
  private addLandmark(tile: number, cell: number): boolean {
    if (this.reading.onMap) return false;
    if (tile === START_TILE && this.start === NO_CELL) this.start = cell;
    else if (tile === END_TILE && this.end === NO_CELL) this.end = cell;
    else if ((tile === TARGET_TILE || tile === SHELF_TILE) && this.markCount < this.limits.maxMarks) {
      this.marks[this.markCount++] = cell;
      if (tile === SHELF_TILE) {
        this.shelves ??= [];
        this.shelves.push(cell);
      }
    } else return false;
    return true;
  }

  private addAnotherEnd(cell: number): boolean {
    this.moreEnds ??= [];
    return !this.reading.onMap && this.moreEnds.push(cell) < this.limits.maxMarks;
  }

  /** Adds all of the kernel's landmarks, or none. */
  private takeLandmarks(landmarks: Int32Array, firstCell: number): boolean {
    const { markCount, start, end } = this;
    const shelfCount = this.shelves?.length ?? 0;
    for (let index = 0, landmark = landmarks[0]; landmark !== UNKNOWN_TILE; landmark = landmarks[++index]) {
      if ((landmark & TILE_MASK) === RULE_TILE) continue;
      if (this.addLandmark(landmark & TILE_MASK, firstCell + (landmark >> TILE_BITS))) continue;
      Object.assign(this, {
        markCount,
        start,
        end,
        shelves: shelfCount > 0 ? this.shelves?.slice(0, shelfCount) : undefined,
        needsAddRow: true,
      });
      return false;
    }
    return true;
  }

  /** The first row shows which number of a header is the width. */
  private takeWidthFrom(cellCount: number): void {
    if (this.width === 0) this.width = cellCount;
    if (!this.mayTurn || cellCount !== this.statedHeight) return;
    this.statedHeight = this.width;
    this.width = cellCount;
  }

  /** Pac-Man layouts are known to have a border row with one wall too many. Returns the row's width without it. */
  private trimBorder(cellCount: number): number {
    const { width } = this;
    const tilesOfRow = this.cellsOfRow.slice(0, cellCount).map((cell) => cell & TILE_MASK);
    const isAllWall = tilesOfRow.every((tile) => tile === WALL_TILE);
    if (cellCount === width + 1 && isAllWall) return width;
    const isUnderBorder = this.height === 1 && this.viewFloor().open.every((word) => word === 0);
    if (cellCount === width - 1 && isUnderBorder && tilesOfRow[cellCount - 1] === WALL_TILE) {
      this.width = cellCount;
      const first = this.builder.reserveFloor(floorWords(cellCount, 1));
      this.builder.words.fill(0, first, first + floorWords(cellCount, 1));
    }
    return cellCount;
  }

  private describeWidth(cellCount: number): string {
    const { width, height, statedHeight } = this;
    if (cellCount === 0) return 'this row is empty';
    const found = `this row has ${plural(cellCount, 'cell')}`;
    if (statedHeight === 0) return `${found}, but the first row has ${width}`;
    const either = this.mayTurn && height === 0 && statedHeight !== width ? ` or ${statedHeight}` : '';
    return `${found}, but the header asks for ${width}${either}`;
  }
}
