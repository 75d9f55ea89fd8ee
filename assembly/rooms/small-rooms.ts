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
  HELD_KARP_TARGETS,
  holdsCosts,
  markCountOf,
  NO_CELL,
  nextRecord,
} from '../../src/puzzle/record';
import { sweepCosts } from '../distances/cost-sweep';
import { clearRow, listPoints, MATRIX_SIDE, MATRIX_SIZE } from '../distances/matrix';
import { sweepDistances } from '../distances/sweep';
import { Span } from '../memory';
import { findEarlySets, findShortest, traceOrder } from '../tours/held-karp';
import { orderSingleRoom } from '../tours/held-karp-single';
import { transposeLegs } from '../tours/legs';
import { listCutOff, walkSmallRoom } from './small-route';

const LANES = 16;
/** This many rooms are ordered sooner one by one than in the lanes of one vector. */
const FEW_ROOMS = 3;
/** Some rooms are cut off, so a group needs more than a vector's worth to fill one. */
const GROUP_ROOMS = 24;

@unmanaged
class Room {
  record: Span<i32> = changetype<Span<i32>>(0);
  index: i32 = 0;
}

const points = changetype<Span<u16>>(memory.data(MATRIX_SIDE * 2, 16));
const order = changetype<Span<i32>>(memory.data(HELD_KARP_TARGETS * 4, 16));

// For each number of targets, a stack of the rooms that have yet to be measured.
const groups = memory.data((HELD_KARP_TARGETS + 1) * GROUP_ROOMS * offsetof<Room>(), 16);
const groupSizes = changetype<Span<i32>>(memory.data((HELD_KARP_TARGETS + 1) * 4, 16));

// The rooms that wait for Held-Karp, and their distances. Eight are read at once, even from the last on.
const waitingRooms = changetype<Span<Room>>(memory.data(LANES * 4, 16));
const matrices = changetype<Span<u16>>(memory.data((LANES + 7) * MATRIX_SIZE * 2, 16));

/** The block of answers of one call, as far as it is written. */
@unmanaged
class Run {
  block: Span<i32> = changetype<Span<i32>>(0);
  blockLength: i32 = 0;
  withRoutes: bool = false;
  /** Whether a walk was too long for a byte when rooms were last ordered. */
  hasOutgrownBytes: bool = false;

  /** Answers the room that waits in this place. */
  @inline
  answer(place: i32, length: i32): void {
    const room = waitingRooms[place];
    const isCost = holdsCosts(room.record, 0) && length !== CUT_OFF;
    if (length >= i32(u8.MAX_VALUE)) this.hasOutgrownBytes = true;
    let moves = isCost ? 0 : length;
    if (this.withRoutes) moves = this.writeSolution(room, place, length);
    writeCount(this.block, room.index, moves, isCost ? length : NO_COST);
  }

  /** Returns the moves. */
  writeSolution(room: Room, place: i32, length: i32): i32 {
    const record = room.record;
    const list = this.block.from(this.blockLength);
    const listLength = length === CUT_OFF ? listCutOff(record, list) : markCountOf(record, 0);
    placeList(this.block, room.index, this.blockLength, listLength);
    let moves = CUT_OFF;
    if (length !== CUT_OFF) {
      const matrix = matrices.from(place * MATRIX_SIZE);
      // The route follows the labels of the sweep, which the rooms since have overwritten.
      if (holdsCosts(record, 0)) measure(record, matrix);
      const letters = this.block.as<u8>().from(lettersIndex(this.block, room.index));
      moves = walkSmallRoom(record, matrix, order, list, letters);
    }
    this.blockLength += solutionLength(listLength, max(moves, 0));
    return moves;
  }
}

const run = changetype<Run>(memory.data(offsetof<Run>(), 16));

/**
 * Answers the records that stand side by side in `words`, and reads up to 15 words past the last. Returns the length of
 * the block of answers.
 */
export function solveSmallRooms(words: Span<i32>, roomCount: i32, block: Span<i32>, withRoutes: bool): i32 {
  run.block = block;
  run.blockLength = headsLength(roomCount);
  run.withRoutes = withRoutes;
  run.hasOutgrownBytes = false;
  groupSizes.clear(HELD_KARP_TARGETS + 1);

  // A group is solved as soon as it is full, while its records are still in the processor's cache.
  for (let index = 0, record = words; index < roomCount; index++) {
    const targets = markCountOf(record, 0);
    const room = roomInGroup(targets, groupSizes[targets]++);
    room.record = record;
    room.index = index;
    if (groupSizes[targets] === GROUP_ROOMS) solveFromGroup(targets);
    record = record.from(nextRecord(record, 0));
  }
  for (let targets = 0; targets <= HELD_KARP_TARGETS; targets++)
    while (groupSizes[targets] > 0) solveFromGroup(targets);
  return run.blockLength;
}

function roomInGroup(targets: i32, place: i32): Room {
  return changetype<Room>(groups + (targets * GROUP_ROOMS + place) * offsetof<Room>());
}

/** Takes as many rooms as fill one vector. */
function solveFromGroup(targets: i32): void {
  let size = groupSizes[targets];
  let waiting = 0;
  while (size > 0 && waiting < LANES) {
    const room = roomInGroup(targets, --size);
    waitingRooms[waiting] = room;
    const record = room.record;
    const matrix = matrices.from(waiting * MATRIX_SIZE);
    if (inline.always(measure(record, matrix))) waiting++;
    else run.answer(waiting, CUT_OFF);
  }
  groupSizes[targets] = size;
  orderWaiting(targets, waiting);
}

function measure(record: Span<i32>, matrix: Span<u16>): bool {
  const pointCount = inline.always(listPoints(record, points));
  // A free end is a point that costs nothing to reach from anywhere.
  if (endOf(record, 0) === NO_CELL) clearRow(matrix, pointCount);
  if (holdsCosts(record, 0)) return sweepCosts(record, points, pointCount, matrix);
  return sweepDistances(record, points, pointCount, matrix);
}

/** Each way stops at the first walk that is too long for it, and the next way takes over from there. */
function orderWaiting(targets: i32, waiting: i32): void {
  // Rooms that stand together are mostly alike, so bytes are not tried where the last rooms outgrew them.
  const mayFitBytes = !run.hasOutgrownBytes;
  run.hasOutgrownBytes = false;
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
  transposeLegs<Lane>(matrices.from(first * MATRIX_SIZE), targets + 2);
  const lengths = findShortest<Lane>(targets);
  if (run.withRoutes) findEarlySets<Lane>(targets);
  for (let lane = 0; lane < end - first; lane++) {
    if (i32(lengths[lane]) === saturated) return first + lane;
    if (run.withRoutes) traceOrder<Lane>(targets, lane, order);
    run.answer(first + lane, i32(lengths[lane]));
  }
  return end;
}
