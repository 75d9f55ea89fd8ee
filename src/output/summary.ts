// Results and verdicts as totals, for `--summary`.
import type { Answers, Outcome } from '../puzzle/answers.js';
import { roundCost } from '../puzzle/costs.js';
import { FAULT_CODES } from '../puzzle/fault.js';
import { CUT_OFF } from '../puzzle/record.js';
import { hasTrips } from '../puzzle/rules.js';
import type { Verdict } from './verdict.js';

/** Costs and gaps are summed as whole millionths, so a total does not depend on how the lines were shared out. */
const MILLIONTHS = 1e6;
const COUNTED = [
  'count',
  'optimal',
  'feasible',
  'infeasible',
  'moves',
  'valid',
  'gaps',
  ...FAULT_CODES,
] as const;

export interface Tally extends Record<(typeof COUNTED)[number], number> {
  /** What the rooms with costs cost beyond their moves. Like `trips`, it is left out until a room has that rule. */
  extraCost?: number;
  trips?: number;
}

export function newTally(): Tally {
  return Object.fromEntries(COUNTED.map((name) => [name, 0])) as Record<keyof Tally, number>;
}

export function countResult(tally: Tally, answers: Answers, answer: number): void {
  const { moves, cost, lowerBound } = answers.rangeAt(answer);
  tally.count++;
  if (moves === CUT_OFF) tally.infeasible++;
  else {
    tally[lowerBound < (cost ?? moves) ? 'feasible' : 'optimal']++;
    tally.moves += moves;
    if (cost !== undefined)
      tally.extraCost = (tally.extraCost ?? 0) + Math.round((cost - moves) * MILLIONTHS);
  }
  if (hasTrips(answers.batch.rules[answers.first + answer]))
    tally.trips = (tally.trips ?? 0) + ((answers.source as Outcome[])[answer].walks?.length ?? 0);
}

export function countVerdict(tally: Tally, verdict: Verdict): void {
  tally.count++;
  if (!verdict.valid) {
    tally[verdict.code]++;
    return;
  }
  tally.valid++;
  tally.gaps += Math.round(verdict.gap * MILLIONTHS);
  if (verdict.gap === 0 && verdict.lowerBound === undefined) tally.optimal++;
}

export function addTally(tally: Tally, more: Tally): void {
  for (const name of Object.keys(more) as (keyof Tally)[])
    tally[name] = (tally[name] ?? 0) + (more[name] ?? 0);
}

export function summaryOfResults({
  count,
  optimal,
  feasible,
  infeasible,
  moves,
  extraCost,
  trips,
}: Tally): object {
  const cost = extraCost === undefined ? undefined : (moves * MILLIONTHS + extraCost) / MILLIONTHS;
  return { count, optimal, feasible, infeasible, moves, cost, trips };
}

export function summaryOfVerdicts(tally: Tally): object {
  const { count, valid, optimal, gaps } = tally;
  const meanGap = valid > 0 ? roundCost(gaps / MILLIONTHS / valid) : null;
  const faults = Object.fromEntries(FAULT_CODES.map((code) => [code, tally[code]]));
  return { count, valid, optimal, meanGap, ...faults };
}
