// An order as a ring, which the local search changes by turning stretches of it round.
//
//   place    0   1   2   3   4   5   6
//   point    c   d  end start a   b   e        The closing leg joins the end to the start. It may lie anywhere,
//                    └───┘                     and the ring may run either way.
//
// Each point has a don't-look bit. It is cleared when a leg at the point changes, which may allow another change.
// The points whose bits are clear are called active, and wait on a stack.
import { reserve, Span } from '../memory';
import { clear } from '../platform';

export let pointCount = 0;
export let points = changetype<Span<i32>>(0);
export let places = changetype<Span<i32>>(0);
let distances = changetype<Span<i32>>(0);

let active = changetype<Span<i32>>(0);
let isActive = changetype<Span<bool>>(0);
let activeCount = 0;

export const NO_POINT = -1;

export function beginRing(matrix: Span<i32>, count: i32, order: Span<i32>): void {
  distances = matrix;
  pointCount = count;
  points = order;
  places = reserve<i32>(count);
  active = reserve<i32>(count);
  isActive = reserve<bool>(count);
  clear(isActive, 0, count);
  activeCount = 0;
}

export function distance(from: i32, to: i32): i32 {
  return distances[from * pointCount + to];
}

/** Brings back a place that is less than one turn off the ring. */
export function wrap(place: i32): i32 {
  return place + (place < 0 ? pointCount : 0) - (place >= pointCount ? pointCount : 0);
}

/** The next point round the ring, in the direction 1 or -1. */
export function beside(point: i32, direction: i32): i32 {
  return points[inline.always(wrap(places[point] + direction))];
}

export function placesBetween(from: i32, to: i32, direction: i32): i32 {
  return inline.always(wrap(direction > 0 ? places[to] - places[from] : places[from] - places[to]));
}

/** Turns round the stretch that runs forwards from one place to another. */
export function reverse(from: i32, to: i32): void {
  // Locals stay in registers; a global is loaded again after every store.
  const pointAt = points;
  const placeOf = places;
  const lastPlace = pointCount - 1;
  for (let swaps = (wrap(to - from) + 1) >> 1; swaps > 0; swaps--) {
    const early = pointAt[from];
    const late = pointAt[to];
    pointAt[from] = late;
    pointAt[to] = early;
    placeOf[late] = from;
    placeOf[early] = to;
    from = from === lastPlace ? 0 : from + 1;
    to = to === 0 ? lastPlace : to - 1;
  }
}

export function activate(point: i32): void {
  if (isActive[point]) return;
  isActive[point] = true;
  active[activeCount++] = point;
}

/** Takes an active point, or NO_POINT if there is none. */
export function nextActive(): i32 {
  if (activeCount === 0) return NO_POINT;
  const point = active[--activeCount];
  isActive[point] = false;
  return point;
}
