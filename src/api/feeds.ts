// Turns what a caller passes, a part at a time, into batches: chunks of one text, or objects and arrays of rows.
import { Builder } from '../input/builder.js';
import { type Failure, type Item, isBatch } from '../input/items.js';
import { Ledger } from '../input/ledger.js';
import type { Reading } from '../input/reading.js';
import { type Chunk, FILE_START } from '../input/text/context.js';
import { readChunk } from '../input/text/reader.js';
import { CHUNK_BYTES, Splitter } from '../input/text/splitter.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { ParseOptions } from '../puzzle/types.js';
import { ObjectReader } from './object-reader.js';

const OBJECTS_PER_BATCH = 1024;
const NO_BATCHES: readonly Batch[] = [];

/** Each call gives the batches that are ready, and throws at a bad puzzle. A batch lasts until the next is taken. */
export interface Feed {
  add(part: unknown): Iterable<Batch>;
  /** Hands over the whole puzzles that are held back to fill a batch. */
  flush(): Iterable<Batch>;
  end(): Iterable<Batch>;
}

export class TextFeed implements Feed {
  private readonly builder: Builder;
  private readonly ledger: Ledger;
  private readonly spareBuffers: ArrayBuffer[] = [];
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
    this.ledger = new Ledger(reading.kind);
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
    this.splitter ??= new Splitter(this.reading, this.spareBuffers);
    for (let at = 0; at < text.length; at += CHUNK_BYTES) {
      const end = at + CHUNK_BYTES;
      const chunk = typeof text === 'string' ? this.encode(text.slice(at, end)) : text.subarray(at, end);
      this.splitter.push(chunk);
      this.uncutBytes += chunk.length;
      if (this.uncutBytes >= CHUNK_BYTES) yield* this.flush();
    }
  }

  *flush(): Generator<Batch> {
    this.uncutBytes = 0;
    const piece = this.splitter?.cut();
    if (!piece) return;
    yield* this.read(piece);
    this.spareBuffers.push(piece.bytes.buffer);
  }

  *end(): Generator<Batch> {
    if (this.surrogate) this.splitter?.push(bytesOf(this.surrogate));
    const piece = this.splitter?.end();
    if (piece) yield* this.read(piece);
    throwIfFailed(this.ledger.settle());
  }

  private encode(text: string): Uint8Array {
    const whole = this.surrogate + text;
    this.surrogate = /[\ud800-\udbff]/.test(whole.slice(-1)) ? whole.slice(-1) : '';
    return bytesOf(this.surrogate ? whole.slice(0, -1) : whole);
  }

  private read(piece: Chunk<ArrayBufferLike>): Generator<Batch> {
    const { linesBefore } = this;
    const { items, lineCount } = readChunk(piece, this.builder);
    this.linesBefore += lineCount;
    for (const item of items) {
      if (!isBatch(item)) item.line += linesBefore;
      else for (let index = 0; index < item.lines.length; index++) item.lines[index] += linesBefore;
    }
    return batchesAmong(items, this.ledger, this.onNote);
  }
}

/** Throws at a failure, or at a count that was not met. */
export function* batchesAmong(
  items: Item[],
  ledger: Ledger,
  onNote?: ParseOptions['onNote'],
): Generator<Batch> {
  for (const item of items) {
    if (isBatch(item)) {
      ledger.addPuzzles(item.records.length);
      yield item;
    } else if (item.type === 'failure') throw placed(item);
    else if (item.type === 'count') throwIfFailed(ledger.settle(item));
    else if (ledger.isNews(item)) onNote?.(item.message, item.line);
  }
}

export class ObjectFeed implements Feed {
  private readonly reader: ObjectReader;
  private count = 0;

  /** `mayChange`: as in a generator, one `walls` array may be changed between the puzzles that have it. */
  constructor(
    private readonly reading: Reading,
    private readonly mayChange: boolean,
  ) {
    this.reader = new ObjectReader(new Builder(reading));
  }

  add(puzzle: unknown): Iterable<Batch> {
    const { reader } = this;
    if (this.mayChange) reader.forgetMap();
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
