// What passes between the scheduler and a thread.
//
// A chunk's items are its puzzles, failures and notes, counted from 0. Its lines are counted from its own start.
import type { Count, Failure, Note } from '../../input/items.js';
import type { Chunk } from '../../input/text/frame.js';
import type { Tally } from '../../output/summary.js';
import type { Panel } from '../../output/svg.js';
import type { Range } from '../../puzzle/answers.js';
import type { OrderChunk } from '../orders/chunk.js';

export type AnyChunk = Chunk | OrderChunk;

/** Asks a thread to answer the items from `next` up to `end`, and to pause after about `ms`. */
export interface Assignment {
  /** Left out, the thread resumes the chunk that it has. */
  chunk?: AnyChunk;
  next: number;
  end: number;
  ms: number;
}

/** It takes the place of a puzzle's answer. */
export interface PuzzleError extends Failure {
  /** The puzzle is good, but time ran out before any valid walk was found. */
  isOutOfTime?: boolean;
}

/** One thing for the printer to print or to take note of. */
export type Part =
  | { type: 'chunk-start'; itemCount: number; byteCount: number }
  | { type: 'chunk-end'; lineCount: number; ending: AnyChunk['ending'] }
  | { type: 'text'; bytes: Uint8Array<ArrayBuffer>; count: number; hasInvalid: boolean }
  | { type: 'panel'; panel: Panel; line: number }
  | { type: 'message'; message: string; line: number; status: number; halts?: boolean }
  | PuzzleError
  | Note
  | Count;

export interface Report {
  parts: Part[];
  /** With `--summary`, the totals of the puzzles in this report. */
  tally?: Tally;
  /** The thread has come to item `next`, and is done once that is `end`. */
  next: number;
  end: number;
  /** The puzzle at which it paused, and the range of its search if that has begun. */
  pausedAt?: { line: number; range?: Range };
  /** A chunk's bytes are moved to a worker, not copied. They come back with the first report. */
  bytes?: Uint8Array<ArrayBuffer>;
}

export type Thread = (assignment: Assignment) => Promise<Report>;
