// Costs as the search takes them, which is in whole numbers, and as the caller gave them.
import { TOO_LONG } from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import type { MoveTable } from '../../../engine/rules.js';
import { proven, type Range } from '../../../puzzle/answers.js';
import { commonDivisor } from '../../../puzzle/bits.js';
import { nearestFraction, roundCost, UNIT_COST } from '../../../puzzle/costs.js';
import { InputError } from '../../../puzzle/errors.js';
import { countFloorCells, type Floor } from '../../../puzzle/floor.js';
import { costOfRoute, type Problem } from '../../../puzzle/problem.js';
import { hasCosts, type RuleSet } from '../../../puzzle/rules.js';

export interface Prices extends Omit<MoveTable, 'directionCount' | 'entries'> {
  /** The price of the least turn, which is an eighth where there are diagonals, and else a quarter. */
  turn: number;
  /** By what share a walk's cost may differ from its price, since `diagonalCost` is taken as a fraction. */
  error: number;
}

/** The last decimal of a cost. */
export const MIN_COST_GAP = 1e-6;
const ALL_USUAL = { divisor: UNIT_COST, least: UNIT_COST, most: UNIT_COST };
const MAX_TURNS_PER_MOVE = 4;

/** The smallest whole prices that are in proportion to the costs. */
export function pricesOf(floor: Floor, rules?: RuleSet): Prices {
  const [diagonal, straight] = nearestFraction(rules?.diagonalCost ?? 1);
  const { divisor, least, most } = rules?.costs ?? ALL_USUAL;
  // An eighth of a turn may cost half a thousandth, so the common divisor is found in halves.
  const turnHalves = Math.round((rules?.turnCost ?? 0) * UNIT_COST) * (rules?.diagonal ? 1 : 2) * straight;
  const unit = turnHalves > 0 ? commonDivisor(2 * divisor, turnHalves) / 2 : divisor;
  const turn = turnHalves / 2 / unit;
  return {
    costs: rules?.costs?.ofCell,
    unit,
    straight,
    diagonal,
    turn: Math.min(turn, TOO_LONG),
    error: Math.abs(diagonal / straight - (rules?.diagonalCost ?? 1)),
    lightest: least / unit,
    longestWay: ((most / unit) * diagonal + MAX_TURNS_PER_MOVE * turn) * countFloorCells(floor),
  };
}

/** A length in the caller's own numbers. */
export function costOf(length: number, { unit, straight }: Prices): number {
  return roundCost((length * unit) / straight / UNIT_COST);
}

export function provenRange(problem: Problem, { start, letters }: Route): Range {
  if (!hasCosts(problem.rules)) return proven(letters.length);
  const cost = costOfRoute(problem, start, letters);
  return { moves: letters.length, cost, lowerBound: cost };
}

export function tooLongError({ floor, rules }: Problem): InputError {
  const prices = pricesOf(floor, rules);
  const maxCost = Math.floor(costOf(TOO_LONG, prices));
  const remedies = [
    ...(prices.straight > 10 ? ['give diagonalCost one decimal, such as 1.4'] : []),
    ...(rules?.costs ? ['round the costs to fewer digits'] : []),
    ...(rules?.turnCost ? ['round turnCost to fewer digits'] : []),
    'split the room',
  ];
  return new InputError(
    `this room's walk costs more than ${maxCost}, the most that the search can add up exactly at these prices; ${remedies.join(', or ')}`,
  );
}
