// The solution on which the annealing stands, with what its moves need to know.
import { Random } from '../../puzzle/random.js';
import { totalLength } from '../best.js';
import type { Work } from '../pace.js';
import { distancesFrom } from '../tour/problem.js';
import type { TripEditor } from './editor.js';
import type { Order, Trip, TripProblem } from './problem.js';

const NEIGHBOUR_COUNT = 100;
const STEPS_PER_SORTED_ORDER = 15;

export class Plan {
  readonly random = new Random(1);
  /** The list is replaced and never changed. */
  trips: Trip[] = [];
  length = 0;
  /** For each order, the index of its trip. */
  readonly slots: number[];
  private readonly neighbours: (Order[] | undefined)[];

  /** `loneTrips` has an allowed trip for each order on its own. */
  constructor(
    readonly problem: TripProblem,
    readonly editor: TripEditor,
    readonly loneTrips: Trip[],
  ) {
    this.slots = loneTrips.map(() => 0);
    this.neighbours = loneTrips.map(() => undefined);
  }

  moveTo(given: Trip[]): void {
    const trips = given.filter(({ orders }) => orders.length > 0);
    for (let slot = 0; slot < trips.length; slot++)
      if (trips[slot] !== this.trips[slot]) for (const { id } of trips[slot].orders) this.slots[id] = slot;
    this.trips = trips;
    this.length = totalLength(trips);
  }

  anyOf<Item>(items: readonly Item[]): Item {
    return items[this.random.between(0, items.length - 1)];
  }

  /** A random order, and then those whose stops are on average nearest to its own. */
  *neighbourhood(): Work<Order[]> {
    const { problem, editor, loneTrips } = this;
    const { orders, pointCount } = problem;
    const { id: seed } = this.anyOf(orders);
    const known = this.neighbours[seed];
    if (known) return known;

    const gaps = new Int32Array(pointCount).fill(2 ** 30);
    for (const { point } of loneTrips[seed].stops.slice(1, -1)) {
      const row = distancesFrom(problem, point);
      for (let to = 0; to < pointCount; to++) gaps[to] = Math.min(gaps[to], row[to]);
      yield* editor.pacer.spend(pointCount);
    }
    // Each key has the gap above the order's index, since plain numbers are much the quickest to sort.
    const keys = new Float64Array(orders.length).map((_, id) => {
      const { stops } = loneTrips[id];
      let gap = 0;
      for (let at = 1; at < stops.length - 1; at++) gap += gaps[stops[at].point] / (stops.length - 2);
      return (id === seed ? 0 : 1 + Math.round(16 * gap)) * orders.length + id;
    });
    editor.pacer.steps += STEPS_PER_SORTED_ORDER * orders.length;
    const nearest = Array.from(
      keys.sort().subarray(0, NEIGHBOUR_COUNT),
      (key) => orders[key % orders.length],
    );
    this.neighbours[seed] = nearest;
    return nearest;
  }
}
