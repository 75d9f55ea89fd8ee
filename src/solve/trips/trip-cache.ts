// The shortest known trip for each set of orders. A search comes back to the same sets again and again.
import { Random } from '../../puzzle/random.js';
import type { Order, Trip } from './problem.js';

const SLOTS = 2 ** 15;
/** Among this many orders few sets come again, and a large cache only fills the heap. */
const MANY_ORDERS = 256;
const SLOTS_FOR_MANY = 2 ** 13;
/** Larger trips seldom come again, and would take much memory. */
const MAX_STOPS = 128;

export class TripCache {
  /** A newer set takes the slot of an older one. */
  private readonly trips = new Map<number, Trip>();
  /** Zobrist hashing. There are no keys where each order is one target, since inserting that is as quick as a look-up. */
  private readonly keys?: number[];

  constructor(orders: Order[]) {
    const random = new Random(1);
    const slots = orders.length < MANY_ORDERS ? SLOTS : SLOTS_FOR_MANY;
    if (orders.some(({ targets }) => targets.length > 1))
      this.keys = orders.map(() => random.between(0, slots - 1));
  }

  find(orders: Order[]): Trip | undefined {
    if (!this.keys) return undefined;
    const trip = this.trips.get(slotOf(orders, this.keys));
    const isSame =
      trip?.orders.length === orders.length && trip.orders.every((order) => orders.includes(order));
    return isSame ? trip : undefined;
  }

  /** Returns the shorter of this trip and the one that is known for its orders. */
  keep(trip: Trip): Trip {
    const { orders, stops, length } = trip;
    if (!this.keys || stops.length > MAX_STOPS) return trip;
    const known = this.find(orders);
    if (known && known.length < length) return known;
    this.trips.set(slotOf(orders, this.keys), trip);
    return trip;
  }
}

function slotOf(orders: Order[], keys: number[]): number {
  return orders.reduce((slot, { id }) => slot ^ keys[id], 0);
}
