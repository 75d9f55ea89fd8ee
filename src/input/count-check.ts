// Checks that a file holds as many puzzles as it announces. That needs all of the file's items in order, so no
// single thread's reader can do it. Lines here count from the start of the file.
import { plural } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { PuzzleKind } from '../puzzle/types.js';
import type { Count, Failure } from './items.js';

export class CountCheck {
  private announced?: Count;
  private found = 0;

  constructor(private readonly kind: PuzzleKind) {}

  addPuzzles(count: number): void {
    this.found += count;
  }

  /** A bad stretch may be a puzzle, several or none, so the count can no longer be checked. */
  addFailure(): void {
    this.announced = undefined;
  }

  /** Ends the counted puzzles, at the next count or at the end of their file. */
  settle(next?: Count): Failure | undefined {
    const { announced, found } = this;
    this.announced = next;
    this.found = 0;
    if (!announced || announced.count === found) return undefined;
    const { line, count } = announced;
    const truth = `there ${found === 1 ? 'is' : 'are'} ${found}`;
    const reason = `line ${line} announces ${plural(count, KINDS[this.kind].noun)}, and ${truth}`;
    return { type: 'failure', reason, line, column: 1 };
  }
}
