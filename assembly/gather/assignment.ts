// The Hungarian method for portable/placement.ts, with one piece in each 8-bit lane of a vector.
//
// Each level has a vector of prices, and one with the level at which each piece's cell was placed. Distances and prices
// wrap round, but a placed cell is within 15 moves of the anchor, so their differences fit however large the board is.
import { MAX_PIECES } from '../../src/engine/constants';
import { Span } from '../memory';

export type Lane = i8;

const NONE: i8 = -1;
/** Keeps the spare lanes costlier than any real piece, without overflowing them. */
const SPARE_PRICE: i8 = -64;
/** The distances of the cell that was placed at each level. A copy saves a load in the innermost loop. */
const rows = changetype<Span<v128>>(memory.data(16 * MAX_PIECES, 16));
const givers = changetype<Span<i8>>(memory.data(16, 16));

/** Fills level 0. Each piece starts at the price of its way to the anchor, which makes the early bounds far tighter. */
export function startAssignment(
  distances: Span<Lane>,
  anchor: i32,
  prices: Span<Lane>,
  assignments: Span<Lane>,
  pieceCount: i32,
): void {
  const isSpare = i8x16.ge_s(laneNumbers(), i8x16.splat(i8(pieceCount)));
  prices.as<v128>()[0] = v128.bitselect(i8x16.splat(SPARE_PRICE), distances.as<v128>()[anchor], isSpare);
  assignments.as<v128>()[0] = i8x16.splat(NONE);
}

/** The least that a cell can add, at the prices of a level. */
export function reducedCost(
  distances: Span<Lane>,
  cell: i32,
  prices: Span<Lane>,
  level: i32,
  _pieceCount: i32,
): i32 {
  const least = inline.always(leastLane(i8x16.sub(distances.as<v128>()[cell], prices.as<v128>()[level])));
  return i8x16.extract_lane_s(least, 0);
}

/** Finds the cheapest way to give `placed[level]` a piece too. Fills the next level, and returns what it adds. */
export function assign(
  distances: Span<Lane>,
  placed: Span<i32>,
  level: i32,
  allPrices: Span<Lane>,
  assignments: Span<Lane>,
  _pieceCount: i32,
): i32 {
  const ownRow = distances.as<v128>()[placed[level]];
  rows[level] = ownRow;
  const prices = allPrices.as<v128>()[level];
  const before = assignments.as<v128>()[level];
  const cellOf = assignments.from((level + 1) * MAX_PIECES);
  cellOf.as<v128>()[0] = before;
  const idlePieces = i8x16.bitmask(before);

  // Dijkstra's method over the pieces: a busy piece passes its cell on to another.
  let pathCosts = i8x16.sub(ownRow, prices);
  let takesOverFrom = i8x16.splat(NONE);
  let settled = i8x16.splat(0);
  while (true) {
    const unsettled = v128.bitselect(i8x16.splat(i8.MAX_VALUE), pathCosts, settled);
    const least = inline.always(leastLane(unsettled));
    const cheapestPieces = i8x16.bitmask(i8x16.eq(unsettled, least));
    if (cheapestPieces & idlePieces) {
      givers.as<v128>()[0] = takesOverFrom;
      let piece = ctz(cheapestPieces & idlePieces);
      for (; givers[piece] !== NONE; piece = givers[piece]) cellOf[piece] = cellOf[givers[piece]];
      cellOf[piece] = i8(level);
      allPrices.as<v128>()[level + 1] = i8x16.add(prices, v128.and(settled, i8x16.sub(pathCosts, least)));
      return i8x16.extract_lane_s(least, 0);
    }
    const busy = ctz(cheapestPieces);
    const busyLane = i8x16.splat(i8(busy));
    const row = i8x16.sub(rows[cellOf[busy]], prices);
    const throughBusy = i8x16.add(least, i8x16.sub(row, i8x16.swizzle(row, busyLane)));
    takesOverFrom = v128.bitselect(busyLane, takesOverFrom, i8x16.lt_s(throughBusy, pathCosts));
    pathCosts = i8x16.min_s(pathCosts, throughBusy);
    settled = v128.or(settled, i8x16.eq(laneNumbers(), busyLane));
  }
}

function laneNumbers(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** The least of the 16 lanes, in every lane. */
function leastLane(lanes: v128): v128 {
  lanes = i8x16.min_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  lanes = i8x16.min_s(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2));
  lanes = i8x16.min_s(lanes, i32x4.shr_u(lanes, 16));
  lanes = i8x16.min_s(lanes, i16x8.shr_u(lanes, 8));
  return i8x16.splat(i8x16.extract_lane_s(lanes, 0));
}
