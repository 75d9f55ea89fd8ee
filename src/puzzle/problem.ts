// A room as the solvers and the writers see it: a floor, an errand on it, and perhaps rules.
// Most rooms are packed whole into a record (record.ts), and `errandOf` opens that.
import { hasBit } from './bits.js';
import { totalCost, UNIT_COST } from './costs.js';
import { type Errand, type Target, targetOn } from './errand.js';
import { cellChange, type Floor, isDiagonal } from './floor.js';
import { eighthsBetween } from './points.js';
import { NO_CELL } from './record.js';
import type { RuleSet } from './rules.js';

export interface Problem {
  floor: Floor;
  errand: Errand;
  /** It is there only if some rule changes the walk. */
  rules?: RuleSet;
}

export type { Errand, Target };

/** What a record holds of a room: one cell for each place. */
export interface PackedErrand {
  start: number;
  /** NO_CELL for a free end. */
  end: number;
  /** At least `markCount` cells. */
  marks: ArrayLike<number>;
  markCount: number;
  /** The whole errand, where that is more than a record can hold. Then `start` and `marks` mean nothing. */
  errand?: Errand;
  /** A room with rules always has its `errand`. */
  rules?: RuleSet;
}

export function errandOf({ start, end, marks, markCount, errand }: PackedErrand): Errand {
  if (errand) return errand;
  const targets: Target[] = [];
  for (let mark = 0; mark < markCount; mark++) targets.push(targetOn(marks[mark]));
  // A board has neither a start nor an end.
  const starts = start === NO_CELL ? [] : [start];
  const ends = end === NO_CELL || end === start ? [] : [end];
  return { starts, tellsStart: false, targets, ends, roundTrip: end !== NO_CELL && end === start };
}

/**
 * The same room for a robot of no width, on the floor where the wide one can stand. Ends that are all off that floor
 * become a last target with no cells, since a room with no ends would have a free one.
 */
export function withoutRadius(problem: Problem, floor: Floor): Problem {
  if (!problem.rules?.radius) return problem;
  const { errand } = problem;
  const { radius: _, ...rules } = problem.rules;
  const standing = (cells: number[]): number[] => cells.filter((cell) => hasBit(floor.open, cell));
  const targets = errand.targets.map(({ given, cells }) => ({ given, cells: standing(cells) }));
  const ends = standing(errand.ends);
  if (ends.length === 0 && errand.ends.length > 0) targets.push({ given: errand.ends, cells: [] });
  return {
    floor,
    errand: { ...errand, targets, ends },
    rules: Object.keys(rules).length > 0 ? rules : undefined,
  };
}

/** What a route costs by the caller's own numbers, rounded to six decimals. */
export function costOfRoute({ floor, rules }: Problem, start: number, letters: Uint8Array): number {
  const costs = rules?.costs?.ofCell;
  let straight = 0;
  let diagonal = 0;
  for (let move = 0, cell = start; move < letters.length; move++) {
    cell += cellChange(floor.stride, letters[move]);
    const cost = costs ? costs[cell] : UNIT_COST;
    if (isDiagonal(letters[move])) diagonal += cost;
    else straight += cost;
  }
  if (rules?.turnCost) {
    const moves = Array.from(letters, (letter) => String.fromCharCode(letter));
    const halfCost = Math.round(rules.turnCost * UNIT_COST) / 2;
    for (const [move, letter] of moves.entries())
      straight += halfCost * eighthsBetween(moves[move - 1] ?? rules.heading ?? letter, letter);
  }
  return totalCost(straight, diagonal, rules?.diagonalCost);
}
