// gridsolve generate
import { fstatSync } from 'node:fs';
import { InputError, quote } from '../puzzle/errors.js';
import { drawPuzzle, preamble, type Recipe } from '../puzzle/generate.js';
import { exceededLimit, JUDGE, KINDS } from '../puzzle/limits.js';
import { Random } from '../puzzle/random.js';
import type { PuzzleKind } from '../puzzle/types.js';
import { decimal, FLAG, onlyKind, parseArguments, TEXT, wholeNumber } from './arguments.js';
import { EXIT } from './exit.js';
import { Progress } from './progress.js';
import { print } from './stdio.js';

const OPTIONS = {
  count: TEXT,
  size: TEXT,
  targets: TEXT,
  pieces: TEXT,
  walls: TEXT,
  solvable: FLAG,
  seed: TEXT,
};
const DEFAULTS = {
  clean: { size: `${JUDGE.roomSide}x${JUDGE.roomSide}`, markCount: JUDGE.targets, walls: '0.15' },
  gather: { size: `${JUDGE.boardSide}x${JUDGE.boardSide}`, markCount: JUDGE.pieces, walls: '0' },
};
const BYTES_PER_WRITE = 2 ** 16;

type Values = ReturnType<typeof parseArguments<typeof OPTIONS>>['values'];

export function generate(args: string[]): number {
  const { values, positionals } = parseArguments('generate', args, OPTIONS);
  const recipe = readRecipe(onlyKind('generate', positionals), values);
  const count = wholeNumber('--count', values.count ?? '1', 0);
  const random = new Random(wholeNumber('--seed', values.seed ?? '1', 0));

  const progress = new Progress(`${KINDS[recipe.kind].noun}s`);
  const [firstPreamble, laterPreamble] = [true, false].map((isFirst) =>
    Buffer.from(preamble(recipe, isFirst)),
  );
  const perWrite = Math.ceil(BYTES_PER_WRITE / (recipe.width * recipe.height));
  // Down a pipe, the solver at its end shows the progress; two lines would overwrite each other.
  const isPiped = fstatSync(1).isFIFO();
  try {
    for (let done = 0; done < count; ) {
      const parts: Uint8Array[] = [];
      for (const end = Math.min(done + perWrite, count); done < end; done++) {
        parts.push(done === 0 ? firstPreamble : laterPreamble, drawPuzzle(random, recipe));
      }
      progress.clearForOutput();
      print(Buffer.concat(parts));
      if (!isPiped) progress.update(() => ({ done, total: count }));
    }
  } finally {
    progress.clear();
  }
  if (recipe.kind === 'clean') print('0 0\n');
  return EXIT.proven;
}

function readRecipe(kind: PuzzleKind, values: Values): Recipe {
  const defaults = DEFAULTS[kind];
  const [own, other] = kind === 'clean' ? (['targets', 'pieces'] as const) : (['pieces', 'targets'] as const);
  if (values[other] !== undefined) throw new InputError(`${kind} takes --${own}, not --${other}`);

  const size = /^0*([1-9]\d*)[x×]0*([1-9]\d*)$/i.exec(values.size ?? defaults.size);
  if (!size) throw new InputError(`--size must be WIDTHxHEIGHT, such as 20x15, not ${quote(values.size)}`);
  const [width, height] = [Number(size[1]), Number(size[2])];

  const freeCells = width * height - (kind === 'clean' ? 1 : 0);
  const markCount = wholeNumber(`--${own}`, values[own] ?? `${Math.min(defaults.markCount, freeCells)}`, 0);
  const problem = exceededLimit(kind, width, height, markCount);
  if (problem) throw new InputError(problem);
  if (markCount > freeCells) {
    throw new InputError(
      `${markCount} ${own} do not fit: a ${width}x${height} ${KINDS[kind].noun} has cells for ${freeCells}`,
    );
  }
  const walls = decimal('--walls', values.walls ?? defaults.walls, 1);
  return { kind, width, height, markCount, walls, solvable: values.solvable };
}
