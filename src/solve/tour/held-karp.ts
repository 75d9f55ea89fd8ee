// The Held-Karp dynamic program, for a few groups.
//
// table[set][point] is the shortest way from home, through one point of each group in `set`, and on to `point`:
//
//   home ── { a a } ── last ── point        the least, over every point `last` of a group G in the set,
//           └──── set ─────┘                of table[set − G][last] + distance(last, point)
//
// What comes after depends only on the set and the point, so every order and every choice is covered.
// A round trip is tried from each point of group 0.
import { BestFirstSearch } from '../../engine/best-first.js';
import type { Block } from '../../engine/memory.js';
import type { TourKernels } from '../../engine/tours.js';
import { HELD_KARP_TARGETS } from '../../puzzle/record.js';
import { itemsPerPause } from '../pace.js';
import type { Incumbent } from './incumbent.js';
import { distance, finishOf, hasChoices, isSymmetricTsp, type Tour, type TourProblem } from './problem.js';

/** About as long as the other methods take to prove a short list. */
const QUICK_STEPS = 2 ** 22;
/** A table of this many sets takes no longer than measuring the distances did, however many points it has. */
const FEW_SETS = 256;
/** A row of the table is written in whole vectors, so the last may run on by this many words. */
const SPARE_WORDS = 4;

export function suitsHeldKarp(problem: TourProblem): boolean {
  const { groups, pointCount } = problem;
  if (suitsHub(problem) || isSymmetricTsp(problem)) return suitsHub(problem);
  const sets = groups[0].length * 2 ** (groups.length - 1);
  return groups.length <= 3 || sets <= FEW_SETS || sets * stepsPerSet(pointCount) <= QUICK_STEPS;
}

/** The kernel that works outward from a hub needs half the sets, but takes no choices. */
function suitsHub(problem: TourProblem): boolean {
  return !hasChoices(problem) && problem.groups.length - 1 <= HELD_KARP_TARGETS;
}

export function* heldKarp(best: Incumbent, kernels: TourKernels): Generator<undefined> {
  const { problem } = best;
  const tours: Tour[] = [];
  if (kernels.heldKarp && suitsHub(problem))
    tours.push([0, ...kernels.heldKarp(problem), finishOf(problem, 0)]);
  else {
    const table = new SubsetTable(problem, kernels);
    for (const home of problem.groups[0]) {
      yield* table.fill(home);
      tours.push(table.trace(home));
    }
  }
  for (const tour of tours) best.offer(tour);
  best.prove();
}

export function stepsPerSet(pointCount: number): number {
  return pointCount ** 2 / 4;
}

/** The table for `groupCount` of a problem's groups, from 1 on. Group g has bit g − 1 of a set. */
export class SubsetTable {
  readonly fullSet: number;
  private readonly distances: Block;
  /** The points of the group with bit g are those from entry g up to entry g + 1. */
  private readonly firsts: Block;
  private readonly table: Block;

  constructor(
    private readonly problem: TourProblem,
    private readonly kernels: TourKernels,
    private readonly groupCount = problem.groups.length - 1,
  ) {
    const { memory } = kernels;
    this.fullSet = 2 ** groupCount - 1;
    memory.beginTemporary();
    this.distances = memory.putWords(problem.distances);
    this.firsts = memory.putWords(problem.groups.map((group) => group[group.length - 1] + 1));
    this.table = memory.reserveWords((problem.pointCount << groupCount) + SPARE_WORDS);
  }

  *fill(home: number): Generator<undefined> {
    const { problem, kernels, table, distances, firsts } = this;
    const setsPerPause = itemsPerPause(stepsPerSet(problem.pointCount));
    for (let first = 0; first <= this.fullSet; first += setsPerPause) {
      const end = Math.min(first + setsPerPause, this.fullSet + 1);
      kernels.portable.extendGroupTable(table, distances, problem.pointCount, firsts, home, first, end);
      yield;
    }
  }

  /** The length of the way through the set and on to the point, which is at most FAR. */
  lengthTo(set: number, point: number): number {
    return this.kernels.memory.readWord(this.table, set * this.problem.pointCount + point);
  }

  /**
   * Begins on the shortest way through all the groups, which are at most 32. The table must have been filled from
   * point 0, and the way leaves that point out.
   */
  beginSearch(): BestFirstSearch {
    const { problem, distances, firsts, table, groupCount } = this;
    const { portable } = this.kernels;
    portable.beginGroupSearch(
      distances,
      problem.pointCount,
      firsts,
      problem.groups.length - 1,
      table,
      groupCount,
    );
    return new BestFirstSearch(portable, portable.advanceGroupSearch);
  }

  /** Follows the shortest way through all the groups back from its finish. */
  trace(home: number): Tour {
    const { problem } = this;
    const backwards = [finishOf(problem, home)];
    for (let set = this.fullSet; set !== 0; ) {
      const next = backwards[backwards.length - 1];
      let chosen = { last: 0, rest: 0, length: Infinity };
      for (let group = 1; group < problem.groups.length; group++) {
        const rest = set & ~(1 << (group - 1));
        for (const last of rest === set ? [] : problem.groups[group]) {
          const length = this.lengthTo(rest, last) + distance(problem, last, next);
          if (length < chosen.length) chosen = { last, rest, length };
        }
      }
      backwards.push(chosen.last);
      set = chosen.rest;
    }
    return [home, ...backwards.reverse()];
  }
}
