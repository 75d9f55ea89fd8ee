// A short order of many points, with no proof: iterated local search.
//
// The first and last points stay in place. An improvement is a chain of reversals, after Lin and
// Kernighan. A kick shuffles three stretches of the order, and is undone if the repair is too long.
import { reserve, Span } from './memory';

const NEAREST_COUNT = 8;
const CHAIN_LENGTH = 4;
const LONGEST_STRETCH = 30;

let pointCount = 0;
let distances = changetype<Span<i32>>(0);
let nearest = changetype<Span<i32>>(0);
let order = changetype<Span<i32>>(0);
let places = changetype<Span<i32>>(0);
let bestOrder = changetype<Span<i32>>(0);
let bestLength = 0;
let keptOrder = changetype<Span<i32>>(0);
let keptLength = 0;
let randomState: u32 = 0;

// The points beside a change, which may now allow another.
let restless = changetype<Span<i32>>(0);
let isRestless = changetype<Span<bool>>(0);
let restlessCount = 0;

/** Needs more than NEAREST_COUNT points. Returns where the best order is kept. */
export function beginLocalSearch(matrix: Span<i32>, count: i32): Span<i32> {
  distances = matrix;
  pointCount = count;
  randomState = 1;
  nearest = reserve<i32>(count * NEAREST_COUNT);
  order = reserve<i32>(count);
  places = reserve<i32>(count);
  bestOrder = reserve<i32>(count);
  keptOrder = reserve<i32>(count);
  restless = reserve<i32>(count);
  isRestless = reserve<bool>(count);
  isRestless.clear(count);
  restlessCount = 0;

  for (let point = 0; point < count; point++) {
    listNearest(point);
    order[point] = places[point] = point;
    disturb(point);
  }
  bestLength = keptLength = i32.MAX_VALUE;
  settle();
  return bestOrder;
}

/** Returns the length of the best order so far. */
export function kickOrder(kicks: i32): i32 {
  const longest = min(LONGEST_STRETCH, (pointCount - 2) / 3);
  for (let kick = 0; kick < kicks; kick++) {
    const first = 1 + randomBelow(longest);
    const second = 1 + randomBelow(longest);
    const third = 1 + randomBelow(longest);
    const from = 1 + randomBelow(pointCount - 1 - first - second - third);
    // A B C becomes C B A, each still running forwards: no short chain of reversals undoes that.
    reverse(from, from + first + second + third - 1);
    restoreStretch(from, third);
    restoreStretch(from + third, second);
    restoreStretch(from + third + second, first);
    settle();
  }
  return bestLength;
}

function restoreStretch(from: i32, length: i32): void {
  disturb(order[from - 1]);
  disturb(order[from]);
  disturb(order[from + length - 1]);
  disturb(order[from + length]);
  reverse(from, from + length - 1);
}

function distance(from: i32, to: i32): i32 {
  return distances[from * pointCount + to];
}

function listNearest(point: i32): void {
  const list = nearest.from(point * NEAREST_COUNT);
  let listed = 0;
  for (let other = 0; other < pointCount; other++) {
    if (other === point) continue;
    let place = listed;
    for (; place > 0 && distance(point, list[place - 1]) > distance(point, other); place--) {
      if (place < NEAREST_COUNT) list[place] = list[place - 1];
    }
    if (place < NEAREST_COUNT) list[place] = other;
    listed = min(listed + 1, NEAREST_COUNT);
  }
}

/** Improves the order until no restless point is left, then keeps it or goes back to the last one kept. */
function settle(): void {
  while (restlessCount > 0) {
    const point = restless[--restlessCount];
    isRestless[point] = false;
    for (let place = places[point] - 1; place <= places[point] + 1; place += 2) {
      if (place < 0 || place >= pointCount) continue;
      if (relink(point, order[place], distance(point, order[place]), 1)) break;
    }
  }

  let length = 0;
  for (let place = 1; place < pointCount; place++) length += distance(order[place - 1], order[place]);
  if (length < bestLength) {
    bestLength = length;
    bestOrder.copy(order, pointCount);
  }
  // Now and then a slightly longer order is kept, or the search would stay in the first deep valley.
  const meanLeg = bestLength / pointCount;
  if (length <= keptLength || length - bestLength <= randomBelow(meanLeg + 1)) {
    keptLength = length;
    keptOrder.copy(order, pointCount);
  } else {
    order.copy(keptOrder, pointCount);
    for (let place = 0; place < pointCount; place++) places[order[place]] = place;
  }
}

// Breaks the leg from `anchor` to `loose`, which leaves `gain` in hand, and joins `loose` to a near point:
//
//   anchor loose … freed near    →    anchor freed … loose near
//
// Returns true once the order is shorter. If no chain gets there, the order is as it was.
function relink(anchor: i32, loose: i32, gain: i32, depth: i32): bool {
  const side = places[loose] - places[anchor];
  let triesLeft = CHAIN_LENGTH - depth;
  for (let rank = 0; rank < NEAREST_COUNT; rank++) {
    const near = nearest[loose * NEAREST_COUNT + rank];
    const gainLeft = gain - inline.always(distance(loose, near));
    if (gainLeft <= 0) break;
    const freedPlace = places[near] - side;
    if (near === anchor || freedPlace < 0 || freedPlace >= pointCount) continue;
    const freed = order[freedPlace];
    if (freed === loose) continue;

    const nextGain = gainLeft + inline.always(distance(near, freed));
    const isShorter = nextGain > inline.always(distance(anchor, freed));
    if (!isShorter && triesLeft-- <= 0) continue;

    const oneCut = max(places[anchor], places[loose]);
    const otherCut = max(places[near], freedPlace);
    const from = min(oneCut, otherCut);
    const to = max(oneCut, otherCut) - 1;
    reverse(from, to);
    if (isShorter || relink(anchor, freed, nextGain, depth + 1)) {
      disturb(anchor);
      disturb(loose);
      disturb(near);
      disturb(freed);
      return true;
    }
    reverse(from, to);
  }
  return false;
}

function reverse(from: i32, to: i32): void {
  for (; from < to; from++, to--) {
    const early = order[from];
    const late = order[to];
    order[from] = late;
    order[to] = early;
    places[late] = from;
    places[early] = to;
  }
}

function disturb(point: i32): void {
  if (isRestless[point]) return;
  isRestless[point] = true;
  restless[restlessCount++] = point;
}

/** Marsaglia's xorshift, from a fixed seed, so that a puzzle always gets the same order. */
function randomBelow(limit: i32): i32 {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 17;
  randomState ^= randomState << 5;
  return randomState % limit;
}
