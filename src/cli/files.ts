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
    this.descriptor = path === STANDARD_INPUT ? 0 : open(path, constants.O_RDONLY);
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
  }

  /**
   * Pushes the text into the splitter, and yields after each chunk. Blocking reads are the quickest, but once
   * `mustNotBlock` says that other work is under way, a pipe or a terminal is read without them.
   *
   * Standard input then becomes a stream, and any other file is polled through a second, non-blocking descriptor. A
   * file stream would leave a read waiting in a thread, so the process could not exit. In Bun, a socket on a pipe's
   * descriptor gives no data.
   */
  async *pushInto(splitter: Splitter, mustNotBlock: () => boolean): AsyncGenerator<void> {
    const mayStall = sizeOf(this.path) === undefined;
    let polled: number | undefined;
    try {
      if (this.head.length > 0) yield splitter.push(this.toUtf8(this.head));
      // A read can also miss because the descriptor was handed to us non-blocking.
      for (let misses = 0; !this.hasEnded; ) {
        if (misses > 0 || (mayStall && mustNotBlock())) {
          if (this.path === STANDARD_INPUT) return yield* this.pushStandardInput(splitter);
          polled ??= open(this.path, constants.O_RDONLY | constants.O_NONBLOCK);
        }
        const bytes = this.read(splitter.placeFor(READ_BYTES), polled);
        misses = bytes ? 0 : misses + 1;
        if (bytes) splitter.push(this.toUtf8(bytes));
        else await waitToPoll(misses);
        if (bytes?.length) yield;
      }
    } finally {
      if (polled !== undefined) closeSync(polled);
      this.close();
    }
  }

  private async *pushStandardInput(splitter: Splitter): AsyncGenerator<void> {
    try {
      for await (const bytes of process.stdin) yield splitter.push(this.toUtf8(bytes));
    } catch (error) {
      throw error instanceof InputError ? error : new UnreadableFile(this.path, error);
    }
    this.hasEnded = true;
    this.toUtf8(new Uint8Array(0));
  }

  private nextChunk(): Uint8Array {
    const place = Buffer.allocUnsafe(BLOCKING_READ_BYTES);
    for (;;) {
      const bytes = this.read(place);
      if (bytes) return bytes.length === place.length ? place : Buffer.from(bytes);
      sleep(1);
    }
  }

  /** Returns the part of `place` that it has filled, or nothing if a non-blocking descriptor has no bytes yet. */
  private read(place: Uint8Array, descriptor = this.descriptor): Uint8Array | undefined {
    try {
      const size = readSync(descriptor, place);
      this.hasEnded = size === 0;
      return place.subarray(0, size);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
      throw new UnreadableFile(this.path, error);
    }
  }

  /** Once the file has ended, this also checks that it has not ended inside a character. */
  private toUtf8(bytes: Uint8Array): Uint8Array {
    const { decoder, path } = this;
    if (!decoder) return bytes;
    try {
      return Buffer.from(decoder.decode(bytes, { stream: !this.hasEnded }));
    } catch {
      throw new UnreadableFile(path, new Error(`it is not ${decoder.encoding} text, as --encoding says`));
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

function open(path: string, flags: number): number {
  try {
    return openSync(path, flags);
  } catch (error) {
    throw new UnreadableFile(path, error);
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
