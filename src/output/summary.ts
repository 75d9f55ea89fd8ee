// Results and verdicts as totals, for `--summary`.
import { type Answers, bestOf, type Outcome } from '../puzzle/answers.js';
import { CUT_OFF } from '../puzzle/record.js';
import { FAULT_CODES } from '../puzzle/replay.js';
import { hasTrips } from '../puzzle/rules.js';
import { roundCost } from '../puzzle/terrain.js';
import type { Verdict } from './verdict.js';

/** Costs and gaps are summed as whole millionths, so a total does not depend on how the lines were shared out. */
const MILLIONTHS = 1e6;
const OF_RESULTS = ['feasible', 'infeasible', 'moves', 'withCosts', 'costSum', 'withTrips', 'trips'] as const;
const OF_VERDICTS = ['valid', 'gapSum', ...FAULT_CODES] as const;
const COUNTED = ['count', 'optimal', ...OF_RESULTS, ...OF_VERDICTS] as const;

export type Tally = Record<(typeof COUNTED)[number], number>;

export function newTally(): Tally {
  return Object.fromEntries(COUNTED.map((name) => [name, 0])) as Tally;
}

/** In a room without costs, each move costs 1. */
export function countResult(tally: Tally, answers: Answers, answer: number): void {
  const range = answers.rangeAt(answer);
  const isOfTrips = hasTrips(answers.batch.rules[answers.first + answer]);
  if (isOfTrips) tally.withTrips++;
  tally.count++;
  if (range.moves === CUT_OFF) {
    tally.infeasible++;
    return;
  }
  tally[range.lowerBound < bestOf(range) ? 'feasible' : 'optimal']++;
  tally.moves += range.moves;
  tally.costSum += Math.round(bestOf(range) * MILLIONTHS);
  if (range.cost !== undefined) tally.withCosts++;
  if (isOfTrips) tally.trips += (answers.source as Outcome[])[answer].walks?.length ?? 0;
}

export function countVerdict(tally: Tally, verdict: Verdict): void {
  tally.count++;
  if (!verdict.valid) {
    tally[verdict.code]++;
    return;
  }
  tally.valid++;
  tally.gapSum += Math.round(verdict.gap * MILLIONTHS);
  if (verdict.gap === 0 && verdict.lowerBound === undefined) tally.optimal++;
}

export function addTally(tally: Tally, more: Tally): void {
  for (const name of COUNTED) tally[name] += more[name];
}

export function summaryOfResults(tally: Tally): object {
  const { count, optimal, feasible, infeasible, moves } = tally;
  const cost = tally.withCosts > 0 ? tally.costSum / MILLIONTHS : undefined;
  return {
    count,
    optimal,
    feasible,
    infeasible,
    moves,
    cost,
    trips: tally.withTrips > 0 ? tally.trips : undefined,
  };
}

export function summaryOfVerdicts(tally: Tally): object {
  const { count, valid, optimal, gapSum } = tally;
  const meanGap = valid > 0 ? roundCost(gapSum / MILLIONTHS / valid) : null;
  return {
    count,
    valid,
    optimal,
    meanGap,
    ...Object.fromEntries(FAULT_CODES.map((code) => [code, tally[code]])),
  };
}
