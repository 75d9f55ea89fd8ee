// Solves a run of small rooms: a sweep for each room, then Held-Karp for 16 rooms at a time.
// Rooms that share a vector must have as many targets as each other, so they are grouped first.
import {
  BODY,
  CUT_OFF,
  END,
  HEIGHT,
  HELD_KARP_TARGETS,
  MARK_COUNT,
  NO_CELL,
  START,
  WIDTH,
} from '../src/puzzle/record';
import { findShortest, legs, traceOrder } from './held-karp';
import { legIndex } from './held-karp-plan';
import { reserve, Span } from './memory';
import { MATRIX_SIDE, MAX_POINTS, sweepDistances } from './sweep';

const LANES = 16;
const MATRIX_SIZE = MAX_POINTS * MATRIX_SIDE;
const MATRIX_BYTES = 2 * MATRIX_SIZE;
const NO_ROOM = -1;

const points = changetype<Span<i32>>(memory.data(MAX_POINTS * 4, 16));
const firstInGroup = changetype<Span<i32>>(memory.data((HELD_KARP_TARGETS + 1) * 4, 16));

// The rooms that wait for Held-Karp, and their distances.
const waitingRooms = changetype<Span<i32>>(memory.data(LANES * 4, 16));
const matrices = changetype<Span<u16>>(memory.data(LANES * MATRIX_BYTES, 16));

/** Writes each room's `moves` and, unless `orders` is null, HELD_KARP_TARGETS places of `orders`. */
export function solveSmallRooms(
  words: Span<i32>,
  offsets: Span<i32>,
  roomCount: i32,
  moves: Span<i32>,
  orders: Span<i32> | null,
): void {
  const nextInGroup = reserve<i32>(roomCount);
  for (let targets = 0; targets <= HELD_KARP_TARGETS; targets++) firstInGroup[targets] = NO_ROOM;
  for (let room = roomCount - 1; room >= 0; room--) {
    const targets = words[offsets[room] + MARK_COUNT];
    nextInGroup[room] = firstInGroup[targets];
    firstInGroup[targets] = room;
  }

  for (let targets = 0; targets <= HELD_KARP_TARGETS; targets++) {
    let room = firstInGroup[targets];
    while (room !== NO_ROOM) {
      let waiting = 0;
      for (; room !== NO_ROOM && waiting < LANES; room = nextInGroup[room]) {
        moves[room] = CUT_OFF;
        if (measure(words.from(offsets[room]), matrices.from(waiting * MATRIX_SIZE))) {
          waitingRooms[waiting++] = room;
        }
      }
      if (waiting > 0 && !orderWaiting<u8>(targets, 0, waiting, moves, orders)) {
        orderWaiting<u16>(targets, 0, min(waiting, LANES / 2), moves, orders);
        if (waiting > LANES / 2) orderWaiting<u16>(targets, LANES / 2, waiting, moves, orders);
      }
    }
  }
}

function measure(record: Span<i32>, matrix: Span<u16>): bool {
  const height = record[HEIGHT];
  const targets = record[MARK_COUNT];
  const targetCells = record.from(BODY + height + 2);
  points[0] = record[START];
  for (let target = 0; target < targets; target++) points[target + 1] = targetCells[target];
  points[targets + 1] = record[END];

  const hasEnd = record[END] !== NO_CELL;
  const pointCount = targets + 1 + i32(hasEnd);
  if (!hasEnd) {
    // A free end is a point that costs nothing to reach from anywhere.
    const legsToEnd = matrix.from(pointCount * MATRIX_SIDE).as<v128>();
    legsToEnd[0] = legsToEnd[1] = i16x8.splat(0);
  }
  return sweepDistances(record.from(BODY).as<u32>(), record[WIDTH], height, points, pointCount, matrix);
}

/** Solves the waiting rooms from `first` up to `end`. Returns false if a walk is too long for a lane. */
function orderWaiting<Lane>(
  targets: i32,
  first: i32,
  end: i32,
  moves: Span<i32>,
  orders: Span<i32> | null,
): bool {
  const saturated = (1 << (8 * i32(sizeof<Lane>()))) - 1;
  for (let to = 1; to <= targets + 1; to++) {
    for (let from = 0; from < to; from++) {
      const firstLength = matrices.from(first * MATRIX_SIZE + to * MATRIX_SIDE + from);
      const low = inline.always(gatherEight(firstLength));
      if (sizeof<Lane>() === 2) legs[legIndex(from, to)] = low;
      else {
        const high = inline.always(gatherEight(firstLength.from(8 * MATRIX_SIZE)));
        legs[legIndex(from, to)] = i8x16.narrow_i16x8_u(low, high);
      }
    }
  }

  const lengths = findShortest<Lane>(targets);
  for (let lane = 0; lane < end - first; lane++) {
    if (i32(lengths[lane]) === saturated) return false;
    const room = waitingRooms[first + lane];
    moves[room] = i32(lengths[lane]);
    if (orders) traceOrder<Lane>(targets, lane, orders.from(room * HELD_KARP_TARGETS));
  }
  return true;
}

/** The same entry of eight matrices in a row. Spare lanes get stale rooms, which does no harm. */
function gatherEight(entry: Span<u16>): v128 {
  const address = changetype<usize>(entry);
  let lengths = v128.load_splat<u16>(address);
  lengths = v128.load_lane<u16>(address, lengths, 1, 1 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 2, 2 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 3, 3 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 4, 4 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 5, 5 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 6, 6 * MATRIX_BYTES);
  lengths = v128.load_lane<u16>(address, lengths, 7, 7 * MATRIX_BYTES);
  return lengths;
}
