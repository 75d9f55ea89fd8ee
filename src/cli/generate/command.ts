// gridsolve generate
import { fstatSync } from 'node:fs';
import { TextSink } from '../../output/text-sink.js';
import { drawInto } from '../../puzzle/generate.js';
import { KINDS } from '../../puzzle/limits.js';
import { Random } from '../../puzzle/random.js';
import { newRowBuffer } from '../../puzzle/row-buffer.js';
import { readArguments } from '../arguments.js';
import { EXIT } from '../exit.js';
import { isOutputClosed, print } from '../stdio.js';
import { clearProgress, Progress } from '../terminal.js';
import { readFamily } from './family.js';
import { OPTIONS } from './options.js';
import { Sieve } from './sieve.js';
import { jsonWriter, plainWriter } from './writers.js';

const BYTES_PER_WRITE = 2 ** 16;

export function generate(args: string[]): number {
  const { kind, values } = readArguments('generate', args, OPTIONS);
  const { largest, hasHeaders, drawRecipe } = readFamily(kind, values);
  const { count = 1, seed = 1, format = 'plain', unique, moves } = values;
  const random = new Random(seed);
  const sieve = unique || moves ? new Sieve(count, unique, moves) : undefined;

  const rowBuffer = newRowBuffer(largest);
  const sink = new TextSink();
  const write = (format === 'json' ? jsonWriter : plainWriter)(sink, rowBuffer.view, hasHeaders);
  const progress = new Progress(`${KINDS[kind].noun}s`);
  // Down a pipe, the solver at its end shows the progress; two lines would overwrite each other.
  const isPiped = fstatSync(1).isFIFO();
  try {
    for (let done = 0; done < count && !isOutputClosed(); ) {
      const recipe = drawRecipe(random);
      drawInto(rowBuffer, random, recipe);
      if (!sieve || sieve.keeps(rowBuffer.rows, recipe)) write(recipe, ++done);
      if (sink.length >= BYTES_PER_WRITE) print(sink.take());
      if (!isPiped && (sieve || sink.length === 0)) progress.update(() => ({ done, total: count }));
    }
  } finally {
    clearProgress();
    // The puzzles that were found are printed even if no more could be.
    print(sink.take());
  }
  if (kind === 'clean' && format === 'plain') print('0 0\n');
  return EXIT.proven;
}
