// Distances and routes under rules, by Dijkstra's search backwards from the goal. It is also the plain twin of the
// sweep in assembly/rules/sweep.ts.
import { hasBit } from '../../../puzzle/bits.js';
import type { Floor } from '../../../puzzle/floor.js';
import { MinHeap } from '../../../puzzle/heap.js';
import { acrossOf, downOf, FAR, letterOfDirection, STRAIGHT_DIRECTIONS, TOO_LONG } from '../../constants.js';
import type { GroundSearch, MoveTable } from '../../rules.js';

export class TsGroundSearch implements GroundSearch {
  private readonly cellCount: number;
  /** What a move in each direction adds to a cell. */
  private readonly changes: number[];
  private readonly barriers: Int32Array;
  /** For each cell, how much nearer than FAR it is. */
  private readonly nearness: Int32Array;
  private readonly touched: number[] = [];
  private readonly waiting = new MinHeap();

  constructor(
    { open, stride }: Floor,
    private readonly moves: MoveTable,
  ) {
    this.cellCount = 32 * open.length;
    this.changes = Array.from(
      { length: moves.directionCount },
      (_, direction) => acrossOf(direction) + stride * downOf(direction),
    );
    this.barriers = new Int32Array(open.length);
    this.nearness = new Int32Array(this.cellCount);
  }

  setBarriers(cells: number[]): void {
    this.barriers.fill(0);
    for (const cell of cells) this.barriers[cell >> 5] |= 1 << cell;
  }

  measureTo(goalLists: number[][], origins: number[]): Int32Array {
    const lengths = new Int32Array(goalLists.length * origins.length);
    for (const [list, goals] of goalLists.entries()) {
      this.search(goals, origins);
      for (const [index, origin] of origins.entries())
        lengths[list * origins.length + index] = this.lengthFrom(origin);
    }
    return lengths;
  }

  walk(origin: number, goal: number): Uint8Array {
    this.search([goal], [origin]);
    const letters: number[] = [];
    for (let cell = origin, direction = 0; cell !== goal; cell += this.changes[direction]) {
      if (!this.leadsOn(cell, direction))
        direction = this.changes.findIndex((_, other) => this.leadsOn(cell, other));
      letters.push(letterOfDirection(direction));
    }
    return Uint8Array.from(letters);
  }

  /** Whether the move begins a shortest way to the goal. */
  private leadsOn(cell: number, direction: number): boolean {
    const next = cell + this.changes[direction];
    return (
      next >= 0 &&
      this.canEnter(next, direction) &&
      this.isPassable(next) &&
      this.lengthFrom(next) + this.priceOf(next, direction) === this.lengthFrom(cell)
    );
  }

  /** Goes on until every origin is settled, or nothing more is in reach. */
  private search(goals: number[], origins: number[]): void {
    const { waiting, changes, touched } = this;
    for (const cell of touched) this.nearness[cell] = 0;
    touched.length = waiting.size = 0;
    for (const goal of goals) this.lower(goal, 0);
    for (let settled = 0; waiting.size > 0; ) {
      const length = waiting.leastKey;
      while (settled < origins.length && this.lengthFrom(origins[settled]) <= length) settled++;
      if (settled === origins.length) return;
      const cell = waiting.pop();
      if (length > this.lengthFrom(cell) || !this.isPassable(cell)) continue;
      for (let direction = 0; direction < changes.length; direction++) {
        if (this.canEnter(cell, direction))
          this.lower(cell - changes[direction], Math.min(length + this.priceOf(cell, direction), TOO_LONG));
      }
    }
  }

  private lower(cell: number, length: number): void {
    if (length >= this.lengthFrom(cell)) return;
    if (this.nearness[cell] === 0) this.touched.push(cell);
    this.nearness[cell] = FAR - length;
    this.waiting.push(length, cell);
  }

  private lengthFrom(cell: number): number {
    return FAR - this.nearness[cell];
  }

  private isPassable(cell: number): boolean {
    return !hasBit(this.barriers, cell) || this.lengthFrom(cell) === 0;
  }

  private canEnter(cell: number, direction: number): boolean {
    return hasBit(this.moves.entries, direction * this.cellCount + cell);
  }

  private priceOf(cell: number, direction: number): number {
    const { costs, unit, straight, diagonal } = this.moves;
    return (costs ? costs[cell] / unit : 1) * (direction < STRAIGHT_DIRECTIONS ? straight : diagonal);
  }
}
