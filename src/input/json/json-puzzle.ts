// A puzzle in an object of JSON: drawn as rows, as points on the shared map, or as the library takes it.
import { InputError, isRecord, quote } from '../../puzzle/errors.js';
import type { Fields } from '../../puzzle/values.js';
import { checkKeys, DRAWN_FORMS, QUERY_ON_MAP } from '../objects/keys.js';
import { GridCache, isPuzzleObject, readObject } from '../objects/object.js';
import { readRoomPoints } from '../objects/points.js';
import type { Reading } from '../reading.js';
import { readRows } from '../rows/array.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import { parseJson } from './syntax.js';

export function parseFields(text: string, { map }: Reading): Fields {
  const value = parseJson(text, 'this line', '; each line must be one whole object');
  if (isRecord(value)) return value;
  if (!map && Array.isArray(value) && (typeof value[0] === 'string' || Array.isArray(value[0])))
    return { grid: value };
  const shape = map ? 'a JSON object' : 'a JSON object or an array of rows';
  throw new InputError(`this line must be ${shape}, not ${quote(value)}; write one object to a line`);
}

/** Adds the puzzle to the builder, or throws. */
export function addPuzzle(fields: Fields, grid: GridBuilder, line: number, id?: string): void {
  const { builder, reading } = grid;
  if (reading.map) {
    checkKeys(fields, QUERY_ON_MAP);
    builder.add(readRoomPoints(fields, reading.map, reading), line, id, reading.map);
  } else if (fields.grid !== undefined && fields.grid !== null) {
    checkKeys(fields, DRAWN_FORMS[reading.kind]);
    readDrawn(fields.grid, grid);
    grid.line = line;
    grid.finish(id, fields);
  } else if (isPuzzleObject(fields)) readObject(fields, builder, new GridCache(), line, id);
  else {
    const remedy = reading.isCommand && 'targets' in fields ? '; points alone need --map' : '';
    throw new InputError(`this line has no "grid", and no "walls" or "width"${remedy}`);
  }
}

export function readDrawn(rows: unknown, grid: GridBuilder): void {
  if (!Array.isArray(rows)) throw new InputError(`"grid" must be an array of rows, not ${quote(rows)}`);
  try {
    readRows(rows, grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`row ${error.line}, column ${error.column} of "grid": ${error.message}`);
  }
}
