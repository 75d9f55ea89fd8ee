// Solves a batch in order. Every entry point comes through here, and a solver picks its method from the puzzle
// alone, so a puzzle gets the same solution however it came.
import type { Engine } from '../engine/engine.js';
import type { Answers, Range } from '../puzzle/answers.js';
import type { Batch } from '../puzzle/batch.js';
import { crossCheck } from './cross-check.js';
import type { Settings } from './settings.js';

/**
 * Yields blocks of answers, and between them the pauses of any long search. A block lasts only until the
 * engine's next call, so it is to be used before anything else is solved.
 *
 * It solves the puzzles from `first` up to `end()`, which may fall during a pause to any that is not begun.
 */
export function* solveBatch(
  batch: Batch,
  settings: Settings,
  first = 0,
  end = (): number => batch.records.length,
): Generator<Answers | Range | undefined, void, undefined> {
  while (first < end()) {
    if (settings.twin) first += yield* solveTwice(batch, first, end(), settings, settings.twin);
    else {
      const answers = yield* settings.solver.solveNext(batch, first, end(), settings);
      first += answers.count;
      yield answers;
    }
  }
}

/** Answers the next puzzles on both engines, and returns how many they are. */
function* solveTwice(
  batch: Batch,
  first: number,
  end: number,
  settings: Settings,
  twin: Engine,
): Generator<Answers | Range | undefined, number, undefined> {
  const { replayer, solveNext } = settings.solver;
  const answers = yield* solveNext(batch, first, end, { ...settings, withSolutions: true });
  const twins = yield* solveNext(batch, first, end, {
    ...settings,
    withSolutions: true,
    engine: twin,
    twin: settings.engine,
  });
  yield* crossCheck(replayer, answers, twins);
  return answers.count;
}
