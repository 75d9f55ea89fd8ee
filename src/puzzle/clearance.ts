// Where a robot with a radius can stand: the erosion of the floor by a disc.
//
// Each cell learns how far the nearest wall in its column is. That wall keeps the robot's centre off a stretch of
// the cell's row, and one pass each way marks all such stretches. So the time does not depend on the radius.
import { hasBit } from './bits.js';
import { cellAt, type Floor } from './floor.js';

/** A robot up to this radius fits in one cell. */
export const CELL_RADIUS = 0.5;

/** A prepared map is eroded once for as long as its queries keep to one radius. */
const lastOfMaps = /* @__PURE__ */ new WeakMap<Floor, { radius: number; eroded: Floor }>();

export function standingFloor(floor: Floor, radius = 0): Floor {
  if (radius <= CELL_RADIUS) return floor;
  const last = lastOfMaps.get(floor);
  if (last?.radius === radius) return last.eroded;
  const eroded = erode(floor, radius);
  if (floor.isPrepared) lastOfMaps.set(floor, { radius, eroded });
  return eroded;
}

/** Whether a disc on one cell overlaps the cell that is so many columns and rows away. Touching is no overlap. */
export function overlaps(radius: number, across: number, down: number): boolean {
  const gap = (offset: number): number => Math.max(Math.abs(offset) - CELL_RADIUS, 0);
  return gap(across) ** 2 + gap(down) ** 2 < radius ** 2;
}

function erode(floor: Floor, radius: number): Floor {
  const { width, height, stride, isPrepared } = floor;
  // For a wall so many rows away: how many cells it blocks in a row, from its own column to one side.
  const blockedBy = Uint8Array.from({ length: Math.ceil(radius) + 2 }, (_, down) => {
    let across = 0;
    while (overlaps(radius, across, down)) across++;
    return across;
  });
  const rowsToWall = measureColumns(floor, blockedBy.length - 1);
  const open = new Int32Array(floor.open.length);
  const isClear = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    const row = rowsToWall.subarray(y * width, (y + 1) * width);
    // Beyond each edge of the grid there is a wall.
    for (let x = 0, blocked = blockedBy[0]; x < width; x++) {
      blocked = Math.max(blocked - 1, blockedBy[row[x]]);
      isClear[x] = +(blocked === 0);
    }
    for (let x = width - 1, blocked = blockedBy[0], first = cellAt(stride, 0, y) >> 5; x >= 0; x--) {
      blocked = Math.max(blocked - 1, blockedBy[row[x]]);
      if (blocked === 0) open[first + (x >> 5)] |= isClear[x] << x;
    }
  }
  return { width, height, stride, open, isPrepared };
}

/** For each cell, the rows to the nearest wall or edge in its column, up to `limit`. */
function measureColumns({ width, height, stride, open }: Floor, limit: number): Uint8Array {
  const rows = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, cell = cellAt(stride, 0, y); x < width; x++, at++, cell++)
      if (hasBit(open, cell)) rows[at] = Math.min(y === 0 ? 1 : rows[at - width] + 1, limit);
  }
  for (let at = rows.length - 1; at >= 0; at--)
    rows[at] = Math.min(rows[at], at + width < rows.length ? rows[at + width] + 1 : 1);
  return rows;
}
