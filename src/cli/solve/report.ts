// What passes between the scheduler and a thread. A piece's items are its puzzles, failures and notes, counted from 0.

import type { Count, Failure, Note } from '../../input/items.js';
import type { Tally } from '../../output/summary.js';
import type { Panel } from '../../output/svg.js';
import type { Range } from '../../puzzle/answers.js';
import type { AnyChunk } from './pieces.js';

/** Work for about `ms`, on the items before `end`. */
export interface Assignment {
  /** Left out, the thread goes on from where it paused. */
  task?: { piece: AnyChunk; first: number };
  end: number;
  ms: number;
}

/** Lines are counted from the start of the piece. */
export type Part =
  | { type: 'text'; bytes: Uint8Array<ArrayBuffer>; count: number; hasInvalid: boolean }
  | { type: 'tally'; tally: Tally }
  | { type: 'infeasible'; line: number }
  | { type: 'panel'; panel: Panel; line: number }
  | ({ type: 'unproven'; line: number } & Range)
  /** Time ran out before any valid walk was found. */
  | { type: 'unanswered'; reason: string; line: number; id?: string }
  | { type: 'fault'; message: string; line: number; status: number }
  | Failure
  | Note
  | Count;

export interface Report {
  parts: Part[];
  /** The thread has come to item `next`, and is done once that is `end`. */
  next: number;
  end: number;
  /** The line of that item, and the range of its search if it has one. */
  inHand?: { line: number; range?: Range };
  /** The piece's bytes come back with the first report, since they have been read by then. */
  bytes?: Uint8Array<ArrayBuffer>;
  /** Given with the piece's first item. */
  begins?: { puzzleCount: number; byteCount: number };
  /** Given with the piece's last item. */
  completes?: { lineCount: number; ending: AnyChunk['ending'] };
}

export interface Thread {
  work(order: Assignment): Promise<Report>;
}
