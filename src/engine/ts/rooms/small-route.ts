// The moves of a small room's route, once the order of its targets is known.
//
// For each leg, a sweep spreads from the leg's goal. The robot then steps to a neighbour in the level
// before its own, until it is at the goal. It goes straight on wherever it can.
//
// `rows` is the floor with its border. `points` has the start, the targets, and the end if there is one.
import type { Outcome } from '../../../puzzle/answers.js';
import { letterCode } from '../../../puzzle/floor.js';
import { CUT_OFF } from '../../../puzzle/record.js';
import { Sweep } from '../distances/sweep.js';

/** What a move adds to a cell, in the order that they are tried. */
const CHANGES = [-1, 1, -32, 32];

export function walkSmallRoom(rows: Int32Array, points: number[], order: Int32Array, moves: number): Outcome {
  const letters = new Uint8Array(moves);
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
  for (let leg = 0, move = 0; leg < points.length - 1; leg++) {
    const goal = points[leg < order.length ? order[leg] : leg + 1];
    const sweep = new Sweep(rows, goal);
    for (let level = sweep.measure(goal, cell) - 1, side = 0; level >= 0; level--) {
      if (!sweep.has(level, cell + CHANGES[side]))
        for (side = 0; !sweep.has(level, cell + CHANGES[side]); ) side++;
      letters[move++] = letterCode(CHANGES[side]);
      cell += CHANGES[side];
      visit(cell);
    }
  }
  return { moves, lowerBound: moves, walks: [{ start: points[0], letters, order: served }] };
}

/** The targets, and the end, that the start cannot reach. */
export function listCutOff(rows: Int32Array, points: number[]): number[] {
  const sweep = new Sweep(rows, points[0]);
  return points.filter((cell) => sweep.measure(points[0], cell) === CUT_OFF);
}
