// The targets of a room that asks for `'all'`: every cell that the robot can reach from its start.
import { standingFloor } from '../../puzzle/clearance.js';
import { type Errand, targetOn } from '../../puzzle/errand.js';
import { InputError } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import { exceededLimit, exceededTripLimit } from '../../puzzle/limits.js';
import { Moves } from '../../puzzle/moves.js';
import { hasTrips, ruleNamed } from '../../puzzle/rules.js';
import type { Outline, Reading } from '../reading.js';
import { namesIn } from '../rules/given.js';

/** The rules that describe targets are refused before they are read, since there is no list for them to fit. */
export function refuseBesideCover(rules: unknown, { inOrder }: Reading): void {
  const clash = namesIn(rules ?? {}).find((name) => ruleNamed(name).describes === 'targets');
  if (clash || inOrder) throw cannotCombine(clash ? `the rule ${clash}` : '--in-order');
}

/** Makes those cells the targets of a room that has an errand, in reading order. */
export function coverFloor(outline: Outline, floor: Floor, reading: Reading): void {
  const { rules } = outline;
  const errand = outline.errand as Errand;
  if (errand.tellsStart) throw new InputError('covering the whole floor needs a start that is one point');
  if (rules?.doors) throw cannotCombine('the rule doors');

  const cells: number[] = [];
  const moves = new Moves(standingFloor(floor, rules?.radius), rules, errand.ends);
  for (const cell of moves.reachedFrom(errand.starts[0])) {
    const count = cells.push(cell);
    const problem = hasTrips(rules)
      ? exceededTripLimit(count, count, floor)
      : exceededLimit('clean', floor.width, floor.height, count);
    const remedy = reading.isCommand ? 'make the cells larger with --cell-size' : 'use a coarser grid';
    if (problem) throw new InputError(`${problem}, since every cell in reach is a target; ${remedy}`);
  }
  errand.targets = cells.sort((one, other) => one - other).map(targetOn);
  outline.markCount = cells.length;
}

function cannotCombine(other: string): InputError {
  return new InputError(`covering the whole floor cannot be combined with ${other}`);
}
