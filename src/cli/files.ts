// Input files, and standard input, as chunks of bytes.
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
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

/**
 * Each chunk overwrites the one before. Blocking reads are the quickest, but once `mustNotBlock` says that
 * workers have results to bring, a pipe or a terminal is read as a stream.
 */
export async function* readChunks(
  path: string,
  mustNotBlock = (): boolean => false,
): AsyncGenerator<Uint8Array> {
  const mayStall = sizeOf(path) === undefined;
  const descriptor = open(path);
  let stream: Readable | undefined;
  try {
    if (yield* readBlocking(descriptor, () => !mayStall || !mustNotBlock())) return;
    stream = await streamOf(descriptor);
    for await (const bytes of stream) yield* chunksOf(bytes);
  } catch (error) {
    throw new UnreadableFile(path, error);
  } finally {
    if (descriptor !== 0 && !stream) closeSync(descriptor);
  }
}

/** A file stream on a pipe would leave a read waiting in a thread, and the process could not exit. */
async function streamOf(fd: number): Promise<Readable> {
  if (fd === 0) return process.stdin;
  if (!fstatSync(fd).isFIFO()) return createReadStream('', { fd });
  const { Socket } = await import('node:net');
  return new Socket({ fd, writable: false });
}

/** Returns true at the end of the file, and false if it stops short of that. */
async function* readBlocking(
  descriptor: number,
  mayBlock: () => boolean,
): AsyncGenerator<Uint8Array, boolean> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  try {
    while (mayBlock()) {
      const size = readSync(descriptor, buffer);
      if (size === 0) return true;
      yield buffer.subarray(0, size);
    }
  } catch (error) {
    // A descriptor that was handed over non-blocking can only be waited for as a stream.
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
  }
  return false;
}

function open(path: string): number {
  try {
    return path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  } catch (error) {
    throw new UnreadableFile(path, error);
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
