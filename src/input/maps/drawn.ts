// A map that is drawn in a legend.
import { InputError } from '../../puzzle/errors.js';
import type { ParseOptions } from '../../puzzle/types.js';
import { Builder } from '../builder.js';
import type { Reading } from '../reading.js';
import type { MapFloor } from '../rules/rule-set.js';
import { FILE_START } from '../text/context.js';
import { readChunk } from '../text/reader.js';

/** It is read as a file of one room is. */
export function readDrawnMap(bytes: Uint8Array, reading: Reading, { onNote }: ParseOptions): MapFloor {
  let map: MapFloor | undefined;
  const onMap = (found: MapFloor, line: number): void => {
    if (map)
      throw new InputError('a map is one grid, but a second begins here; leave no empty line in it', line);
    map = found;
  };
  const { items } = readChunk(
    { bytes, context: FILE_START, ending: 'file' },
    new Builder({ ...reading, onMap }),
  );
  for (const item of items) {
    if ('reason' in item) throw new InputError(item.reason, item.line, item.column);
    if ('message' in item) onNote?.(item.message, item.line);
  }
  if (!map) throw new InputError('the map has no rows', 1);
  return map;
}
