// gridsolve stress

import { randomInt } from 'node:crypto';
import { countMany } from '../../api/library.js';
import { InputError, plural } from '../../puzzle/errors.js';
import { Random } from '../../puzzle/random.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { solverOf } from '../../solve/solvers.js';
import {
  checkOptions,
  decimal,
  type OptionTable,
  onlyKind,
  parseArguments,
  type ValuesOf,
  wholeNumber,
} from '../arguments.js';
import { EXIT } from '../exit.js';
import { print, warn } from '../stdio.js';
import { clearProgress, Progress, type Status } from '../terminal.js';
import { type Case, casesFor, judgeText } from './cases.js';
import { type Counterexample, explain, wordsOf } from './explain.js';
import { casesInFile } from './given-input.js';
import { Program } from './program.js';
import { shrink } from './shrink.js';

const DEFAULT_RUNS = { clean: 50, gather: 500 };

export const OPTIONS = {
  runs: {
    value: 'N',
    read: wholeNumber(1),
    help: 'how often to run the program (default 50 for clean, and 500 for gather)',
  },
  timeout: { value: 'SECONDS', read: decimal(), help: 'how long one run may take (default 10)' },
  seed: {
    value: 'N',
    read: wholeNumber(0),
    help: 'repeat an earlier test (default: a new seed, which is printed)',
  },
  input: {
    value: 'FILE',
    excludes: ['runs', 'seed'],
    help: 'try only this input, and shrink it if the program fails',
  },
} satisfies OptionTable;

/** What to try. Only random cases have a seed. */
interface Plan {
  cases: Iterator<Case>;
  runs: number;
  seed?: number;
}

export async function stress(args: string[]): Promise<number> {
  const divider = args.indexOf('--');
  if (divider < 0 || !args[divider + 1]) {
    throw new InputError(
      'stress needs a program after "--", as in: gridsolve stress clean -- python3 robot.py',
    );
  }
  const { values, positionals } = parseArguments('stress', args.slice(0, divider), OPTIONS);
  const kind = onlyKind('stress', positionals);
  checkOptions(`stress ${kind}`, values, OPTIONS);
  const { timeout = 10 } = values;
  if (timeout === 0) throw new InputError('--timeout must be more than 0 seconds');
  const { cases, runs, seed } = planFor(kind, values);

  const progress = new Progress('runs');
  const status: Status = { done: 0, total: runs };
  const ticker = setInterval(() => progress.update(() => status), 100);
  const stopProgress = (): void => {
    clearInterval(ticker);
    clearProgress();
  };
  const program = new Program(args.slice(divider + 1), timeout, stopProgress);

  let found: Counterexample | undefined;
  const fails = async (puzzles: Case): Promise<boolean> => {
    const counterexample = await judge(kind, puzzles, program);
    status.done++;
    found = counterexample ?? found;
    return counterexample !== undefined;
  };

  let passed = 0;
  for (let run = 0; run < runs && !found; run++) {
    const puzzles: Case = cases.next().value;
    if (await fails(puzzles)) {
      clearProgress();
      Object.assign(status, { total: undefined, note: 'shrinking a failure' });
      await shrink(kind, puzzles, fails);
    } else passed += puzzles.length;
  }
  stopProgress();

  if (!found) {
    warn(
      `${plural(passed, 'puzzle')} passed, in ${plural(runs, 'run')}${seed === undefined ? '' : ` (seed ${seed})`}`,
    );
    warn(`the slowest run took ${(program.slowestMs / 1000).toFixed(2)} s`);
    return EXIT.proven;
  }
  print(judgeText(kind, found.puzzles));
  warn(explain(kind, found));
  if (seed !== undefined) warn(`seed:     ${seed}`);
  return EXIT.disagreement;
}

function planFor(kind: PuzzleKind, values: ValuesOf<typeof OPTIONS>): Plan {
  if (values.input === undefined) {
    const { runs = DEFAULT_RUNS[kind], seed = randomInt(1e9) } = values;
    return { cases: casesFor(kind, new Random(seed)), runs, seed };
  }
  const cases = casesInFile(kind, values.input);
  return { cases: cases.values(), runs: cases.length };
}

/** Compares as a judge does, ignoring the white space around the answers. */
async function judge(kind: PuzzleKind, puzzles: Case, program: Program): Promise<Counterexample | undefined> {
  const expected = countMany(solverOf(kind), puzzles, {}).join(' ');
  const outcome = await program.run(judgeText(kind, puzzles));
  const isRight = !outcome.mishap && wordsOf(outcome.output) === expected;
  return isRight ? undefined : { ...outcome, puzzles, expected };
}
