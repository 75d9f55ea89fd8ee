// A map in any of its forms: Moving AI, drawn in a legend, or a matrix.
import { InputError, quote } from '../../puzzle/errors.js';
import type { Reading } from '../reading.js';
import { namedTiles, tilesOf } from '../rows/legend.js';
import { SEPARATOR, Tiles } from '../rows/tiles.js';
import type { MapFloor } from '../rules/rule-set.js';
import { textOf } from '../text/lines.js';
import { readDrawnMap } from './drawn.js';
import type { FloorValues, MatrixOptions } from './floor-values.js';
import { readMatrix } from './matrix.js';
import { hasMovingAiHeader, readMovingAiMap } from './moving-ai.js';

export interface MapOptions extends MatrixOptions {
  legend?: unknown;
}

/** Throws an InputError with the place of a fault. */
export function readAnyMap(bytes: Uint8Array, engine: Reading['engine'], options: MapOptions): MapFloor {
  const { legend, floor, optionName } = options;
  if (legend !== undefined && floor)
    throw new InputError(`${optionName} cannot stand beside a legend, which says what is floor`);
  const tiles = legend === undefined ? undefined : tilesOf(legend);
  if (!hasMovingAiHeader(bytes))
    return tiles
      ? readDrawnMap(bytes, { kind: 'clean', tiles, engine }, options)
      : readMatrix(bytes, options);
  if (!floor) return readMovingAiMap(bytes, tiles ?? namedTiles('map'), engine);
  const map = readMovingAiMap(bytes, tilesWithFloor(floor, bytes, optionName), engine);
  if (!map.open.some(Boolean)) throw floor.noneFound();
  options.onNote?.(`the map is ${map.width} × ${map.height}`, 1);
  return map;
}

/** Any other character in the map is a wall. */
function tilesWithFloor({ texts }: FloorValues, bytes: Uint8Array, optionName: string): Tiles {
  const long = texts.find((text) => [...text].length > 1);
  if (long)
    throw new InputError(
      `a cell of a Moving AI map is one character, but ${optionName} has ${quote(long)}`,
      1,
    );
  const floor = new Set(texts.map((text) => text || ' '));
  const ascii = Array.from({ length: 0x7f - 0x20 }, (_, code) => String.fromCharCode(0x20 + code));
  const others = new Set([...ascii, ...(textOf(bytes).match(/[^ -~\s\ufffd]/gu) ?? [])]);
  const walls = [...others].filter((character) => !floor.has(character) && !SEPARATOR.test(character));
  return new Tiles({ floor: [...floor].join(''), wall: walls.join('') });
}
