// Breadth-first search with a queue, for floors of any size.
//
// `unvisited` starts as a copy of the floor, so one bit answers both "is it a wall?" and "was it seen?".
// It is also all that a search resets: `steps` means something only where that bit has been cleared.
import { CUT_OFF } from '../src/puzzle/record';
import { cellCount, hasBit, letterOf, open, stride } from './floor';
import { reserve, Span } from './memory';
import { measureStaircases } from './staircase';

let unvisited = changetype<Span<u32>>(0);
let queue = changetype<Span<i32>>(0);
let steps = changetype<Span<i32>>(0);

function reserveSearch(): void {
  unvisited = reserve<u32>(cellCount >> 5);
  queue = reserve<i32>(2 * cellCount); // two levels, of which little is ever touched
  steps = reserve<i32>(cellCount);
}

/**
 * Searches from `source` until it has seen every goal, or all that it can reach. It writes down the steps
 * only to the cells in `wanted`, since on a large map each such write misses the cache.
 */
function flood(source: i32, goals: Span<i32>, goalCount: i32, wanted: Span<u32>): void {
  // Locals stay in registers; a global is loaded again after every store.
  const bits = unvisited;
  const down = stride;
  let level = queue;
  let nextLevel = queue.from(cellCount);

  bits.copy(open, cellCount >> 5);
  let size = inline.always(visit(bits, level, 0, source));
  let goalsSeen = 0;
  for (let distance = 0; size > 0; distance++) {
    while (goalsSeen < goalCount && !inline.always(hasBit(bits, goals[goalsSeen]))) goalsSeen++;
    let nextSize = 0;
    for (let place = 0; place < size; place++) {
      const cell = level[place];
      if (inline.always(hasBit(wanted, cell))) steps[cell] = distance;
      if (goalsSeen === goalCount) continue;
      nextSize = inline.always(visit(bits, nextLevel, nextSize, cell - down));
      nextSize = inline.always(visit(bits, nextLevel, nextSize, cell - 1));
      nextSize = inline.always(visit(bits, nextLevel, nextSize, cell + 1));
      nextSize = inline.always(visit(bits, nextLevel, nextSize, cell + down));
    }
    const spent = level;
    level = nextLevel;
    nextLevel = spent;
    size = nextSize;
  }
}

/** Adds the cell to a level of this size if it is new, and returns the size. */
function visit(bits: Span<u32>, level: Span<i32>, size: i32, cell: i32): i32 {
  if (!inline.always(hasBit(bits, cell))) return size;
  bits[cell >> 5] ^= 1 << cell;
  level[size] = cell;
  return size + 1;
}

/** The distance of a wanted cell from the source of the last search. */
function stepsTo(cell: i32): i32 {
  return inline.always(hasBit(open, cell)) && !inline.always(hasBit(unvisited, cell)) ? steps[cell] : CUT_OFF;
}

/** Replaces each goal by its distance from `source`. */
export function measureFrom(source: i32, goals: Span<i32>, goalCount: i32): void {
  reserveSearch();
  const distances = reserve<i32>(goalCount);
  measureStaircases(source, goals, goalCount, distances);

  const sought = reserve<i32>(goalCount);
  const isSought = reserve<u32>(cellCount >> 5);
  isSought.clear(cellCount >> 5);
  let soughtCount = 0;
  for (let goal = 0; goal < goalCount; goal++) {
    if (distances[goal] !== CUT_OFF) continue;
    sought[soughtCount++] = goals[goal];
    isSought[goals[goal] >> 5] |= 1 << goals[goal];
  }
  flood(source, sought, soughtCount, isSought);
  for (let goal = 0; goal < goalCount; goal++) {
    goals[goal] = distances[goal] === CUT_OFF ? stepsTo(goals[goal]) : distances[goal];
  }
}

/** Writes the letters of a shortest walk through `stops` in turn, and returns their number. */
export function walkThrough(stops: Span<i32>, stopCount: i32, letters: Span<u8>): i32 {
  reserveSearch();
  let length = 0;
  for (let leg = 0; leg + 1 < stopCount; leg++) {
    const straightMoves = walkStraight(stops[leg], stops[leg + 1], letters.from(length));
    if (straightMoves !== CUT_OFF) {
      length += straightMoves;
      continue;
    }
    flood(stops[leg + 1], stops.from(leg), 1, open);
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
