// Distances between the points of a small room with costs, by the fast sweeping method.
//
// Each cell has a label, which is a vector with the cost of the way to it from each point. A row takes what the row
// before it offers, and spreads that to both sides. The rows are swept down and up until nothing changes:
//
//   point     0    1    2   …
//   beside [  7 | 12 | 255 | … ]   + 2, the cost of this cell
//   own    [ 11 |  9 | 255 | … ]
//   least  [  9 |  9 | 255 | … ]   255: not reached, or too far for a byte
//
// A byte serves most rooms, and all the points then fit one vector. Otherwise eight points at a time get 16 bits.
import { costsIndex, floorIndex, heightOf, SMALL_HEIGHT, widthOf } from '../../src/puzzle/record';
import { Span } from '../memory';
import { clearRow, MATRIX_SIDE } from './matrix';
import { sweepDistances } from './sweep';

const STRIDE = 32;
const CELLS = STRIDE * (SMALL_HEIGHT + 2);

@unmanaged
class Cell {
  label: v128 = i8x16.splat(0);
  /** The cell's cost in every lane. A wall's fills the lane. */
  price: v128 = i8x16.splat(0);

  @inline
  after(count: i32): Cell {
    return changetype<Cell>(changetype<usize>(this) + count * offsetof<Cell>());
  }
}

/** Two grids. The second is for the points from the ninth on, where they take 16 bits. */
const grids = changetype<Cell>(memory.data(2 * CELLS * offsetof<Cell>(), 64));
let hasWideLabels = false;

/** As `sweepDistances`, for a record with costs. */
export function sweepCosts(room: Span<i32>, points: Span<u16>, pointCount: i32, matrix: Span<u16>): bool {
  hasWideLabels = false;
  settle<u8>(room, grids, points, pointCount);
  if (writeDistances(points, pointCount, matrix) < i32(u8.MAX_VALUE)) return true;

  if (!sweepDistances(room, points, pointCount, matrix)) return false;
  hasWideLabels = true;
  for (let first = 0; first < pointCount; first += 8)
    settle<u16>(room, grids.after((first >> 3) * CELLS), points.from(first), min(pointCount - first, 8));
  writeDistances(points, pointCount, matrix);
  return true;
}

/** After `sweepCosts`: the cost of the way from a point to a floor cell. It is exact if some point is no nearer. */
export function costFrom(point: i32, cell: i32): i32 {
  if (!hasWideLabels) return changetype<Span<u8>>(grids.after(cell))[point];
  return changetype<Span<u16>>(grids.after((point >> 3) * CELLS + cell))[point & 7];
}

/** Returns the longest. */
function writeDistances(points: Span<u16>, pointCount: i32, matrix: Span<u16>): i32 {
  let longest = 0;
  for (let to = 0; to < pointCount; to++) {
    const distances = matrix.from(to * MATRIX_SIDE);
    clearRow(matrix, to);
    for (let from = 0; from < to; from++) {
      const distance = inline.always(costFrom(from, points[to]));
      distances[from] = u16(distance);
      longest = max(longest, distance);
    }
  }
  return longest;
}

function settle<Lane>(room: Span<i32>, grid: Cell, sources: Span<u16>, sourceCount: i32): void {
  const width = widthOf(room, 0);
  const height = heightOf(room, 0);
  layOut<Lane>(room, grid, width, height);
  // A bit for each row that has changed in this sweep, and for each that changed in the last.
  let changed: u64 = 0;
  for (let lane = 0; lane < sourceCount; lane++) {
    changetype<Span<Lane>>(grid.after(sources[lane]))[lane] = <Lane>0;
    changed |= u64(1) << (sources[lane] >> 5);
  }
  for (let rows = changed; rows !== 0; rows &= rows - 1)
    spread<Lane>(grid.after(i32(ctz(rows)) * STRIDE), width);

  for (let step = 1, pending = changed; pending !== 0; step = -step) {
    for (let y = step > 0 ? 2 : height - 1; y >= 1 && y <= height; y += step) {
      const row = grid.after(y * STRIDE);
      const isOffered = (((pending | changed) >> (y - step)) & 1) !== 0;
      if (!isOffered || !take<Lane>(row, row.after(-step * STRIDE), width)) continue;
      spread<Lane>(row, width);
      changed |= u64(1) << y;
    }
    pending = changed;
    changed = 0;
  }
}

function layOut<Lane>(room: Span<i32>, grid: Cell, width: i32, height: i32): void {
  const extraCosts = room.from(costsIndex(room, 0)).as<u8>();
  for (let y = 1; y <= height; y++) {
    let walls = ~room[floorIndex(0) + y];
    for (let cell = y * STRIDE, end = cell + width; cell < end; cell++, walls >>= 1) {
      grid.after(cell).label = i8x16.splat(-1);
      grid.after(cell).price = v128.splat<Lane>(<Lane>((1 + extraCosts[cell]) | -(walls & 1)));
    }
  }
}

/** Offers each cell of a row the label of the cell above or below it. Returns whether any gained. */
function take<Lane>(cell: Cell, other: Cell, width: i32): bool {
  let gains = i8x16.splat(0);
  for (const end = cell.after(width); cell !== end; cell = cell.after(1), other = other.after(1)) {
    const old = cell.label;
    gains = v128.or(gains, v128.xor(old, relax<Lane>(cell, old, other.label)));
  }
  return v128.any_true(gains);
}

/** Each cell waits for the one before it, so the row is gone through from both ends at once. */
function spread<Lane>(left: Cell, width: i32): void {
  let fromLeft = i8x16.splat(-1);
  let fromRight = fromLeft;
  const end = left.after(width);
  for (let right = end.after(-1); left !== end; left = left.after(1), right = right.after(-1)) {
    fromLeft = relax<Lane>(left, left.label, fromLeft);
    fromRight = relax<Lane>(right, right.label, fromRight);
  }
}

/** Returns the cell's new label. */
function relax<Lane>(cell: Cell, old: v128, offer: v128): v128 {
  const label = v128.min<Lane>(old, v128.add_sat<Lane>(offer, cell.price));
  cell.label = label;
  return label;
}
