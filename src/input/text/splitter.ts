// Cuts a stream of bytes into pieces that end between puzzles, so that any thread can read any piece.
//
// Reading all of the bytes here would cap the speed of every number of threads. So the splitter looks back
// from their end for a place that is a cut whatever came before it, and lets a reader, the scout, go on from
// there. The scout finds the last cut of all, so a puzzle is handed over as soon as it is whole.
//
//   │ ……………… not looked at ……………… rows │ header rows rows │ header rows
//   ^ the last cut                 sure cut ^     scout's cut ^        held back
import { MAX_LINE_BYTES, MAX_PUZZLE_BYTES } from '../../puzzle/limits.js';
import { Builder } from '../builder.js';
import type { Reading } from '../reading.js';
import { type Chunk, type Context, copyOf, FILE_START } from './context.js';
import { CR, isLineEnd, LF, Lines, lineStartBefore } from './lines.js';
import { Reader } from './reader.js';
import { findSureCut, type TextCut } from './sure-cut.js';

/** The most that the library takes at once, and so how far a stream reads ahead. */
export const CHUNK_BYTES = 2 ** 18;

export class Splitter {
  /** The last piece has been handed over. One that passes the limit is the last, whatever follows it. */
  hasEnded = false;

  /** The bytes since the last cut are at its start. */
  private buffer: Uint8Array<ArrayBuffer> = new Uint8Array(0);
  private length = 0;
  private largestChunk = 0;
  /** Where the whole lines end, and how many of their bytes the scout has passed. */
  private linesEnd = 0;
  private scouted = 0;
  private context = FILE_START;
  private scout?: Reader;
  private endedInCr = false;
  private isInLongLine = false;

  /** `spareBuffers` may be given the buffers of pieces that are done with. */
  constructor(
    private readonly reading: Reading,
    private readonly spareBuffers: ArrayBuffer[] = [],
  ) {}

  /** The bytes that have come since `cut` was last called. */
  get freshLength(): number {
    return this.linesEnd - this.scouted;
  }

  /** The bytes that have not been handed over. */
  get held(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Where the next chunk belongs. One that is read straight into this place is not copied. */
  placeFor(size: number): Uint8Array {
    this.largestChunk = Math.max(this.largestChunk, size);
    const needed = this.length + size + 1; // a line end may have to be added
    if (needed > this.buffer.length)
      this.moveTo(new ArrayBuffer(Math.max(needed, 2 * this.buffer.length)), 0);
    return this.buffer.subarray(this.length, this.length + size);
  }

  push(chunk: Uint8Array): void {
    if (chunk.length === 0) return;
    let first = 0;
    if (this.isInLongLine) {
      while (first < chunk.length && !isLineEnd(chunk[first])) first++;
      this.isInLongLine = first === chunk.length;
      first += chunk[first] === CR && chunk[first + 1] === LF ? 2 : 1;
    } else if (this.endedInCr && chunk[0] === LF) {
      // This LF belongs to a CR that has been taken for a whole line end, so it must not count as a line.
      if (this.buffer[this.length - 1] !== CR) first = 1;
      else if (this.scouted === this.length) this.scouted++;
    }
    this.endedInCr = chunk[chunk.length - 1] === CR;
    this.append(chunk.subarray(first));

    // A line that has passed the limit is ended here. The reader refuses it, and its rest is dropped.
    if (this.length - this.linesEnd <= MAX_LINE_BYTES) return;
    this.buffer[this.length++] = LF;
    this.linesEnd = this.length;
    this.isInLongLine = true;
  }

  /** Hands over all the whole puzzles that have come, if there are any. */
  cut(): Chunk | undefined {
    const cut = this.findCut();
    if (!cut) return this.length > MAX_PUZZLE_BYTES ? this.end('limit') : undefined;
    const piece: Chunk = { bytes: this.buffer.subarray(0, cut.at), context: this.context, ending: 'cut' };
    const spare = this.spareBuffers.pop();
    const needed = this.length - cut.at + 1;
    this.moveTo(
      spare && spare.byteLength >= needed ? spare : new ArrayBuffer(needed + this.largestChunk),
      cut.at,
    );
    this.restartScout(0, cut.context);
    this.context = cut.context;
    return piece;
  }

  /** Shows `use` the whole lines that are held, with no regard to puzzles, and then drops them. */
  drainLines(use: (lines: Uint8Array) => void): void {
    use(this.buffer.subarray(0, this.linesEnd));
    this.buffer.copyWithin(0, this.linesEnd, this.length);
    this.length -= this.linesEnd;
    this.linesEnd = 0;
  }

  /** Hands over the rest. */
  end(ending: Chunk['ending'] = 'file'): Chunk | undefined {
    if (this.hasEnded) return undefined;
    this.hasEnded = true;
    const piece = { bytes: this.buffer.subarray(0, this.length), context: this.context, ending };
    this.moveTo(new ArrayBuffer(0), this.length);
    return piece;
  }

  private append(bytes: Uint8Array): void {
    const place = this.placeFor(bytes.length);
    if (bytes.buffer !== place.buffer || bytes.byteOffset !== place.byteOffset) place.set(bytes);
    const wholeLength = lineStartBefore(place, place.length);
    if (wholeLength > 0) this.linesEnd = this.length + wholeLength;
    this.length += place.length;
  }

  /** Keeps the bytes from `first` on, in another buffer. */
  private moveTo(memory: ArrayBuffer, first: number): void {
    const buffer = new Uint8Array(memory);
    buffer.set(this.buffer.subarray(first, this.length));
    this.buffer = buffer;
    this.length -= first;
    this.linesEnd -= first;
  }

  private findCut(): TextCut | undefined {
    // Until a file's form is settled, no cut is sure.
    const earlyCut = this.runScout((context) => context.mayBeJson);
    const { context, knowsForm } = this.scout as Reader;
    const { buffer, scouted, linesEnd, reading } = this;
    const sureCut = knowsForm ? findSureCut(buffer, scouted, linesEnd, context, reading.tiles) : undefined;
    if (sureCut) this.restartScout(sureCut.at, sureCut.context);
    return this.runScout(() => true) ?? sureCut ?? earlyCut;
  }

  /** Returns the last cut that the scout passes. */
  private runScout(goesOn: (context: Context) => boolean): TextCut | undefined {
    const scout = this.scout ?? this.restartScout(0, this.context);
    const lines = new Lines(this.buffer.subarray(this.scouted, this.linesEnd));
    let cut: TextCut | undefined;
    scout.read(lines, () => {
      if (scout.isAtCut) cut = { at: this.scouted + lines.at, context: copyOf(scout.context) };
      return goesOn(scout.context);
    });
    this.scouted += lines.at;
    return cut?.at === 0 ? undefined : cut;
  }

  private restartScout(at: number, context: Context): Reader {
    this.scouted = at;
    this.scout = new Reader(new Builder(this.reading), context);
    return this.scout;
  }
}
