// gridsolve stress

import { randomInt } from 'node:crypto';
import { countMany } from '../../api/library.js';
import { InputError, plural } from '../../puzzle/errors.js';
import { Random } from '../../puzzle/random.js';
import { solverOf } from '../../solve/solvers.js';
import { type OptionTable, positive, readArguments, wholeNumber } from '../arguments.js';
import { EXIT } from '../exit.js';
import { print, warn } from '../stdio.js';
import { clearProgress, Progress, type Status } from '../terminal.js';
import { type Case, casesFor, judgeText } from './cases.js';
import { type Counterexample, explain, wordsOf } from './explain.js';
import { casesInFile } from './given-input.js';
import { killProgramOnExit, runProgram } from './program.js';
import { shrink } from './shrink.js';

const DEFAULT_RUNS = { clean: 50, gather: 500 };

export const OPTIONS = {
  runs: {
    value: 'N',
    read: wholeNumber(1),
    help: 'how often to run the program (default 50 for clean, and 500 for gather)',
  },
  timeout: { value: 'SECONDS', read: positive, help: 'how long one run may take (default 10)' },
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

export async function stress(args: string[]): Promise<number> {
  const divider = args.indexOf('--');
  const program = args.slice(divider + 1);
  if (divider < 0 || !program[0])
    throw new InputError('stress needs a program after "--", as in: gridsolve stress clean -- ./robot');
  const { kind, values } = readArguments('stress', args.slice(0, divider), OPTIONS);
  const { input, timeout = 10, seed = randomInt(1e9) } = values;
  const given = input === undefined ? undefined : casesInFile(kind, input);
  const cases = given ?? casesFor(kind, new Random(seed));
  const runs = given?.length ?? values.runs ?? DEFAULT_RUNS[kind];

  const progress = new Progress('runs');
  const status: Status = { done: 0, total: runs };
  setInterval(() => progress.update(() => status), 100).unref();
  killProgramOnExit();

  let slowestMs = 0;
  let found: Counterexample | undefined;
  /** Compares as a judge does, ignoring the white space around the answers. */
  async function fails(puzzles: Case): Promise<boolean> {
    const expected = countMany(solverOf(kind), puzzles, {}).join(' ');
    const outcome = await runProgram(program, judgeText(kind, puzzles), timeout);
    status.done++;
    slowestMs = Math.max(slowestMs, outcome.ms);
    if (!outcome.mishap && wordsOf(outcome.output) === expected) return false;
    found = { ...outcome, puzzles, expected };
    return true;
  }

  let passed = 0;
  for (const puzzles of cases) {
    if (await fails(puzzles)) {
      clearProgress();
      Object.assign(status, { total: undefined, note: 'shrinking a failure' });
      await shrink(kind, puzzles, fails);
    } else passed += puzzles.length;
    if (found || status.done === runs) break;
  }
  clearProgress();

  if (!found) {
    warn(`${plural(passed, 'puzzle')} passed, in ${plural(runs, 'run')}${given ? '' : ` (seed ${seed})`}`);
    warn(`the slowest run took ${(slowestMs / 1000).toFixed(2)} s`);
    return EXIT.proven;
  }
  print(judgeText(kind, found.puzzles));
  warn(explain(kind, found));
  if (!given) warn(`seed:     ${seed}`);
  return EXIT.disagreement;
}
