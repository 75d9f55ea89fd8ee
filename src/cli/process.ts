// How each of the command's bundles ends its process with a status.
import { CrossCheckError, GridsolveError, OutOfMemory, TimeLimitError } from '../puzzle/errors.js';
import { EXIT } from './exit.js';
import { PlacedError } from './files.js';
import { warn } from './stdio.js';

export function exitAfter(work: () => Promise<number>): void {
  // Left to Node, a stray error would exit 1, which here means a disagreement.
  process.on('uncaughtException', (error) => process.exit(exitFor(error)));
  // Were the event loop to run dry with the work unfinished, the process would exit 0, as if all were answered.
  process.on('beforeExit', () => process.exit(exitFor(new Error('the work stopped before its end'))));
  // Output is written synchronously, so nothing is lost by not waiting for workers or an open stdin.
  work().catch(exitFor).then(process.exit);
}

function exitFor(error: unknown): number {
  if (!(error instanceof GridsolveError)) {
    warn(`gridsolve: internal failure: ${error instanceof Error ? error.stack : error}`);
    return EXIT.failure;
  }
  warn(error instanceof PlacedError ? error.message : `gridsolve: ${error.message}`);
  if (error instanceof OutOfMemory) return EXIT.failure;
  if (error instanceof TimeLimitError) return EXIT.outOfTime;
  return error instanceof CrossCheckError ? EXIT.disagreement : EXIT.badInput;
}
