// Chained Lin-Kernighan search, for a plain problem. It steers the kernel (assembly/portable/local-search.ts).
//
// By itself, the kernel tries only each point's nearest neighbours, and misses the long legs between clusters.
// The linear program knows which of those matter. So the search starts again and again, from an order made of
// the legs that the program uses most, and with its cheapest legs as the neighbours.
//
//   linear program ── legs, best first ──▶ greedy order ──▶ kicks ──▶ kept if it is the shortest
import { NEIGHBOUR_COUNT } from '../../engine/constants.js';
import type { Block } from '../../engine/memory.js';
import type { TourKernels } from '../../engine/tours.js';
import { itemsPerPause, type Work } from '../pace.js';
import type { Heuristic } from './branch-and-cut/index.js';
import { greedyOrder } from './greedy-order.js';
import type { Incumbent } from './incumbent.js';
import { type Arc, listNearest } from './legs.js';
import { finishOf } from './problem.js';

const STEPS_PER_KICK = 20_000;
const STEPS_PER_POINT = 4000;
const MS_PER_KICK = 0.03;

export class LinKernighan implements Heuristic {
  /** The kernel's copy of the distances. */
  readonly matrix: Block;
  /** All the points, as a ring that may start anywhere and run either way. */
  private readonly ring: Block;
  private readonly neighbours: Block;
  private nearest: Int32Array = new Int32Array(0);

  /** There must be more than NEIGHBOUR_COUNT points. */
  constructor(
    private best: Incumbent,
    private readonly kernels: TourKernels,
  ) {
    const { portable, memory } = kernels;
    const { pointCount, distances } = best.problem;
    memory.beginLasting();
    this.matrix = memory.putWords(distances);
    this.ring = memory.reserveWords(pointCount);
    this.neighbours = memory.reserveWords(pointCount * NEIGHBOUR_COUNT);
    portable.beginLocalSearch(this.matrix, pointCount, this.ring, this.neighbours);
  }

  /** Turns to another problem, of as many points. The search must then begin again. */
  load(best: Incumbent): void {
    this.best = best;
    this.kernels.memory.writeWords(this.matrix, best.problem.distances);
  }

  /** `order` has all the points from the first to the end. */
  *begin(order: Int32Array): Generator<undefined> {
    this.nearest = yield* listNearest(this.best.problem);
    yield* this.restart(order, this.nearest);
  }

  /** Shortens `order` until no chain can. `neighbours`, if they change, are NEIGHBOUR_COUNT for each point. */
  *restart(order: Int32Array, neighbours?: ArrayLike<number>): Generator<undefined> {
    const { portable, memory } = this.kernels;
    const pointsPerPause = itemsPerPause(STEPS_PER_POINT);
    memory.writeWords(this.ring, order);
    if (neighbours) memory.writeWords(this.neighbours, neighbours);
    portable.restartLocalSearch();
    for (let first = 0; ; first += pointsPerPause) {
      const end = Math.min(first + pointsPerPause, order.length);
      const length = portable.shortenOrder(first, end);
      if (end === order.length) return this.offer(length);
      yield;
    }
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

  *kick(kicks: number): Work {
    const kicksPerPause = itemsPerPause(STEPS_PER_KICK);
    for (let left = kicks; left > 0 && !this.best.isProven; left -= kicksPerPause) {
      const count = Math.min(kicksPerPause, left);
      this.offer(this.kernels.portable.kickOrder(count));
      yield MS_PER_KICK * count;
    }
  }

  /** Offers the kernel's order, which has this length. */
  private offer(length: number): void {
    if (length >= this.best.length) return;
    const count = this.best.problem.pointCount;
    const ring = this.kernels.memory.readWords(this.ring, count);
    const start = ring.indexOf(0);
    // The end lies on one side of the start, and the first target on the other.
    const onward = ring[(start + 1) % count] === count - 1 ? count - 1 : 1;
    const tour: number[] = [];
    for (let place = 0; place < count - 1; place++) tour.push(ring[(start + place * onward) % count]);
    tour.push(finishOf(this.best.problem, 0));
    this.best.offer(tour);
  }
}
