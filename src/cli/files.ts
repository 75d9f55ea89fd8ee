// Input files, and standard input, as chunks of bytes.
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { CHUNK_BYTES } from '../input/lines.js';
import { chunksOf } from '../input/sources.js';
import { InputError, printable } from '../puzzle/errors.js';
import { systemReason } from './stdio.js';

export const STANDARD_INPUT = '-';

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

/** Waits for a pipe or a terminal without blocking, so that the workers' results come out meanwhile. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  if (sizeOf(path) !== undefined) return yield* readChunksSync(path);
  try {
    for await (const bytes of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      yield* chunksOf(bytes);
    }
  } catch (error) {
    throw new UnreadableFile(path, error);
  }
}

/** Each chunk overwrites the one before. */
export function* readChunksSync(path: string): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  let descriptor = 0;
  try {
    if (path !== STANDARD_INPUT) descriptor = openSync(path, 'r');
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.subarray(0, size);
    }
  } catch (error) {
    throw new UnreadableFile(path, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

export function placeIn(path: string, line: number, column = 1): string {
  return `${nameOf(path)}:${line}:${column}`;
}

/** An error whose message starts with its place in a file. */
export class PlacedError extends InputError {
  constructor(path: string, { message, line = 1, column }: InputError) {
    super(`${placeIn(path, line, column)}: ${message}`);
  }
}
