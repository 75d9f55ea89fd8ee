// A map as a JSON array of rows.
import { InputError, plural, printable } from '../../puzzle/errors.js';
import { checkLimits } from '../../puzzle/limits.js';
import { findId } from '../json/id.js';
import type { MapFloor } from '../reading.js';
import type { CellGrid } from './cell-grid.js';
import { costsOf, type MapOptions } from './floor-values.js';

export function readJsonRows(text: string, grid: CellGrid, options: MapOptions): MapFloor {
  const isPlan = options.floor?.areNumbers === false;
  const rows = parseRows(text).map((row) => (isPlan && typeof row === 'string' ? [...row] : row));
  const width = (rows[0] as unknown[]).length;
  if (width === 0) throw new InputError('the first row of the map is empty', 1);
  checkLimits('clean', width, rows.length, 0, 1);
  grid.rows = rows.map((row, y) => {
    if (Array.isArray(row) && row.length === width) return grid.encode(row);
    throw new InputError(`row ${y + 1} must be an array of ${plural(width, isPlan ? 'cell' : 'number')}`, 1);
  });
  return grid.toFloor(
    costsOf(grid.values, options),
    options.weights === true,
    (reason, _x, y) => new InputError(`in row ${y + 1}, ${reason}`, 1),
  );
}

function parseRows(text: string): unknown[] {
  try {
    findId(text); // for its limit on nesting
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `the map is not a valid JSON array of rows (${printable((error as Error).message)})`,
      1,
    );
  }
}
