// The moves of a small room's route, once the order of its targets is known.
//
// For each leg, a breadth-first search spreads from the leg's goal, four rows to a vector, and every level
// is kept. The robot then steps to a neighbour in the level before its own, straight on if it can, until it is at the goal:
//
//   level 0     level 1     level 2     level 3
//   . . x *     . . x *     . . x *     . . x *      the cells within that many moves of *
//   . . . .     . . . #     . . # #     . # # #
//         ^           ^         ^         ^          the robot's cell, read from right to left
//
// A leg's length is known, and that limits how far it can stray. So the search covers only a band of rows.
// A room with costs needs no search here: the robot steps down the labels that its sweep has left.
import {
  endOf,
  floorIndex,
  heightOf,
  holdsCosts,
  markCountOf,
  marksIndex,
  NO_CELL,
  SMALL_HEIGHT,
  SMALL_WIDTH,
  startOf,
} from '../../src/puzzle/record';
import { costFrom } from '../distances/cost-sweep';
import { hasBit } from '../distances/floor';
import { distanceIn } from '../distances/matrix';
import { Span } from '../memory';

/** A level is a vector that ends in the clear border row, then the rows, then one more clear vector. */
const LEVEL_WORDS = 4 + SMALL_HEIGHT + 4;
const BORDER_WORD = 3;
const MAX_LEVELS = SMALL_WIDTH * SMALL_HEIGHT + 1;

/** Each starts at its border row, so that a cell is the index of its bit, as on any floor. */
const levels = changetype<Span<u32>>(memory.data(MAX_LEVELS * LEVEL_WORDS * 4, 16) + 4 * BORDER_WORD);
/** Most bands are narrow: they fit two vectors, which stay in registers. */
const NARROW_VECTORS = 2;
/** The floor from row 1 on, and clear rows after it for a band to run into. */
const floorRows = changetype<Span<u32>>(memory.data(SMALL_HEIGHT * 4 + 16 * NARROW_VECTORS, 16));
/** For each cell, a bit for each target on it that the route has yet to reach. All clear between calls. */
const waitingAt = changetype<Span<u16>>(memory.data((SMALL_HEIGHT + 1) * 32 * 2, 16));

// By side, in the order that they are tried: the letter of the move, and what it adds to a cell.
const LETTERS = changetype<Span<u8>>(memory.data<u8>([0x4c, 0x52, 0x55, 0x44])); // L R U D
const CHANGES = changetype<Span<i32>>(memory.data<i32>([-1, 1, -32, 32]));

/**
 * Writes the letters of the walk through the points of `order`, and returns how many they are. The way to one
 * target may cross another, so `visits` gets the targets as the walk first reaches them.
 */
export function walkSmallRoom(
  room: Span<i32>,
  matrix: Span<u16>,
  order: Span<i32>,
  visits: Span<i32>,
  letters: Span<u8>,
): i32 {
  const firstLetter = letters.address(0);
  loadFloor(room);
  const height = heightOf(room, 0);
  const targetCount = markCountOf(room, 0);
  const targets = room.from(marksIndex(room, 0));
  for (let target = 0; target < targetCount; target++) waitingAt[targets[target]] |= u16(1) << u16(target);

  let cell = startOf(room, 0);
  visits = visit(cell, visits);
  const legCount = targetCount + i32(endOf(room, 0) !== NO_CELL);
  for (let leg = 0, from = 0; leg < legCount; leg++) {
    const to = leg < targetCount ? order[leg] : leg + 1;
    const goal = leg < targetCount ? targets[to - 1] : endOf(room, 0);
    if (holdsCosts(room, 0)) {
      for (let side = 0; cell !== goal; letters = letters.from(1)) {
        side = cheapestSide(room.from(floorIndex(0)).as<u32>(), to, cell, side);
        letters[0] = LETTERS[side];
        cell += CHANGES[side];
        visits = visit(cell, visits);
      }
      continue;
    }
    const moves = distanceIn(matrix, from, to);
    from = to;

    // Each row that a walk strays above or below both of its ends costs it two moves.
    const stray = (moves - abs((cell & 31) - (goal & 31)) - abs((cell >> 5) - (goal >> 5))) >> 1;
    const rowsAbove = max((min(cell, goal) >> 5) - stray - 1, 0);
    const lastRow = min((max(cell, goal) >> 5) + stray, height);
    const vectorCount = (lastRow - rowsAbove + 3) >> 2;
    const band = floorRows.from(rowsAbove).as<v128>();

    let level = levels.from((moves - 1) * LEVEL_WORDS);
    const source = goal - 32 * rowsAbove;
    if (vectorCount <= NARROW_VECTORS) inline.always(spreadNarrow(source, band, moves));
    else {
      for (let last = plant(source, vectorCount); last !== level; ) last = spread(last, band, vectorCount);
    }

    // The loop counts its moves and leaves the goal for after, so that no likely branch waits for a step.
    for (let move = 0, side = 0; move < moves; move++) {
      if (waitingAt[cell] !== 0) visits = inline.always(visit(cell, visits));
      side = inline.always(nextSideIn(level, cell - 32 * rowsAbove, side));
      letters[move] = LETTERS[side];
      cell += CHANGES[side];
      level = level.from(-LEVEL_WORDS);
    }
    letters = letters.from(moves);
    cell = goal;
    visits = inline.always(visit(cell, visits));
  }
  return i32(letters.address(0) - firstLetter);
}

/** Writes the targets, and the end, that the start cannot reach. Returns how many they are. */
export function listCutOff(room: Span<i32>, cells: Span<i32>): i32 {
  const vectorCount = loadFloor(room);
  let level = plant(startOf(room, 0), vectorCount);
  do level = spread(level, floorRows.as<v128>(), vectorCount);
  while (hasGrown(level, vectorCount));

  const targetCount = markCountOf(room, 0);
  let count = 0;
  for (let goal = 0; goal <= targetCount; goal++) {
    const cell = goal < targetCount ? room[marksIndex(room, 0) + goal] : endOf(room, 0);
    if (cell !== NO_CELL && !hasBit(level, cell)) cells[count++] = cell;
  }
  return count;
}

/** Returns the number of vectors that the rows take. */
function loadFloor(room: Span<i32>): i32 {
  const height = heightOf(room, 0);
  const vectorCount = (height + 3) >> 2;
  const rows = room.from(floorIndex(0) + 1).as<v128>();
  for (let vector = 0; vector < vectorCount + NARROW_VECTORS; vector++) {
    const isRow = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(height - 4 * vector));
    floorRows.as<v128>()[vector] = v128.and(rows[min(vector, vectorCount - 1)], isRow);
  }
  return vectorCount;
}

function rowsOf(level: Span<u32>): Span<v128> {
  return level.from(1).as<v128>();
}

/** Makes level 0 hold this cell alone, and returns it. */
function plant(cell: i32, vectorCount: i32): Span<u32> {
  for (let vector = 0; vector <= vectorCount; vector++)
    rowsOf(levels)[vector] = inline.always(rowsWith(cell, vector));
  return levels;
}

/** Writes the level after this one, and returns it. */
function spread(level: Span<u32>, band: Span<v128>, vectorCount: i32): Span<u32> {
  const next = level.from(LEVEL_WORDS);
  let before = i32x4.splat(0);
  let rows = rowsOf(level)[0];
  for (let vector = 0; vector < vectorCount; vector++) {
    const after = rowsOf(level)[vector + 1];
    rowsOf(next)[vector] = v128.and(inline.always(widen(before, rows, after)), band[vector]);
    before = rows;
    rows = after;
  }
  rowsOf(next)[vectorCount] = i32x4.splat(0);
  return next;
}

/** Writes the first levels of a search from `source` in a narrow band. */
function spreadNarrow(source: i32, band: Span<v128>, levelCount: i32): void {
  const clear = i32x4.splat(0);
  const upperFloor = band[0];
  const lowerFloor = band[1];
  let upper = inline.always(rowsWith(source, 0));
  let lower = inline.always(rowsWith(source, 1));
  for (let level = levels; levelCount > 0; levelCount--, level = level.from(LEVEL_WORDS)) {
    rowsOf(level)[0] = upper;
    rowsOf(level)[1] = lower;
    rowsOf(level)[2] = clear;
    const nextUpper = v128.and(inline.always(widen(clear, upper, lower)), upperFloor);
    lower = v128.and(inline.always(widen(upper, lower, clear)), lowerFloor);
    upper = nextUpper;
  }
}

/** One vector of a level that has this cell alone. */
function rowsWith(cell: i32, vector: i32): v128 {
  const isItsRow = i32x4.eq(i32x4(1, 2, 3, 4), i32x4.splat((cell >> 5) - 4 * vector));
  return v128.and(i32x4.splat(1 << cell), isItsRow);
}

/** Four rows, with each cell added that is next to one in them, or in the vectors on their two sides. */
function widen(before: v128, rows: v128, after: v128): v128 {
  const above = v128.shuffle<i32>(before, rows, 3, 4, 5, 6);
  const below = v128.shuffle<i32>(rows, after, 1, 2, 3, 4);
  const beside = v128.or(i32x4.add(rows, rows), i32x4.shr_u(rows, 1));
  return v128.or(v128.or(above, below), v128.or(rows, beside));
}

function hasGrown(level: Span<u32>, vectorCount: i32): bool {
  let fresh = i32x4.splat(0);
  for (let vector = 0; vector < vectorCount; vector++) {
    fresh = v128.or(fresh, v128.xor(rowsOf(level)[vector], rowsOf(level.from(-LEVEL_WORDS))[vector]));
  }
  return v128.any_true(fresh);
}

/** The last side again, if `cell` has a neighbour in `level` there, or else the first side that has one. */
function nextSideIn(level: Span<u32>, cell: i32, lastSide: i32): i32 {
  const row = level[cell >> 5];
  const left = ((row << 1) >> cell) & 1;
  const right = ((row >> 1) >> cell) & 1;
  const up = (level[(cell >> 5) - 1] >> cell) & 1;
  const down = (level[(cell >> 5) + 1] >> cell) & 1;
  const sides = left | (right << 1) | (up << 2) | (down << 3);
  return select<i32>(lastSide, ctz(sides), (sides >> lastSide) & 1);
}

/** The last side again, if the neighbour there is as near to the point as any, or else the first side that is. */
function cheapestSide(floor: Span<u32>, point: i32, cell: i32, lastSide: i32): i32 {
  let cheapest = lastSide;
  for (let side = 0, least = i32.MAX_VALUE; side < 4; side++) {
    if (!hasBit(floor, cell + CHANGES[side])) continue;
    const cost = costFrom(point, cell + CHANGES[side]);
    if (cost < least || (cost === least && side === lastSide)) cheapest = side;
    least = min(least, cost);
  }
  return cheapest;
}

/** Lists the targets that wait on this cell, and returns the place for the next. */
function visit(cell: i32, visits: Span<i32>): Span<i32> {
  for (let waiting = i32(waitingAt[cell]); waiting !== 0; waiting &= waiting - 1) {
    visits[0] = ctz(waiting);
    visits = visits.from(1);
  }
  waitingAt[cell] = 0;
  return visits;
}
