// Turns what a caller passes, a part at a time, into batches: chunks of one text, or objects and arrays of rows.
import { Builder } from '../input/builder.js';
import { CountCheck } from '../input/count-check.js';
import { type Failure, type Item, isBatch } from '../input/items.js';
import type { Reading } from '../input/reading.js';
import { type Chunk, FILE_START } from '../input/text/frame.js';
import { readChunk } from '../input/text/reader.js';
import { CHUNK_BYTES, Splitter } from '../input/text/splitter.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { ParseOptions } from '../puzzle/types.js';
import { ObjectReader } from './object-reader.js';

const OBJECTS_PER_BATCH = 1024;
const NO_BATCHES: readonly Batch[] = [];

/** Each call gives the batches that are ready, and throws at a bad puzzle. A batch lasts until the next is taken. */
export interface Batcher {
  add(part: unknown): Iterable<Batch>;
  /** Hands over the whole puzzles that are held back to fill a batch. */
  flush(): Iterable<Batch>;
  end(): Iterable<Batch>;
  /** The ids of the batch that was just given. */
  idsOf(batch: Batch): unknown[];
}

export class TextBatcher implements Batcher {
  private readonly builder: Builder;
  private readonly countCheck: CountCheck;
  private readonly bufferPool: ArrayBuffer[] = [];
  private splitter?: Splitter;
  private uncutBytes = 0;
  private linesBefore = 0;
  /** The first half of a character that the last string ended in. */
  private surrogate = '';

  constructor(
    private readonly reading: Reading,
    private readonly onNote?: ParseOptions['onNote'],
  ) {
    this.builder = new Builder(reading);
    this.countCheck = new CountCheck(reading.kind);
  }

  /** Reads a text that is all there. */
  *readWhole(text: unknown): Generator<Batch> {
    if (checkText(text).length > CHUNK_BYTES) yield* this.add(text);
    else yield* this.read({ bytes: bytesOf(text), context: FILE_START, ending: 'file' });
    yield* this.end();
  }

  *add(part: unknown): Generator<Batch> {
    if (!isText(part)) yield* this.flush(); // the puzzles before it are still answered
    const text = checkText(part);
    this.splitter ??= new Splitter(this.reading, this.bufferPool);
    for (let at = 0; at < text.length; at += CHUNK_BYTES) {
      const end = at + CHUNK_BYTES;
      const bytes = typeof text === 'string' ? this.encode(text.slice(at, end)) : text.subarray(at, end);
      this.splitter.push(bytes);
      this.uncutBytes += bytes.length;
      if (this.uncutBytes >= CHUNK_BYTES) yield* this.flush();
    }
  }

  *flush(): Generator<Batch> {
    this.uncutBytes = 0;
    const chunk = this.splitter?.cut();
    if (!chunk) return;
    yield* this.read(chunk);
    this.bufferPool.push(chunk.bytes.buffer);
  }

  *end(): Generator<Batch> {
    if (this.surrogate) this.splitter?.push(bytesOf(this.surrogate));
    const chunk = this.splitter?.end();
    if (chunk) yield* this.read(chunk);
    throwIfFailed(this.countCheck.settle());
  }

  idsOf({ ids }: Batch): unknown[] {
    return ids.map((id) => id && JSON.parse(id));
  }

  private encode(text: string): Uint8Array {
    const whole = this.surrogate + text;
    this.surrogate = /[\ud800-\udbff]/.test(whole.slice(-1)) ? whole.slice(-1) : '';
    return bytesOf(this.surrogate ? whole.slice(0, -1) : whole);
  }

  private read(chunk: Chunk<ArrayBufferLike>): Generator<Batch> {
    const { linesBefore } = this;
    const { items, lineCount } = readChunk(chunk, this.builder);
    this.linesBefore += lineCount;
    for (const item of items) {
      if (!isBatch(item)) item.line += linesBefore;
      else for (let index = 0; index < item.lines.length; index++) item.lines[index] += linesBefore;
    }
    return batchesAmong(items, this.countCheck, this.onNote);
  }
}

/** Throws at a failure, or at a count that was not met. */
export function* batchesAmong(
  items: Item[],
  countCheck: CountCheck,
  onNote?: ParseOptions['onNote'],
): Generator<Batch> {
  for (const item of items) {
    if (isBatch(item)) {
      countCheck.addPuzzles(item.records.length);
      yield item;
    } else if (item.type === 'failure') throw placed(item);
    else if (item.type === 'count') throwIfFailed(countCheck.settle(item));
    else onNote?.(item.message, item.line);
  }
}

export class ObjectBatcher implements Batcher {
  private readonly reader: ObjectReader;
  private count = 0;
  private readonly ids: unknown[] = [];

  /** Only a stream gives ids. Unless the source is an array, one `walls` may be changed between the puzzles that have it. */
  constructor(
    private readonly reading: Reading,
    private readonly source: 'array' | 'iterable' | 'stream',
  ) {
    this.reader = new ObjectReader(new Builder(reading));
  }

  add(puzzle: unknown): Iterable<Batch> {
    const { reader, source } = this;
    if (source !== 'array') reader.forgetMap();
    if (source === 'stream') this.ids.push(isRecord(puzzle) ? puzzle.id : undefined);
    reader.add(puzzle);
    const isDue = ++this.count % OBJECTS_PER_BATCH === 0 || reader.builder.hasFailure || reader.hasNewMap;
    return isDue ? this.flush() : NO_BATCHES;
  }

  *flush(): Generator<Batch> {
    for (const item of this.reader.builder.take())
      yield batchOf(item, `${KINDS[this.reading.kind].noun} ${this.count}`);
  }

  end(): Iterable<Batch> {
    return this.flush();
  }

  idsOf({ records }: Batch): unknown[] {
    return this.ids.splice(0, records.length);
  }
}

/** Bytes from another realm, such as an iframe or a test runner's sandbox, fail `instanceof`. */
export function isText(input: unknown): input is Uint8Array | string {
  return typeof input === 'string' || Object.prototype.toString.call(input) === '[object Uint8Array]';
}

export function bytesOf(input: unknown): Uint8Array {
  const text = checkText(input);
  if (typeof text === 'string') return new TextEncoder().encode(text);
  // A browser's TextDecoder refuses a buffer that is shared or resizable.
  const { buffer } = text;
  const isFixed =
    Object.prototype.toString.call(buffer) === '[object ArrayBuffer]' &&
    !(buffer as { resizable?: boolean }).resizable;
  return isFixed ? text : new Uint8Array(text);
}

function checkText(input: unknown): Uint8Array | string {
  if (isText(input)) return input;
  throw new InputError(`the input must be a string or a Uint8Array, not ${quote(input)}`);
}

/** Objects give no notes and no counts. */
export function batchOf(item: Item, label?: string): Batch {
  if (isBatch(item)) return item;
  throw placed(item as Failure, label);
}

export function throwIfFailed(failure?: Failure): void {
  if (failure) throw placed(failure);
}

/** An error whose message starts with its place. */
export function placed({ reason, line, column }: Omit<Failure, 'type'>, label?: string): InputError {
  const place = [label, line > 0 && `line ${line}, column ${column}`].filter(Boolean).join(', ');
  return new InputError(place ? `${place}: ${reason}` : reason, line, column);
}
