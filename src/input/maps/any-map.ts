// A map in any of its forms: Moving AI, drawn in a legend, JSON rows, a matrix of numbers, or a plan of text.
import { InputError, plural, quote } from '../../puzzle/errors.js';
import { countFloorCells } from '../../puzzle/floor.js';
import { checkLimits } from '../../puzzle/limits.js';
import { parseJson } from '../json/syntax.js';
import { type MapFloor, optionName, type Reading } from '../reading.js';
import { namedTiles, tilesOf } from '../rows/legend.js';
import { SEPARATOR, Tiles } from '../rows/tiles.js';
import type { Table } from '../tables/rows.js';
import { identifyBinaryFile } from '../text/binary-files.js';
import { notUtf8, textOf } from '../text/lines.js';
import { CellGrid } from './cell-grid.js';
import { readDrawnMap } from './drawn.js';
import { costsOf, type MapOptions } from './floor-values.js';
import { MatrixReader } from './matrix.js';
import { hasMovingAiHeader, readMovingAiMap } from './moving-ai.js';
import { readPlan } from './plan.js';

/** Throws an InputError with the place of a fault. A map that is a table leaves its cells in `grid`. */
export function readAnyMap(
  table: Table,
  engine: Reading['engine'],
  options: MapOptions,
  grid = new CellGrid(),
): MapFloor {
  const { bytes } = table;
  const { legend, floor, weights, isCommand } = options;
  const isMovingAi = !table.isSheet && hasMovingAiHeader(bytes);
  if (isMovingAi && weights)
    throw new InputError(`${optionName(options, 'weights')} does not apply to a Moving AI map`, 1);
  if (legend !== undefined && !isMovingAi)
    return readDrawnMap(bytes, { kind: 'clean', tiles: tilesOf(legend), engine, isCommand }, options);

  const map = isMovingAi
    ? readMovingAiMap(bytes, movingAiTiles(bytes, options), engine, isCommand)
    : readCells(table, grid, options);
  if (!floor || (floor.areNumbers && !isMovingAi)) return map;
  if (countFloorCells(map) === 0) {
    const values = floor.texts.map((text) => (text ? quote(text) : 'blank')).join(' or ');
    throw new InputError(`no cell of the map is ${values}, so it has no floor`, 1);
  }
  options.onNote?.(`the map is ${map.width} × ${map.height}; every row and column counts`, 1);
  return map;
}

function readCells(table: Table, grid: CellGrid, options: MapOptions): MapFloor {
  const { bytes, isSheet } = table;
  const { floor } = options;
  const binary = identifyBinaryFile(bytes);
  if (binary || bytes.includes(0)) throw new InputError(binary?.message ?? notUtf8(options), 1);
  if (!isSheet && /^\s*\[\s*(\[|")/.test(textOf(bytes.subarray(0, 1024))))
    return readJsonRows(textOf(bytes), grid, options);
  if (floor && !floor.areNumbers) return readPlan(table, grid, floor, options);
  return new MatrixReader(grid, options).read(table);
}

/** In a plan, a row may also be a string with one character for each cell. */
function readJsonRows(json: string, grid: CellGrid, options: MapOptions): MapFloor {
  const isPlan = options.floor?.areNumbers === false;
  const given = parseJson(json, 'the map') as (unknown[] | string)[];
  const rows = given.map((row) => (isPlan && typeof row === 'string' ? [...row] : row));
  const width = rows[0].length;
  checkLimits('clean', width, rows.length, 0, 1);
  grid.rows = rows.map((row, y) => {
    if (Array.isArray(row) && row.length === width) return grid.encode(row);
    throw new InputError(`row ${y + 1} must be an array of ${plural(width, isPlan ? 'cell' : 'number')}`, 1);
  });
  return grid.toFloor(costsOf(grid.values, options), options.weights === true);
}

/** With floor values, any other character in the map is a wall. */
function movingAiTiles(bytes: Uint8Array, options: MapOptions): Tiles {
  if (!options.floor) return options.legend === undefined ? namedTiles('map') : tilesOf(options.legend);
  const { texts } = options.floor;
  const long = texts.find((text) => [...text].length > 1);
  if (long) throw new InputError(`a cell of a Moving AI map is one character, so none is ${quote(long)}`, 1);
  const floor = new Set(texts.map((text) => text || ' '));
  const ascii = Array.from({ length: 0x7f - 0x20 }, (_, code) => String.fromCharCode(0x20 + code));
  const others = new Set([...ascii, ...(textOf(bytes).match(/[^ -~\s\ufffd]/gu) ?? [])]);
  const walls = [...others].filter((character) => !floor.has(character) && !SEPARATOR.test(character));
  return new Tiles({ floor: [...floor].join(''), wall: walls.join('') });
}
