// A file of puzzles, read whole, for the commands that need all of it at once.
import { readingFor } from '../api/options.js';
import { Builder } from '../input/builder.js';
import { isBatch } from '../input/items.js';
import { GridBuilder } from '../input/rows/grid-builder.js';
import { FILE_START } from '../input/text/frame.js';
import { readChunk } from '../input/text/reader.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError } from '../puzzle/errors.js';
import type { PuzzleKind } from '../puzzle/types.js';
import { PlacedError, readWhole } from './files.js';

/** Throws at the first bad puzzle. */
export function readPuzzleFile(kind: PuzzleKind, path: string): { bytes: Uint8Array; batches: Batch[] } {
  const bytes = new Uint8Array(readWhole(path));
  const { items } = readChunk(
    { bytes, context: FILE_START, ending: 'file' },
    new GridBuilder(new Builder(readingFor(kind))),
  );
  const failure = items.find((item) => 'reason' in item);
  if (failure) throw new PlacedError(path, new InputError(failure.reason, failure.line, failure.column));
  return { bytes, batches: items.filter(isBatch) };
}
