// A short order of many points, with no proof: iterated local search.
//
// Chains (chain.ts) shorten the order until none can. A kick then shuffles three stretches of it, in a way that
// no chain undoes, and chains repair it. If the result is longer, the order goes back to what it was.
//
//   … A B C …    →    … C B A …        each stretch still runs forwards

import { reserve, Span } from '../memory';
import { copy } from '../platform';
import { beginChains, tryChain } from './chain';
import {
  activate,
  beginRing,
  beside,
  distance,
  NO_POINT,
  nextActive,
  places,
  pointCount,
  points,
  reverse,
} from './ring';

const MAX_STRETCH = 30;

let length = 0;
let keptPoints = changetype<Span<i32>>(0);
let keptPlaces = changetype<Span<i32>>(0);
let randomState = 0;

/** Needs more than NEIGHBOUR_COUNT points. The caller writes `order` and `neighbours`, and reads `order` back. */
export function beginLocalSearch(
  matrix: Span<i32>,
  count: i32,
  order: Span<i32>,
  neighbours: Span<i32>,
): void {
  beginRing(matrix, count, order);
  beginChains(neighbours);
  keptPoints = reserve<i32>(count);
  keptPlaces = reserve<i32>(count);
  randomState = 1;
}

/** Starts again from the order that the caller wrote, which runs from the start to the end. */
export function restartLocalSearch(): void {
  length = 0;
  for (let place = 0; place < pointCount; place++) {
    places[points[place]] = place;
    if (place > 0) length += distance(points[place - 1], points[place]);
  }
}

/** Tries chains from the points numbered `first` up to `end`. Returns the order's length. */
export function shortenOrder(first: i32, end: i32): i32 {
  for (let point = first; point < end; point++) activate(point);
  settle();
  return length;
}

/** Returns the order's length, which never grows. */
export function kickOrder(kicks: i32): i32 {
  for (let kick = 0; kick < kicks; kick++) {
    const keptLength = length;
    copy(keptPoints, points, 0, pointCount);
    copy(keptPlaces, places, 0, pointCount);
    shuffleStretches();
    settle();
    // An equal order is kept. Grids have many, and a shorter one often lies beyond them.
    if (length <= keptLength) continue;
    length = keptLength;
    copy(points, keptPoints, 0, pointCount);
    copy(places, keptPlaces, 0, pointCount);
  }
  return length;
}

function shuffleStretches(): void {
  const longest = min(MAX_STRETCH, i32((pointCount - 2) / 3));
  const first = 1 + randomBelow(longest);
  const second = 1 + randomBelow(longest);
  const third = 1 + randomBelow(longest);
  const total = first + second + third;
  // Counting from the closing leg keeps that leg out of the stretches.
  const afterClosingLeg = beside(0, 1) === pointCount - 1 ? pointCount - 1 : 0;
  const from = places[afterClosingLeg] + 1 + randomBelow(pointCount - 1 - total);
  turnStretch(from, total);
  turnStretch(from, third);
  turnStretch(from + third, second);
  turnStretch(from + third + second, first);
}

function turnStretch(from: i32, count: i32): void {
  const before = points[(from - 1) % pointCount];
  const first = points[from % pointCount];
  const last = points[(from + count - 1) % pointCount];
  const after = points[(from + count) % pointCount];
  length += distance(before, last) + distance(first, after) - distance(before, first) - distance(last, after);
  reverse(places[first], places[last]);
  activate(before);
  activate(first);
  activate(last);
  activate(after);
}

/** Tries chains until no active point is left. */
function settle(): void {
  for (let anchor = nextActive(); anchor !== NO_POINT; anchor = nextActive()) {
    length -= tryChain(anchor, beside(anchor, 1)) || tryChain(anchor, beside(anchor, -1));
  }
}

/** Marsaglia's xorshift, from a fixed seed, so that a puzzle always gets the same order. */
function randomBelow(limit: i32): i32 {
  randomState ^= randomState << 13;
  randomState ^= randomState >>> 17;
  randomState ^= randomState << 5;
  return i32(u32(randomState) % limit);
}
