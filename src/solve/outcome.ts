// What the searches of both puzzles come to.
import type { PackedPuzzle } from '../puzzle/batch.js';
import { pointAt } from '../puzzle/floor.js';
import { CUT_OFF } from '../puzzle/record.js';
import type { Infeasible } from '../puzzle/types.js';

/** The optimum lies from `lowerBound` to `moves`. */
export interface Range {
  moves: number;
  lowerBound: number;
}

export function proven(moves: number): Range {
  return { moves, lowerBound: moves };
}

export function statusOf({ moves, lowerBound }: Range): 'optimal' | 'feasible' {
  return lowerBound === moves ? 'optimal' : 'feasible';
}

export function infeasible({ floor }: PackedPuzzle, goals: Int32Array, distances: Int32Array): Infeasible {
  const cutOff = goals.filter((_, goal) => distances[goal] === CUT_OFF);
  const unreachable = Array.from(cutOff, (cell) => pointAt(floor.stride, cell));
  return { status: 'infeasible', moves: -1, unreachable };
}
