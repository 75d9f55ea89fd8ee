// Holds the results of two engines against each other, and each against the rules.
import { type Batch, puzzleAt, unpackPuzzle } from '../puzzle/batch.js';
import { CrossCheckError } from '../puzzle/errors.js';
import { unpackFloor } from '../puzzle/floor.js';
import { replay } from '../puzzle/replay.js';
import type { Result } from '../puzzle/types.js';

/** Yields `results` for as long as they hold. */
export function* crossCheck(
  batch: Batch,
  results: Iterable<Result>,
  twins: Iterator<Result>,
): Generator<Result> {
  const sharedGrid = batch.map && unpackFloor(batch.map);
  let index = 0;
  for (const result of results) {
    const twin: Result = twins.next().value;
    const puzzle = unpackPuzzle(puzzleAt(batch, index++), sharedGrid);
    const brokenRule = replay(puzzle, result) ?? replay(puzzle, twin);
    if (brokenRule) throw new CrossCheckError(`a solution does not replay: ${brokenRule}`);
    if (!agree(result, twin)) {
      throw new CrossCheckError(`the engines disagree: ${describe(result)} against ${describe(twin)}`);
    }
    yield result;
  }
}

/** Unproven results need only ranges that overlap. */
function agree(one: Result, other: Result): boolean {
  if (one.status === 'infeasible' || other.status === 'infeasible') return describe(one) === describe(other);
  return one.lowerBound <= other.moves && other.lowerBound <= one.moves;
}

function describe(result: Result): string {
  if (result.status === 'infeasible') return `no way to ${JSON.stringify(result.unreachable)}`;
  return result.status === 'optimal'
    ? `${result.moves} moves`
    : `${result.lowerBound} to ${result.moves} moves`;
}
