// Distance labels by nested dissection, for a floor that serves many queries. A distance is then a few vector sums.
//
// A line of cells cuts the floor in two, another cuts each half, and so on. A cell's label has its distance to every
// cell of the lines that cut the regions around it, each measured within that line's region:
//
//   . . . 1 . . .        label of a:   [ to line 1 | to line 2 ]
//   . a . 1 . . .        label of b:   [ to line 1 | to line 3 ]
//   2 2 2 1 3 3 3
//   . . . 1 . b .        distance(a, b) = the least sum over the part that both labels have
//
// Why it is exact: take the first line that a shortest way touches. The way lies within that line's region, so both
// labels have the cell where it touches.
import { CUT_OFF } from '../../src/puzzle/record';
import { keepReserved, reserve, rewindTo, Span } from '../memory';
import { cellCount, hasBit, open, stride } from './floor';

const LANES = 8;
const NO_WAY: u16 = 0xffff;
const MAX_DEPTH = 32;
const MAX_BYTES = 1 << 24;

/** Where a cell lies in the dissection. */
@unmanaged
class Place {
  label: Span<v128> = changetype<Span<v128>>(0);
  /** From the top bit down, the side of each line that it lies on. */
  sides: u32 = 0;
  /** That of the line which it lies on. */
  depth: i32 = 0;
  /** For each depth down to that, how many vectors the label has up to the end of that line. */
  lineEnds: Span<u16> = changetype<Span<u16>>(0);

  @inline
  static of(cell: i32): Place {
    return changetype<Place>(places.address(cell));
  }
}

let places = changetype<Span<v128>>(0);
const lineEnds = changetype<Span<u16>>(memory.data(2 * MAX_DEPTH));
let labelBytes = 0;

// Breadth-first search within one region. Every cell outside it counts as seen.
let queue = changetype<Span<i32>>(0);
let lastSeenBy = changetype<Span<i32>>(0);
let searchCount = 0;

/** What one pass over the regions does. */
enum Pass {
  Count,
  Reserve,
  Measure,
}

/** Returns false, and keeps nothing, if the labels would take more than MAX_BYTES. */
export function labelFloor(width: i32, height: i32): bool {
  if (width * height >= i32(NO_WAY)) return false;
  labelBytes = 16 * cellCount;
  dissect(Pass.Count, 0, 1, width, height + 1, 0, 0);
  if (labelBytes > MAX_BYTES) return false;
  places = reserve<v128>(cellCount);
  dissect(Pass.Reserve, 0, 1, width, height + 1, 0, 0);
  keepReserved();

  queue = reserve<i32>(cellCount);
  lastSeenBy = reserve<i32>(cellCount);
  for (let cell = 0; cell < cellCount; cell++) lastSeenBy[cell] = hasBit(open, cell) ? 0 : i32.MAX_VALUE;
  searchCount = 0;
  dissect(Pass.Measure, 0, 1, width, height + 1, 0, 0);
  rewindTo(queue.address(0));
  return true;
}

/** Replaces each goal by its distance from `source`, or by CUT_OFF. */
export function lookUpFrom(source: i32, goals: Span<i32>, goalCount: i32): void {
  const own = Place.of(source);
  for (let goal = 0; goal < goalCount; goal++)
    goals[goal] = hasBit(open, goals[goal]) ? distanceBetween(own, Place.of(goals[goal])) : CUT_OFF;
}

function distanceBetween(one: Place, other: Place): i32 {
  const depth = min(i32(clz(one.sides ^ other.sides)), min(one.depth, other.depth));
  let least = i16x8.splat(-1);
  for (let place = 0, end = i32(one.lineEnds[depth]); place < end; place++)
    least = i16x8.min_u(least, i16x8.add_sat_u(one.label[place], other.label[place]));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  const distance = min(i16x8.extract_lane_u(least, 0), i16x8.extract_lane_u(least, 1));
  return distance === NO_WAY ? CUT_OFF : i32(distance);
}

/** The region runs up to `right` and `bottom`. Its line runs across its longer side, or is all of a tiny region. */
function dissect(pass: Pass, left: i32, top: i32, right: i32, bottom: i32, depth: i32, sides: u32): void {
  const isTiny = (right - left) * (bottom - top) <= LANES;
  const isWide = right - left > bottom - top;
  const lineLeft = isWide && !isTiny ? (left + right) >> 1 : left;
  const lineTop = !isWide && !isTiny ? (top + bottom) >> 1 : top;
  const lineRight = isWide && !isTiny ? lineLeft + 1 : right;
  const lineBottom = !isWide && !isTiny ? lineTop + 1 : bottom;

  const firstLane = depth === 0 ? 0 : LANES * i32(lineEnds[depth - 1]);
  let lane = firstLane;
  for (let y = lineTop; y < lineBottom; y++) {
    for (let cell = y * stride + lineLeft; cell < y * stride + lineRight; cell++) {
      if (!hasBit(open, cell)) continue;
      if (pass === Pass.Measure) measureLane(cell, lane);
      lane++;
    }
  }
  lineEnds[depth] = u16((lane + LANES - 1) / LANES);
  for (let y = lineTop; y < lineBottom; y++) {
    for (let cell = y * stride + lineLeft; cell < y * stride + lineRight; cell++) {
      if (!hasBit(open, cell)) continue;
      if (pass === Pass.Count) labelBytes += 16 * i32(lineEnds[depth]) + 2 * MAX_DEPTH;
      else if (pass === Pass.Reserve) reserveLabel(cell, depth, sides);
      else lastSeenBy[cell] = i32.MAX_VALUE;
    }
  }
  if (isTiny) return;
  dissect(pass, left, top, isWide ? lineLeft : right, isWide ? bottom : lineTop, depth + 1, sides);
  const otherSide = sides | (u32(0x80000000) >> depth);
  dissect(pass, isWide ? lineRight : left, isWide ? top : lineBottom, right, bottom, depth + 1, otherSide);
}

function reserveLabel(cell: i32, depth: i32, sides: u32): void {
  const place = Place.of(cell);
  const vectorCount = i32(lineEnds[depth]);
  place.sides = sides;
  place.depth = depth;
  place.lineEnds = reserve<u16>(depth + 1);
  place.lineEnds.copy(lineEnds, depth + 1);
  place.label = reserve<v128>(vectorCount);
  memory.fill(place.label.address(0), 0xff, 16 * vectorCount);
}

/** Writes the distance to `source` into this lane of each label in its region. The earlier lines wall that in. */
function measureLane(source: i32, lane: i32): void {
  searchCount++;
  let tail = visit(source, 0);
  for (let head = 0, distance: u16 = 0; head < tail; distance++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const cell = queue[head];
      Place.of(cell).label.as<u16>()[lane] = distance;
      tail = inline.always(visit(cell - 1, tail));
      tail = inline.always(visit(cell + 1, tail));
      tail = inline.always(visit(cell - stride, tail));
      tail = inline.always(visit(cell + stride, tail));
    }
  }
}

function visit(cell: i32, tail: i32): i32 {
  if (lastSeenBy[cell] >= searchCount) return tail;
  lastSeenBy[cell] = searchCount;
  queue[tail] = cell;
  return tail + 1;
}
