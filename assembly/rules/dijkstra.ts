// Distances and routes under rules, by Dijkstra's search backwards from the goal.
//
// For a route it is A* search, guided by the distance on an open floor to where the route starts.
// A search ends by resetting the cells that it touched, so the size of the floor costs it nothing.
import { FAR, letterOfDirection, MAX_CELLS_TO_SWEEP, TOO_LONG } from '../../src/engine/constants';
import { NO_CELL } from '../../src/puzzle/record';
import { cellCount, hasBit } from '../distances/floor';
import { MinHeap, newHeap } from '../heap';
import { keepReserved, reserve, Span } from '../memory';
import { barriers, canEnter, changes, directionCount, leastWay, longestWay, priceOf } from './move-table';
import { sweepTo } from './sweep';

/** A sweep covers the whole floor, so it pays only for several goals. */
const MIN_LISTS_TO_SWEEP = 3;

/** For each cell, how much nearer than FAR it is. That is 0 between searches. */
let nearness = changetype<Span<i32>>(0);
let touched = changetype<Span<i32>>(0);
let touchedCount = 0;
let waiting = changetype<MinHeap>(0);
let maySweep = false;
let guide = NO_CELL;

/** It follows `loadMoves`. */
export function reserveWays(): void {
  nearness = reserve<i32>(cellCount);
  nearness.clear(cellCount);
  touched = reserve<i32>(cellCount);
  maySweep = cellCount <= MAX_CELLS_TO_SWEEP && longestWay < TOO_LONG;
  keepReserved();
}

/** List i has the goals from `firstGoals[i]` up to `firstGoals[i + 1]`, and gets row i of `lengths`. */
export function measureTo(
  goals: Span<i32>,
  firstGoals: Span<i32>,
  listCount: i32,
  origins: Span<i32>,
  originCount: i32,
  lengths: Span<i32>,
): void {
  let list = 0;
  if (maySweep && listCount >= MIN_LISTS_TO_SWEEP) {
    list =
      longestWay < i32(u16.MAX_VALUE)
        ? sweepTo<u16>(goals, firstGoals, listCount, origins, originCount, lengths)
        : sweepTo<u32>(goals, firstGoals, listCount, origins, originCount, lengths);
    maySweep = list === listCount;
  }
  waiting = newHeap();
  for (; list < listCount; list++) {
    for (let goal = firstGoals[list]; goal < firstGoals[list + 1]; goal++) lower(goals[goal], 0);
    for (let origin = 0; origin < originCount; origin++) {
      while (waiting.leastKey < lengthFrom(origins[origin])) settleNext();
      lengths[list * originCount + origin] = lengthFrom(origins[origin]);
    }
    endSearch();
  }
}

/** `ends` has the origin and the goal. It gets the place and the number of the letters. */
export function walkTo(ends: Span<i32>): void {
  waiting = newHeap();
  guide = ends[0];
  lower(ends[1], 0);
  // Every cell on any shortest way is settled, so that the route can choose among them.
  while (waiting.leastKey <= lengthFrom(guide)) settleNext();
  const letters = reserve<u8>(touchedCount);
  let moves = 0;
  for (let cell = ends[0], direction = 0; cell !== ends[1]; cell += changes[direction]) {
    if (!leadsOn(cell, direction)) for (direction = 0; !leadsOn(cell, direction); ) direction++;
    letters[moves++] = u8(letterOfDirection(direction));
  }
  endSearch();
  guide = NO_CELL;
  ends[0] = changetype<i32>(letters);
  ends[1] = moves;
}

/** Whether the move begins a shortest way to the goal. */
function leadsOn(cell: i32, direction: i32): bool {
  const next = cell + changes[direction];
  return (
    next >= 0 &&
    canEnter(next, direction) &&
    isPassable(next) &&
    lengthFrom(next) + priceOf(next, direction) === lengthFrom(cell)
  );
}

function isPassable(cell: i32): bool {
  return !inline.always(hasBit(barriers, cell)) || lengthFrom(cell) === 0;
}

function lengthFrom(cell: i32): i32 {
  return FAR - nearness[cell];
}

function lower(cell: i32, length: i32): void {
  if (length >= lengthFrom(cell)) return;
  if (nearness[cell] === 0) touched[touchedCount++] = cell;
  nearness[cell] = FAR - length;
  waiting.push(inline.always(keyOf(cell)), cell);
}

function keyOf(cell: i32): i32 {
  return lengthFrom(cell) + (guide === NO_CELL ? 0 : leastWay(guide, cell));
}

/** Takes the nearest waiting cell, and offers its length to those that lead to it. */
function settleNext(): void {
  const key = waiting.leastKey;
  const cell = waiting.pop();
  if (key > inline.always(keyOf(cell))) return;
  const length = lengthFrom(cell);
  const mayPass = inline.always(isPassable(cell));
  for (let direction = 0; direction < directionCount && mayPass; direction++) {
    if (!inline.always(canEnter(cell, direction))) continue;
    const total = min(length + inline.always(priceOf(cell, direction)), TOO_LONG);
    inline.always(lower(cell - changes[direction], total));
  }
}

function endSearch(): void {
  waiting.size = 0;
  while (touchedCount > 0) nearness[touched[--touchedCount]] = 0;
}
