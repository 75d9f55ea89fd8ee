// Cuts a stream of bytes into chunks of whole frames, so that any thread can read any chunk. It cuts after the last
// whole frame, so a puzzle is handed over as soon as it has come.
//
//   │ ……………… skipped ……………… │ header rows rows │ header rows
//   ^ the last cut            ^ framed from here ^ the new cut
import { MAX_LINE_BYTES, MAX_PUZZLE_BYTES } from '../../puzzle/limits.js';
import type { Reading } from '../reading.js';
import { identifyBinaryFile } from './binary-files.js';
import { type Chunk, type Context, FILE_START, type Follower } from './frame.js';
import { Framer } from './framer.js';
import { CR, isLineEnd, LF, Lines, lineStartBefore } from './lines.js';
import { findLastFrameStart } from './skip-ahead.js';

/** The most that the library takes at once, and so how far a stream reads ahead. */
export const CHUNK_BYTES = 2 ** 18;

interface Cut {
  at: number;
  context: Context;
  follower: Follower;
}

export class Splitter {
  /** The last chunk has been handed over. One that is no text or passes the limit is the last, whatever follows it. */
  hasEnded = false;

  /** The bytes since the last cut are at its start. */
  private buffer: Uint8Array<ArrayBuffer> = new Uint8Array(0);
  private length = 0;
  private largestPush = 0;
  /** Where the whole lines end. */
  private linesEnd = 0;
  /** What holds at the last cut. */
  private context = FILE_START;
  /** It keeps its place in a frame that has not ended, so a long one is framed only once. */
  private framer?: Framer;
  private endedInCr = false;
  private isInLongLine = false;

  /** `bufferPool` may be given the buffers of chunks that are done with. */
  constructor(
    private readonly reading: Reading,
    private readonly bufferPool: ArrayBuffer[] = [],
  ) {}

  /** The bytes that have come since `cut` was last called. */
  get freshLength(): number {
    return this.linesEnd - (this.framer?.lines.at ?? 0);
  }

  /** The bytes that have not been handed over. */
  private get held(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Where the next bytes belong. If they are read straight into this place, they are not copied. */
  placeFor(size: number): Uint8Array {
    this.largestPush = Math.max(this.largestPush, size);
    const needed = this.length + size + 1; // a line end may have to be added
    if (needed > this.buffer.length)
      this.moveTo(this.bufferFor(needed, Math.max(needed, 2 * this.buffer.length)), 0);
    return this.buffer.subarray(this.length, this.length + size);
  }

  push(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    let first = this.endedInCr && bytes[0] === LF ? 1 : 0;
    if (this.isInLongLine) {
      while (first < bytes.length && !isLineEnd(bytes[first])) first++;
      this.isInLongLine = first === bytes.length;
      first += bytes[first] === CR && bytes[first + 1] === LF ? 2 : 1;
    }
    this.endedInCr = bytes[bytes.length - 1] === CR;
    this.append(bytes.subarray(first));

    // A line past the limit is ended here, for the reader to refuse, and its rest is dropped. A last CR gets its
    // LF now, so that no cut can fall between the two.
    const isTooLong = this.length - this.linesEnd > MAX_LINE_BYTES;
    if (!isTooLong && this.buffer[this.length - 1] !== CR) return;
    this.buffer[this.length++] = LF;
    this.linesEnd = this.length;
    this.isInLongLine = isTooLong;
  }

  /** Hands over all the whole puzzles that have come, if there are any. */
  cut(): Chunk | undefined {
    if (this.context.isFirst && identifyBinaryFile(this.held)) return this.end();
    const cut = this.findCut();
    if (!cut) return this.length > MAX_PUZZLE_BYTES ? this.end('limit') : undefined;
    const { at, follower } = cut;
    const chunk: Chunk = {
      bytes: this.buffer.subarray(0, at),
      context: this.context,
      ending: 'cut',
      follower,
    };
    const needed = this.length - at + 1;
    // It has room to spare, so that it can serve again after a cut that leaves more behind.
    this.moveTo(this.bufferFor(needed, needed + 2 * this.largestPush), at);
    this.context = cut.context;
    return chunk;
  }

  /** Hands over the rest. */
  end(ending: Chunk['ending'] = 'file'): Chunk | undefined {
    if (this.hasEnded) return undefined;
    this.hasEnded = true;
    const chunk = { bytes: this.buffer.subarray(0, this.length), context: this.context, ending };
    this.moveTo(new ArrayBuffer(0), this.length);
    return chunk;
  }

  private append(bytes: Uint8Array): void {
    const place = this.placeFor(bytes.length);
    if (bytes.buffer !== place.buffer || bytes.byteOffset !== place.byteOffset) place.set(bytes);
    const wholeLength = lineStartBefore(place, place.length);
    if (wholeLength > 0) this.linesEnd = this.length + wholeLength;
    this.length += place.length;
  }

  /** Takes a buffer from the pool if that has one of the size that is `needed`, and else makes one of `newSize`. */
  private bufferFor(needed: number, newSize: number): ArrayBuffer {
    const pooled = this.bufferPool.pop();
    return pooled && pooled.byteLength >= needed ? pooled : new ArrayBuffer(newSize);
  }

  /** Keeps the bytes from `first` on, in another buffer. */
  private moveTo(memory: ArrayBuffer, first: number): void {
    const buffer = new Uint8Array(memory);
    buffer.set(this.buffer.subarray(first, this.length));
    this.buffer = buffer;
    this.length -= first;
    this.linesEnd -= first;
  }

  private findCut(): Cut | undefined {
    const { reading } = this;
    const bytes = this.buffer.subarray(0, this.linesEnd);
    const framer = this.framer ?? new Framer(new Lines(bytes), this.context, reading);
    const { lines, context } = framer;
    lines.bytes = bytes;
    let cut: Cut | undefined;
    let follower: Follower = 'anything';
    for (let maySkip = true; lines.areLeft; ) {
      // Until the first good puzzle has ended, the form of the file is not settled.
      const isSettled: boolean = maySkip && framer.isBetweenFrames && !context.isFirst && !context.mayBeJson;
      const start = isSettled && findLastFrameStart(lines, context.form, reading.tiles);
      maySkip &&= !isSettled;
      if (start && start.at > lines.at) {
        lines.at = start.at;
        Object.assign(context, { form: start.form, isInBadPuzzle: false, isUnderEmptyCells: false });
        follower = 'size';
      } else follower = framer.step()?.follower ?? follower;
      if (framer.isBetweenFrames && lines.at >= framer.peekedTo)
        cut = { at: lines.at, context: { ...context }, follower };
    }
    // A framer that has peeked past the end must choose again once more lines have come.
    this.framer = cut || framer.peekedTo === Infinity ? undefined : framer;
    return cut;
  }
}
