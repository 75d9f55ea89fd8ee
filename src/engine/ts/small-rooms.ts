// Solves a run of small rooms, one at a time: a sweep, then Held-Karp.
import {
  BODY,
  CUT_OFF,
  END,
  HEIGHT,
  HELD_KARP_TARGETS,
  MARK_COUNT,
  NO_CELL,
  START,
} from '../../puzzle/record.js';
import type { SmallRoomAnswers } from '../engine.js';
import type { HeldKarp } from './held-karp.js';
import { sweepDistances } from './sweep.js';

export function solveSmallRooms(
  heldKarp: HeldKarp,
  words: Int32Array,
  offsets: Int32Array,
  withOrders: boolean,
): SmallRoomAnswers {
  const moves = new Int32Array(offsets.length).fill(CUT_OFF);
  const orders = new Int32Array(withOrders ? offsets.length * HELD_KARP_TARGETS : 0);
  const points = new Int32Array(HELD_KARP_TARGETS + 2);
  const distances = new Int32Array(points.length ** 2);

  for (let room = 0; room < offsets.length; room++) {
    const record = offsets[room];
    const rows = words.subarray(record + BODY, record + BODY + words[record + HEIGHT] + 2);
    const targets = words[record + MARK_COUNT];
    points[0] = words[record + START];
    for (let target = 0; target < targets; target++) {
      points[target + 1] = words[record + BODY + rows.length + target];
    }
    points[targets + 1] = words[record + END];

    // A free end is not measured: it costs nothing to reach from anywhere.
    const matrix = { pointCount: targets + 2, distances: distances.fill(0) };
    const measured = words[record + END] === NO_CELL ? targets + 1 : targets + 2;
    if (!sweepDistances(rows, points, measured, matrix)) continue;
    moves[room] = heldKarp.findShortest(matrix);
    if (withOrders) orders.set(heldKarp.traceOrder(matrix), room * HELD_KARP_TARGETS);
  }
  return { moves, orders };
}
