// A short order of many points, with no proof: iterated local search.
//
// The first and last points stay in place. An improvement is a chain of reversals, after Lin and
// Kernighan. A kick shuffles three stretches of the order, and is undone if the repair is too long.
import { Random } from '../../puzzle/random.js';
import type { DistanceMatrix, Order } from '../engine.js';

const NEAREST_COUNT = 8;
const CHAIN_LENGTH = 4;
const LONGEST_STRETCH = 30;

export class LocalSearch {
  private readonly nearest: Int32Array[];
  private readonly order: Int32Array;
  private readonly places: Int32Array;
  private readonly bestOrder: Int32Array;
  private bestLength = Infinity;
  private readonly keptOrder: Int32Array;
  private keptLength = Infinity;
  private readonly random = new Random(1);
  /** The points beside a change, which may now allow another. */
  private readonly restless: number[] = [];
  private readonly isRestless: Uint8Array;

  constructor(private readonly matrix: DistanceMatrix) {
    this.order = new Int32Array(matrix.pointCount).map((_, point) => point);
    this.places = this.order.slice();
    this.bestOrder = this.order.slice();
    this.keptOrder = this.order.slice();
    this.isRestless = new Uint8Array(matrix.pointCount);
    this.nearest = Array.from(this.order, (point) => this.listNearest(point));
    for (const point of this.order) this.disturb(point);
    this.settle();
  }

  kick(kicks: number): Order {
    const { order, random } = this;
    const longest = Math.min(LONGEST_STRETCH, Math.floor((order.length - 2) / 3));
    for (let kick = 0; kick < kicks; kick++) {
      const lengths = [random.between(1, longest), random.between(1, longest), random.between(1, longest)];
      const total = lengths[0] + lengths[1] + lengths[2];
      let from = random.between(1, order.length - 1 - total);
      // A B C becomes C B A, each still running forwards: no short chain of reversals undoes that.
      this.reverse(from, from + total - 1);
      for (const length of lengths) {
        this.reverse(from, from + length - 1);
        this.disturb(order[from - 1]);
        this.disturb(order[from]);
        from += length;
      }
      this.disturb(order[from - 1]);
      this.disturb(order[from]);
      this.settle();
    }
    return { moves: this.bestLength, points: this.bestOrder.slice(1, -1) };
  }

  private distance(from: number, to: number): number {
    return this.matrix.distances[from * this.matrix.pointCount + to];
  }

  private listNearest(point: number): Int32Array {
    const nearest: number[] = [];
    for (let other = 0; other < this.order.length; other++) {
      let place = nearest.length;
      while (place > 0 && this.distance(point, nearest[place - 1]) > this.distance(point, other)) place--;
      if (other === point || place === NEAREST_COUNT) continue;
      nearest.splice(place, 0, other);
      if (nearest.length > NEAREST_COUNT) nearest.pop();
    }
    return new Int32Array(nearest);
  }

  /** Improves the order until no restless point is left, then keeps it or goes back to the last one kept. */
  private settle(): void {
    const { order, places } = this;
    for (let point = this.restless.pop(); point !== undefined; point = this.restless.pop()) {
      this.isRestless[point] = 0;
      for (let place = places[point] - 1; place <= places[point] + 1; place += 2) {
        if (place < 0 || place >= order.length) continue;
        if (this.relink(point, order[place], this.distance(point, order[place]), 1)) break;
      }
    }

    let length = 0;
    for (let place = 1; place < order.length; place++)
      length += this.distance(order[place - 1], order[place]);
    if (length < this.bestLength) {
      this.bestLength = length;
      this.bestOrder.set(order);
    }
    // Now and then a slightly longer order is kept, or the search would stay in the first deep valley.
    const meanLeg = Math.floor(this.bestLength / order.length);
    if (length <= this.keptLength || length - this.bestLength <= this.random.between(0, meanLeg)) {
      this.keptLength = length;
      this.keptOrder.set(order);
    } else {
      order.set(this.keptOrder);
      for (let place = 0; place < order.length; place++) places[order[place]] = place;
    }
  }

  // Breaks the leg from `anchor` to `loose`, which leaves `gain` in hand, and joins `loose` to a near point:
  //
  //   anchor loose … freed near    →    anchor freed … loose near
  //
  // Returns true once the order is shorter. If no chain gets there, the order is as it was.
  private relink(anchor: number, loose: number, gain: number, depth: number): boolean {
    const { order, places } = this;
    const side = places[loose] - places[anchor];
    let triesLeft = CHAIN_LENGTH - depth;
    for (let rank = 0; rank < NEAREST_COUNT; rank++) {
      const near = this.nearest[loose][rank];
      const gainLeft = gain - this.distance(loose, near);
      if (gainLeft <= 0) break;
      const freedPlace = places[near] - side;
      if (near === anchor || freedPlace < 0 || freedPlace >= order.length) continue;
      const freed = order[freedPlace];
      if (freed === loose) continue;

      const nextGain = gainLeft + this.distance(near, freed);
      const isShorter = nextGain > this.distance(anchor, freed);
      if (!isShorter && triesLeft-- <= 0) continue;

      const oneCut = Math.max(places[anchor], places[loose]);
      const otherCut = Math.max(places[near], freedPlace);
      const from = Math.min(oneCut, otherCut);
      const to = Math.max(oneCut, otherCut) - 1;
      this.reverse(from, to);
      if (isShorter || this.relink(anchor, freed, nextGain, depth + 1)) {
        for (const point of [anchor, loose, near, freed]) this.disturb(point);
        return true;
      }
      this.reverse(from, to);
    }
    return false;
  }

  private reverse(from: number, to: number): void {
    const { order, places } = this;
    for (; from < to; from++, to--) {
      const early = order[from];
      order[from] = order[to];
      order[to] = early;
      places[order[from]] = from;
      places[early] = to;
    }
  }

  private disturb(point: number): void {
    if (this.isRestless[point]) return;
    this.isRestless[point] = 1;
    this.restless.push(point);
  }
}
