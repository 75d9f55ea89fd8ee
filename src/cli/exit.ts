// The command's exit statuses, and how each of its bundles ends its process with one.
import { CrossCheckError, GridsolveError, OutOfMemory, TimeLimitError } from '../puzzle/errors.js';
import { PlacedError } from './files.js';
import { warn } from './stdio.js';

export const EXIT = { proven: 0, disagreement: 1, badInput: 2, outOfTime: 3, failure: 4 } as const;

const BY_PRECEDENCE: number[] = [EXIT.failure, EXIT.disagreement, EXIT.badInput, EXIT.outOfTime, EXIT.proven];

/** The status to exit with, where both apply. */
export function graver(one: number, other: number): number {
  return BY_PRECEDENCE.indexOf(one) < BY_PRECEDENCE.indexOf(other) ? one : other;
}

export function statusOf(error: unknown): number {
  if (!(error instanceof GridsolveError) || error instanceof OutOfMemory) return EXIT.failure;
  if (error instanceof TimeLimitError) return EXIT.outOfTime;
  return error instanceof CrossCheckError ? EXIT.disagreement : EXIT.badInput;
}

/** Output is written synchronously, so nothing is lost by not waiting for workers or an open standard input. */
export function exitAfter(work: () => Promise<number>): void {
  // Left to Node, a stray error would exit 1, which here means a disagreement.
  process.on('uncaughtException', exitWithError);
  // If the event loop ran dry with the work unfinished, the process would exit 0, as if all were answered.
  process.on('beforeExit', () => exitWithError(new Error('the work stopped before its end')));
  work().then(process.exit, exitWithError);
}

export function exitWithError(error: unknown): never {
  if (error instanceof PlacedError) warn(error.message);
  else if (error instanceof GridsolveError) warn(`gridsolve: ${error.message}`);
  else warn(`gridsolve: internal failure: ${error instanceof Error ? error.stack : error}`);
  process.exit(statusOf(error));
}
