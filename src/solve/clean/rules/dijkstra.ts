// Shortest ways under rules, by Dijkstra's search backwards from the goal. It serves the TypeScript engine, and so is the
// independent twin of the kernels in assembly/rules/. Its states are cells, and ../turns/pose-router.ts adds a heading.
//
// On most floors all moves have one price. States that are reached at one price arrive in order, so they can wait in a
// plain queue, which is several times as fast as a heap.
import { FAR, letterOfDirection, STRAIGHT_DIRECTIONS, TOO_LONG } from '../../../engine/constants.js';
import { grown, hasBit, newWords } from '../../../puzzle/bits.js';
import { MinHeap } from '../../../puzzle/heap.js';
import { Pacer, type Work } from '../../pace.js';
import { cellOfPose } from '../turns/pose.js';
import type { PricedMoves } from './move-table.js';
import type { Router } from './router.js';

const STEPS_PER_STATE = 20;
const STATES_PER_CALL = 2 ** 12;

export class Dijkstra implements Router {
  /** The work of all its searches so far (see pace.ts). */
  steps = 0;
  /** The goals, and the states that are reached by a turn on the spot. */
  protected readonly unmoved = new SortedQueue();
  private readonly moved: SortedQueue | MinHeap;
  private readonly barriers: Int32Array;
  private goalCells = new Set<number>();
  /** For each state, how much nearer than FAR it is. That is 0 outside the range that the last search touched. */
  private readonly nearness: Int32Array;
  private firstTouched = 0;
  private lastTouched = 0;

  /** A state has its cell above `headingBits` low bits. */
  constructor(
    readonly table: PricedMoves,
    protected readonly headingBits = 0,
  ) {
    this.barriers = newWords(table.cellCount / 32);
    this.nearness = new Int32Array(table.cellCount << headingBits);
    this.moved = table.costs || table.straight !== table.diagonal ? new MinHeap() : new SortedQueue();
  }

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
    return Uint8Array.from(this.directionsFrom(this.stateOf(origin)).map(letterOfDirection));
  }

  /** The price of the move onto a cell in this direction, or FAR if there is no such move. */
  priceOf(cell: number, direction: number): number {
    const { entries, cellCount, costs, straight, diagonal, unit, lightest } = this.table;
    if (!hasBit(entries, direction * cellCount + cell)) return FAR;
    const weight = costs ? costs[cell] / unit : lightest;
    return Math.min(weight * (direction < STRAIGHT_DIRECTIONS ? straight : diagonal), TOO_LONG) | 0;
  }

  protected stateOf(origin: number): number {
    return origin;
  }

  protected statesOf(goal: number): number[] {
    return [goal];
  }

  /** Reaches the states that lead to this one. */
  protected expand(state: number, length: number): void {
    if (!this.isPassable(state)) return;
    for (let direction = 0; direction < this.table.directionCount; direction++)
      this.moveBack(state, direction, length);
  }

  /** The moves of a shortest way to the goal. It goes straight on wherever it can. */
  protected directionsFrom(first: number): number[] {
    const directions: number[] = [];
    for (let state = first, direction = 0; this.lengthFrom(state) > 0; state = this.ahead(state, direction)) {
      if (!this.leadsOn(state, direction))
        direction = this.table.changes.findIndex((_, other) => this.leadsOn(state, other));
      directions.push(direction);
    }
    return directions;
  }

  protected moveBack(state: number, direction: number, length: number): void {
    const { headingBits } = this;
    const price = this.priceOf(state >> headingBits, direction);
    if (price < FAR)
      this.lower(state - (this.table.changes[direction] << headingBits), length + price, this.moved);
  }

  protected ahead(state: number, direction: number): number {
    return state + (this.table.changes[direction] << this.headingBits);
  }

  /** Whether the move begins a shortest way to the goal. */
  protected leadsOn(state: number, direction: number): boolean {
    const next = this.ahead(state, direction);
    if (next < 0 || !this.isPassable(next)) return false;
    return (
      this.lengthFrom(next) + this.priceOf(next >> this.headingBits, direction) === this.lengthFrom(state)
    );
  }

  protected lower(state: number, sum: number, waiting: SortedQueue | MinHeap): void {
    const length = Math.min(sum, TOO_LONG);
    if (length >= this.lengthFrom(state)) return;
    this.nearness[state] = FAR - length;
    if (state < this.firstTouched) this.firstTouched = state;
    if (state > this.lastTouched) this.lastTouched = state;
    waiting.push(length, state);
  }

  protected lengthFrom(state: number): number {
    return FAR - this.nearness[state];
  }

  /** Goes on until every origin is settled, or nothing more is in reach. */
  private *search(goals: number[], origins: number[], pacer: Pacer): Work {
    this.nearness.fill(0, this.firstTouched, this.lastTouched + 1);
    this.firstTouched = this.nearness.length;
    this.lastTouched = this.unmoved.size = this.moved.size = 0;
    this.goalCells = new Set(goals.map(cellOfPose));
    for (const goal of goals) for (const state of this.statesOf(goal)) this.lower(state, 0, this.unmoved);
    for (let settled = 0; settled < origins.length; ) {
      const taken = this.settle(this.stateOf(origins[settled]));
      if (taken < STATES_PER_CALL) settled++;
      this.steps += STEPS_PER_STATE * taken;
      if (pacer.isDueAfter(STEPS_PER_STATE * taken)) yield;
    }
  }

  /** Takes the nearest waiting states until this one's length is final, or it has taken enough for one call. Returns how many. */
  private settle(awaited: number): number {
    const { unmoved, moved } = this;
    let taken = 0;
    while (taken < STATES_PER_CALL) {
      const waiting = unmoved.leastKey <= moved.leastKey ? unmoved : moved;
      const length = waiting.leastKey;
      if (this.lengthFrom(awaited) <= length) break;
      for (; waiting.leastKey === length; taken++) {
        const state = waiting.pop();
        if (length === this.lengthFrom(state)) this.expand(state, length);
      }
    }
    return taken;
  }

  private readLengths(origins: number[], lengths: Int32Array, first: number): void {
    for (let origin = 0; origin < origins.length; origin++)
      lengths[first + origin] = this.lengthFrom(this.stateOf(origins[origin]));
  }

  protected isPassable(state: number): boolean {
    const cell = state >> this.headingBits;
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
    if (this.head + 2 * this.size === this.pairs.length) this.makeRoom();
    const tail = this.head + 2 * this.size++;
    this.pairs[tail] = key;
    this.pairs[tail + 1] = item;
  }

  pop(): number {
    this.size--;
    this.head += 2;
    return this.pairs[this.head - 1];
  }

  private makeRoom(): void {
    this.pairs = grown(this.pairs.copyWithin(0, this.head), 4 * this.size + 2);
    this.head = 0;
  }
}
