// What the library's callers pass as puzzles (text, bytes, rows, objects), turned into batches.
import type { Batch } from '../puzzle/batch.js';
import { InputError, quote } from '../puzzle/errors.js';
import type { Floor } from '../puzzle/floor.js';
import { KINDS } from '../puzzle/limits.js';
import { SMALL_HEIGHT, SMALL_WIDTH } from '../puzzle/record.js';
import type { Grid } from '../puzzle/types.js';
import { Builder, type Failure, type Item, isFailure } from './builder.js';
import { Draft } from './draft.js';
import { CHUNK_BYTES } from './lines.js';
import { isRecord, readBoardPoints, readFloor, readGrid, readRoomPoints, readRows } from './objects.js';
import { Reader, type ReaderOptions } from './reader.js';
import type { Rules } from './rules.js';

const OBJECTS_PER_BATCH = 4096;

/** Bytes from another realm, such as an iframe or a test runner's sandbox, fail `instanceof`. */
function isText(input: unknown): input is Uint8Array | string {
  return typeof input === 'string' || Object.prototype.toString.call(input) === '[object Uint8Array]';
}

export function* chunksOf(input: unknown): Generator<Uint8Array> {
  if (!isText(input)) throw new InputError(`the input must be a string or a Uint8Array, not ${quote(input)}`);
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  // Plain views, so that the reader's hot loops meet one class of array and not also Node's Buffer.
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield new Uint8Array(bytes.buffer, bytes.byteOffset + at, Math.min(CHUNK_BYTES, bytes.length - at));
  }
}

/** Yields the batches before the first bad puzzle, and then throws. A batch lasts until the next is taken. */
export function* readText(input: unknown, rules: Rules, options?: ReaderOptions): Generator<Batch> {
  const reader = new Reader(rules, options);
  for (const chunk of chunksOf(input)) yield* batchesOf(reader.push(chunk));
  yield* batchesOf(reader.end());
}

export function readOne(input: unknown, rules: Rules): Batch {
  const { noun } = KINDS[rules.kind];
  const batches: Batch[] = [];
  if (typeof input !== 'string') {
    const packer = new Packer(rules);
    packer.add(input);
    batches.push(...batchesOf(packer.builder.take()));
  } else {
    for (const batch of readText(input, rules, { isSingle: true })) {
      const second = batch.lines[1 - batches.length];
      if (second)
        throw placed({ reason: `a second ${noun}; use ${rules.kind}Many`, line: second, column: 1 });
      batches.push(batch);
    }
  }
  if (batches.length === 0) throw new InputError(`there is no ${noun} in the input`);
  return batches[0];
}

/** Like `readText`, and also takes an iterable of objects or of arrays of rows. */
export function* readMany(input: unknown, rules: Rules): Generator<Batch> {
  if (isText(input)) return yield* readText(input, rules);
  const { noun } = KINDS[rules.kind];
  if (typeof input !== 'object' || input === null || !(Symbol.iterator in input)) {
    throw new InputError(`${noun}s must come as text, bytes or an iterable, not ${quote(input)}`);
  }

  const packer = new Packer(rules);
  const { builder } = packer;
  for (const puzzle of input as Iterable<unknown>) {
    // A generator may change one `walls` array between the puzzles that it yields.
    if (!Array.isArray(input)) packer.forgetMap();
    const isDue = !packer.add(puzzle) || packer.hasNewMap || builder.count % OBJECTS_PER_BATCH === 0;
    if (isDue) yield* batchesOf(builder.take(), `${noun} ${builder.count}`);
  }
  yield* batchesOf(builder.take());
}

class Packer {
  readonly builder: Builder;
  hasNewMap = false;
  private draft?: Draft;
  private map?: { grid: Grid; floor: Floor };

  constructor(private readonly rules: Rules) {
    this.builder = new Builder(rules);
  }

  /** Returns false if it added a failure. */
  add(puzzle: unknown): boolean {
    const { builder } = this;
    const { kind } = this.rules;
    this.hasNewMap = false;
    try {
      if (Array.isArray(puzzle)) {
        this.draft ??= new Draft(this.rules);
        readRows(puzzle, this.draft);
        this.draft.finish(builder);
      } else if (isRecord(puzzle) && !ArrayBuffer.isView(puzzle)) {
        const floor = this.floorOf(readGrid(puzzle, kind));
        const parts = kind === 'clean' ? readRoomPoints(puzzle, floor) : readBoardPoints(puzzle, floor);
        builder.add(parts, 0, undefined, floor === this.map?.floor ? floor : undefined);
      } else {
        throw new InputError(
          `a ${KINDS[kind].noun} must be an object or an array of rows, not ${quote(puzzle)}`,
        );
      }
      return true;
    } catch (error) {
      builder.fail(error);
      return false;
    }
  }

  forgetMap(): void {
    this.map = undefined;
  }

  /** Large grids that follow each other with the same walls share one floor, packed once. */
  private floorOf(grid: Grid): Floor {
    if (grid.width <= SMALL_WIDTH && grid.height <= SMALL_HEIGHT) return readFloor(grid);
    const known = this.map?.grid;
    if (
      !this.map ||
      known?.walls !== grid.walls ||
      known?.width !== grid.width ||
      known.height !== grid.height
    ) {
      this.map = { grid, floor: readFloor(grid) };
      this.hasNewMap = true;
    }
    return this.map.floor;
  }
}

function* batchesOf(items: Item[], label?: string): Generator<Batch> {
  for (const item of items) {
    if (isFailure(item)) throw placed(item, label);
    yield item;
  }
}

/** An error whose message starts with its place. */
export function placed({ reason, line, column }: Failure, label?: string): InputError {
  const place = [label, line > 0 && `line ${line}, column ${column}`].filter(Boolean).join(', ');
  return new InputError(place ? `${place}: ${reason}` : reason, line, column);
}
