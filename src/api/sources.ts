// What the synchronous calls take as puzzles (text, bytes, rows, objects), turned into batches.
import { Builder } from '../input/builder.js';
import { CountCheck } from '../input/count-check.js';
import { errorOf } from '../input/items.js';
import type { Reading } from '../input/reading.js';
import { GridBuilder } from '../input/rows/grid-builder.js';
import { LONE_START } from '../input/text/frame.js';
import { readChunk } from '../input/text/reader.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import { batchOf, ObjectBatcher, readPuzzle } from './object-batcher.js';
import { batchesAmong, isText, TextBatcher, throwIfFailed } from './text-batcher.js';

/** `spareWords` may be those of an earlier batch that is done with. */
export function readOne(input: unknown, reading: Reading, spareWords?: Int32Array): Batch {
  const { noun } = KINDS[reading.kind];
  const builder = new Builder(reading, spareWords);
  if (typeof input !== 'string') {
    readPuzzle(input, builder);
    return batchOf(builder.take()[0]);
  }
  // With a line end, the last row can take the fast path too.
  const bytes = new TextEncoder().encode(input.endsWith('\n') ? input : `${input}\n`);
  const { items } = readChunk({ bytes, context: LONE_START, ending: 'file' }, new GridBuilder(builder));
  const countCheck = new CountCheck(reading.kind);
  let first: Batch | undefined;
  for (const batch of batchesAmong(items, countCheck)) {
    const second = batch.lines[first ? 0 : 1];
    if (second)
      throw errorOf({ reason: `a second ${noun}; use ${reading.kind}Many`, line: second, column: 1 });
    first = batch;
  }
  throwIfFailed(countCheck.settle());
  if (!first) throw new InputError(`there is no ${noun} in the input`);
  return first;
}

/** Yields the batches before the first bad puzzle, and then throws. A batch lasts until the next is taken. */
export function* readMany(input: unknown, reading: Reading): Generator<Batch> {
  const builder = new Builder(reading);
  if (isText(input)) return yield* new TextBatcher(builder).readWhole(input);
  if (typeof input !== 'object' || input === null || !(Symbol.iterator in input)) {
    const { noun } = KINDS[reading.kind];
    throw new InputError(`${noun}s must come as text, bytes or an iterable, not ${quote(input)}`);
  }
  const batcher = new ObjectBatcher(builder, Array.isArray(input) ? 'array' : 'iterable');
  for (const puzzle of input as Iterable<unknown>) for (const batch of batcher.add(puzzle)) yield batch;
  yield* batcher.end();
}
