// Turns the chunks of one text into batches. A batch lasts until the next is taken, and a bad puzzle throws.
import type { Builder } from '../input/builder.js';
import { CountCheck } from '../input/count-check.js';
import { errorOf, type Failure, type Item, isBatch } from '../input/items.js';
import { GridBuilder } from '../input/rows/grid-builder.js';
import { type Chunk, FILE_START } from '../input/text/frame.js';
import { readChunk } from '../input/text/reader.js';
import { CHUNK_BYTES, Splitter } from '../input/text/splitter.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, quote } from '../puzzle/errors.js';
import type { ParseOptions } from '../puzzle/types.js';

export class TextBatcher {
  private readonly grid: GridBuilder;
  private readonly countCheck: CountCheck;
  private readonly bufferPool: ArrayBuffer[] = [];
  private splitter?: Splitter;
  private uncutBytes = 0;
  private linesBefore = 0;
  /** The first half of a character that the last string ended in. */
  private surrogate = '';

  constructor(
    builder: Builder,
    private readonly onNote?: ParseOptions['onNote'],
  ) {
    this.grid = new GridBuilder(builder);
    this.countCheck = new CountCheck(builder.reading.kind);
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
    this.splitter ??= new Splitter(this.grid.reading, this.bufferPool);
    for (let at = 0; at < text.length; at += CHUNK_BYTES) {
      const end = at + CHUNK_BYTES;
      const bytes = typeof text === 'string' ? this.encode(text.slice(at, end)) : text.subarray(at, end);
      this.splitter.push(bytes);
      this.uncutBytes += bytes.length;
      if (this.uncutBytes >= CHUNK_BYTES) yield* this.flush();
    }
  }

  /** Hands over the whole puzzles that are held back to fill a batch. */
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

  /** The ids of the batch that was just given. */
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
    const { items, lineCount } = readChunk(chunk, this.grid);
    this.linesBefore += lineCount;
    for (const item of items) {
      if (!isBatch(item)) item.line += linesBefore;
      else for (let index = 0; index < item.lines.length; index++) item.lines[index] += linesBefore;
    }
    return batchesAmong(items, this.countCheck, this.onNote);
  }
}

/** Throws at a failure, or at a count that was not met. A single call needs only this, so its bundle has no splitter. */
export function* batchesAmong(
  items: Item[],
  countCheck: CountCheck,
  onNote?: ParseOptions['onNote'],
): Generator<Batch> {
  for (const item of items) {
    if (isBatch(item)) {
      countCheck.addPuzzles(item.records.length);
      yield item;
    } else if (item.type === 'note') onNote?.(item.message, item.line);
    else throwIfFailed(item.type === 'count' ? countCheck.settle(item) : item);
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

export function throwIfFailed(failure?: Failure): void {
  if (failure) throw errorOf(failure);
}
