// Maps for the library: as plain grids, and prepared for many queries.
import { chooseEngine } from '../engine/choose.js';
import { failureOf } from '../input/items.js';
import { readAnyMap } from '../input/maps/any-map.js';
import { FloorValues } from '../input/maps/floor-values.js';
import { readMovingAiMap } from '../input/maps/moving-ai.js';
import type { Fields } from '../input/objects/cells.js';
import { handleFor, preparedFloorOf, readFloor, readGrid } from '../input/objects/ground.js';
import { refuseMisplacedKey } from '../input/objects/keys.js';
import { namedTiles } from '../input/rows/legend.js';
import { readOwnRules } from '../input/rules/given.js';
import type { MapFloor } from '../input/rules/rule-set.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { type Floor, isRows, packFloor, unpackFloor } from '../puzzle/floor.js';
import type { Grid, PreparedMap } from '../puzzle/types.js';
import { bytesOf, isText, placed } from './batchers.js';
import { checkOptionNames } from './options.js';

export function parseGrid(input: unknown): Grid {
  return unpackFloor(
    withPlace(() => readMovingAiMap(bytesOf(input), namedTiles('map'), chooseEngine('auto'))),
  );
}

export function prepare(input: unknown, options: unknown = {}): PreparedMap {
  const { floor: given, legend } = checkOptionNames(options, 'prepareMap', ['floor', 'legend']);
  const values = given === undefined ? undefined : readFloorValues(given);
  if (legend !== undefined && !isText(input))
    throw new InputError(`legend applies to a map that is text or bytes, not ${quote(input)}`);
  const mapOptions = { floor: values, legend, optionName: 'the option floor' };
  const floor = isText(input)
    ? withPlace(() => readAnyMap(bytesOf(input), chooseEngine('auto'), mapOptions))
    : floorOfObject(input, values);
  floor.isPrepared = true;
  return handleFor(floor);
}

function readFloorValues(given: unknown): FloorValues {
  const isValue = (value: unknown): boolean => typeof value === 'string' || Number.isInteger(value);
  if (Array.isArray(given) && given.length > 0 && Array.from(given).every(isValue))
    return new FloorValues(given);
  throw new InputError(`floor must be an array of one or more whole numbers or strings, not ${quote(given)}`);
}

function floorOfObject(fields: unknown, values?: FloorValues): MapFloor {
  if (!isRecord(fields))
    throw new InputError(
      `a map must be text, bytes, or an object such as { walls: rows }, not ${quote(fields)}`,
    );
  const prepared = preparedFloorOf(fields, 'clean');
  if (prepared && values) throw new InputError('floor does not apply to a map that is prepared already');
  const floor: MapFloor = prepared ?? packObject(fields, values);
  const rules = readOwnRules(fields.rules, floor);
  return rules ? { ...floor, rules: { ...floor.rules, ...rules } } : floor;
}

function packObject(fields: Fields, values?: FloorValues): Floor {
  const grid = readGrid(fields, 'clean');
  const { width, height, walls } = grid;
  // With text among the floor's values, the entries may be text too.
  const floor = values?.areNumbers === false ? packFloor(grid) : readFloor(grid);
  for (const key in fields) {
    if (key !== 'walls')
      refuseMisplacedKey(key, fields, { ground: walls ? 'walls' : 'open', floor: () => floor });
  }
  if (!walls || !values) return floor;
  const toWalls = (entries: ArrayLike<number | boolean>): Uint8Array =>
    Uint8Array.from(entries, (entry) => (values.has(values.areNumbers ? Number(entry) : entry) ? 0 : 1));
  return packFloor({ width, height, walls: isRows(walls) ? walls.map(toWalls) : toWalls(walls) });
}

function withPlace(read: () => MapFloor): MapFloor {
  try {
    return read();
  } catch (error) {
    throw placed(failureOf(error));
  }
}
