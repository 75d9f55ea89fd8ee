// The library's calls, each written once for both puzzles.
import { grown } from '../input/builder.js';
import { readMany, readOne, readText } from '../input/sources.js';
import { puzzleAt, unpackPuzzle } from '../puzzle/batch.js';
import { GridsolveError, TimeLimitError } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { Puzzle, PuzzleKind, Result } from '../puzzle/types.js';
import { countBatch, solveBatch } from './batch.js';
import { checkOptions, rulesFor, settingsFor } from './options.js';

export function solveOne(kind: PuzzleKind, input: unknown, uncheckedOptions: unknown): Result {
  const options = checkOptions(kind, uncheckedOptions);
  const batch = readOne(input, rulesFor(kind, options));
  return solveBatch(batch, settingsFor(options)).next().value;
}

export function countMany(kind: PuzzleKind, input: unknown, uncheckedOptions: unknown): Int32Array {
  let solved: Int32Array = new Int32Array(0);
  let count = 0;
  try {
    const options = checkOptions(kind, uncheckedOptions);
    const settings = settingsFor(options);
    for (const batch of readMany(input, rulesFor(kind, options))) {
      for (const counts of countBatch(batch, settings)) {
        if ('lowerBound' in counts) {
          const range = `its answer is from ${counts.lowerBound} to ${counts.moves}`;
          throw new TimeLimitError(`time ran out on ${KINDS[kind].noun} ${count + 1}; ${range}`);
        }
        solved = grown(solved, count + counts.length);
        solved.set(counts, count);
        count += counts.length;
      }
    }
  } catch (error) {
    if (error instanceof GridsolveError) error.solved = solved.slice(0, count);
    throw error;
  }
  return solved.slice(0, count);
}

export function parseAll(kind: PuzzleKind, input: unknown, options?: unknown): Puzzle[] {
  const { legend } = checkOptions(kind, options);
  const puzzles: Puzzle[] = [];
  for (const batch of readText(input, rulesFor(kind, { legend }))) {
    for (const index of batch.offsets.keys()) puzzles.push(unpackPuzzle(puzzleAt(batch, index)));
  }
  return puzzles;
}
