// The cost of the way from one cell to every other of a small room, by Bellman-Ford with a queue.
import { hasBit } from '../../../puzzle/bits.js';
import { packedCost } from '../../../puzzle/cell-costs.js';
import { CUT_OFF, SMALL_HEIGHT } from '../../../puzzle/record.js';

/** What a move adds to a cell, in the order that a route tries them. */
export const CHANGES = [-1, 1, -32, 32];

const CELLS = 32 * (SMALL_HEIGHT + 2);
const UNREACHED = 2 ** 30;

const labels = /* @__PURE__ */ new Int32Array(CELLS);
/** A ring, which holds no cell twice. */
const queue = /* @__PURE__ */ new Int32Array(CELLS);
const isQueued = /* @__PURE__ */ new Uint8Array(CELLS);

/** A sweep lasts until the next is made. */
export class CostSweep {
  /** `rows` is the floor with its two border rows, and `costs` has the cost words of the record. */
  constructor(rows: Int32Array, costs: Int32Array, source: number) {
    labels.fill(UNREACHED);
    labels[source] = 0;
    queue[0] = source;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head % CELLS];
      isQueued[cell] = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + CHANGES[side];
        const label = labels[cell] + packedCost(costs, next);
        if (label >= labels[next] || !hasBit(rows, next)) continue;
        labels[next] = label;
        if (!isQueued[next]) queue[tail++ % CELLS] = next;
        isQueued[next] = 1;
      }
    }
  }

  measure(_source: number, cell: number): number {
    return labels[cell] === UNREACHED ? CUT_OFF : labels[cell];
  }

  /** Whether the way to a cell costs just this much. */
  has(cost: number, cell: number): boolean {
    return labels[cell] === cost;
  }
}
