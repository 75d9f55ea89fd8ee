// Marshals the kernels for rules.
import type { RoomKernels } from '../../../build/kernels.js';
import type { Floor } from '../../puzzle/floor.js';
import { FAR } from '../constants.js';
import type { MoveSearch, MoveTable } from '../rules.js';
import type { Heap } from './heap.js';

export class WasmMoveSearch implements MoveSearch {
  constructor(
    private readonly kernels: RoomKernels,
    private readonly heap: Heap,
    { width, open }: Floor,
    readonly moves: MoveTable,
  ) {
    const { directionCount, entries, costs, unit, straight, diagonal, lightest, longestWay } = moves;
    const weights = heap.reserveWords(32 * open.length);
    if (costs) heap.writeWords(weights, costs);
    const longest = Math.min(longestWay, FAR);
    kernels.loadMoves(
      width,
      directionCount,
      heap.putWords(entries),
      weights,
      costs ? unit : 0,
      straight,
      diagonal,
      lightest,
      longest,
    );
    kernels.reserveWays();
  }

  setBarriers(cells: number[]): void {
    const list = this.heap.putWords(cells);
    this.kernels.setBarriers(list, cells.length);
    this.kernels.rewindTo(list);
  }

  measureTo(goalLists: number[][], origins: number[]): Int32Array {
    const { kernels, heap } = this;
    const goals: number[] = [];
    const firsts = [0];
    for (const list of goalLists) {
      for (const goal of list) goals.push(goal);
      firsts.push(goals.length);
    }
    const lengths = heap.reserveWords(goalLists.length * origins.length);
    kernels.measureTo(
      heap.putWords(goals),
      heap.putWords(firsts),
      goalLists.length,
      heap.putWords(origins),
      origins.length,
      lengths,
    );
    kernels.rewindTo(lengths);
    return heap.readWords(lengths, goalLists.length * origins.length);
  }

  walk(origin: number, goal: number): Uint8Array {
    const { kernels, heap } = this;
    const ends = heap.putWords([origin, goal]);
    kernels.walkTo(ends);
    kernels.rewindTo(ends);
    return heap.readBytes(heap.readWord(ends, 0), heap.readWord(ends, 1));
  }
}
