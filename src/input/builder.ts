// Packs checked puzzles into batches, and keeps them in order with the failures between them.
import type { Batch } from '../puzzle/batch.js';
import { InputError } from '../puzzle/errors.js';
import { type Floor, floorWords } from '../puzzle/floor.js';
import { BODY, END, HEIGHT, MARK_COUNT, START, WIDTH } from '../puzzle/record.js';
import { brokenRule, type Outline, type Rules } from './rules.js';

/** A stretch of input that is no puzzle. `line` is 0 where the input has no lines. */
export interface Failure {
  reason: string;
  line: number;
  column: number;
  /** The puzzle's id as JSON. */
  id?: string;
}

export type Item = Batch | Failure;

export interface Parts extends Outline {
  /** At least the floor's words, unless the floor is a shared map. */
  open: Int32Array;
  /** At least `markCount` cells. */
  marks: Int32Array;
}

/** Any error but an InputError is a fault of ours, and goes on up. */
export function failureOf(error: unknown, id?: string): Failure {
  if (!(error instanceof InputError)) throw error;
  return { reason: error.message, line: error.line ?? 0, column: error.column ?? 1, id };
}

export function isFailure(item: Item): item is Failure {
  return 'reason' in item;
}

/** The array itself if it is long enough, or else a longer copy. */
export function grown(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(Math.max(length, 2 * words.length));
  longer.set(words);
  return longer;
}

export class Builder {
  /** Puzzles and failures, over the builder's whole life. */
  count = 0;

  private items: Item[] = [];
  private words: Int32Array = new Int32Array(0);
  private wordCount = 0;
  private batchStart = 0;
  private offsets: number[] = [];
  private lines: number[] = [];
  private ids: (string | undefined)[] = [];
  private map?: Floor;

  constructor(readonly rules: Rules) {}

  /** Throws an InputError if the puzzle breaks a rule. */
  add(parts: Parts, line: number, id?: string, map?: Floor): void {
    const problem = brokenRule(this.rules, parts);
    if (problem) throw new InputError(problem, line);
    if (map !== this.map) this.closeBatch();
    this.map = map;

    const { width, height, markCount, open, marks } = parts;
    const openCount = map ? 0 : floorWords(width, height);
    const record = this.wordCount;
    this.wordCount += BODY + openCount + markCount;
    this.words = grown(this.words, this.wordCount);
    const { words } = this;
    words[record + WIDTH] = width;
    words[record + HEIGHT] = height;
    words[record + MARK_COUNT] = markCount;
    words[record + START] = parts.start;
    words[record + END] = this.rules.roundTrip ? parts.start : parts.end;
    for (let word = 0; word < openCount; word++) words[record + BODY + word] = open[word];
    for (let mark = 0; mark < markCount; mark++) words[record + BODY + openCount + mark] = marks[mark];

    if (id !== undefined) this.ids[this.offsets.length] = id;
    this.offsets.push(record - this.batchStart);
    this.lines.push(line);
    this.count++;
  }

  /** Adds `count` records that are packed, and known to be within the rules. */
  addPacked(words: Int32Array, offsets: Int32Array, lines: Float64Array, count: number): void {
    this.words = grown(this.words, this.wordCount + words.length);
    this.words.set(words, this.wordCount);
    for (let index = 0; index < count; index++) {
      this.offsets.push(this.wordCount - this.batchStart + offsets[index]);
      this.lines.push(lines[index]);
    }
    this.wordCount += words.length;
    this.count += count;
  }

  fail(error: unknown, id?: string): void {
    const failure = failureOf(error, id);
    this.closeBatch();
    this.items.push(failure);
    this.count++;
  }

  /** Hands over what has been added since the last call. The next `add` writes over those batches' words. */
  take(): Item[] {
    this.closeBatch();
    this.wordCount = this.batchStart = 0;
    return this.items.splice(0);
  }

  private closeBatch(): void {
    if (this.offsets.length === 0) return;
    this.items.push({
      words: this.words.subarray(this.batchStart, this.wordCount),
      offsets: new Int32Array(this.offsets),
      lines: new Float64Array(this.lines),
      ids: this.ids,
      map: this.map,
    });
    this.batchStart = this.wordCount;
    this.offsets = [];
    this.lines = [];
    this.ids = [];
  }
}
