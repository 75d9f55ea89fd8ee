// Builds one drawn puzzle, a row at a time. `addRow` defines what a row is, and `addRowRun` is its fast path.
import { InputError, plural, quote } from '../../puzzle/errors.js';
import {
  cellAt,
  countFloorCells,
  type Floor,
  floorWords,
  pointAt,
  strideOf,
  wordsPerRow,
} from '../../puzzle/floor.js';
import { checkLimits, exceededLimit, exceededTripLimit, KINDS, MAX_TRIP_CELLS } from '../../puzzle/limits.js';
import { errandOf } from '../../puzzle/problem.js';
import { NO_CELL } from '../../puzzle/record.js';
import { hasTrips } from '../../puzzle/rules.js';
import {
  END_TILE,
  FLOOR_TILE,
  RULE_TILE,
  SHELF_TILE,
  START_TILE,
  TILE_BITS,
  UNKNOWN_TILE,
  WALL_TILE,
} from '../../puzzle/tile.js';
import type { Point } from '../../puzzle/types.js';
import type { Fields } from '../../puzzle/values.js';
import type { Builder } from '../builder.js';
import { atLine } from '../items.js';
import { readRoomPoints } from '../objects/points.js';
import type { MapFloor, Outline, Reading } from '../reading.js';
import { CellCheck } from './cell-check.js';
import { DrawnRules } from './drawn-rules.js';
import { PackerCache } from './packer-cache.js';
import { cellsOf, columnOf, commonWidth, overhangs, type TextRow, unknownCharacter } from './row-text.js';

const TILE_MASK = (1 << TILE_BITS) - 1;
/** What gave the width, in the words of the error for a row that lacks it. */
const WIDTH_SOURCES = {
  header: 'the header asks for',
  'first row': 'the first row has',
  'other rows': 'the other rows have',
};

export class GridBuilder implements Outline {
  readonly reading: Reading;
  readonly packers: PackerCache;
  readonly limits: { maxSide: number; maxMarks: number };
  /** The line on which the puzzle starts. */
  line = 0;
  width = 0;
  /** The rows so far. */
  height = 0;
  readonly marks: number[] = [];
  markCount = 0;
  start = NO_CELL;
  roundTrip = false;

  private widthSource: keyof typeof WIDTH_SOURCES = 'header';
  private ends: number[] = [];
  /** The marks that are walls. */
  private shelves: number[] = [];
  private cellCheck?: CellCheck;
  /** There only under a legend that has rules. */
  private readonly drawnRules?: DrawnRules;

  /** The floor is written straight into the builder's next record. A map has no start, target or end. */
  constructor(
    readonly builder: Builder,
    private readonly isMap = false,
  ) {
    const { reading } = builder;
    this.reading = reading;
    this.packers = new PackerCache(reading);
    this.limits = KINDS[reading.kind];
    if (reading.tiles.hasRules) this.drawnRules = new DrawnRules(reading.tiles);
  }

  get end(): number {
    return this.ends[0] ?? NO_CELL;
  }

  begin(line: number, width: number, widthSource: keyof typeof WIDTH_SOURCES): void {
    this.line = line;
    this.width = width;
    this.widthSource = widthSource;
    this.height = this.markCount = 0;
    this.start = NO_CELL;
    this.ends = [];
    this.shelves = [];
    this.cellCheck = undefined;
    this.drawnRules?.clear();
  }

  /** Begins a puzzle with all of its rows, whose width no header gives. */
  beginWithRows(rows: TextRow[]): void {
    const { width, isOfFirstRow } = commonWidth(rows, this.reading.tiles);
    this.begin(rows[0]?.line ?? 1, width, isOfFirstRow ? 'first row' : 'other rows');
    for (const row of rows) this.addRow(row);
  }

  addRow(row: TextRow): void {
    const { text, line } = row;
    const { width, reading } = this;
    const { kind, tiles } = reading;
    const cells = cellsOf(text, tiles, width);
    if (cells.some((cell) => tiles.ofCode(cell) === UNKNOWN_TILE))
      throw unknownCharacter(row, reading, this.height === 0 && this.widthSource !== 'header');
    checkLimits(kind, cells.length, this.height + 1, 0, line);
    this.cellCheck ??= new CellCheck(tiles);
    this.cellCheck.checkRow(row, cells.length < width || cells.length === 0);
    if (cells.length === 0) throw new InputError('this row is empty', line);
    if (cells.length !== width && !overhangs(text, width, tiles)) {
      const cause = `this row has ${plural(cells.length, 'cell')}, but ${WIDTH_SOURCES[this.widthSource]} ${width}`;
      throw new InputError(cause, line, columnOf(text, Math.min(cells.length, width), tiles));
    }

    const firstCell = cellAt(strideOf(width), 0, this.height++);
    const firstWord = this.builder.reserveFloor(floorWords(width, this.height)) + (firstCell >> 5);
    const open = this.builder.words.fill(0, firstWord, firstWord + wordsPerRow(width));
    for (let x = 0; x < width; x++) {
      const tile = tiles.ofCode(cells[x]);
      this.drawnRules?.add(firstCell + x, cells[x]);
      if (tile !== WALL_TILE) open[firstWord + (x >> 5)] |= 1 << x;
      const problem = tile !== WALL_TILE && tile !== FLOOR_TILE && this.addLandmark(tile, firstCell + x);
      if (problem) throw new InputError(problem, line, columnOf(text, x, tiles));
    }
  }

  /** Adds up to `maxRows` rows from byte `at` on, as `RowPacker.pack` takes them, and returns how many. */
  addRowRun(text: Uint8Array, at: number, maxRows: number, gap: number, line: number): number {
    const { width, height, builder } = this;
    const count = this.packers.packRows(text, at, width, maxRows, gap);
    if (count === 0) return 0;
    const { words, landmarks } = this.packers.packerFor(text);
    const firstCell = cellAt(strideOf(width), 0, height);
    for (let index = 0, landmark = landmarks[0]; landmark !== UNKNOWN_TILE; landmark = landmarks[++index]) {
      // A warehouse has thousands of these, so they are spared the call.
      if ((landmark & TILE_MASK) === RULE_TILE) continue;
      const problem = this.addLandmark(landmark & TILE_MASK, firstCell + (landmark >> TILE_BITS));
      if (!problem) continue;
      const { x, y } = pointAt(strideOf(width), firstCell + (landmark >> TILE_BITS));
      throw new InputError(problem, line + y - height, x + 1);
    }
    this.drawnRules?.addLandmarks(landmarks, firstCell, text.subarray(at), width, gap);

    this.height += count;
    if (this.height > this.limits.maxSide)
      checkLimits(this.reading.kind, width, this.height, 0, line + count - 1);
    const first = builder.reserveFloor(floorWords(width, this.height)) + (firstCell >> 5);
    const open = builder.words;
    for (let word = 0, end = count * wordsPerRow(width); word < end; word++) open[first + word] = words[word];
    return count;
  }

  /** To be called after the last row. `emptyRowLine` is a line of delimiters alone right beside the rows. */
  checkEmptyCells(emptyRowLine?: number): void {
    const doubt = this.cellCheck?.findDoubt(emptyRowLine);
    if (!doubt) return;
    const pointCount = +(this.start !== NO_CELL) + this.ends.length + this.markCount - this.shelves.length;
    const hasTypedFloor = countFloorCells(this.viewFloor()) > pointCount;
    if (!hasTypedFloor) throw doubt;
  }

  /** Adds the puzzle to the builder. A line of JSON may ask for more than its rows draw. */
  finish(id?: string, { roundTrip = false, rules: written }: Fields = {}): void {
    const { kind, tiles, rules, inOrder, cover, start, end } = this.reading;
    if (this.height === 0) throw new InputError(`this ${KINDS[kind].noun} has no rows`, this.line);
    if (kind === 'clean' && this.start === NO_CELL && !start)
      throw new InputError(`this room has no robot (${quote(tiles.characters.start)})`, this.line);
    this.completeFloor();
    this.roundTrip = roundTrip === true;
    const drawsChoices = this.ends.length > 1 || this.shelves.length > 0;
    const asksMore = written !== undefined || typeof roundTrip !== 'boolean';
    const needsChecks =
      kind === 'clean' && (drawsChoices || asksMore || rules || inOrder || cover || start || end);
    try {
      this.builder.add(needsChecks ? this.readAsPoints(roundTrip, written) : this.asDrawn(), this.line, id);
    } catch (error) {
      throw atLine(error, this.line);
    }
  }

  toMap(): MapFloor {
    const floor = this.viewFloor();
    return { ...floor, open: floor.open.slice(), rules: this.drawnRules?.toRuleSet(floor) };
  }

  /** The rows so far as a floor. It is a view of the builder's words, and lasts until they next change. */
  viewFloor(): Floor {
    const { width, height } = this;
    const first = this.completeFloor();
    const open = this.builder.words.subarray(first, first + floorWords(width, height));
    return { width, height, stride: strideOf(width), open };
  }

  /** Returns the reason to refuse it, if there is one. */
  private addLandmark(tile: number, cell: number): string | undefined {
    if (tile === RULE_TILE) return undefined;
    if (this.isMap)
      return 'a map has no start, target or end; draw floor or a wall here, and give the point in each query';
    if (tile === START_TILE) {
      if (this.start !== NO_CELL) return 'a second robot; a room has only one';
      this.start = cell;
      return undefined;
    }
    // Trips allow more targets, but a line's own rules are known only after its rows.
    const { kind, rules } = this.reading;
    if (this.markCount + this.ends.length === (kind === 'clean' ? MAX_TRIP_CELLS : this.limits.maxMarks))
      return hasTrips(rules?.general) ? exceededTripLimit(0, Infinity) : exceededLimit(kind, 1, 1, Infinity);
    if (tile === END_TILE) this.ends.push(cell);
    else this.marks[this.markCount++] = cell;
    if (tile === SHELF_TILE) this.shelves.push(cell);
    return undefined;
  }

  /** Rules that are drawn always fit their room, since each cell has one character. */
  private asDrawn(): Outline {
    if (!this.drawnRules || this.drawnRules.isEmpty) return this;
    const { width, height, markCount, start, end, roundTrip, marks } = this;
    const errand = errandOf(this);
    errand.roundTrip = roundTrip || this.reading.roundTrip === true;
    const rules = this.drawnRules.toRuleSet(this.viewFloor());
    return { width, height, markCount, start, end, roundTrip, marks, errand, rules };
  }

  /** A room with written rules, options or choices is read as the same room would be if it were given as an object. */
  private readAsPoints(roundTrip: unknown, rules: unknown): Outline {
    const floor = this.viewFloor();
    const pointOf = (cell: number): Point => pointAt(floor.stride, cell);
    const start = this.start === NO_CELL ? undefined : pointOf(this.start);
    const targets = this.marks.slice(0, this.markCount).map(pointOf);
    const ends = this.ends.map(pointOf);
    const fields = { start, targets, end: ends.length > 1 ? ends : ends[0], roundTrip, rules };
    const reading = this.shelves.length > 0 ? { ...this.reading, shelves: true } : this.reading;
    if (this.shelves.length > 0 && (rules as Fields | undefined)?.shelves === false)
      throw new InputError('shelves are drawn, but "rules" says that there are none; keep to one');
    return readRoomPoints(fields, floor, reading, this.drawnRules);
  }

  /** Adds the borders, and makes the shelves walls. Returns where the floor starts. */
  private completeFloor(): number {
    const rowWords = wordsPerRow(this.width);
    const first = this.builder.reserveFloor(floorWords(this.width, this.height));
    const { words } = this.builder;
    for (let word = first; word < first + rowWords; word++)
      words[word] = words[word + (this.height + 1) * rowWords] = 0;
    for (const cell of this.shelves) words[first + (cell >> 5)] &= ~(1 << cell);
    return first;
  }
}
