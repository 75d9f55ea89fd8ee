// What reading gives, in the order of the input.
import type { Batch } from '../puzzle/batch.js';
import { InputError } from '../puzzle/errors.js';

/** A stretch of input that is no puzzle. `line` is 0 where the input has no lines. */
export interface Failure {
  type: 'failure';
  reason: string;
  line: number;
  column: number;
  /** The puzzle's id as JSON. */
  id?: string;
}

/** Something was left unread that the user may have meant. */
export interface Note {
  type: 'note';
  message: string;
  line: number;
  /** What was left unread after a failure may hold more puzzles than that one. */
  losesPuzzles?: boolean;
}

/** A line that says how many puzzles follow it. */
export interface Count {
  type: 'count';
  count: number;
  line: number;
}

export type Item = Batch | Failure | Note | Count;

/** Any error but an InputError is a fault of ours, and goes on up. */
export function failureOf(error: unknown, id?: string): Failure {
  if (!(error instanceof InputError)) throw error;
  return { type: 'failure', reason: error.message, line: error.line ?? 0, column: error.column ?? 1, id };
}

/** The error that the library throws, whose message starts with its place. `label` names the puzzle. */
export function errorOf({ reason, line, column }: Omit<Failure, 'type'>, label?: string): InputError {
  const place = [label, line > 0 && `line ${line}, column ${column}`].filter(Boolean).join(', ');
  return new InputError(place ? `${place}: ${reason}` : reason, line, column);
}

/** The same error, placed at the start of a line. */
export function atLine(error: unknown, line: number): unknown {
  return error instanceof InputError ? new InputError(error.message, line) : error;
}

export function isBatch(item: Item): item is Batch {
  return 'records' in item;
}
