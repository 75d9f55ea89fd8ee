// What the synchronous calls take as puzzles (text, bytes, rows, objects), turned into batches.
import { Builder } from '../input/builder.js';
import { CountCheck } from '../input/count-check.js';
import type { Reading } from '../input/reading.js';
import { LONE_START } from '../input/text/frame.js';
import { readChunk } from '../input/text/reader.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { ParseOptions } from '../puzzle/types.js';
import {
  batchesAmong,
  batchOf,
  isText,
  ObjectBatcher,
  placed,
  TextBatcher,
  throwIfFailed,
} from './batchers.js';
import { ObjectReader } from './object-reader.js';

/** Yields the batches before the first bad puzzle, and then throws. A batch lasts until the next is taken. */
export function readText(
  input: unknown,
  reading: Reading,
  onNote?: ParseOptions['onNote'],
): Generator<Batch> {
  return new TextBatcher(reading, onNote).readWhole(input);
}

/** `spareWords` may be those of an earlier batch that is done with. */
export function readOne(input: unknown, reading: Reading, spareWords?: Int32Array): Batch {
  const { noun } = KINDS[reading.kind];
  const builder = new Builder(reading, spareWords);
  if (typeof input !== 'string') {
    new ObjectReader(builder).add(input);
    return batchOf(builder.take()[0]);
  }
  // With a line end, the last row can take the fast path too.
  const bytes = new TextEncoder().encode(input.endsWith('\n') ? input : `${input}\n`);
  const { items } = readChunk({ bytes, context: LONE_START, ending: 'file' }, builder);
  const countCheck = new CountCheck(reading.kind);
  let first: Batch | undefined;
  for (const batch of batchesAmong(items, countCheck)) {
    const second = batch.lines[first ? 0 : 1];
    if (second)
      throw placed({ reason: `a second ${noun}; use ${reading.kind}Many`, line: second, column: 1 });
    first = batch;
  }
  throwIfFailed(countCheck.settle());
  if (!first) throw new InputError(`there is no ${noun} in the input`);
  return first;
}

/** Like `readText`, and also takes an iterable of objects or of arrays of rows. */
export function* readMany(input: unknown, reading: Reading): Generator<Batch> {
  if (isText(input)) return yield* readText(input, reading);
  if (typeof input !== 'object' || input === null || !(Symbol.iterator in input)) {
    const { noun } = KINDS[reading.kind];
    throw new InputError(`${noun}s must come as text, bytes or an iterable, not ${quote(input)}`);
  }
  const batcher = new ObjectBatcher(reading, Array.isArray(input) ? 'array' : 'iterable');
  for (const puzzle of input as Iterable<unknown>) for (const batch of batcher.add(puzzle)) yield batch;
  yield* batcher.end();
}
