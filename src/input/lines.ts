// Cuts chunks of bytes into whole lines, ended by LF, CRLF or CR.
import { MAX_LINE_BYTES } from '../puzzle/limits.js';
import type { Planes } from './planes.js';

/** The most that a reader takes at once. It bounds a batch, and fits a processor's second-level cache. */
export const CHUNK_BYTES = 2 ** 18;

export const LF = 0x0a;
export const CR = 0x0d;

let decoder: TextDecoder | undefined;

/** A cursor over bytes that hold only whole lines. */
export class Lines {
  /** Where the next line starts. */
  at = 0;

  /** `number` is that of the line taken last. */
  constructor(
    readonly bytes: Uint8Array,
    public number: number,
    /** Without these, rows are not taken by the shortcut. */
    readonly planes?: Planes,
  ) {}

  /** The next line's length in bytes. */
  peekLength(): number {
    let end = this.at;
    while (!isLineEnd(this.bytes[end])) end++;
    return end - this.at;
  }

  /** Takes the next line, if it ends at `end`. */
  endLineAt(end: number): boolean {
    const { bytes } = this;
    if (!isLineEnd(bytes[end])) return false;
    this.at = bytes[end] === CR && end + 1 < bytes.length && bytes[end + 1] === LF ? end + 2 : end + 1;
    this.number++;
    return true;
  }

  takeText(): string {
    decoder ??= new TextDecoder();
    return decoder.decode(this.takeLine());
  }

  takeLine(): Uint8Array {
    const line = this.bytes.subarray(this.at, this.at + this.peekLength());
    this.endLineAt(this.at + line.length);
    return line;
  }
}

/** Stands in for a line that is past the limit, and says so. */
export const LINE_TOO_LONG = 'this line is longer than the limit of 32 MiB';

/** Holds back the unfinished line at the end of each chunk, so that no reader sees a chunk's edge. */
export class LineJoiner {
  private unfinished = new Uint8Array(0);
  private length = 0;
  private endedInCr = false;

  /** Yields runs of whole lines. They are views, valid until the next one. A chunk is within the limit. */
  *push(chunk: Uint8Array): Generator<Uint8Array | typeof LINE_TOO_LONG> {
    if (chunk.length === 0) return;
    let from = this.endedInCr && chunk[0] === LF ? 1 : 0;
    this.endedInCr = chunk[chunk.length - 1] === CR;
    const lastLf = chunk.lastIndexOf(LF);
    const to = Math.max(from, lastLf + 2 + chunk.subarray(lastLf + 1).lastIndexOf(CR));

    if (this.length > 0 && to > from) {
      const rest = new Lines(chunk, 0);
      if (this.hold(rest.takeLine())) yield LINE_TOO_LONG;
      yield* this.end();
      from = rest.at;
    }
    if (to > from) yield chunk.subarray(from, to);
    if (this.hold(chunk.subarray(to))) yield LINE_TOO_LONG;
  }

  /** Ends the unfinished line. One that was too long has been reported already. */
  *end(): Generator<Uint8Array> {
    const { length } = this;
    this.length = 0;
    if (length === 0 || length > MAX_LINE_BYTES) return;
    this.unfinished[length] = LF;
    yield this.unfinished.subarray(0, length + 1);
  }

  /** Returns true as the line passes the limit. From there on, it is dropped. */
  private hold(bytes: Uint8Array): boolean {
    const before = this.length;
    this.length += bytes.length;
    if (this.length > MAX_LINE_BYTES) return before <= MAX_LINE_BYTES;
    if (this.length >= this.unfinished.length) {
      const longer = new Uint8Array(Math.min(2 * this.length, MAX_LINE_BYTES) + 1);
      longer.set(this.unfinished.subarray(0, before));
      this.unfinished = longer;
    }
    this.unfinished.set(bytes, before);
    return false;
  }
}

function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}
