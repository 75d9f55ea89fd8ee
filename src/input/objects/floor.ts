// The size and the walls of a puzzle that a caller gives as an object.
import { InputError, isRecord, quote } from '../../puzzle/errors.js';
import { type Floor, isRows, packFloor, type WallGrid } from '../../puzzle/floor.js';
import { checkLimits } from '../../puzzle/limits.js';
import type { PreparedMap, PuzzleKind, Walls } from '../../puzzle/types.js';
import { checkShape, type Fields } from '../../puzzle/values.js';
import type { MapFloor } from '../reading.js';

const preparedFloors = /* @__PURE__ */ new WeakMap<object, MapFloor>();

/** Its `map` is itself, so spreading it into a room does what passing `{ map }` does. */
export function handleFor(floor: MapFloor): PreparedMap {
  const size = { width: floor.width, height: floor.height };
  const handle = Object.assign(size, { map: size as PreparedMap });
  preparedFloors.set(handle, floor);
  return Object.freeze(handle);
}

/** The floor of a puzzle's `map`, if it has one. A `map` that is no object, such as a name, is the caller's own. */
export function preparedFloorOf(fields: Fields, kind: PuzzleKind): MapFloor | undefined {
  const { map } = fields;
  if (!isRecord(map)) return undefined;
  const floor = preparedFloors.get(map);
  if (!floor)
    throw new InputError(
      '"map" must come from prepareMap in this thread; a copy of a prepared map has no walls. Data of your own can go under another name, such as "meta"',
    );
  const { width = floor.width, height = floor.height, walls } = fields;
  if (walls !== undefined)
    throw new InputError('walls cannot stand beside a prepared map, which has its own');
  if (width !== floor.width || height !== floor.height) {
    throw new InputError(
      `the size is ${quote(width)} × ${quote(height)}, but the map is ${floor.width} × ${floor.height}`,
    );
  }
  checkLimits(kind, floor.width, floor.height, 0);
  return floor;
}

/** Checks the size and the shape of the walls, before anything is reserved for them. */
export function readGrid(fields: Fields, kind: PuzzleKind): WallGrid {
  const walls = fields.walls as Walls | undefined;
  if (Array.isArray(walls) && typeof walls[0] === 'string' && walls[0].length > 1)
    throw new InputError(`walls[0] must be a number, a boolean or an array of those, not ${quote(walls[0])}`);
  const rows = isRows(walls) ? walls : undefined;
  const { width = rows?.[0].length, height = rows?.length } = fields;
  const grid = { width: readSide(width, 'width'), height: readSide(height, 'height'), walls };
  checkLimits(kind, grid.width, grid.height, 0);
  if (walls !== undefined) checkShape(walls, 'walls', grid);
  return grid;
}

/** `open` may be given to hold the floor, if it is long enough. */
export function readFloor(grid: WallGrid, open?: Int32Array): Floor {
  const { walls = [] } = grid;
  if (isRows(walls)) for (let y = 0; y < walls.length; y++) checkEntries(walls[y], y);
  else checkEntries(walls);
  return packFloor(grid, open);
}

function readSide(value: unknown, name: string): number {
  if (Number.isInteger(value) && (value as number) >= 1) return value as number;
  const remedy = value === undefined ? '; it may be left out only where walls is an array of rows' : '';
  throw new InputError(`${name} must be a whole number from 1 up, not ${quote(value)}${remedy}`);
}

/** Strings such as "0" are truthy, and so would silently be walls. */
function checkEntries(entries: ArrayLike<unknown>, row?: number): void {
  for (let index = 0, count = ArrayBuffer.isView(entries) ? 0 : entries.length; index < count; index++) {
    const entry = entries[index];
    if (typeof entry === 'number' || typeof entry === 'boolean' || !entry) continue;
    const name = row === undefined ? `walls[${index}]` : `walls[${row}][${index}]`;
    throw new InputError(`${name} must be a number or a boolean, not ${quote(entry)}`);
  }
}
