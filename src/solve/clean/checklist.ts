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
  private readonly byRank: number[];

  /** Each target is a list of places. */
  constructor(
    private readonly targets: number[][],
    private readonly ranks?: number[],
  ) {
    this.byRank = [...targets.keys()];
    if (ranks) this.byRank.sort((one, other) => ranks[one] - ranks[other]);
    for (const target of this.byRank) {
      this.isServed.push(false);
      for (const place of targets[target])
        this.targetsAt.get(place)?.push(target) ?? this.targetsAt.set(place, [target]);
    }
  }

  get isDone(): boolean {
    return this.order.length === this.targets.length;
  }

  /** Targets are served in order of rank, so their number tells which rank is next. */
  isDue(target: number): boolean {
    const { ranks, byRank, order } = this;
    return !this.isServed[target] && (!ranks || ranks[target] === ranks[byRank[order.length]]);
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
}
