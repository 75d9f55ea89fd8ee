// What a room gets if time runs out before its search has a walk: a greedy one (rules/greedy-walk.ts) that is made
// straight on the floor, with no distances. It keeps every rule, but pays no heed to costs.
import { letterOfDirection } from '../../engine/constants.js';
import { hasBit } from '../../puzzle/bits.js';
import { TimeLimitError } from '../../puzzle/errors.js';
import { MinHeap } from '../../puzzle/heap.js';
import type { Problem } from '../../puzzle/problem.js';
import type { Pacer, Work } from '../pace.js';
import { type Search, withinTime } from '../search.js';
import { type Places, usefulStarts } from './places.js';
import { costOf, provenRange } from './rules/costs.js';
import { type GreedyWalk, greedyWalk, isReversible, type Pathfinder } from './rules/greedy-walk.js';
import { type Locks, locksOf } from './rules/locks.js';
import { moveTableOf, type PricedMoves } from './rules/move-table.js';
import { joined } from './rules/router.js';
import { simpleBound } from './simple-bound.js';
import type { TracedWalk } from './tracer.js';

const STEPS_PER_CELL = 20;

interface FloorLeg {
  node: number;
  letters: Uint8Array;
}

/** Returns undefined if it proves that there is no walk. */
export function* roughWalk(problem: Problem, places: Places): Search<TracedWalk | undefined> {
  const finder = new FloorPathfinder(problem, places);
  const starts = usefulStarts(problem, places);
  const isConclusive = isReversible(problem, starts);
  let walk: GreedyWalk<FloorLeg> | undefined;
  function* steps(): Work {
    walk = yield* greedyWalk(finder, starts);
  }
  // With moves that cannot be undone it may fail from one start after another, so it gets only SET_UP_ALLOWANCE_MS.
  yield* withinTime(steps(), () => undefined, isConclusive ? Infinity : 0);
  if (!walk && isConclusive) return undefined;
  if (!walk) throw new TimeLimitError('no valid walk was found in time, and no proof that there is none');

  const legs = walk.legs.map(({ letters }) => letters);
  const route = { start: walk.start, letters: joined(legs, Uint8Array) };
  const lowerBound = costOf(simpleBound(problem, places, finder.table), finder.table);
  return { range: { ...provenRange(problem, route), lowerBound }, route };
}

/** Greedy best-first search. It heads for the goal that is nearest as the crow flies, and stops at any that it meets. */
class FloorPathfinder implements Pathfinder<FloorLeg> {
  readonly keysAt: Locks['keysAt'];
  readonly finals: Set<number>;
  private readonly doorsAt: Locks['doorsAt'];
  private readonly stride: number;
  readonly table: PricedMoves;
  /** Each search has new numbers for its goals, the cells that it has reached, and its barriers, in rising order. */
  private readonly marks: Int32Array;
  private reachedMark = 0;
  /** The direction of the move that reached each cell. */
  private readonly arrivals: Uint8Array;
  private readonly waiting = new MinHeap();

  constructor(
    { floor, rules }: Problem,
    readonly places: Places,
  ) {
    ({ keysAt: this.keysAt, doorsAt: this.doorsAt } = locksOf(rules));
    this.finals = new Set(rules?.endIsFinal ? places.ends : []);
    this.stride = floor.stride;
    this.table = moveTableOf(floor, rules);
    this.marks = new Int32Array(this.table.cellCount);
    this.arrivals = new Uint8Array(this.marks.length);
  }

  *findLeg(from: number, keys: number, goalLists: number[][], pacer: Pacer): Work<FloorLeg | undefined> {
    const { marks, waiting } = this;
    this.reachedMark += 3;
    const [goalMark, barrierMark] = [this.reachedMark - 1, this.reachedMark + 1];
    for (const cell of this.finals) marks[cell] = barrierMark;
    for (const goals of goalLists) for (const cell of goals) marks[cell] = goalMark;
    for (const [cell, key] of this.doorsAt) if (!(keys & key)) marks[cell] = barrierMark;
    marks[from] = this.reachedMark;

    const aim = (goalLists.find(({ length }) => length > 0) ?? [from]).reduce((nearest, goal) =>
      this.manhattan(from, goal) < this.manhattan(from, nearest) ? goal : nearest,
    );
    waiting.size = 0;
    waiting.push(0, from);
    while (waiting.size > 0) {
      const goal = this.expand(waiting.pop(), aim);
      if (goal !== undefined) return { node: goal, letters: this.lettersBetween(from, goal) };
      if (pacer.isDueAfter(STEPS_PER_CELL)) yield;
    }
    return undefined;
  }

  homesOf(start: number): number[] {
    return [start];
  }

  hasReached(cell: number): boolean {
    return this.marks[cell] === this.reachedMark;
  }

  /** Queues the new cells that are one move away. Returns the first that is a goal, if any is. */
  private expand(cell: number, aim: number): number | undefined {
    const { marks, reachedMark } = this;
    const { changes, entries } = this.table;
    for (let direction = 0; direction < changes.length; direction++) {
      const next = cell + changes[direction];
      if (next < 0 || marks[next] >= reachedMark) continue;
      if (!hasBit(entries, direction * marks.length + next)) continue;
      this.arrivals[next] = direction;
      if (marks[next] === reachedMark - 1) return next;
      marks[next] = reachedMark;
      this.waiting.push(this.manhattan(next, aim), next);
    }
    return undefined;
  }

  private manhattan(one: number, other: number): number {
    const { stride } = this;
    return (
      Math.abs((one % stride) - (other % stride)) + Math.abs(((one / stride) | 0) - ((other / stride) | 0))
    );
  }

  private lettersBetween(from: number, goal: number): Uint8Array {
    const backwards: number[] = [];
    for (let cell = goal; cell !== from; cell -= this.table.changes[this.arrivals[cell]])
      backwards.push(letterOfDirection(this.arrivals[cell]));
    return new Uint8Array(backwards).reverse();
  }
}
