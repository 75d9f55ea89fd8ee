// The cheapest connected placement of up to 16 pieces that covers a given anchor cell.
//
// Connected sets grow from the anchor a cell at a time, each set once (Redelmeier). Each new cell adds a row to a
// Hungarian assignment of pieces to cells (gather/assignment.ts), whose prices then bound what the rest can cost.
import { FAR, MAX_PIECES } from '../../src/engine/constants';
import { CUT_OFF } from '../../src/puzzle/record';
import { assign, Lane, reducedCost, startAssignment } from '../gather/assignment';
import { reserve, reserveLasting, Span } from '../memory';
import { clear } from '../platform';

const MAX_FRONTIER = 64;
const SETS_PER_CALL = 4096;

// A frontier entry is `reduced cost << CELL_BITS | cell`, so that the least entry is the cheapest cell.
const CELL_BITS = 16;
const CELL_MASK = (1 << CELL_BITS) - 1;

// These have a level for each number of cells placed. They stand in for a call stack, so that the search can be paused.
const placed = reserveLasting<i32>(MAX_PIECES);
const costs = reserveLasting<i32>(MAX_PIECES + 1);
const prices = reserveLasting<Lane>((MAX_PIECES + 1) * MAX_PIECES);
const assignments = reserveLasting<Lane>((MAX_PIECES + 1) * MAX_PIECES);
const frontiers = reserveLasting<i32>((MAX_PIECES + 1) * MAX_FRONTIER);
/** The entries of the frontier that are still to be tried. */
const frontierSizes = reserveLasting<i32>(MAX_PIECES + 1);
/** A bit for each side of the last cell placed, where that added a cell to the frontier. */
const openedSides = reserveLasting<i32>(MAX_PIECES + 1);
const bestGoals = reserveLasting<i32>(MAX_PIECES);

let pieceCount = 0;
let stride = 0;
/** For each cell, its distance to each piece. */
let distances = changetype<Span<Lane>>(0);
let isFree = changetype<Span<bool>>(0);
let bestCost = 0;
let placedCount = 0;

export function beginPlacement(count: i32, floorStride: i32, cellCount: i32): void {
  pieceCount = count;
  stride = floorStride;
  bestCost = FAR;
  distances = reserve<Lane>(cellCount * MAX_PIECES);
  clear(distances, 0, cellCount * MAX_PIECES);
  isFree = reserve<bool>(cellCount);
  clear(isFree, 0, cellCount);
}

/** Gives a piece its distance to each of the cells, or CUT_OFF. The pieces must all reach each other. */
export function loadPiece(piece: i32, cells: Span<i32>, lengths: Span<i32>, count: i32): void {
  for (let index = 0; index < count; index++) {
    distances[cells[index] * MAX_PIECES + piece] = <Lane>lengths[index];
    isFree[cells[index]] = lengths[index] !== CUT_OFF;
  }
}

/** Begins on the placements that cover `anchor` and no earlier anchor. `total` is its distance to all the pieces. */
export function placeAnchor(anchor: i32, total: i32): void {
  isFree[anchor] = false;
  startAssignment(distances, anchor, prices, assignments, pieceCount);
  costs[0] = total;
  placedCount = place(anchor, 0, 0);
}

/** Tries more of them, for a millisecond or less. Returns false once there are none left. */
export function growPlacements(): bool {
  for (let sets = 0; placedCount > 0 && sets < SETS_PER_CALL; sets++) placedCount = grow(placedCount);
  return placedCount > 0;
}

/** The cost of the best placement so far. There is one after the first call of `growPlacements`. */
export function placementCost(): i32 {
  return bestCost;
}

/** The cell for a piece in the best placement. */
export function goalOf(piece: i32): i32 {
  return bestGoals[piece];
}

/** Whether a set may grow into a better placement, if no cell of its frontier has a reduced cost below `least`. */
function mayImprove(size: i32, least: i32): bool {
  // No cell costs less than its reduced cost, which falls by at most 1 with each move past the frontier.
  const missing = pieceCount - size;
  return costs[size] + missing * least - ((missing * (missing - 1)) >> 1) < bestCost;
}

/** Goes on from a set with the cheapest cell of its frontier, or else back. Returns the size of the set to grow next. */
function grow(size: i32): i32 {
  const first = size * MAX_FRONTIER;
  for (const last = first + frontierSizes[size] - 1; last >= first; ) {
    const cheapest = inline.always(takeLeast(first, last));
    if (!inline.always(mayImprove(size, cheapest >> CELL_BITS))) break;
    frontiers[last] = inline.always(entryOf(cheapest & CELL_MASK, size));
    if (frontiers[last] > cheapest) continue;
    frontierSizes[size]--;
    return place(cheapest & CELL_MASK, cheapest >> CELL_BITS, size);
  }
  for (let sides = openedSides[size]; sides !== 0; sides &= sides - 1)
    isFree[inline.always(neighbour(placed[size - 1], ctz(sides)))] = true;
  return size - 1;
}

/** Adds the cheapest cell, whose reduced cost is `least`, to the `size` cells so far. Returns the same as `grow`. */
function place(cell: i32, least: i32, size: i32): i32 {
  const next = size + 1;
  placed[size] = cell;
  costs[next] = costs[size] + assign(distances, placed, size, prices, assignments, pieceCount);
  if (!inline.always(mayImprove(next, least - 1))) return size;
  if (next === pieceCount) {
    keepBest();
    return size;
  }

  // The new frontier has the cells that the last one has not tried, and the free cells beside this one.
  // Prices only fall, so an old entry is still a lower bound. Most never need a new one.
  const frontier = frontiers;
  const first = next * MAX_FRONTIER;
  let end = first + frontierSizes[size];
  for (let entry = first; entry < end; entry++) frontier[entry] = frontier[entry - MAX_FRONTIER];
  let sides = 0;
  for (let side = 0; side < 4; side++) {
    const near = inline.always(neighbour(cell, side));
    if (!isFree[near]) continue;
    isFree[near] = false;
    sides |= 1 << side;
    frontier[end++] = inline.always(entryOf(near, next));
  }
  frontierSizes[next] = end - first;
  openedSides[next] = sides;
  return next;
}

function keepBest(): void {
  bestCost = costs[pieceCount];
  for (let piece = 0; piece < pieceCount; piece++)
    bestGoals[piece] = placed[assignments[pieceCount * MAX_PIECES + piece]];
}

function neighbour(cell: i32, side: i32): i32 {
  const step = side & 2 ? stride : 1;
  return side & 1 ? cell + step : cell - step;
}

function entryOf(cell: i32, size: i32): i32 {
  return (inline.always(reducedCost(distances, cell, prices, size, pieceCount)) << CELL_BITS) | cell;
}

/** Returns the least entry from `first` to `last`, and leaves the others before `last`. */
function takeLeast(first: i32, last: i32): i32 {
  const entries = frontiers;
  let least = entries[last];
  for (let index = first; index < last; index++) {
    const other = entries[index];
    entries[index] = max(least, other);
    least = min(least, other);
  }
  return least;
}
