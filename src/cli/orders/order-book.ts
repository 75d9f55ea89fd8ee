// The orders of one table, as they first appear, with each pick as a cell of the map.
//
// A file may have millions of orders and picks, so each is only an index into some lists. The picks of one order
// form a linked list from the last to the first, which lets an order grow at any time.

import type { OrderChunk, OrderHead } from './chunk.js';
import { NumberList, TextIndex, TextList } from './lists.js';

const ORDERS_PER_CHUNK = 256;
const PICKS_PER_CHUNK = 2 ** 11;
const NONE = -1;
/** In place of an order's count of picks. */
const FAULTY = -1;

export interface OrderLine {
  /** As `placeOf` gives it. */
  place: number;
  rank?: number;
  load?: number;
  /** The cells that the output repeats, as CSV. */
  ownCells?: string;
}

export class OrderBook {
  /** A file with no column of orders is one query, which has no id. */
  hasIds = true;

  // For each order.
  private readonly ids = new TextIndex();
  private readonly lines = new NumberList();
  private readonly pickCounts = new NumberList();
  /** Or, for an order with a fault, the index of its reason. */
  private readonly lastPicks = new NumberList();
  private readonly reasons = new TextIndex();
  // For each pick. Either all picks have a rank or none has, and likewise a load and their own cells.
  private readonly places = new NumberList();
  private readonly earlierPicks = new NumberList();
  private readonly ranks = new NumberList(Float64Array);
  private readonly loads = new NumberList(Float64Array);
  private readonly ownCells = new TextList();
  private readonly choices: number[][] = [];

  /** One number for a pick that may be at any of these cells: the only cell, or the complement (~) of a choice's index. */
  placeOf(cells: number[]): number {
    return cells.length === 1 ? cells[0] : ~(this.choices.push(cells) - 1);
  }

  /** The index of an order, which begins on this line if it is new. */
  orderOf(id: string, line: number): number {
    const order = this.ids.indexOf(id);
    if (order < this.lines.length) return order;
    this.pickCounts.add(0);
    this.lastPicks.add(NONE);
    return this.lines.add(line);
  }

  get orderCount(): number {
    return this.lines.length;
  }

  pickCountOf(order: number): number {
    return this.pickCounts.at(order);
  }

  hasFault(order: number): boolean {
    return this.pickCounts.at(order) === FAULTY;
  }

  /** The order then has no picks, and its line is that of the fault. */
  addFault(order: number, reason: string, line: number): void {
    this.lines.set(order, line);
    this.pickCounts.set(order, FAULTY);
    this.lastPicks.set(order, this.reasons.indexOf(reason));
  }

  addPick(order: number, { place, rank, load, ownCells }: OrderLine): void {
    this.earlierPicks.add(this.lastPicks.at(order));
    this.lastPicks.set(order, this.places.add(place));
    this.pickCounts.set(order, this.pickCounts.at(order) + 1);
    if (rank !== undefined) this.ranks.add(rank);
    if (load !== undefined) this.loads.add(load);
    if (ownCells !== undefined) this.ownCells.add(ownCells);
  }

  /** The orders in turn, in chunks that any thread can take. */
  *chunks(): Generator<OrderChunk> {
    for (let order = 0; order < this.orderCount; ) {
      const orders: number[] = [];
      const end = Math.min(order + ORDERS_PER_CHUNK, this.orderCount);
      for (let picks = 0; order < end && picks < PICKS_PER_CHUNK; picks += this.pickCountOf(order++))
        orders.push(order);
      yield this.chunkOf(orders);
    }
  }

  chunkOf(orders: number[]): OrderChunk {
    const picks: number[] = [];
    for (const order of orders) for (const pick of this.picksOf(order)) picks.push(pick);
    const choices: number[][] = [];
    const places = picks.map((pick) => {
      const place = this.places.at(pick);
      return place >= 0 ? place : ~(choices.push(this.choices[~place]) - 1);
    });
    const columnOf = <Value>(list: { length: number; at(pick: number): Value }): Value[] | undefined =>
      list.length > 0 ? picks.map((pick) => list.at(pick)) : undefined;
    return {
      bytes: new Uint8Array(new Int32Array(places).buffer),
      choices,
      ranks: columnOf(this.ranks),
      loads: columnOf(this.loads),
      ownCells: columnOf(this.ownCells),
      orders: orders.map((order) => this.headOf(order)),
      ending: 'cut',
    };
  }

  private headOf(order: number): OrderHead {
    const id = this.hasIds ? this.ids.texts.at(order) : undefined;
    const line = this.lines.at(order);
    if (!this.hasFault(order)) return { id, line, pickCount: this.pickCountOf(order) };
    return { id, line, pickCount: 0, fault: this.reasons.texts.at(this.lastPicks.at(order)) };
  }

  private picksOf(order: number): number[] {
    const picks: number[] = [];
    const last = this.hasFault(order) ? NONE : this.lastPicks.at(order);
    for (let pick = last; pick !== NONE; pick = this.earlierPicks.at(pick)) picks.push(pick);
    return picks.reverse();
  }
}
