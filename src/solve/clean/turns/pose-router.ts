// Shortest ways where turns have a cost, by Dijkstra's search backwards from the goal.
//
// A state is a cell and a heading. From each, the robot can move ahead, or turn on the spot to the next heading on
// either side. All turns have one price, and so have all moves on most floors. States that are reached at one price
// arrive in order, so they can wait in a plain queue, which is several times as fast as a heap.
import {
  acrossOf,
  DOWN,
  DOWN_LEFT,
  DOWN_RIGHT,
  downOf,
  FAR,
  LEFT,
  letterOfDirection,
  RIGHT,
  STRAIGHT_DIRECTIONS,
  TOO_LONG,
  UP,
  UP_LEFT,
  UP_RIGHT,
} from '../../../engine/constants.js';
import { grown, hasBit, newWords } from '../../../puzzle/bits.js';
import { MinHeap } from '../../../puzzle/heap.js';
import type { Problem } from '../../../puzzle/problem.js';
import { UNIT_COST } from '../../../puzzle/terrain.js';
import { Pacer, type Work } from '../../pace.js';
import type { PricedMoves } from '../rules/move-table.js';
import type { Router } from '../rules/router.js';
import { cellOfPose, headingOfPose, NO_HEADING, poseOf } from './pose.js';

/** The direction of each of eight headings. */
const CLOCKWISE = [UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT];
const STEPS_PER_STATE = 20;
/** A search looks whether it is done after twice as many states each time, up to this many. */
const MAX_STATES_PER_LOOK = 2 ** 14;

export class PoseRouter implements Router {
  /** The work of all its searches so far (see pace.ts). */
  steps = 0;
  readonly headings: number[];
  /** For each heading: its direction, and what a move adds to a cell. */
  private readonly directions: number[];
  readonly changes: number[];
  private readonly firstHeading: number;
  private readonly cellCount: number;
  /** A state has its heading in this many low bits, and its cell above them. */
  private readonly headingBits: number;
  private readonly barriers: Int32Array;
  private goalCells = new Set<number>();
  /** For each state, how much nearer than FAR it is. That is 0 outside the range that the last search touched. */
  private readonly nearness: Int32Array;
  private firstTouched = 0;
  private lastTouched = 0;
  private readonly turned = new SortedQueue();
  private readonly moved: SortedQueue | MinHeap;
  /** It is undefined where the walk may start anywhere. */
  private readonly starts?: Set<number>;

  constructor(
    { floor, errand, rules }: Problem,
    readonly table: PricedMoves,
  ) {
    this.directions = CLOCKWISE.filter((direction) => direction < table.directionCount);
    this.headings = [...this.directions.keys()];
    this.changes = this.directions.map((direction) => acrossOf(direction) + floor.stride * downOf(direction));
    this.firstHeading = this.directions.findIndex(
      (direction) => letterOfDirection(direction) === rules?.heading?.charCodeAt(0),
    );
    this.cellCount = 32 * floor.open.length;
    this.headingBits = Math.log2(table.directionCount) | 0;
    this.barriers = newWords(floor.open.length);
    this.nearness = new Int32Array(this.cellCount << this.headingBits);
    this.moved = table.costs || table.straight !== table.diagonal ? new MinHeap() : new SortedQueue();
    if (errand.starts.length > 0) this.starts = new Set(errand.starts);
  }

  /** Only on a start can the robot face a way in which no move arrives. */
  readonly posesOn = (cell: number): number[] => {
    const arrivals = this.headings.filter((heading) => this.priceOf(cell, heading) < FAR);
    const isEntered = arrivals.length > 0 && this.starts?.has(cell) === false;
    return (isEntered ? arrivals : this.headings).map((heading) => poseOf(cell, heading));
  };

  setBarriers(cells: number[]): void {
    this.barriers.fill(0);
    for (const cell of cells) this.barriers[cell >> 5] |= 1 << cell;
  }

  *measureTo(goalLists: number[][], origins: number[]): Work<Int32Array> {
    const pacer = new Pacer();
    const lengths = newWords(goalLists.length * origins.length);
    for (const [list, goals] of goalLists.entries()) {
      yield* this.search(goals, origins, pacer);
      this.readLengths(origins, lengths, list * origins.length);
    }
    return lengths;
  }

  *walk(origin: number, goal: number, pacer: Pacer): Work<Uint8Array> {
    yield* this.search([goal], [origin], pacer);
    const letters: number[] = [];
    for (let state = this.stateOf(origin); this.lengthFrom(state) > 0; ) {
      const heading = state & (this.headings.length - 1);
      const next = (state >> this.headingBits) + this.changes[heading];
      const ahead = (next << this.headingBits) | heading;
      const isOpen = next >= 0 && this.isPassable(next);
      if (isOpen && this.lengthFrom(ahead) + this.priceOf(next, heading) === this.lengthFrom(state)) {
        letters.push(letterOfDirection(this.directions[heading]));
        state = ahead;
      } else state = this.nearerOf(this.turnedBy(state, 1), this.turnedBy(state, -1));
    }
    return Uint8Array.from(letters);
  }

  /** The price of the move onto a cell with this heading, or FAR if there is no such move. */
  priceOf(cell: number, heading: number): number {
    const { entries, costs, straight, diagonal, unit } = this.table;
    const direction = this.directions[heading];
    if (!hasBit(entries, direction * this.cellCount + cell)) return FAR;
    const weight = (costs ? costs[cell] : UNIT_COST) / unit;
    return Math.min(weight * (direction < STRAIGHT_DIRECTIONS ? straight : diagonal), TOO_LONG) | 0;
  }

  /** Goes on until every origin is settled, or nothing more is in reach. */
  private *search(goals: number[], origins: number[], pacer: Pacer): Work {
    const { turned, moved } = this;
    this.nearness.fill(0, this.firstTouched, this.lastTouched + 1);
    this.firstTouched = this.nearness.length;
    this.lastTouched = turned.size = moved.size = 0;
    this.goalCells = new Set(goals.map(cellOfPose));
    for (const goal of goals) {
      for (const heading of headingOfPose(goal) === NO_HEADING ? this.headings : [headingOfPose(goal)])
        this.lower((cellOfPose(goal) << this.headingBits) | heading, 0, turned);
    }
    for (
      let settled = 0, count = 16;
      settled < origins.length;
      count = Math.min(2 * count, MAX_STATES_PER_LOOK)
    ) {
      const steps = STEPS_PER_STATE * this.settle(count);
      this.steps += steps;
      yield* pacer.spend(steps);
      const reach = Math.min(turned.leastKey, moved.leastKey);
      while (settled < origins.length && this.lengthFrom(this.stateOf(origins[settled])) <= reach) settled++;
    }
  }

  /** Takes up to `count` of the nearest waiting states, and returns how many it took. */
  private settle(count: number): number {
    const { turned, moved, headingBits, changes } = this;
    const { turn } = this.table;
    let taken = 0;
    for (; taken < count && turned.size + moved.size > 0; taken++) {
      const length = Math.min(turned.leastKey, moved.leastKey);
      const state = length === turned.leastKey ? turned.pop() : moved.pop();
      if (length > this.lengthFrom(state)) continue;
      this.lower(this.turnedBy(state, 1), length + turn, turned);
      this.lower(this.turnedBy(state, -1), length + turn, turned);
      const heading = state & (changes.length - 1);
      const price = this.priceOf(state >> headingBits, heading);
      if (price < FAR && this.isPassable(state >> headingBits))
        this.lower(state - (changes[heading] << headingBits), length + price, moved);
    }
    return taken;
  }

  private lower(state: number, sum: number, waiting: SortedQueue | MinHeap): void {
    const length = Math.min(sum, TOO_LONG);
    if (length >= this.lengthFrom(state)) return;
    this.nearness[state] = FAR - length;
    this.firstTouched = Math.min(this.firstTouched, state);
    this.lastTouched = Math.max(this.lastTouched, state);
    waiting.push(length, state);
  }

  private readLengths(origins: number[], lengths: Int32Array, first: number): void {
    for (let origin = 0; origin < origins.length; origin++)
      lengths[first + origin] = this.lengthFrom(this.stateOf(origins[origin]));
  }

  /** A start that may face any way takes the best heading that is known so far. */
  private stateOf(origin: number): number {
    const first = cellOfPose(origin) << this.headingBits;
    const heading = headingOfPose(origin) === NO_HEADING ? this.firstHeading : headingOfPose(origin);
    if (heading !== NO_HEADING) return first + heading;
    return this.headings.reduce((best, other) => this.nearerOf(best, first + other), first);
  }

  private turnedBy(state: number, steps: number): number {
    return state ^ ((state ^ (state + steps)) & (this.changes.length - 1));
  }

  private nearerOf(one: number, other: number): number {
    return this.nearness[other] > this.nearness[one] ? other : one;
  }

  private lengthFrom(state: number): number {
    return FAR - this.nearness[state];
  }

  private isPassable(cell: number): boolean {
    return !hasBit(this.barriers, cell) || this.goalCells.has(cell);
  }
}

/** It serves as a MinHeap where no key is less than the one before. */
class SortedQueue {
  size = 0;
  /** The keys and the items in turn, from `head` on. */
  private pairs: Int32Array = new Int32Array(0);
  private head = 0;

  get leastKey(): number {
    return this.size > 0 ? this.pairs[this.head] : FAR;
  }

  push(key: number, item: number): void {
    if (this.head + 2 * this.size === this.pairs.length) {
      this.pairs = grown(this.pairs.copyWithin(0, this.head), 4 * this.size + 2);
      this.head = 0;
    }
    const tail = this.head + 2 * this.size++;
    this.pairs[tail] = key;
    this.pairs[tail + 1] = item;
  }

  pop(): number {
    this.size--;
    this.head += 2;
    return this.pairs[this.head - 1];
  }
}
