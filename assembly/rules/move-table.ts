// The loaded move table, which stays for as long as the floor does. src/engine/rules.ts describes it.
import { acrossOf, downOf, STRAIGHT_DIRECTIONS, TOO_LONG } from '../../src/engine/constants';
import { cellCount, hasBit, stride } from '../distances/floor';
import { keepReserved, reserve, Span } from '../memory';

export let directionCount = 0;
export let longestWay = 0;
export let width = 0;
/** The cost of each cell, in units. */
export let weights = changetype<Span<i32>>(0);
export let barriers = changetype<Span<u32>>(0);
/** What a move in each direction adds to a cell. */
export const changes = changetype<Span<i32>>(memory.data(4 * 8));

let entries = changetype<Span<u32>>(0);
let leastWeight = 0;
let straightFactor = 0;
let diagonalFactor = 0;

/** `costs` is turned into the weights. If `unit` is 0, it is blank, and every weight is 1. */
export function loadMoves(
  floorWidth: i32,
  directions: i32,
  entryBits: Span<u32>,
  costs: Span<i32>,
  unit: i32,
  straight: i32,
  diagonal: i32,
  lightest: i32,
  longest: i32,
): void {
  width = floorWidth;
  directionCount = directions;
  entries = entryBits;
  weights = costs;
  straightFactor = straight;
  diagonalFactor = diagonal;
  leastWeight = lightest;
  longestWay = longest;
  for (let direction = 0; direction < directions; direction++)
    changes[direction] = acrossOf(direction) + stride * downOf(direction);
  divideWeights(unit);
  barriers = reserve<u32>(cellCount >> 5);
  barriers.clear(cellCount >> 5);
  keepReserved();
}

/** A cost has at most 20 bits, and is a multiple of the unit, so the quotient of floats is exact. */
function divideWeights(unit: i32): void {
  const divisor = f32x4.splat(f32(unit));
  // A whole number that is added to 2²³ stands in the low bits of the sum. That is quicker than truncating.
  const twoTo23 = f32x4.splat(f32(1 << 23));
  const end = weights.from(cellCount).as<v128>();
  for (let four = weights.as<v128>(); four !== end; four = four.from(1)) {
    const quotients = f32x4.div(f32x4.convert_i32x4_s(four[0]), divisor);
    four[0] = unit === 0 ? i32x4.splat(1) : v128.xor(f32x4.add(quotients, twoTo23), twoTo23);
  }
}

export function setBarriers(cells: Span<i32>, count: i32): void {
  barriers.clear(cellCount >> 5);
  for (let index = 0; index < count; index++) barriers[cells[index] >> 5] |= 1 << cells[index];
}

export function entriesOf(direction: i32): Span<u32> {
  return entries.from(direction * (cellCount >> 5));
}

export function canEnter(cell: i32, direction: i32): bool {
  return inline.always(hasBit(inline.always(entriesOf(direction)), cell));
}

export function factorOf(direction: i32): i32 {
  return direction < STRAIGHT_DIRECTIONS ? straightFactor : diagonalFactor;
}

export function priceOf(cell: i32, direction: i32): i32 {
  return min(weights[cell] * inline.always(factorOf(direction)), TOO_LONG);
}

/** What the way between two cells would cost on an open floor of the lightest cells. */
export function leastWay(one: i32, other: i32): i32 {
  const across = abs((one % stride) - (other % stride));
  const down = abs(one / stride - other / stride);
  const diagonals = directionCount > STRAIGHT_DIRECTIONS ? min(across, down) : 0;
  const factors = (across + down - 2 * diagonals) * straightFactor + diagonals * diagonalFactor;
  return i32(min(i64(leastWeight) * factors, TOO_LONG));
}
