// Standard output and error. Writes block until they are taken, and that is all the back-pressure there is.
// `process.stdout` would not do: it ignores a short write to a full disk, and slows start-up.
import { writeSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { GridsolveError } from '../puzzle/errors.js';

/** The reader has gone, as `head` does. It is no error. */
export class OutputClosed extends Error {}

export function print(text: string | Uint8Array): void {
  try {
    writeAll(1, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') throw new OutputClosed();
    throw new GridsolveError(`cannot write the output: ${systemReason(error)}`);
  }
}

export function warn(line: string): void {
  try {
    writeAll(2, `${line}\n`);
  } catch {
    // There is nowhere left to say so.
  }
}

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Such as "no such file or directory". */
export function systemReason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

function writeAll(descriptor: number, text: string | Uint8Array): void {
  const bytes = typeof text === 'string' ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // Starting a worker leaves a pipe non-blocking, so a full one has to be waited for here.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
