// The user's own input, from a file in any form that gridsolve reads.
import { drawQuestion } from '../../output/details.js';
import { type Batch, puzzleAt } from '../../puzzle/batch.js';
import { InputError } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import { NO_CELL } from '../../puzzle/record.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { nameOf, PlacedError } from '../files.js';
import { readPuzzleFile } from '../puzzle-file.js';
import type { Case, Rows } from './cases.js';

/** Rooms make one run of the program, and boards a run each, as their judges have it. */
export function casesInFile(kind: PuzzleKind, path: string): Case[] {
  const puzzles = readPuzzleFile(kind, path).batches.flatMap((batch) => rowsOfBatch(batch, path));
  if (puzzles.length === 0) throw new InputError(`${nameOf(path)} has no ${KINDS[kind].noun} to try`);
  return kind === 'clean' ? [puzzles] : puzzles.map((board) => [board]);
}

function rowsOfBatch(batch: Batch, path: string): Rows[] {
  return batch.lines.map((line, index) => {
    const { end, errand } = puzzleAt(batch, index);
    const hasOnlyTargets = end === NO_CELL && !errand;
    // A target under the robot is lost in the drawing, but it costs no move.
    if (hasOnlyTargets) return drawQuestion(batch, index).grid;
    const reason =
      "this room has an end, a shelf or a rule, which the judge's format cannot express; remove it";
    throw new PlacedError(path, new InputError(reason, line));
  });
}
