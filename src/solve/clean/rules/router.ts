// Finds the shortest ways on a floor with rules. The router here runs the WebAssembly kernels. The TypeScript engine
// uses dijkstra.ts instead, and a room with a cost for turns uses ../turns/pose-router.ts on both engines.
import { MAX_CELLS_TO_SWEEP, TOO_LONG } from '../../../engine/constants.js';
import type { MoveSearch } from '../../../engine/rules.js';
import { itemsPerPause, Pacer, type Work } from '../../pace.js';
import type { PricedMoves } from './move-table.js';

/**
 * Its origins and goals are cells, or poses (../turns/pose.ts) where turns have a cost. It does one thing at a time, so no
 * call may begin while another is paused.
 */
export interface Router {
  /** A way may begin or end on these cells, but never pass through one. They replace the last ones. */
  setBarriers(cells: number[]): void;
  /** For each list of goals, a row with the length from each origin to the nearest of them, TOO_LONG or FAR. */
  measureTo(goalLists: number[][], origins: number[]): Work<Int32Array>;
  /** The letters of a shortest way. There must be a way. */
  walk(origin: number, goal: number, pacer: Pacer): Work<Uint8Array>;
}

/** A sweep takes this many goals at once, or half as many. */
const LISTS_PER_SWEEP = 8;
/** What a cell costs on an open floor, which sets the size of a call. */
const MIN_STEPS_PER_CELL = 2;
/** What a cell is counted as for each direction. Sweeps are cheaper, but a wider floor needs more of them. */
const STEPS_PER_SEARCHED_MOVE = 12;
const STEPS_PER_SWEPT_MOVE_AND_SIDE = 1 / 64;

export class KernelRouter implements Router {
  constructor(
    private readonly search: MoveSearch,
    private readonly table: PricedMoves,
  ) {}

  setBarriers(cells: number[]): void {
    this.search.setBarriers(cells);
  }

  *measureTo(goalLists: number[][], origins: number[]): Work<Int32Array> {
    const { cellCount } = this.table;
    const maySweep = cellCount <= MAX_CELLS_TO_SWEEP && this.table.longestWay < TOO_LONG;
    const listsPerCall = maySweep
      ? LISTS_PER_SWEEP * itemsPerPause(LISTS_PER_SWEEP * MIN_STEPS_PER_CELL * cellCount)
      : 1;
    const stepsPerMove = maySweep
      ? STEPS_PER_SWEPT_MOVE_AND_SIDE * Math.sqrt(cellCount)
      : STEPS_PER_SEARCHED_MOVE;
    const pacer = new Pacer();
    const parts: Int32Array[] = [];
    for (let left = goalLists.length; left > 0; ) {
      // A few lists alone would not be swept, so the last call takes them too.
      const count = maySweep && left < listsPerCall + LISTS_PER_SWEEP / 2 ? left : listsPerCall;
      const first = goalLists.length - left;
      const part = this.search.measureTo(goalLists.slice(first, first + count), origins);
      parts.push(part);
      left -= count;
      if (left === 0) break;
      const moveCount = count * this.movesSearchedFor(part.subarray(0, origins.length));
      yield* pacer.spend(part.length + stepsPerMove * moveCount);
    }
    return parts.length === 1 ? parts[0] : joined(parts, Int32Array);
  }

  *walk(origin: number, goal: number, pacer: Pacer): Work<Uint8Array> {
    const letters = this.search.walk(origin, goal);
    // A* search covers about the square that a leg spans.
    yield* pacer.spend(STEPS_PER_SEARCHED_MOVE * this.movesWithin(letters.length / 2));
    return letters;
  }

  /** A search that finds these lengths stays within the longest of them. */
  private movesSearchedFor(lengths: Int32Array): number {
    const longest = lengths.reduce((one, other) => Math.max(one, other), 0);
    return this.movesWithin((2 * longest) / (this.table.lightest * this.table.straight));
  }

  /** How many moves there are in a square of the floor with this side. */
  private movesWithin(side: number): number {
    return this.table.directionCount * Math.min(side ** 2, this.table.cellCount);
  }
}

export function joined<List extends Int32Array | Uint8Array>(
  parts: List[],
  Kind: new (length: number) => List,
): List {
  const whole = new Kind(parts.reduce((sum, { length }) => sum + length, 0));
  for (let part = 0, first = 0; part < parts.length; first += parts[part++].length)
    whole.set(parts[part], first);
  return whole;
}
