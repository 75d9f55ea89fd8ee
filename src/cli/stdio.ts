// Standard output and error. Writes block until they are taken, and that is all the back-pressure there is.
// `process.stdout` would not do: it ignores a short write to a full disk, and slows start-up.
import { writeSync } from 'node:fs';
import { GridsolveError } from '../puzzle/errors.js';
import { clearProgress } from './terminal.js';

/** What a write fails with once its reader has gone. Windows may say EOF. */
const CLOSED_CODES = ['EPIPE', 'ECONNRESET', 'EOF'];

/** The usual failures in plain words. Node has such a table, but not every release of Deno does. */
const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EISDIR: 'it is a directory',
  ENOENT: 'no such file or directory',
  ENOSPC: 'no space left on device',
  ENOTDIR: 'a part of its path is not a directory',
};

let isClosed = false;

/** The reader has gone, as `head` does. That is no error, but there is no point in printing more. */
export function isOutputClosed(): boolean {
  return isClosed;
}

export function print(text: string | Uint8Array): void {
  try {
    writeAll(1, text);
  } catch (error) {
    isClosed = CLOSED_CODES.includes((error as NodeJS.ErrnoException).code ?? '');
    if (!isClosed) throw new GridsolveError(`cannot write the output: ${systemReason(error)}`);
  }
}

export function warn(line: string): void {
  try {
    writeAll(2, `${line}\n`);
  } catch {
    // There is nowhere left to say so.
  }
}

/** Such as "no such file or directory". */
export function systemReason(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Blocks the thread. Unlike a timer, it can wait for less than a millisecond. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function writeAll(descriptor: 1 | 2, text: string | Uint8Array): void {
  clearProgress(descriptor);
  // A Windows console takes plain bytes to be in its own code page. Node's stream gives it Unicode instead.
  const name = descriptor === 1 ? 'stdout' : 'stderr';
  if (process.platform === 'win32' && process[name].isTTY) {
    process[name].write(text);
    return;
  }

  const bytes = typeof text === 'string' ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // Another process may have made the pipe non-blocking, so a full one has to be waited for here.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleep(1);
    }
  }
}
