// Input files, and standard input, as chunks of bytes.
import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { Splitter } from '../input/text/splitter.js';
import { InputError, printable } from '../puzzle/errors.js';
import { sleep, systemReason, warn } from './stdio.js';

export const STANDARD_INPUT = '-';

/** With a quarter of this, handling the chunks adds a twentieth to the time of a run. */
const READ_BYTES = 2 ** 20;
/** Chunks that are not read into a splitter are garbage at once, so they are smaller. */
const BLOCKING_READ_BYTES = 2 ** 16;
const NOTHING_YET = -1;
const NAPS = 100;
const NAP_MS = 0.02;
const POLL_MS = 5;

export class UnreadableFile extends InputError {
  constructor(path: string, cause: unknown) {
    super(`cannot read ${nameOf(path)}: ${systemReason(cause)}`);
  }
}

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? '<stdin>' : printable(path);
}

/** The size of a regular file. A pipe or a terminal has none. */
export function sizeOf(path: string): number | undefined {
  try {
    const stats = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
    return stats.isFile() || stats.isDirectory() ? stats.size : undefined;
  } catch {
    return 0; // reading it will say what is wrong
  }
}

export function readWhole(path: string): Uint8Array {
  return Buffer.concat([...new InputFile(path).chunks()]);
}

/** An open file, which is read once, by `chunks`, `textChunks` or `pushInto`. Those close it. */
export class InputFile {
  /** What `peek` has read. It is read again. */
  head: Uint8Array = new Uint8Array(0);
  private hasEnded = false;
  private readonly descriptor: number;
  private readonly decoder?: InstanceType<typeof TextDecoder>;

  /** Without an `encoding`, text is passed on as it is, to be read as UTF-8. */
  constructor(
    private readonly path: string,
    encoding?: string,
  ) {
    this.descriptor = this.attempt(() => (path === STANDARD_INPUT ? 0 : openSync(path, 'r')));
    if (encoding) this.decoder = new TextDecoder(encoding, { fatal: true });
  }

  /** Reads until the head is enough, or is the whole file. */
  peek(isEnough: (head: Uint8Array) => boolean): Uint8Array {
    while (!this.hasEnded && !isEnough(this.head)) this.head = Buffer.concat([this.head, this.nextChunk()]);
    return this.head;
  }

  *chunks(): Generator<Uint8Array, void> {
    try {
      yield this.head;
      while (!this.hasEnded) yield this.nextChunk();
    } finally {
      this.close();
    }
  }

  /** The same as UTF-8. */
  *textChunks(): Generator<Uint8Array, void> {
    for (const chunk of this.chunks()) yield this.toUtf8(chunk);
    this.checkEnd();
  }

  /**
   * Pushes the text into the splitter, and yields after each chunk. Blocking reads are the quickest, but once
   * `mustNotBlock` says that other work is under way, a pipe or a terminal is read without them.
   */
  async *pushInto(splitter: Splitter, mustNotBlock: () => boolean): AsyncGenerator<void> {
    const mayStall = sizeOf(this.path) === undefined;
    try {
      if (this.head.length > 0) yield splitter.push(this.toUtf8(this.head));
      while (!this.hasEnded && !(mayStall && mustNotBlock())) {
        const size = this.pushChunk(splitter, this.descriptor);
        if (size === NOTHING_YET) break; // the descriptor was handed over non-blocking
        if (size > 0) yield;
      }
      if (!this.hasEnded && this.path !== STANDARD_INPUT) yield* this.pushByPolling(splitter);
      else if (!this.hasEnded)
        for await (const bytes of process.stdin) yield splitter.push(this.toUtf8(bytes));
      this.checkEnd();
    } catch (error) {
      throw error instanceof InputError ? error : new UnreadableFile(this.path, error);
    } finally {
      this.close();
    }
  }

  /**
   * Reads on from a pipe or a device that is already open, by way of a second, non-blocking descriptor.
   *
   * No stream does this on every runtime. A file stream leaves a read waiting in a thread, so the process cannot
   * exit, and in Bun a socket on a pipe's descriptor gives no data.
   */
  private async *pushByPolling(splitter: Splitter): AsyncGenerator<void> {
    const descriptor = openSync(this.path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      for (let misses = 0; !this.hasEnded; ) {
        const size = this.pushChunk(splitter, descriptor);
        misses = size === NOTHING_YET ? misses + 1 : 0;
        if (size > 0) yield;
        else if (misses > 0) await waitToPoll(misses);
      }
    } finally {
      closeSync(descriptor);
    }
  }

  private pushChunk(splitter: Splitter, descriptor: number): number {
    const place = splitter.placeFor(READ_BYTES);
    const size = readSome(descriptor, place);
    if (size > 0) splitter.push(this.toUtf8(place.subarray(0, size)));
    this.hasEnded = size === 0;
    return size;
  }

  private nextChunk(): Uint8Array {
    const place = Buffer.allocUnsafe(BLOCKING_READ_BYTES);
    for (;;) {
      const size = this.attempt(() => readSome(this.descriptor, place));
      this.hasEnded = size === 0;
      if (size !== NOTHING_YET) return size === place.length ? place : Buffer.from(place.subarray(0, size));
      sleep(1);
    }
  }

  /** The text must not end inside a character. */
  private checkEnd(): void {
    this.toUtf8(new Uint8Array(0), true);
  }

  private toUtf8(bytes: Uint8Array, isLast = false): Uint8Array {
    const { decoder } = this;
    if (!decoder) return bytes;
    try {
      return Buffer.from(decoder.decode(bytes, { stream: !isLast }));
    } catch {
      throw new UnreadableFile(
        this.path,
        new Error(`it is not ${decoder.encoding} text, as --encoding says`),
      );
    }
  }

  private attempt<Value>(call: () => Value): Value {
    try {
      return call();
    } catch (error) {
      throw new UnreadableFile(this.path, error);
    }
  }

  private close(): void {
    if (this.descriptor !== 0) closeSync(this.descriptor);
  }
}

/** A busy writer refills a pipe much sooner than a timer can fire, so the first waits are short naps instead. */
function waitToPoll(misses: number): Promise<unknown> {
  if (misses > NAPS) return new Promise((wake) => setTimeout(wake, POLL_MS));
  sleep(NAP_MS);
  return new Promise((wake) => setImmediate(wake));
}

/** Returns how many bytes it read: 0 at the end of the file, or NOTHING_YET from a non-blocking descriptor. */
function readSome(descriptor: number, place: Uint8Array): number {
  try {
    return readSync(descriptor, place);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return NOTHING_YET;
    throw error;
  }
}

export function placeIn(path: string, line: number, column = 1): string {
  return `${nameOf(path)}:${line}:${column}`;
}

export function noteOn(path: string, line: number, message: string): void {
  warn(`${placeIn(path, line)}: note: ${message}`);
}

/** An error whose message starts with its place in a file. */
export class PlacedError extends InputError {
  constructor(path: string, { message, line = 1, column }: InputError) {
    super(`${placeIn(path, line, column)}: ${message}`);
  }
}
