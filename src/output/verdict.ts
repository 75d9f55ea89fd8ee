// What `verify` says of a claimed solution, once the puzzle has been solved.
import { bestOf, type Range } from '../puzzle/answers.js';
import { isBelowBound, roundCost } from '../puzzle/costs.js';
import { CrossCheckError, plural } from '../puzzle/errors.js';
import { type Fault, fault } from '../puzzle/fault.js';
import { CUT_OFF } from '../puzzle/record.js';
import { replay } from '../puzzle/replay.js';
import type { Claim, Puzzle } from '../puzzle/types.js';
import { claimIn } from './answer-text.js';

/** In a room with costs, `best` and `gap` are costs. `lowerBound` is there only where `best` is unproven. */
export type Verdict = { best: number; lowerBound?: number } & (
  | { valid: true; moves: number; cost?: number; gap: number }
  | { valid: false; reason: string; code: Fault['code'] }
);

export function verdictOn(puzzle: Puzzle, given: Claim, solved: Range): Verdict {
  const { lowerBound } = solved;
  const unproven = (best: number): number | undefined => (lowerBound < best ? lowerBound : undefined);
  const invalid = ({ reason, code }: Fault): Verdict => ({
    valid: false,
    reason,
    code,
    best: bestOf(solved),
    lowerBound: unproven(bestOf(solved)),
  });

  const claim = 'answer' in given ? claimIn(given.answer, given.from, puzzle) : given;
  if ('code' in claim) return invalid(claim);
  if (claim.moves === CUT_OFF || claim.status === 'infeasible') {
    if (solved.moves === CUT_OFF) return { valid: true, moves: CUT_OFF, best: CUT_OFF, gap: 0 };
    const best = solved.cost === undefined ? `takes ${plural(solved.moves, 'move')}` : `costs ${solved.cost}`;
    return invalid(fault('solvable', `it claims that there is no solution, but one ${best}`));
  }
  const played = replay(puzzle, claim);
  if (!played.valid) return invalid(played);

  const { moves } = played;
  const cost = 'stops' in played ? played.cost : undefined;
  const score = cost ?? moves;
  const diagonalCost = 'pieces' in puzzle ? undefined : puzzle.rules?.diagonalCost;
  if (solved.moves === CUT_OFF || isBelowBound(score, lowerBound, diagonalCost))
    throw new CrossCheckError(
      `a valid solution that comes to ${score} contradicts the solver's bound of ${lowerBound}`,
    );
  const best = Math.min(score, bestOf(solved));
  return { valid: true, moves, cost, best, gap: roundCost(score - best), lowerBound: unproven(best) };
}
