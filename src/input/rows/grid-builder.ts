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
import type { Errand } from '../../puzzle/problem.js';
import { NO_CELL } from '../../puzzle/record.js';
import { hasTrips, type RuleSet } from '../../puzzle/rules.js';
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
import { cellOf } from '../../puzzle/values.js';
import type { Builder } from '../builder.js';
import { atLine } from '../items.js';
import { coverFloor, refuseBesideCover } from '../objects/cover.js';
import { checkChoices, readEnds, readStarts, targetOf } from '../objects/points.js';
import type { MapFloor, Outline, Reading } from '../reading.js';
import { checkRules, rulesInForce } from '../rules/in-force.js';
import { CellCheck } from './cell-check.js';
import { DrawnRules } from './drawn-rules.js';
import { PackerCache } from './packer-cache.js';
import { columnOf, commonWidth, overhangs, readCells, type TextRow } from './row-text.js';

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
  end = NO_CELL;
  roundTrip = false;
  errand?: Errand;
  rules?: RuleSet;
  /** What a line of JSON has under `rules`. */
  writtenRules?: RuleSet;

  private widthSource: keyof typeof WIDTH_SOURCES = 'header';
  /** The ends after the first. */
  private moreEnds?: number[];
  /** The marks that are walls. */
  private shelves?: number[];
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

  begin(line: number, width: number, widthSource: keyof typeof WIDTH_SOURCES): void {
    this.line = line;
    this.width = width;
    this.widthSource = widthSource;
    this.height = this.markCount = 0;
    this.start = this.end = NO_CELL;
    this.roundTrip = false;
    this.cellCheck = this.errand = this.rules = this.writtenRules = this.moreEnds = this.shelves = undefined;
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
    const cells = readCells(row, width, reading, this.height === 0 && this.widthSource !== 'header');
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
      const tile = cells[x] & TILE_MASK;
      this.drawnRules?.add(firstCell + x, cells[x] >> TILE_BITS);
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
    const { start, end, markCount, moreEnds = [], shelves = [] } = this;
    const pointCount =
      +(start !== NO_CELL) + +(end !== NO_CELL) + moreEnds.length + markCount - shelves.length;
    const hasTypedFloor = countFloorCells(this.viewFloor()) > pointCount;
    if (!hasTypedFloor) throw doubt;
  }

  /** Adds the puzzle to the builder. */
  finish(id?: string): void {
    const { kind, tiles, rules, inOrder, cover, start, end } = this.reading;
    if (this.height === 0) throw new InputError(`this ${KINDS[kind].noun} has no rows`, this.line);
    if (kind === 'clean' && this.start === NO_CELL && !start)
      throw new InputError(`this room has no robot (${quote(tiles.characters.start)})`, this.line);
    this.completeFloor();
    const drawsMore = this.moreEnds || this.shelves || this.drawnRules?.isEmpty === false;
    try {
      if (drawsMore || this.writtenRules || rules || inOrder || cover || start || end) this.addErrand();
    } catch (error) {
      throw atLine(error, this.line);
    }
    this.builder.add(this, this.line, id);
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
    } else if (tile !== END_TILE) {
      // Trips allow more targets, but a line's own rules are known only after its rows.
      if (this.markCount === (this.reading.kind === 'clean' ? MAX_TRIP_CELLS : this.limits.maxMarks))
        return hasTrips(this.reading.rules?.general)
          ? exceededTripLimit(1, 1, 0, () => Infinity)
          : exceededLimit(this.reading.kind, 1, 1, Infinity);
      this.marks[this.markCount++] = cell;
      if (tile !== SHELF_TILE) return undefined;
      this.shelves ??= [];
      this.shelves.push(cell);
    } else if (this.end === NO_CELL) this.end = cell;
    else {
      this.moreEnds ??= [];
      if (this.moreEnds.push(cell) === this.limits.maxMarks)
        return `${exceededLimit('clean', 1, 1, Infinity)}, where each cell of a choice counts as one`;
    }
    return undefined;
  }

  /** Applies the rules and the options. A room that is then more than a record can hold gets an errand. */
  private addErrand(): void {
    const { reading, moreEnds = [], writtenRules } = this;
    const markCount = reading.cover ? 0 : this.markCount;
    if (reading.cover) refuseBesideCover(writtenRules, reading);
    const floor = this.viewFloor();
    if (this.shelves && writtenRules?.shelves === false)
      throw new InputError('shelves are drawn, but "rules" says that there are none; keep to one');
    const own = this.drawnRules?.toRuleSet(floor, writtenRules) ?? writtenRules;
    const rules = rulesInForce(own, floor, reading, markCount);
    this.start ||= cellOf(reading.start, floor);
    const lacksRobot = this.start === NO_CELL && reading.kind === 'clean';
    const givenEnds = this.end === NO_CELL && !this.roundTrip ? readEnds(reading.end, floor) : [];
    const ends = this.end === NO_CELL ? givenEnds : [this.end, ...moreEnds];
    this.end = ends[0] ?? NO_CELL;
    if (!rules && !lacksRobot && !this.shelves && ends.length <= 1 && !reading.cover) return;

    if (ends.length > 1) checkChoices(markCount + ends.length, floor);
    this.errand = {
      starts: lacksRobot ? readStarts(reading.start, floor) : [this.start],
      tellsStart: lacksRobot,
      targets: this.marks.slice(0, markCount).map((cell) => targetOf([cell], floor)),
      ends,
      roundTrip: this.roundTrip || reading.roundTrip === true,
    };
    this.rules = rules;
    if (rules) checkRules(rules, this.errand, floor, reading);
    if (reading.cover) coverFloor(this, floor, reading);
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
}
