// Loads the files that say what the floor is, and where things are on it: `--map` and `--locations`.
import { chooseEngine } from '../../engine/choose.js';
import { readAnyMap } from '../../input/maps/any-map.js';
import { inBlocks } from '../../input/maps/blocks.js';
import { CellGrid } from '../../input/maps/cell-grid.js';
import { checkMapOptions, FloorValues, type MapOptions } from '../../input/maps/floor-values.js';
import type { MapFloor } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import type { Units } from '../../puzzle/floor.js';
import { spellCells } from '../../puzzle/units.js';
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
