// Input files, and standard input, as chunks of bytes.
import { closeSync, constants, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import type { Splitter } from '../input/text/splitter.js';
import { InputError, printable } from '../puzzle/errors.js';
import { sleep, systemReason, warn } from './stdio.js';

export const STANDARD_INPUT = '-';

/** With a quarter of this, handling the chunks adds a twentieth to the time of a run. */
const READ_BYTES = 2 ** 20;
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
  try {
    return path === STANDARD_INPUT ? readStandardInput() : readFileSync(path);
  } catch (error) {
    throw new UnreadableFile(path, error);
  }
}

/** It may have been handed over non-blocking. `readFileSync` would then fail, and lose what it had read. */
function readStandardInput(): Uint8Array {
  const place = Buffer.allocUnsafe(READ_BYTES);
  const chunks: Uint8Array[] = [];
  for (let size = readSome(0, place); size !== 0; size = readSome(0, place)) {
    if (size === NOTHING_YET) sleep(1);
    else chunks.push(Buffer.from(place.subarray(0, size)));
  }
  return Buffer.concat(chunks);
}

/**
 * Pushes a file into the splitter, and yields after each chunk. Blocking reads are the quickest, but once
 * `mustNotBlock` says that other work is under way, a pipe or a terminal is read without them.
 */
export async function* readInto(
  splitter: Splitter,
  path: string,
  mustNotBlock: () => boolean,
): AsyncGenerator<void> {
  const mayStall = sizeOf(path) === undefined;
  let descriptor: number | undefined;
  try {
    descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
    while (!mayStall || !mustNotBlock()) {
      const size = readChunk(splitter, descriptor);
      if (size === 0) return;
      if (size === NOTHING_YET) break; // the descriptor was handed over non-blocking
      yield;
    }
    if (path !== STANDARD_INPUT) return yield* readByPolling(splitter, path);
    for await (const bytes of process.stdin) {
      splitter.push(bytes);
      yield;
    }
  } catch (error) {
    throw new UnreadableFile(path, error);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/**
 * Reads on from a pipe or a device that is already open, by way of a second, non-blocking descriptor.
 *
 * No stream does this on every runtime. A file stream leaves a read waiting in a thread, so the process cannot
 * exit, and in Bun a socket on a pipe's descriptor gives no data.
 */
async function* readByPolling(splitter: Splitter, path: string): AsyncGenerator<void> {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    for (let misses = 0; ; ) {
      const size = readChunk(splitter, descriptor);
      if (size === 0) return;
      misses = size === NOTHING_YET ? misses + 1 : 0;
      if (misses === 0) yield;
      else await waitToPoll(misses);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A busy writer refills a pipe much sooner than a timer can fire, so the first waits are short naps instead. */
function waitToPoll(misses: number): Promise<unknown> {
  if (misses > NAPS) return new Promise((wake) => setTimeout(wake, POLL_MS));
  sleep(NAP_MS);
  return new Promise((wake) => setImmediate(wake));
}

function readChunk(splitter: Splitter, descriptor: number): number {
  const place = splitter.placeFor(READ_BYTES);
  const size = readSome(descriptor, place);
  if (size > 0) splitter.push(place.subarray(0, size));
  return size;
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
