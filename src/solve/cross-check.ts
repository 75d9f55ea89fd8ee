// Holds the results of two engines against each other, and each against the rules.

import { Answers, bestOf } from '../puzzle/answers.js';
import { unpackPuzzle } from '../puzzle/batch.js';
import { isBelowBound } from '../puzzle/costs.js';
import { CrossCheckError } from '../puzzle/errors.js';
import { faultFoundBy, type Replayer } from '../puzzle/replay.js';
import type { Puzzle, Result } from '../puzzle/types.js';

/** Yields the answers up to the first that does not hold, and then throws. */
export function* crossCheck(
  replayer: Replayer,
  answers: Answers,
  twins: Answers,
): Generator<Answers, void, undefined> {
  const { batch, first, count, source } = answers;
  for (let answer = 0; answer < count; answer++) {
    const puzzle = unpackPuzzle(batch, first + answer);
    const fault = faultInEither(replayer, puzzle, answers.resultAt(answer), twins.resultAt(answer));
    if (!fault) continue;
    if (answer > 0) yield new Answers(batch, first, answer, source);
    throw new CrossCheckError(fault);
  }
  yield answers;
}

function faultInEither(replayer: Replayer, puzzle: Puzzle, result: Result, twin: Result): string | undefined {
  const brokenRule = faultFoundBy(replayer, puzzle, result) ?? faultFoundBy(replayer, puzzle, twin);
  if (brokenRule) return `a solution does not replay: ${brokenRule}`;
  return agree(puzzle, result, twin)
    ? undefined
    : `the engines disagree: ${describe(result)} against ${describe(twin)}`;
}

/** Unproven results need only ranges that overlap. */
function agree(puzzle: Puzzle, one: Result, other: Result): boolean {
  if (one.status === 'infeasible' || other.status === 'infeasible') return describe(one) === describe(other);
  const diagonalCost = 'pieces' in puzzle ? undefined : puzzle.rules?.diagonalCost;
  return (
    !isBelowBound(bestOf(other), one.lowerBound, diagonalCost) &&
    !isBelowBound(bestOf(one), other.lowerBound, diagonalCost)
  );
}

function describe(result: Result): string {
  if (result.status === 'infeasible') return `no way to ${JSON.stringify(result.unreachable)}`;
  const best = 'cost' in result ? `a cost of ${result.cost}` : `${result.moves} moves`;
  return result.status === 'optimal' ? best : `${result.lowerBound} to ${best}`;
}
