// A map that is drawn in a legend.
import { InputError } from '../../puzzle/errors.js';
import type { ParseOptions } from '../../puzzle/types.js';
import { Builder } from '../builder.js';
import { atLine, isBatch } from '../items.js';
import { entriesOf } from '../json/document.js';
import { parseFields, readDrawn } from '../json/json-puzzle.js';
import type { MapFloor, Reading } from '../reading.js';
import { GridBuilder } from '../rows/grid-builder.js';
import type { Frame } from '../text/frame.js';
import { framesOf } from '../text/framer.js';
import { packFrame } from '../text/pack-frame.js';
import { skipTitle } from '../text/title.js';

const SECOND_GRID = 'a map is one grid, but a second begins here; leave no empty line in it';

/** It is read as a file of one room is. */
export function readDrawnMap(bytes: Uint8Array, reading: Reading, { onNote }: ParseOptions): MapFloor {
  // A map has no robot, so lines of digits alone may be its rows.
  const builder = new Builder({ ...reading, start: 'anywhere' });
  const grid = new GridBuilder(builder, true);
  let map: MapFloor | undefined;
  for (const frame of framesOf(bytes, builder.reading)) {
    if (map) throw new InputError(SECOND_GRID, frame.headerLine || frame.rows[0].line);
    skipTitle(frame, bytes, builder);
    if (frame.isJson ? packJson(frame, bytes, grid) : packFrame(frame, bytes, grid)) map = grid.toMap();
  }
  for (const item of builder.take())
    if (!isBatch(item) && item.type === 'note') onNote?.(item.message, item.line);
  if (!map) throw new InputError('the map has no rows', 1);
  return map;
}

function packJson(frame: Frame, bytes: Uint8Array, grid: GridBuilder): boolean {
  try {
    const [entry, second] = entriesOf(frame.textRows(bytes)[0]);
    if (second) throw new InputError(SECOND_GRID);
    const { grid: rows, rules } = entry ? parseFields(entry.text, grid.reading) : { grid: [] };
    if (rules) throw new InputError('a drawn map takes no "rules"; draw them in the legend');
    readDrawn(rows, grid);
    return grid.height > 0;
  } catch (error) {
    throw atLine(error, frame.rows[0].line);
  }
}
