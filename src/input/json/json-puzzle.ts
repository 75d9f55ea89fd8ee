// A puzzle in an object of JSON: drawn as rows, as points on the shared map, or as the library takes it.
import { InputError, isRecord, printable, quote } from '../../puzzle/errors.js';
import type { Fields } from '../../puzzle/values.js';
import { atLine } from '../items.js';
import { checkKeys, DRAWN_FORMS, QUERY_ON_MAP } from '../objects/keys.js';
import { GridCache, isPuzzleObject, readObject } from '../objects/object.js';
import { readRoomPoints, readRoundTrip } from '../objects/points.js';
import type { Reading } from '../reading.js';
import { readRows } from '../rows/array.js';
import type { Draft } from '../rows/draft.js';
import { readOwnRules } from '../rules/given.js';
import { isUtf8, NOT_UTF8 } from '../text/lines.js';
import { findId } from './id.js';

/** Adds the puzzle or its failure to the builder. A lone puzzle has no use for an id or for notes. */
export function readLoneJson(bytes: Uint8Array, text: string, line: number, draft: Draft): void {
  try {
    findId(text); // for its limit on nesting
    addPuzzle(parseFields(bytes, text, draft.reading), draft, line);
  } catch (error) {
    draft.builder.fail(atLine(error, line));
  }
}

/** `wanted` is the remedy for a line that is not JSON. */
export function parseFields(
  bytes: Uint8Array,
  text: string,
  { map }: Reading,
  wanted = 'each line must be one whole object',
): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    if (!isUtf8(bytes)) throw new InputError(NOT_UTF8);
    throw new InputError(`this line is not valid JSON (${printable((error as Error).message)}); ${wanted}`);
  }
  if (isRecord(value)) return value;
  if (!map && Array.isArray(value) && (typeof value[0] === 'string' || Array.isArray(value[0])))
    return { grid: value };
  const shape = map ? 'a JSON object' : 'a JSON object or an array of rows';
  throw new InputError(`this line must be ${shape}, not ${quote(value)}; write one object to a line`);
}

/** Adds the puzzle to the builder, or throws. */
export function addPuzzle(fields: Fields, draft: Draft, line: number, id?: string): void {
  const { builder, reading } = draft;
  if (reading.map) {
    checkKeys(fields, QUERY_ON_MAP);
    builder.add(readRoomPoints(fields, reading.map, reading), line, id, reading.map);
  } else if (fields.grid !== undefined && fields.grid !== null) {
    checkKeys(fields, DRAWN_FORMS[reading.kind]);
    readDrawn(fields, draft);
    draft.line = line;
    draft.finish(id);
  } else if (isPuzzleObject(fields)) readObject(fields, builder, new GridCache(), line, id);
  else {
    const remedy = reading.isCommand && 'targets' in fields ? '; points alone need --map' : '';
    throw new InputError(`this line has no "grid", and no "walls" or "width"${remedy}`);
  }
}

function readDrawn(fields: Fields, draft: Draft): void {
  const { grid } = fields;
  if (!Array.isArray(grid)) throw new InputError(`"grid" must be an array of rows, not ${quote(grid)}`);
  try {
    readRows(grid, draft);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`row ${error.line}, column ${error.column} of "grid": ${error.message}`);
  }
  if (draft.reading.kind === 'gather' || draft.height === 0) return;
  draft.roundTrip = readRoundTrip(fields);
  if ('rules' in fields) draft.writtenRules = readOwnRules(fields.rules, draft.viewFloor(), draft.markCount);
}
