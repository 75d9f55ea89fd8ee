// Rejects the puzzles that `--unique` and `--moves` do not want, and notices when no more are coming.
import { createHash } from 'node:crypto';
import { countMany } from '../../api/library.js';
import { InputError, TimeLimitError } from '../../puzzle/errors.js';
import type { Recipe } from '../../puzzle/generate.js';
import { KINDS } from '../../puzzle/limits.js';
import { rowsLength } from '../../puzzle/row-buffer.js';
import { solverOf } from '../../solve/solvers.js';
import type { Bounds } from './options.js';

/** A Set holds no more. */
const MAX_UNIQUE = 2 ** 24;
// It gives up after it has rejected so many in a row. The last of n puzzles takes about n draws to find.
const MAX_MISSES = 100_000;
const MAX_MISSES_PER_KEPT = 30;
// Large puzzles are slow to solve, so it also gives up after so long. The clock never changes which puzzles come.
const PATIENCE_MS = 5000;
const MIN_MISSES = 20;

export class Sieve {
  private readonly seen?: Set<string>;
  private kept = 0;
  private misses = 0;
  private firstMissAt = 0;

  constructor(
    private readonly count: number,
    isUnique = false,
    private readonly moves?: Bounds,
  ) {
    if (isUnique && count > MAX_UNIQUE)
      throw new InputError(`with --unique, --count can be at most ${MAX_UNIQUE}`);
    if (isUnique) this.seen = new Set();
  }

  /** Whether to print the puzzle that `rowBuffer` now holds. Throws an InputError once it gives up. */
  keeps(rowBuffer: Uint8Array, recipe: Recipe): boolean {
    const rows = rowBuffer.subarray(0, rowsLength(recipe));
    const digest = this.seen ? createHash('sha1').update(rows).digest('binary') : '';
    if (!this.seen?.has(digest) && this.isInRange(rows, recipe)) {
      this.seen?.add(digest);
      this.kept++;
      this.misses = 0;
      return true;
    }
    // The wait starts at the first miss, since printing may have blocked before it.
    if (this.misses++ === 0) this.firstMissAt = performance.now();
    const isLate = this.misses >= MIN_MISSES && performance.now() - this.firstMissAt > PATIENCE_MS;
    if (!isLate && this.misses < Math.max(MAX_MISSES, MAX_MISSES_PER_KEPT * this.kept)) return false;
    const options = [this.seen && '--unique', this.moves && '--moves'].filter(Boolean).join(' and ');
    throw new InputError(
      `found only ${this.kept} of ${this.count} ${KINDS[recipe.kind].noun}s: ${options} rejected ${this.misses} in a row; ask for fewer, or widen the ranges`,
    );
  }

  private isInRange(rows: Uint8Array, { kind }: Recipe): boolean {
    if (!this.moves) return true;
    const grid = Buffer.from(rows).toString('latin1').trimEnd().split('\n');
    try {
      const [moves] = countMany(solverOf(kind), [grid], undefined);
      return moves >= this.moves.min && moves <= this.moves.max;
    } catch (error) {
      if (!(error instanceof TimeLimitError)) throw error;
      throw new TimeLimitError(
        `--moves needs proven answers, and time ran out on one; ask for fewer ${KINDS[kind].mark}s`,
      );
    }
  }
}
