// The way to one target may cross another, so a result's order is read from the route itself.
import type { PackedPuzzle } from '../puzzle/batch.js';
import { cellChange } from '../puzzle/floor.js';
import { NO_CELL } from '../puzzle/record.js';

/** Enough for each cell of a small room to have a bucket of its own. */
const BUCKETS = 1024;

/** How many targets still wait in each bucket of cells. It is all zeros again once all are visited. */
const waitingIn = /* @__PURE__ */ new Uint16Array(BUCKETS);
const changeByCode = /* @__PURE__ */ new Int32Array(128);

/** The route must visit every target. */
export function firstVisits({ floor, start, marks }: PackedPuzzle, route: string): number[] {
  for (const letter of 'UDLR') changeByCode[letter.charCodeAt(0)] = cellChange(floor.stride, letter);
  const waiting: number[] = [];
  for (let target = 0; target < marks.length; target++) {
    waiting.push(marks[target]);
    waitingIn[marks[target] % BUCKETS]++;
  }

  const order: number[] = [];
  for (let move = 0, cell = start; ; cell += changeByCode[route.charCodeAt(move++)]) {
    while (waitingIn[cell % BUCKETS] > 0) {
      const target = waiting.indexOf(cell);
      if (target < 0) break;
      waiting[target] = NO_CELL;
      waitingIn[cell % BUCKETS]--;
      order.push(target);
    }
    if (move === route.length) return order;
  }
}
