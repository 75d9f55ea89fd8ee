// Maps for the library: as plain grids, and prepared for many queries.
import { chooseEngine } from '../engine/choose.js';
import { errorOf, failureOf } from '../input/items.js';
import { readAnyMap } from '../input/maps/any-map.js';
import { CellGrid } from '../input/maps/cell-grid.js';
import { checkMapOptions, costsOf, FloorValues, type MapOptions, WALL } from '../input/maps/floor-values.js';
import { readMovingAiMap } from '../input/maps/moving-ai.js';
import { handleFor, preparedFloorOf, readFloor, readGrid } from '../input/objects/floor.js';
import { checkKeys, MAP_GRID } from '../input/objects/keys.js';
import type { MapFloor } from '../input/reading.js';
import { namedTiles } from '../input/rows/legend.js';
import { readOwnRules } from '../input/rules/given.js';
import { UNIT_COST } from '../puzzle/costs.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { isRows, unpackFloor } from '../puzzle/floor.js';
import type { Grid, PreparedMap } from '../puzzle/types.js';
import type { Fields } from '../puzzle/values.js';
import { checkOptions } from './options.js';
import { bytesOf, isText } from './text-batcher.js';

export function parseGrid(input: unknown): Grid {
  return unpackFloor(
    withPlace(() => readMovingAiMap(bytesOf(input), namedTiles('map'), chooseEngine('auto'))),
  );
}

export function prepare(input: unknown, given: unknown): PreparedMap {
  const { floor, weights, legend } = checkOptions<MapOptions>(given, 'prepareMap', [
    'floor',
    'weights',
    'legend',
  ]);
  const options: MapOptions = {
    floor: floor === undefined ? undefined : readFloorValues(floor),
    weights,
    legend,
  };
  if (legend !== undefined && !isText(input))
    throw new InputError(`legend applies to a map that is text or bytes, not ${quote(input)}`);
  checkMapOptions(options);
  const map = isText(input)
    ? withPlace(() => readAnyMap({ bytes: bytesOf(input) }, chooseEngine('auto'), options))
    : floorOfObject(input, options);
  map.isPrepared = true;
  return handleFor(map);
}

function readFloorValues(given: unknown): FloorValues {
  const isValue = (value: unknown): boolean => typeof value === 'string' || Number.isInteger(value);
  if (Array.isArray(given) && given.length > 0 && Array.from(given).every(isValue))
    return new FloorValues(given);
  throw new InputError(`floor must be an array of one or more whole numbers or strings, not ${quote(given)}`);
}

function floorOfObject(fields: unknown, options: MapOptions): MapFloor {
  if (!isRecord(fields))
    throw new InputError(
      `a map must be text, bytes, or an object such as { walls: rows }, not ${quote(fields)}`,
    );
  const prepared = preparedFloorOf(fields, 'clean');
  if (prepared && (options.floor || options.weights))
    throw new InputError(
      `${options.floor ? 'floor' : 'weights'} does not apply to a map that is prepared already`,
    );
  if (prepared) checkKeys(fields, MAP_GRID);
  const floor = prepared ?? packObject(fields, options);
  const rules = readOwnRules(fields.rules, floor);
  if (options.weights && rules?.costs)
    throw new InputError('rules.costs cannot stand beside weights, which are costs too');
  return rules ? { ...floor, rules: { ...floor.rules, ...rules } } : floor;
}

function packObject(fields: Fields, options: MapOptions): MapFloor {
  const { floor, weights = false } = options;
  const size = readGrid(fields, 'clean');
  const { width, height, walls } = size;
  checkKeys(fields, MAP_GRID, walls ? undefined : size);
  if (weights && !walls) throw new InputError('weights needs the numbers under "walls"');
  if (!walls || !(floor || weights)) return readFloor(size);

  const grid = new CellGrid();
  grid.rows = Array.from({ length: height }, (_, y) =>
    isRows(walls) ? grid.encode(walls[y]) : grid.encode(walls, y * width, width),
  );
  if (!floor?.areNumbers) return grid.toFloor(costsOf(grid.values, options), weights);
  // As in any room's walls, text is refused, a missing entry is 0, and a fraction may be a wall.
  readFloor(size);
  return grid.toFloor(
    grid.values.map((entry) => (floor.has(Number(entry)) ? UNIT_COST : WALL)),
    false,
  );
}

function withPlace(read: () => MapFloor): MapFloor {
  try {
    return read();
  } catch (error) {
    throw errorOf(failureOf(error));
  }
}
