// Loads the files that say what the floor is, and where things are on it: `--map` and `--locations`. It also finds
// `--start` and `--end` there.
import { chooseEngine } from '../../engine/choose.js';
import { readAnyMap } from '../../input/maps/any-map.js';
import { inBlocks } from '../../input/maps/blocks.js';
import { CellGrid } from '../../input/maps/cell-grid.js';
import { checkMapOptions, FloorValues, type MapOptions } from '../../input/maps/floor-values.js';
import type { MapFloor } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import { numberIn } from '../../input/tables/numbers.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import type { Place } from '../../puzzle/types.js';
import { spellCells } from '../../puzzle/units.js';
import { readCell } from '../../puzzle/values.js';
import { noteOn } from '../files.js';
import { isOccupancyMap, loadOccupancyMap } from '../occupancy/map.js';
import type { ColumnNames } from '../orders/columns.js';
import { Locations, type Places, PlanNames } from '../orders/places.js';
import { loadTable } from '../table-file.js';
import type { Values } from './options.js';

/** `plan` finds the names in the map's cells. */
export async function loadMap(values: Values): Promise<{ map?: MapFloor; plan: Places }> {
  const { map: path, cellSize } = values;
  const grid = new CellGrid();
  const plan = new PlanNames(grid);
  if (path === undefined) return { plan };

  const given = await (isOccupancyMap(path)
    ? loadOccupancyMap(path, values)
    : loadTextMap(path, values, grid));
  const map = cellSize === undefined ? given : inBlocks(given, cellSize);
  if (map.units) {
    const size = `${map.width} × ${map.height} ${spellCells(map.units)}`;
    noteOn(path, 1, `planning on ${size}; moves, costs and routes count those cells`);
  }
  return { map: { ...map, isPrepared: true }, plan };
}

function loadTextMap(path: string, values: Values, grid: CellGrid): Promise<MapFloor> {
  const { floor, weights, legend, encoding, engine = 'auto' } = values;
  const options: MapOptions = {
    floor: floor && new FloorValues(floor),
    weights,
    legend,
    isCommand: true,
    onNote: (message, line) => noteOn(path, line, message),
  };
  // A fault in the options has no place in the file, so they are checked first.
  checkMapOptions(options);
  if (legend) tilesOf(legend);
  // Without --floor, a map's values are walls or costs, and must not be taken for names.
  return loadTable(path, encoding, (table) =>
    readAnyMap(table, chooseEngine(engine), options, floor && grid),
  );
}

export async function loadLocations(
  { locations: path, encoding }: Values,
  names: ColumnNames,
  units?: Units,
): Promise<Locations | undefined> {
  if (path === undefined) return undefined;
  const locations = await loadTable(path, encoding, (table) => new Locations(table, names, units));
  for (const { message, line } of locations.records.notes) noteOn(path, line, message);
  return locations;
}

/** An option that is repeated offers a choice, and so does a name that is in several cells. */
export function readPlace(flag: string, texts: string[], plan: Places, map?: MapFloor): Place {
  const points = texts.flatMap((text) => {
    const [x, y, ...rest] = text.split(',').map(numberIn);
    const isAnywhere = flag === '--start' && text === 'anywhere';
    if (Number.isFinite(x + y) && rest.length === 0) return { x, y };
    if (map && !isAnywhere) return plan.find(text, `${flag} is not a point X,Y, and the name`);
    const other = flag === '--start' ? ', or anywhere by itself' : '';
    throw new InputError(`${flag} needs X,Y, such as 0,6${other}, not ${quote(text)}`);
  });
  const remedy = map?.units
    ? `give a point in one of the ${spellCells(map.units)} that are all floor`
    : 'give a floor cell, or list its name in --floor';
  if (map) for (const point of points) readCell(point, flag, map, remedy);
  return points.length === 1 ? points[0] : points;
}
