// Loads the files that say what the floor is, and where things are on it: `--map` and `--locations`.
import { chooseEngine } from '../../engine/choose.js';
import { readAnyMap } from '../../input/maps/any-map.js';
import { CellGrid } from '../../input/maps/cell-grid.js';
import { checkMapOptions, FloorValues, type MapOptions } from '../../input/maps/floor-values.js';
import type { MapFloor } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import { noteOn } from '../files.js';
import type { ColumnNames } from '../orders/columns.js';
import { Locations, type Places, PlanNames } from '../orders/places.js';
import { loadTable } from '../table-file.js';
import type { Values } from './options.js';

/** `plan` finds the names in the map's cells. */
export async function loadMap(values: Values): Promise<{ map?: MapFloor; plan: Places }> {
  const { map: path, floor, weights, legend, encoding, engine = 'auto' } = values;
  const grid = new CellGrid();
  const plan = new PlanNames(grid);
  if (path === undefined) return { plan };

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
  const map = await loadTable(path, encoding, (table) =>
    readAnyMap(table, chooseEngine(engine), options, grid),
  );
  return { map: { ...map, isPrepared: true }, plan };
}

export async function loadLocations(
  { locations: path, encoding }: Values,
  names: ColumnNames,
): Promise<Locations | undefined> {
  if (path === undefined) return undefined;
  const locations = await loadTable(path, encoding, (table) => new Locations(table, names));
  for (const { message, line } of locations.records.notes) noteOn(path, line, message);
  return locations;
}
