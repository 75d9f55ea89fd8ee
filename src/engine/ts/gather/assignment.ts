// The Hungarian method of assembly/gather/assignment.ts, which describes these, in whole numbers and a piece at a time.
// `row | piece` and `| 0` spare the checks for overflow.
import { lesser, lowestBit } from '../../../puzzle/bits.js';
import { MAX_PIECES } from '../../constants.js';

const NONE = -1;
const FAR = 1 << 14;
const scratchCosts = /* @__PURE__ */ new Int32Array(MAX_PIECES);
const scratchGivers = /* @__PURE__ */ new Int32Array(MAX_PIECES);

export function startAssignment(
  distances: Int32Array,
  anchor: number,
  prices: Int32Array,
  assignments: Int32Array,
): void {
  prices.set(distances.subarray(anchor * MAX_PIECES, (anchor + 1) * MAX_PIECES));
  assignments.fill(NONE, 0, MAX_PIECES);
}

export function reducedCost(
  distances: Int32Array,
  cell: number,
  prices: Int32Array,
  level: number,
  pieceCount: number,
): number {
  const row = cell * MAX_PIECES;
  const first = level * MAX_PIECES;
  let least = FAR;
  for (let piece = 0; piece < pieceCount; piece++)
    least = lesser(least, (distances[row | piece] - prices[first | piece]) | 0);
  return least;
}

export function assign(
  distances: Int32Array,
  placed: Int32Array,
  level: number,
  prices: Int32Array,
  cellOf: Int32Array,
  pieceCount: number,
): number {
  // Read before the loops, so that V8 sees in time that they are constant.
  const pathCosts = scratchCosts;
  const takesOverFrom = scratchGivers;
  const before = level * MAX_PIECES;
  const after = before + MAX_PIECES;
  for (let piece = 0; piece < pieceCount; piece++) {
    cellOf[after | piece] = cellOf[before | piece];
    pathCosts[piece] = FAR;
  }

  let unsettled = (1 << pieceCount) - 1;
  let cheapest = NONE;
  let least = 0;
  do {
    // A busy piece passes its cell on to another.
    const giver = cheapest;
    const row = placed[giver === NONE ? level : cellOf[before | giver]] * MAX_PIECES;
    const base = giver === NONE ? 0 : least - distances[row | giver] + prices[before | giver];
    least = FAR;
    for (let rest = unsettled; rest !== 0; rest &= rest - 1) {
      const piece = lowestBit(rest);
      const through = (base + distances[row | piece] - prices[before | piece]) | 0;
      if (through < pathCosts[piece]) {
        pathCosts[piece] = through;
        takesOverFrom[piece] = giver;
      }
      if (pathCosts[piece] < least || (pathCosts[piece] === least && cellOf[before | piece] === NONE)) {
        least = pathCosts[piece];
        cheapest = piece;
      }
    }
    unsettled ^= 1 << cheapest;
  } while (cellOf[before | cheapest] !== NONE);

  for (let piece = 0; piece < pieceCount; piece++)
    prices[after | piece] = prices[before | piece] + Math.min(pathCosts[piece] - least, 0);
  let piece = cheapest;
  for (; takesOverFrom[piece] !== NONE; piece = takesOverFrom[piece])
    cellOf[after | piece] = cellOf[after | takesOverFrom[piece]];
  cellOf[after | piece] = level;
  return least;
}
