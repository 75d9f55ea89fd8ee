// Breadth-first search with a queue, for floors of any size.
//
// `unvisited` starts as a copy of the floor, so one bit answers both "is it a wall?" and "was it seen?".
// It is also all that a search resets: `steps` means something only where that bit has been cleared.
import { CUT_OFF } from '../src/puzzle/record';
import { keepReserved, releaseAll, reserve, Span } from './memory';

export let stride = 0;
export let cellCount = 0;
export let open: Span<u32> = changetype<Span<u32>>(0);

let unvisited = changetype<Span<u32>>(0);
let queue = changetype<Span<i32>>(0);
let steps = changetype<Span<i32>>(0);

/** Makes room for a floor, and returns where the caller is to write its words. */
export function reserveFloor(floorStride: i32, wordCount: i32): Span<u32> {
  stride = floorStride;
  cellCount = wordCount * 32;
  releaseAll();
  open = reserve<u32>(wordCount);
  unvisited = reserve<u32>(wordCount);
  queue = reserve<i32>(cellCount);
  steps = reserve<i32>(cellCount);
  keepReserved();
  return open;
}

export function hasBit(bits: Span<u32>, index: i32): bool {
  return ((bits[index >> 5] >> index) & 1) !== 0;
}

/** Searches from `source` until it has seen every goal, or all that it can reach. */
export function flood(source: i32, goals: Span<i32>, goalCount: i32): void {
  // Locals stay in registers; a global is loaded again after every store.
  const bits = unvisited;
  const cells = queue;
  const levels = steps;
  const down = stride;

  bits.copy(open, cellCount >> 5);
  let head = 0;
  let tail = inline.always(visit(bits, cells, 0, source));
  let goalsSeen = 0;
  for (let level = 0; head < tail; level++) {
    while (goalsSeen < goalCount && !inline.always(hasBit(bits, goals[goalsSeen]))) goalsSeen++;
    if (goalsSeen === goalCount) {
      for (; head < tail; head++) levels[cells[head]] = level;
      return;
    }
    for (const levelEnd = tail; head < levelEnd; head++) {
      const cell = cells[head];
      levels[cell] = level;
      tail = inline.always(visit(bits, cells, tail, cell - down));
      tail = inline.always(visit(bits, cells, tail, cell - 1));
      tail = inline.always(visit(bits, cells, tail, cell + 1));
      tail = inline.always(visit(bits, cells, tail, cell + down));
    }
  }
}

/** Queues the cell if it is new, and returns the queue's tail. It has no branch for walls to upset. */
function visit(bits: Span<u32>, cells: Span<i32>, tail: i32, cell: i32): i32 {
  const word = bits[cell >> 5];
  bits[cell >> 5] = word & ~(1 << cell);
  cells[tail] = cell;
  return tail + i32((word >> cell) & 1);
}

/** The distance from the source of the last search. */
export function stepsTo(cell: i32): i32 {
  return inline.always(hasBit(open, cell)) && !inline.always(hasBit(unvisited, cell)) ? steps[cell] : CUT_OFF;
}

/** Replaces each goal by its distance from `source`. */
export function measureFrom(source: i32, goals: Span<i32>, goalCount: i32): void {
  flood(source, goals, goalCount);
  for (let goal = 0; goal < goalCount; goal++) goals[goal] = stepsTo(goals[goal]);
}

/** Writes the letters of a shortest walk through `stops` in turn, and returns their number. */
export function walkThrough(stops: Span<i32>, stopCount: i32, letters: Span<u8>): i32 {
  let length = 0;
  for (let leg = 0; leg + 1 < stopCount; leg++) {
    const straightMoves = walkStraight(stops[leg], stops[leg + 1], letters.from(length));
    if (straightMoves !== CUT_OFF) {
      length += straightMoves;
      continue;
    }
    flood(stops[leg + 1], stops.from(leg), 1);
    let cell = stops[leg];
    for (let left = steps[cell] - 1; left >= 0; left--) {
      const next = neighbourAt(cell, left);
      letters[length++] = letterOf(next - cell);
      cell = next;
    }
  }
  return length;
}

/** A walk on which every move nears the goal is a shortest one, and needs no search. CUT_OFF if it jams. */
function walkStraight(cell: i32, goal: i32, letters: Span<u8>): i32 {
  let across = (goal % stride) - (cell % stride);
  let moves = 0;
  while (cell !== goal) {
    const down = goal - cell - across;
    let change = across < 0 ? -1 : 1;
    if (across !== 0 && inline.always(hasBit(open, cell + change))) across -= change;
    else {
      change = down < 0 ? -stride : stride;
      if (down === 0 || !inline.always(hasBit(open, cell + change))) return CUT_OFF;
    }
    letters[moves++] = letterOf(change);
    cell += change;
  }
  return moves;
}

function neighbourAt(cell: i32, distance: i32): i32 {
  if (inline.always(stepsTo(cell - 1)) === distance) return cell - 1;
  if (inline.always(stepsTo(cell + 1)) === distance) return cell + 1;
  return inline.always(stepsTo(cell - stride)) === distance ? cell - stride : cell + stride;
}

const UP: u8 = 0x55;
const DOWN: u8 = 0x44;
const LEFT: u8 = 0x4c;
const RIGHT: u8 = 0x52;

/** The ASCII letter of a move, from the change that it makes to the cell. */
export function letterOf(change: i32): u8 {
  if (change === -1) return LEFT;
  if (change === 1) return RIGHT;
  return change < 0 ? UP : DOWN;
}
