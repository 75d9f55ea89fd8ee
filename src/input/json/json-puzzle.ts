// A puzzle in an object of JSON: drawn as rows, as points on the shared map, or as the library takes it.
import { InputError, isRecord, printable, quote } from '../../puzzle/errors.js';
import type { Fields } from '../../puzzle/values.js';
import { checkKeys, DRAWN_FORMS, QUERY_ON_MAP } from '../objects/keys.js';
import { GridCache, isPuzzleObject, readObject } from '../objects/object.js';
import { readRoomPoints, readRoundTrip } from '../objects/points.js';
import type { Reading } from '../reading.js';
import { readRows } from '../rows/array.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import { readOwnRules } from '../rules/given.js';
import { isGarbled, notUtf8 } from '../text/lines.js';

export function parseFields(text: string, reading: Reading): Fields {
  const { map } = reading;
  if (isGarbled(text)) throw new InputError(notUtf8(reading));
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    const reason = printable((error as Error).message);
    throw new InputError(`this line is not valid JSON (${reason}); each line must be one whole object`);
  }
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
    readDrawn(fields, grid);
    grid.line = line;
    grid.finish(id);
  } else if (isPuzzleObject(fields)) readObject(fields, builder, new GridCache(), line, id);
  else {
    const remedy = reading.isCommand && 'targets' in fields ? '; points alone need --map' : '';
    throw new InputError(`this line has no "grid", and no "walls" or "width"${remedy}`);
  }
}

export function readDrawn(fields: Fields, grid: GridBuilder): void {
  const { grid: rows } = fields;
  if (!Array.isArray(rows)) throw new InputError(`"grid" must be an array of rows, not ${quote(rows)}`);
  try {
    readRows(rows, grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`row ${error.line}, column ${error.column} of "grid": ${error.message}`);
  }
  if (grid.reading.kind === 'gather' || grid.height === 0) return;
  grid.roundTrip = readRoundTrip(fields);
  if ('rules' in fields) grid.writtenRules = readOwnRules(fields.rules, grid.viewFloor(), grid.markCount);
}
