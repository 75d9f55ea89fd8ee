// Solves a run of small rooms: a sweep for each room, Held-Karp for 16 rooms at a time, and then the routes.
// Rooms that share a vector must have as many targets as each other, so they are grouped first.
import {
  headsLength,
  lettersIndex,
  NO_COST,
  placeList,
  solutionLength,
  writeCount,
} from '../../src/puzzle/answer';
import {
  CUT_OFF,
  endOf,
  floorIndex,
  HELD_KARP_TARGETS,
  heightOf,
  holdsCosts,
  markCountOf,
  marksIndex,
  NO_CELL,
  nextRecord,
  startOf,
  widthOf,
} from '../../src/puzzle/record';
import { sweepCosts } from '../distances/cost-sweep';
import { MATRIX_SIDE, MAX_POINTS, sweepDistances } from '../distances/sweep';
import { reserve, Span } from '../memory';
import { findEarlySets, findShortest, legs, traceOrder } from '../tours/held-karp';
import { legIndex } from '../tours/held-karp-plan';
import { orderSingleRoom } from '../tours/held-karp-single';
import { listCutOff, walkSmallRoom } from './small-route';

const LANES = 16;
/** This many rooms are ordered sooner one by one than in the lanes of one vector. */
const FEW_ROOMS = 3;
const MATRIX_SIZE = MAX_POINTS * MATRIX_SIDE;
const MATRIX_BYTES = 2 * MATRIX_SIZE;
const NO_ROOM = -1;

const points = changetype<Span<i32>>(memory.data(MAX_POINTS * 4, 16));
const order = changetype<Span<i32>>(memory.data(HELD_KARP_TARGETS * 4, 16));
const firstInGroup = changetype<Span<i32>>(memory.data((HELD_KARP_TARGETS + 1) * 4, 16));

// The rooms that wait for Held-Karp, and their distances. Eight are read at once, even from the last on.
const waitingRooms = changetype<Span<i32>>(memory.data(LANES * 4, 16));
const matrices = changetype<Span<u16>>(memory.data((LANES + 7) * MATRIX_BYTES, 16));

/** The rooms of one call, and the block of answers as far as it is written. */
@unmanaged
class Run {
  records: Span<Span<i32>> = changetype<Span<Span<i32>>>(0);
  block: Span<i32> = changetype<Span<i32>>(0);
  blockLength: i32 = 0;
  withRoutes: bool = false;
  /** The longest walk since the rooms were last ordered. */
  longest: i32 = 0;

  /** Answers the room that waits in this place. */
  answer(place: i32, length: i32): void {
    const room = waitingRooms[place];
    const record = this.records[room];
    const isCost = holdsCosts(record, 0) && length !== CUT_OFF;
    this.longest = max(this.longest, length);
    let moves = isCost ? 0 : length;
    if (this.withRoutes) {
      const list = this.block.from(this.blockLength);
      const listLength = length === CUT_OFF ? listCutOff(record, list) : markCountOf(record, 0);
      placeList(this.block, room, this.blockLength, listLength);
      if (length !== CUT_OFF) {
        const matrix = matrices.from(place * MATRIX_SIZE);
        // The route follows the labels of the sweep, which the rooms since have overwritten.
        if (isCost) measure(record, matrix);
        const letters = this.block.as<u8>().from(lettersIndex(this.block, room));
        moves = walkSmallRoom(record, matrix, order, list, letters);
      }
      this.blockLength += solutionLength(listLength, max(moves, 0));
    }
    writeCount(this.block, room, moves, isCost ? length : NO_COST);
  }
}

const run = changetype<Run>(memory.data(offsetof<Run>(), 16));

/** Answers the records that stand side by side in `words`. Returns the length of the block of answers. */
export function solveSmallRooms(words: Span<i32>, roomCount: i32, block: Span<i32>, withRoutes: bool): i32 {
  const records = reserve<Span<i32>>(roomCount);
  for (let room = 0, record = 0; room < roomCount; room++, record = nextRecord(words, record)) {
    records[room] = words.from(record);
  }
  run.records = records;
  run.block = block;
  run.blockLength = headsLength(roomCount);
  run.withRoutes = withRoutes;
  run.longest = 0;

  const nextInGroup = reserve<i32>(roomCount);
  for (let targets = 0; targets <= HELD_KARP_TARGETS; targets++) firstInGroup[targets] = NO_ROOM;
  for (let room = roomCount - 1; room >= 0; room--) {
    const targets = markCountOf(records[room], 0);
    nextInGroup[room] = firstInGroup[targets];
    firstInGroup[targets] = room;
  }

  for (let targets = 0; targets <= HELD_KARP_TARGETS; targets++) {
    let room = firstInGroup[targets];
    while (room !== NO_ROOM) {
      let waiting = 0;
      for (; room !== NO_ROOM && waiting < LANES; room = nextInGroup[room]) {
        waitingRooms[waiting] = room;
        if (measure(records[room], matrices.from(waiting * MATRIX_SIZE))) waiting++;
        else run.answer(waiting, CUT_OFF);
      }
      orderWaiting(targets, waiting);
    }
  }
  return run.blockLength;
}

function measure(record: Span<i32>, matrix: Span<u16>): bool {
  const targets = markCountOf(record, 0);
  const targetCells = record.from(marksIndex(record, 0));
  points[0] = startOf(record, 0);
  for (let target = 0; target < targets; target++) points[target + 1] = targetCells[target];
  points[targets + 1] = endOf(record, 0);

  const hasEnd = endOf(record, 0) !== NO_CELL;
  const pointCount = targets + 1 + i32(hasEnd);
  if (!hasEnd) {
    // A free end is a point that costs nothing to reach from anywhere.
    const legsToEnd = matrix.from(pointCount * MATRIX_SIDE).as<v128>();
    legsToEnd[0] = legsToEnd[1] = i16x8.splat(0);
  }
  if (holdsCosts(record, 0)) return sweepCosts(record, points, pointCount, matrix);
  const floor = record.from(floorIndex(0)).as<u32>();
  return sweepDistances(floor, widthOf(record, 0), heightOf(record, 0), points, pointCount, matrix);
}

/** Each way stops at the first walk that is too long for it, and the next way takes over from there. */
function orderWaiting(targets: i32, waiting: i32): void {
  // Rooms that stand together are mostly alike, so bytes are not tried where the last rooms outgrew them.
  const mayFitBytes = run.longest < i32(u8.MAX_VALUE);
  run.longest = 0;
  let done = 0;
  if (waiting <= FEW_ROOMS && targets > 0) done = orderOneByOne(targets, waiting);
  else if (waiting > 0 && mayFitBytes) done = orderInLanes<u8>(targets, 0, waiting);
  while (done < waiting) done = orderInLanes<u16>(targets, done, min(done + LANES / 2, waiting));
}

function orderOneByOne(targets: i32, waiting: i32): i32 {
  for (let place = 0; place < waiting; place++) {
    const moves = orderSingleRoom(matrices.from(place * MATRIX_SIZE), targets, order);
    if (moves === i32(u8.MAX_VALUE)) return place;
    run.answer(place, moves);
  }
  return waiting;
}

/** Answers the waiting rooms from `first` up to `end`. Returns the place of the first that it leaves. */
function orderInLanes<Lane>(targets: i32, first: i32, end: i32): i32 {
  const saturated = (1 << (8 * i32(sizeof<Lane>()))) - 1;
  for (let to = 1; to <= targets + 1; to++) {
    for (let from = 0; from < to; from++) {
      const matrix = matrices.from(first * MATRIX_SIZE);
      let lengths = inline.always(eightDistances(matrix, from, to));
      if (sizeof<Lane>() === 1) {
        const rest = inline.always(eightDistances(matrix.from(8 * MATRIX_SIZE), from, to));
        lengths = i8x16.narrow_i16x8_u(lengths, rest);
      }
      legs[legIndex(from, to)] = lengths;
      legs[legIndex(to, from)] = lengths;
    }
  }

  const lengths = findShortest<Lane>(targets);
  if (run.withRoutes) findEarlySets<Lane>(targets);
  for (let lane = 0; lane < end - first; lane++) {
    if (i32(lengths[lane]) === saturated) return first + lane;
    if (run.withRoutes) traceOrder<Lane>(targets, lane, order);
    run.answer(first + lane, i32(lengths[lane]));
  }
  return end;
}

/** As `distanceIn`, for eight matrices in a row. */
function eightDistances(matrix: Span<u16>, one: i32, other: i32): v128 {
  const oneWay = inline.always(gatherEight(matrix.from(one * MATRIX_SIDE + other)));
  return i16x8.max_u(oneWay, inline.always(gatherEight(matrix.from(other * MATRIX_SIDE + one))));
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
