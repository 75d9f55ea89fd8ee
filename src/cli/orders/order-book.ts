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

/** A cell of the map, or a choice of several. */
export type Cells = number | number[];

export interface OrderLine {
  cells: Cells;
  rank?: number;
  load?: number;
  /** The cells that the output repeats, as CSV. */
  ownCells?: string;
}

export class OrderBook {
  // For each order.
  private readonly ids = new TextIndex();
  private readonly lines = new NumberList();
  private readonly pickCounts = new NumberList();
  /** Or, for an order with a fault, the index of its reason. */
  private readonly lastPicks = new NumberList();
  private readonly reasons = new TextIndex();
  // For each pick. Either all picks have a rank or none has, and likewise a load and their own cells.
  /** A cell, or the complement (~) of an index into `choices`. */
  private readonly cells = new NumberList();
  private readonly earlierPicks = new NumberList();
  private readonly ranks = new NumberList(Float64Array);
  private readonly loads = new NumberList(Float64Array);
  private ownCells?: TextList;
  // Each choice is kept once, however many picks have it.
  private readonly choices: number[][] = [];
  private readonly choiceIndexes = new Map<number[], number>();

  /** A file with no column of orders is one query, which has no id. */
  constructor(private readonly hasIds: boolean) {}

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

  addPick(order: number, { cells, rank, load, ownCells }: OrderLine): void {
    this.earlierPicks.add(this.lastPicks.at(order));
    this.lastPicks.set(order, this.cells.add(typeof cells === 'number' ? cells : ~this.indexOfChoice(cells)));
    this.pickCounts.set(order, this.pickCounts.at(order) + 1);
    if (rank !== undefined) this.ranks.add(rank);
    if (load !== undefined) this.loads.add(load);
    if (ownCells === undefined) return;
    this.ownCells ??= new TextList();
    this.ownCells.add(ownCells);
  }

  /** The orders in turn, in chunks that any thread can take. */
  *chunks(): Generator<OrderChunk> {
    for (let order = 0; order < this.orderCount; ) {
      const orders: number[] = [];
      for (
        let picks = 0;
        order < this.orderCount && orders.length < ORDERS_PER_CHUNK && picks < PICKS_PER_CHUNK;
        order++
      ) {
        orders.push(order);
        picks += this.pickCountOf(order);
      }
      yield this.chunkOf(orders);
    }
  }

  chunkOf(orders: number[]): OrderChunk {
    const cells: number[] = [];
    const choices: number[][] = [];
    const heads = orders.map((order) => {
      const picks = this.hasFault(order) ? [] : this.picksOf(order);
      for (const pick of picks) {
        const cell = this.cells.at(pick);
        cells.push(cell >= 0 ? cell : ~(choices.push(this.choices[~cell]) - 1));
      }
      return this.headOf(order, picks);
    });
    return { bytes: new Uint8Array(new Int32Array(cells).buffer), choices, orders: heads, ending: 'cut' };
  }

  private indexOfChoice(choice: number[]): number {
    const index = this.choiceIndexes.get(choice) ?? this.choices.push(choice) - 1;
    this.choiceIndexes.set(choice, index);
    return index;
  }

  private picksOf(order: number): number[] {
    const picks: number[] = [];
    for (let pick = this.lastPicks.at(order); pick !== NONE; pick = this.earlierPicks.at(pick))
      picks.push(pick);
    return picks.reverse();
  }

  private headOf(order: number, picks: number[]): OrderHead {
    const { ranks, loads, ownCells } = this;
    const head: OrderHead = { line: this.lines.at(order), pickCount: picks.length };
    if (this.hasIds) head.id = this.ids.texts.at(order);
    if (this.hasFault(order)) head.fault = this.reasons.texts.at(this.lastPicks.at(order));
    if (ranks.length > 0) head.ranks = picks.map((pick) => ranks.at(pick));
    if (loads.length > 0) head.loads = picks.map((pick) => loads.at(pick));
    if (ownCells) head.ownCells = picks.map((pick) => ownCells.at(pick));
    return head;
  }
}
