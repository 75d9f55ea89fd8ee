// Packs checked puzzles into batches, and keeps them in order with the failures and notes between them.
import type { PackedRun } from '../engine/engine.js';
import type { Attachment, Batch } from '../puzzle/batch.js';
import { grown } from '../puzzle/bits.js';
import { type CellCosts, isSmallCost, packCosts } from '../puzzle/cell-costs.js';
import { UNIT_COST } from '../puzzle/costs.js';
import { InputError } from '../puzzle/errors.js';
import { type Floor, floorWords } from '../puzzle/floor.js';
import type { PackedErrand } from '../puzzle/problem.js';
import {
  costsIndex,
  costWordsFor,
  floorIndex,
  HELD_KARP_TARGETS,
  isSmallFloor,
  isSmallRoom,
  marksIndex,
  NO_CELL,
  recordLength,
  writeHead,
} from '../puzzle/record.js';
import { type Count, failureOf, type Item, type Note } from './items.js';
import { type Outline, type Reading, whyRefused } from './reading.js';

export class Builder {
  /** Whether a failure is among the items that are yet to be taken. */
  hasFailure = false;
  /** Whether the puzzle that was added last is more than a record can hold. */
  lastHasErrand = false;

  private items: Item[] = [];
  private batch?: Batch;
  /** The puzzles in that batch. Its lists may be longer until it is closed. */
  private count = 0;
  private wordCount = 0;
  /** A batch that has been taken. Writing over its lists saves growing new ones. */
  private spare?: Batch;

  /** `words` may be those of an earlier builder, which saves making new ones. */
  constructor(
    readonly reading: Reading,
    public words: Int32Array = new Int32Array(0),
  ) {}

  /** Makes room in `words` for the floor of the next puzzle, and returns where it is to be written. */
  reserveFloor(wordCount: number): number {
    this.words = grown(this.words, floorIndex(this.wordCount) + wordCount);
    return floorIndex(this.wordCount);
  }

  /** Throws an InputError if the puzzle is refused. Without `floor`, its floor must be in place: see `reserveFloor`. */
  add(outline: Outline, line: number, id?: string, floor?: Floor): void {
    const problem = whyRefused(this.reading, outline) ?? this.reading.extraCheck?.(outline);
    if (problem) throw new InputError(problem, line);
    const { width, height } = outline;
    const costRoom = outline.rules && asSmallCostRoom(outline);
    const { marks, errand, rules } = costRoom ?? outline;
    const start = errand ? NO_CELL : (costRoom ?? outline).start;
    const markCount = errand ? 0 : outline.markCount;
    const costWords = costRoom ? costWordsFor(height) : 0;
    // A small floor is always copied, so that a room is solved in the same way however it was given.
    const sharedFloor = isSmallFloor(width, height) ? undefined : floor;
    const openCount = sharedFloor ? 0 : floorWords(width, height);

    const record = this.wordCount;
    this.wordCount += recordLength(openCount, markCount, costWords);
    const words = grown(this.words, this.wordCount);
    this.words = words;
    writeHead(
      words,
      record,
      width,
      height,
      openCount,
      markCount,
      costWords,
      start,
      this.reading.roundTrip || outline.roundTrip ? start : outline.end,
    );
    for (let word = 0, to = floorIndex(record); floor && word < openCount; word++)
      words[to++] = floor.open[word];
    for (let mark = 0, to = marksIndex(words, record); mark < markCount; mark++) words[to++] = marks[mark];
    if (costRoom) packCosts(costRoom.costs, words.subarray(costsIndex(words, record), this.wordCount));

    const batch = this.batch && this.batch.map === sharedFloor ? this.batch : this.openBatch(sharedFloor);
    batch.words = words;
    if (id !== undefined) batch.ids[this.count] = id;
    batch.hasOnlySmallRooms &&= isSmallRoom(words, record);
    this.lastHasErrand = errand !== undefined;
    if (errand) batch.errands[this.count] = errand;
    if (rules) batch.rules[this.count] = rules;
    batch.records[this.count] = record;
    batch.lines[this.count++] = line;
  }

  /** Adds puzzles that need no checks. */
  addRun({ count, words, starts }: PackedRun, firstLine: number, ids?: string[]): void {
    const firstWord = this.wordCount;
    this.wordCount += words.length;
    this.words = grown(this.words, this.wordCount);
    this.words.set(words, firstWord);
    const batch = this.batch && !this.batch.map ? this.batch : this.openBatch();
    batch.words = this.words;
    const { records, lines } = batch;
    const first = this.count;
    this.count += count;
    for (let index = 0; index < count; index++) {
      records[first + index] = firstWord + starts[2 * index];
      lines[first + index] = firstLine + starts[2 * index + 1];
      if (ids?.[index]) batch.ids[first + index] = ids[index];
    }
  }

  /** For the puzzle that was just added. */
  attach(attachment: Attachment): void {
    if (this.batch) this.batch.attachments[this.count - 1] = attachment;
  }

  fail(error: unknown, id?: string): void {
    this.items.push(failureOf(error, id));
    this.closeBatch();
    this.hasFailure = true;
  }

  remark(item: Note | Count): void {
    this.items.push(item);
    this.closeBatch();
  }

  /** Hands over what has been added since the last call. The builder's next use writes over those batches. */
  take(): Item[] {
    const { items } = this;
    this.items = [];
    this.spare = this.batch;
    this.closeBatch();
    this.wordCount = 0;
    this.hasFailure = this.lastHasErrand = false;
    return items;
  }

  private openBatch(map?: Floor): Batch {
    this.closeBatch();
    this.batch = {
      kind: this.reading.kind,
      words: this.words,
      records: this.spare?.records ?? [],
      lines: this.spare?.lines ?? [],
      ids: [],
      errands: [],
      rules: [],
      attachments: [],
      hasOnlySmallRooms: this.reading.kind === 'clean',
      map,
    };
    this.spare = undefined;
    this.items.push(this.batch);
    return this.batch;
  }

  private closeBatch(): void {
    const { batch, count } = this;
    if (batch && batch.records.length > count) batch.records.length = batch.lines.length = count;
    this.batch = undefined;
    this.count = 0;
  }
}

/**
 * A small room needs no errand if its only rule is whole costs, and each of its places is one cell that costs 1. A way
 * between two such cells costs the same in both directions, so the room can be ordered like a plain one.
 */
function asSmallCostRoom(outline: Outline): (PackedErrand & { costs: CellCosts }) | undefined {
  const { width, height, markCount, end, errand, rules = {} } = outline;
  const { costs } = rules;
  if (!errand || !costs || !isSmallFloor(width, height) || markCount > HELD_KARP_TARGETS) return undefined;
  if (Object.keys(rules).length > 1 || !isSmallCost(costs.divisor) || !isSmallCost(costs.most))
    return undefined;
  const { starts, tellsStart, targets, ends } = errand;
  const isPlainCell = (cells: number[]): boolean =>
    cells.length === 1 && costs.ofCell[cells[0]] === UNIT_COST;
  const arePlain =
    !tellsStart &&
    isPlainCell(starts) &&
    (ends.length === 0 || isPlainCell(ends)) &&
    targets.every(({ given, cells }) => isPlainCell(cells) && given.length === 1 && given[0] === cells[0]);
  if (!arePlain) return undefined;
  return { start: starts[0], end, marks: targets.map(({ cells }) => cells[0]), markCount, costs };
}
