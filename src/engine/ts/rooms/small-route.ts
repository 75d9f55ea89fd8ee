// The moves of a small room's route, once the order of its targets is known.
//
// For each leg, a sweep spreads from the leg's goal. The robot then steps to a neighbour in the level
// before its own, until it is at the goal. It goes straight on wherever it can.
import type { Walk } from '../../../puzzle/answers.js';
import { packedCost } from '../../../puzzle/cell-costs.js';
import { letterCode } from '../../../puzzle/floor.js';
import { CUT_OFF } from '../../../puzzle/record.js';
import { CHANGES, CostSweep } from '../distances/cost-sweep.js';
import { Sweep } from '../distances/sweep.js';

export interface SmallRoom {
  /** The floor with its border. */
  rows: Int32Array;
  /** The cost words of the record, if it has any. */
  costs?: Int32Array;
  /** The start, the targets, and the end if there is one. */
  points: number[];
}

/** `length` is the walk's cost, or else its moves. */
export function walkSmallRoom({ rows, costs, points }: SmallRoom, order: Int32Array, length: number): Walk {
  const letters = new Uint8Array(length);
  // The way to one target may cross another, so the targets' order is read from the walk itself.
  const served: number[] = [];
  let waiting = (1 << order.length) - 1;
  const visit = (cell: number): void => {
    for (let target = 0; target < order.length; target++) {
      if (points[target + 1] !== cell || !(waiting & (1 << target))) continue;
      waiting ^= 1 << target;
      served.push(target);
    }
  };

  let cell = points[0];
  visit(cell);
  let move = 0;
  for (let leg = 0; leg < points.length - 1; leg++) {
    const goal = points[leg < order.length ? order[leg] : leg + 1];
    const sweep = costs ? new CostSweep(rows, costs, goal) : new Sweep(rows, goal);
    for (let level = sweep.measure(goal, cell), side = 0; level > 0; ) {
      level -= costs ? packedCost(costs, cell) : 1;
      if (!sweep.has(level, cell + CHANGES[side]))
        for (side = 0; !sweep.has(level, cell + CHANGES[side]); ) side++;
      letters[move++] = letterCode(CHANGES[side]);
      cell += CHANGES[side];
      visit(cell);
    }
  }
  return { start: points[0], letters: costs ? letters.subarray(0, move) : letters, order: served };
}

/** The targets, and the end, that the start cannot reach. */
export function listCutOff({ rows, points }: SmallRoom): number[] {
  const sweep = new Sweep(rows, points[0]);
  return points.filter((cell) => sweep.measure(points[0], cell) === CUT_OFF);
}
