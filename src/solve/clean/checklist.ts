// Which targets a walk has served. The way to one target may cross another, so a result's order is read from the
// route itself.
import type { Route } from '../../engine/engine.js';
import { cellChange, type Floor } from '../../puzzle/floor.js';

export class Checklist {
  /** The targets as they were served. */
  readonly order: number[] = [];
  private readonly isServed: boolean[] = [];
  /** The targets at each place, the lowest rank first. */
  private readonly targetsAt = new Map<number, number[]>();
  /** How many are left of each rank. */
  private readonly left: number[] = [];
  private rank = 0;

  /** Each target is a list of places. The ranks leave no number out. */
  constructor(
    private readonly targets: number[][],
    private readonly ranks?: number[],
  ) {
    const inTurn = [...targets.keys()];
    if (ranks) inTurn.sort((one, other) => ranks[one] - ranks[other]);
    for (const target of inTurn) {
      this.isServed.push(false);
      this.left[this.rankOf(target)] = (this.left[this.rankOf(target)] ?? 0) + 1;
      for (const place of targets[target])
        this.targetsAt.get(place)?.push(target) ?? this.targetsAt.set(place, [target]);
    }
  }

  get isDone(): boolean {
    return this.order.length === this.targets.length;
  }

  isDue(target: number): boolean {
    return !this.isServed[target] && this.rankOf(target) === this.rank;
  }

  /** Whether a stop here would serve all that are left. */
  isDoneAt(place: number): boolean {
    const unserved = new Set(this.targetsAt.get(place)?.filter((target) => !this.isServed[target]));
    return this.order.length + unserved.size === this.targets.length;
  }

  stopAt(place: number): void {
    const targets = this.targetsAt.get(place);
    if (!targets) return;
    for (const target of targets) {
      if (!this.isDue(target)) continue;
      this.isServed[target] = true;
      this.order.push(target);
      if (--this.left[this.rank] === 0) this.rank++;
    }
  }

  /** Stops on each cell of a route that serves every target. */
  follow({ stride }: Floor, { start, letters }: Route): this {
    this.stopAt(start);
    for (let move = 0, cell = start; !this.isDone; move++) {
      cell += cellChange(stride, letters[move]);
      this.stopAt(cell);
    }
    return this;
  }

  private rankOf(target: number): number {
    return this.ranks ? this.ranks[target] : 0;
  }
}
