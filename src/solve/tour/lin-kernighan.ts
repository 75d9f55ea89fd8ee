// Chained Lin-Kernighan search, for a plain problem. It steers the kernel (assembly/portable/local-search.ts).
//
// By itself, the kernel tries only each point's nearest neighbours, and misses the long legs between clusters.
// The linear program knows which of those matter. So the search starts again and again, from an order made of
// the legs that the program uses most, and with its cheapest legs as the neighbours.
//
//   linear program ── legs, best first ──▶ greedy order ──▶ kicks ──▶ kept if it is the shortest
import { NEIGHBOUR_COUNT } from '../../engine/constants.js';
import type { LocalSearch } from '../../engine/tours.js';
import { itemsPerPause } from '../pace.js';
import type { Heuristic } from './branch-and-cut/index.js';
import { greedyOrder } from './greedy-order.js';
import type { Incumbent } from './incumbent.js';
import { type Arc, listNearest } from './legs.js';
import type { Method } from './planner.js';
import { finishOf } from './problem.js';

const STEPS_PER_KICK = 20_000;
const STEPS_PER_POINT = 4000;
const MS_PER_KICK = 0.03;

/** `order` has all the points from the first to the end. There must be more than NEIGHBOUR_COUNT. */
export function* beginLinKernighan(
  best: Incumbent,
  kernel: LocalSearch,
  order: Int32Array,
): Generator<undefined, LinKernighan> {
  const nearest = yield* listNearest(best.problem);
  const search = new LinKernighan(best, kernel, nearest);
  yield* search.restart(order, nearest);
  return search;
}

export class LinKernighan implements Heuristic {
  constructor(
    private readonly best: Incumbent,
    private readonly kernel: LocalSearch,
    private readonly nearest: Int32Array,
  ) {}

  /** Shortens `order` until no chain can. */
  *restart(order: Int32Array, neighbours: ArrayLike<number>): Generator<undefined> {
    const pointsPerPause = itemsPerPause(STEPS_PER_POINT);
    this.kernel.restart(order, neighbours);
    for (let first = 0; ; first += pointsPerPause) {
      const end = Math.min(first + pointsPerPause, order.length);
      const length = this.kernel.shorten(first, end);
      if (end === order.length) return this.offer(length);
      yield;
    }
  }

  /** The same with no pause, and the neighbours that it has. */
  polish(order: Int32Array): void {
    this.kernel.restart(order);
    this.offer(this.kernel.shorten(0, order.length));
  }

  *follow(rankedArcs: Arc[]): Generator<undefined> {
    const neighbours = this.best.problem.groupOf.map((): number[] => []);
    for (const { from, to } of rankedArcs) {
      neighbours[from].push(to);
      neighbours[to].push(from);
    }
    for (const [point, list] of neighbours.entries()) {
      for (const other of this.nearest.subarray(point * NEIGHBOUR_COUNT, (point + 1) * NEIGHBOUR_COUNT))
        if (!list.includes(other)) list.push(other);
      list.length = NEIGHBOUR_COUNT;
    }
    yield* this.restart(yield* greedyOrder(this.best.problem, rankedArcs), neighbours.flat());
  }

  *kick(kicks: number): Method {
    const kicksPerPause = itemsPerPause(STEPS_PER_KICK);
    for (let left = kicks; left > 0 && !this.best.isProven; left -= kicksPerPause) {
      const count = Math.min(kicksPerPause, left);
      this.offer(this.kernel.kick(count));
      yield MS_PER_KICK * count;
    }
  }

  /** Offers the kernel's order, which has this length. */
  private offer(length: number): void {
    if (length >= this.best.length) return;
    const ring = this.kernel.readRing();
    const start = ring.indexOf(0);
    const count = ring.length;
    // The end lies on one side of the start, and the first target on the other.
    const onward = ring[(start + 1) % count] === count - 1 ? count - 1 : 1;
    const tour: number[] = [];
    for (let place = 0; place < count - 1; place++) tour.push(ring[(start + place * onward) % count]);
    tour.push(finishOf(this.best.problem, 0));
    this.best.offer(tour);
  }
}
