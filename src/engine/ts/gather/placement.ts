// The cheapest connected placement of the pieces that covers a given anchor cell.
//
// Connected sets grow from the anchor a cell at a time, each set once (Redelmeier). Each new cell adds a
// row to a Hungarian assignment of pieces to cells, whose prices then bound what the rest can cost.
import { CUT_OFF } from '../../../puzzle/record.js';
import type { PlacementSearch } from '../../engine.js';
import type { Flood } from '../distances/flood.js';

const MAX_FRONTIER = 64;
const SETS_PER_CALL = 2048;
const NONE = -1;
const FAR = 1 << 14;

// A frontier entry is `reduced cost << CELL_BITS | cell`, so that the least entry is the cheapest cell.
const CELL_BITS = 16;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** The search once some cells are placed. These stand in for a call stack, so that it can be paused. */
interface Level {
  cost: number;
  frontier: Int32Array;
  /** The entries of the frontier that are still to be tried. */
  frontierSize: number;
  /** The cell placed last, and a bit for each of its sides that added a cell to the frontier. */
  cell: number;
  openedSides: number;
  /** For each piece: its cell or NONE, and its price. */
  cellOf: Int32Array;
  prices: Int32Array;
}

export class Placement implements PlacementSearch {
  readonly totals: Int32Array;
  private readonly pieceCount: number;
  /** `distances[cell * pieceCount + piece]` */
  private readonly distances: Int32Array;
  private readonly isFree: Uint8Array;
  private readonly sides: Int32Array;
  private readonly levels: Level[];
  private readonly pathCosts: Int32Array;
  private readonly takesOverFrom: Int32Array;
  private readonly goals: Int32Array;
  private cost = 2 ** 30;
  private placedCount = 0;

  constructor(flood: Flood, pieces: Int32Array) {
    const { floor } = flood;
    const pieceCount = pieces.length;
    const everyCell = new Int32Array(32 * floor.open.length).map((_, cell) => cell);
    this.pieceCount = pieceCount;
    this.distances = new Int32Array(everyCell.length * pieceCount);
    this.totals = new Int32Array(everyCell.length);
    for (const [piece, source] of pieces.entries()) {
      flood.measureFrom(source, everyCell).forEach((distance, cell) => {
        this.distances[cell * pieceCount + piece] = distance;
        this.totals[cell] = distance === CUT_OFF ? CUT_OFF : this.totals[cell] + distance;
      });
    }
    this.isFree = Uint8Array.from(this.totals, (total) => Number(total !== CUT_OFF));
    this.sides = Int32Array.of(-1, 1, -floor.stride, floor.stride);
    this.levels = Array.from({ length: pieceCount + 1 }, () => ({
      cost: 0,
      frontier: new Int32Array(MAX_FRONTIER),
      frontierSize: 0,
      cell: NONE,
      openedSides: 0,
      cellOf: new Int32Array(pieceCount).fill(NONE),
      prices: new Int32Array(pieceCount),
    }));
    this.pathCosts = new Int32Array(pieceCount);
    this.takesOverFrom = new Int32Array(pieceCount);
    this.goals = new Int32Array(pieceCount);
  }

  placeAnchor(anchor: number): void {
    const [empty] = this.levels;
    this.isFree[anchor] = 0;
    // Each piece starts at the price of its way to the anchor, which makes the early bounds far tighter.
    empty.prices.set(this.distances.subarray(anchor * this.pieceCount, (anchor + 1) * this.pieceCount));
    empty.cost = this.totals[anchor];
    this.place(anchor);
  }

  grow(): boolean {
    for (let sets = 0; this.placedCount > 0 && sets < SETS_PER_CALL; sets++) {
      const level = this.levels[this.placedCount];
      const cell = this.takePromisingCell(level);
      if (cell === NONE) this.takeBack(level);
      else this.place(cell);
    }
    return this.placedCount > 0;
  }

  bestCost(): number {
    return this.cost;
  }

  bestGoals(): Int32Array {
    return this.goals.slice();
  }

  /** The cheapest cell of the frontier, or NONE if no better placement can grow from what is left of it. */
  private takePromisingCell(level: Level): number {
    const { frontier, prices, cost } = level;
    // No cell costs less than its reduced cost, which falls by at most 1 with each move past the frontier.
    const missing = this.pieceCount - this.placedCount;
    const greatestFall = (missing * (missing - 1)) >> 1;
    while (level.frontierSize > 0) {
      const cheapest = takeLeast(frontier, level.frontierSize--);
      if (cost + missing * (cheapest >> CELL_BITS) - greatestFall >= this.cost) break;
      const current = this.entry(cheapest & CELL_MASK, prices);
      if (current <= cheapest) return cheapest & CELL_MASK;
      frontier[level.frontierSize++] = current;
    }
    return NONE;
  }

  private place(cell: number): void {
    const { isFree, sides } = this;
    const before = this.levels[this.placedCount];
    const level = this.levels[this.placedCount + 1];
    level.cost = before.cost + this.assign(cell, before, level);
    if (this.placedCount + 1 === this.pieceCount) {
      if (level.cost < this.cost) this.goals.set(level.cellOf);
      this.cost = Math.min(this.cost, level.cost);
      return;
    }

    const { frontier, prices } = level;
    // Prices only fall, so an old entry is still a lower bound. Most never need a new one.
    let count = 0;
    for (; count < before.frontierSize; count++) frontier[count] = before.frontier[count];
    level.openedSides = 0;
    for (let side = 0; side < 4; side++) {
      if (!isFree[cell + sides[side]]) continue;
      isFree[cell + sides[side]] = 0;
      level.openedSides |= 1 << side;
      frontier[count++] = this.entry(cell + sides[side], prices);
    }
    level.frontierSize = count;
    level.cell = cell;
    this.placedCount++;
  }

  private takeBack({ cell, openedSides }: Level): void {
    for (let side = 0; side < 4; side++)
      if (openedSides & (1 << side)) this.isFree[cell + this.sides[side]] = 1;
    this.placedCount--;
  }

  private entry(cell: number, prices: Int32Array): number {
    const { distances, pieceCount } = this;
    let least = FAR;
    for (let piece = 0; piece < pieceCount; piece++) {
      const saving = distances[cell * pieceCount + piece] - prices[piece] - least;
      least += saving & (saving >> 31);
    }
    return (least << CELL_BITS) | cell;
  }

  /** Finds the cheapest way to give `cell` a piece too, by Dijkstra's method. Returns what it adds. */
  private assign(cell: number, before: Level, { cellOf, prices }: Level): number {
    const { distances, pieceCount, pathCosts, takesOverFrom } = this;
    for (let piece = 0; piece < pieceCount; piece++) {
      cellOf[piece] = before.cellOf[piece];
      pathCosts[piece] = FAR;
    }

    let settled = 0;
    let cheapest = NONE;
    let least = 0;
    do {
      // A busy piece passes its cell on to another.
      const giver = cheapest;
      const row = (giver === NONE ? cell : cellOf[giver]) * pieceCount;
      const base = giver === NONE ? 0 : least - distances[row + giver] + before.prices[giver];
      least = FAR;
      for (let piece = 0; piece < pieceCount; piece++) {
        if (settled & (1 << piece)) continue;
        const through = base + distances[row + piece] - before.prices[piece];
        if (through < pathCosts[piece]) {
          pathCosts[piece] = through;
          takesOverFrom[piece] = giver;
        }
        if (pathCosts[piece] < least || (pathCosts[piece] === least && cellOf[piece] === NONE)) {
          least = pathCosts[piece];
          cheapest = piece;
        }
      }
      settled |= 1 << cheapest;
    } while (cellOf[cheapest] !== NONE);

    for (let piece = 0; piece < pieceCount; piece++) {
      prices[piece] = before.prices[piece] + Math.min(pathCosts[piece] - least, 0);
    }
    let piece = cheapest;
    for (; takesOverFrom[piece] !== NONE; piece = takesOverFrom[piece])
      cellOf[piece] = cellOf[takesOverFrom[piece]];
    cellOf[piece] = cell;
    return least;
  }
}

function takeLeast(entries: Int32Array, count: number): number {
  let place = 0;
  for (let index = 1; index < count; index++) if (entries[index] < entries[place]) place = index;
  const least = entries[place];
  entries[place] = entries[count - 1];
  return least;
}
