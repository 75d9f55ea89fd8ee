// The distances to many goals at once, by the fast sweeping method: Bellman-Ford, in the order of the rows.
//
// Each cell has a vector with its distance to each goal. A row takes what the row before it offers, and then
// spreads that to the right and back to the left. The rows are swept down and up until nothing changes:
//
//   goal       a    b    c    d
//   beside   [  7 | 12 |  ∞ |  3 ]   + 2, the price of moving there
//   own      [ 11 |  9 |  ∞ |  ∞ ]
//   least    [  9 |  9 |  ∞ |  5 ]
//
// A forbidden move has an infinite price, so one loop serves costs, arrows and diagonals. It needs a sweep for each
// time that a way turns between up and down. On a winding floor it gives up, and Dijkstra's search takes over.
import {
  DOWN,
  DOWN_LEFT,
  DOWN_RIGHT,
  FAR,
  LEFT,
  RIGHT,
  STRAIGHT_DIRECTIONS,
  UP,
  UP_LEFT,
  UP_RIGHT,
} from '../../src/engine/constants';
import { cellCount, stride } from '../distances/floor';
import { reserve, Span } from '../memory';
import {
  barriers,
  canEnter,
  changes,
  directionCount,
  entriesOf,
  factorOf,
  priceOf,
  weights,
  width,
} from './move-table';

/** One sweep costs about this share of one of Dijkstra's searches. */
const SWEEPS_PER_SEARCH = 10;
// What a row has yet to do.
const SPREAD: u8 = 1;
const OFFER_DOWN: u8 = 2;
const OFFER_UP: u8 = 4;

let labels = changetype<Span<v128>>(0);
/** For each direction, the price of entering each cell. */
let prices: usize = 0;
let duties = changetype<Span<u8>>(0);

/** `Lane` is u16 or u32, and must hold every distance. Returns how many lists it measured before it gave up. */
export function sweepTo<Lane>(
  goals: Span<i32>,
  firstGoals: Span<i32>,
  listCount: i32,
  origins: Span<i32>,
  originCount: i32,
  lengths: Span<i32>,
): i32 {
  const lanes = 16 / i32(sizeof<Lane>());
  // Diagonal moves look one place beyond the borders.
  labels = reserve<v128>(cellCount + 2).from(1);
  duties = reserve<u8>(cellCount / stride);
  tabulatePrices<Lane>();
  for (let first = 0; first < listCount; first += lanes) {
    const laneCount = min(lanes, listCount - first);
    // Every byte is the top byte of infinity, which makes a lane at least that.
    memory.fill(
      labels.address(-1),
      u8(infinity<Lane>() >> (8 * i32(sizeof<Lane>()) - 8)),
      16 * (cellCount + 2),
    );
    duties.clear(cellCount / stride);
    for (let lane = 0; lane < laneCount; lane++) {
      for (let goal = firstGoals[first + lane]; goal < firstGoals[first + lane + 1]; goal++)
        seed<Lane>(goals[goal], lane);
    }
    if (!settle<Lane>(SWEEPS_PER_SEARCH * lanes)) return first;
    for (let origin = 0; origin < originCount; origin++) {
      const label = labels.from(origins[origin]).as<Lane>();
      for (let lane = 0; lane < laneCount; lane++) {
        const length = i32(label[lane]);
        lengths[(first + lane) * originCount + origin] = length >= infinity<Lane>() ? FAR : length;
      }
    }
  }
  return listCount;
}

function infinity<Lane>(): i32 {
  return sizeof<Lane>() === 2 ? 0xffff : FAR;
}

function pricesOf<Lane>(direction: i32): Span<Lane> {
  return changetype<Span<Lane>>(prices).from(direction * cellCount);
}

function tabulatePrices<Lane>(): void {
  const lanes = 16 / i32(sizeof<Lane>());
  const laneBits = sizeof<Lane>() === 2 ? i16x8(1, 2, 4, 8, 16, 32, 64, 128) : i32x4(1, 2, 4, 8);
  const forbidden = v128.splat<Lane>(<Lane>infinity<Lane>());
  prices = reserve<Lane>(directionCount * cellCount + 1).address(0);
  pricesOf<Lane>(directionCount)[0] = <Lane>infinity<Lane>();
  for (let direction = 0; direction < directionCount; direction++) {
    const entries = entriesOf(direction);
    const factor = v128.splat<Lane>(<Lane>factorOf(direction));
    const row = pricesOf<Lane>(direction);
    for (let cell = 0; cell < cellCount; cell += lanes) {
      const bits = v128.splat<Lane>(<Lane>((entries[cell >> 5] & ~barriers[cell >> 5]) >> cell));
      let weight = v128.load(weights.address(cell));
      if (sizeof<Lane>() === 2) weight = i16x8.narrow_i32x4_u(weight, v128.load(weights.address(cell), 16));
      const isOpen = v128.eq<Lane>(v128.and(bits, laneBits), laneBits);
      v128.store(row.address(cell), v128.bitselect(v128.mul<Lane>(weight, factor), forbidden, isOpen));
    }
  }
}

/** A goal may be a barrier, which the sweeps never enter. So the moves onto it are made here. */
function seed<Lane>(goal: i32, lane: i32): void {
  lower<Lane>(goal, lane, 0);
  for (let direction = 0; direction < directionCount; direction++) {
    if (canEnter(goal, direction)) lower<Lane>(goal - changes[direction], lane, priceOf(goal, direction));
  }
}

function lower<Lane>(cell: i32, lane: i32, length: i32): void {
  const label = labels.from(cell).as<Lane>();
  label[lane] = <Lane>min(i32(label[lane]), length);
  duties[cell / stride] = SPREAD;
}

/** Returns false if the rows have been taken more than so many times each. */
function settle<Lane>(maxSweeps: i32): bool {
  const height = cellCount / stride - 2;
  for (let rowsLeft = maxSweeps * height; rowsLeft > 0; ) {
    const rowsBefore = rowsLeft;
    for (let y = 1; y <= height; y++) rowsLeft -= updateRow<Lane>(y, y - 1, OFFER_DOWN);
    for (let y = height; y >= 1; y--) rowsLeft -= updateRow<Lane>(y, y + 1, OFFER_UP);
    if (rowsLeft === rowsBefore) return true;
  }
  return false;
}

/** Returns 1 if there was anything to do. */
function updateRow<Lane>(y: i32, besideY: i32, offer: u8): i32 {
  const mustSpread = (duties[y] & SPREAD) !== 0;
  if (!mustSpread && !(duties[besideY] & offer)) return 0;
  duties[besideY] &= ~offer;
  const first = y * stride;
  const beside = besideY * stride;
  const isAbove = besideY < y;
  let hasChanged = take<Lane>(first, beside, isAbove ? UP : DOWN);
  if (directionCount > STRAIGHT_DIRECTIONS) {
    if (take<Lane>(first, beside - 1, isAbove ? UP_LEFT : DOWN_LEFT)) hasChanged = true;
    if (take<Lane>(first, beside + 1, isAbove ? UP_RIGHT : DOWN_RIGHT)) hasChanged = true;
  }
  if (!hasChanged && !mustSpread) return 1;
  spread<Lane>(first);
  duties[y] = OFFER_DOWN | OFFER_UP;
  return 1;
}

// These loops take several cells at a time. They may run past the end of a row, where every move is forbidden.

/** Offers the row from `first` on a move to each of the cells from `beside` on. Returns whether any gained. */
function take<Lane>(first: i32, beside: i32, direction: i32): bool {
  let others = labels.address(beside);
  let price = pricesOf<Lane>(direction).address(beside);
  let gains = i32x4.splat(0);
  for (let own = labels.address(first), end = own + 16 * width; own < end; own += 64) {
    gains = v128.or(gains, inline.always(takeOne<Lane>(own, others, price, 0)));
    gains = v128.or(gains, inline.always(takeOne<Lane>(own, others, price, 1)));
    gains = v128.or(gains, inline.always(takeOne<Lane>(own, others, price, 2)));
    gains = v128.or(gains, inline.always(takeOne<Lane>(own, others, price, 3)));
    others += 64;
    price += 4 * sizeof<Lane>();
  }
  return v128.any_true(gains);
}

/** The same for the cell at one `place` from these addresses on. Returns the bits that changed. */
function takeOne<Lane>(own: usize, others: usize, price: usize, place: usize): v128 {
  const before = v128.load(own + 16 * place);
  const other = v128.load(others + 16 * place);
  return v128.xor(
    before,
    inline.always(relax<Lane>(own + 16 * place, other, price + sizeof<Lane>() * place)),
  );
}

/** Goes along a row and back, and offers each cell a move to the one that came before it. */
function spread<Lane>(first: i32): void {
  const start = labels.address(first);
  let own = start;
  let price = pricesOf<Lane>(LEFT).address(first);
  let label = v128.load(own);
  for (const end = own + 16 * (width - 1); own < end; own += 32, price += 2 * sizeof<Lane>()) {
    label = inline.always(relax<Lane>(own + 16, label, price));
    label = inline.always(relax<Lane>(own + 32, label, price + sizeof<Lane>()));
  }
  for (price += (RIGHT - LEFT) * cellCount * sizeof<Lane>(); own > start; ) {
    own -= 32;
    price -= 2 * sizeof<Lane>();
    label = inline.always(relax<Lane>(own + 16, label, price + 2 * sizeof<Lane>()));
    label = inline.always(relax<Lane>(own, label, price + sizeof<Lane>()));
  }
}

/** Offers the label at `own` another, plus the price at an address. Returns what the label becomes. */
function relax<Lane>(own: usize, other: v128, price: usize): v128 {
  const prices = v128.load_splat<Lane>(price);
  const offer = sizeof<Lane>() === 2 ? i16x8.add_sat_u(other, prices) : i32x4.add(other, prices);
  const label = v128.min<Lane>(v128.load(own), offer);
  v128.store(own, label);
  return label;
}
