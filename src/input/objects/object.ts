// A puzzle as an object of walls and points, from a caller or from a line of JSON.
import { isRecord } from '../../puzzle/errors.js';
import { type Floor, floorWords, type WallGrid } from '../../puzzle/floor.js';
import { isSmallFloor } from '../../puzzle/record.js';
import type { Fields } from '../../puzzle/values.js';
import type { Builder } from '../builder.js';
import { preparedFloorOf, readFloor, readGrid } from './floor.js';
import { checkKeys, OBJECT_FORMS } from './keys.js';
import { readBoardPoints, readRoomPoints } from './points.js';

export function isPuzzleObject({ width, walls, map }: Fields): boolean {
  return (width ?? walls) !== undefined || isRecord(map);
}

/** Adds the puzzle to the builder, or throws. */
export function readObject(fields: Fields, builder: Builder, floors: GridCache, line = 0, id?: string): void {
  const { reading } = builder;
  const { kind } = reading;
  const prepared = preparedFloorOf(fields, kind);
  const floor = prepared ?? floorOf(readGrid(fields, kind), builder, floors);
  checkKeys(fields, OBJECT_FORMS[kind], prepared || fields.walls ? undefined : floor);
  const outline = kind === 'clean' ? readRoomPoints(fields, floor, reading) : readBoardPoints(fields, floor);
  const isInPlace = !prepared && isSmallFloor(floor.width, floor.height);
  builder.add(outline, line, id, isInPlace ? undefined : floor);
}

/** A small floor is packed straight into its record. */
function floorOf(grid: WallGrid, builder: Builder, floors: GridCache): Floor {
  if (!isSmallFloor(grid.width, grid.height)) return floors.floorOf(grid);
  const first = builder.reserveFloor(floorWords(grid.width, grid.height));
  return readFloor(grid, builder.words.subarray(first));
}

/** Large grids that follow each other with the same walls share one floor, which is packed once. */
export class GridCache {
  /** It is set whenever a floor is packed. */
  isNew = false;
  private last?: { grid: WallGrid; floor: Floor };

  floorOf(grid: WallGrid): Floor {
    const { width, height, walls } = grid;
    const { last } = this;
    if (last?.grid.width === width && last.grid.height === height && last.grid.walls === walls)
      return last.floor;
    this.last = { grid, floor: readFloor(grid) };
    this.isNew = true;
    return this.last.floor;
  }

  clear(): void {
    this.last = undefined;
  }
}
