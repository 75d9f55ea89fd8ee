// The library's synchronous calls, each written once for both puzzles.

import { Builder } from '../input/builder.js';
import type { Outline, Reading } from '../input/reading.js';
import { Answers } from '../puzzle/answers.js';
import { unpackPuzzle } from '../puzzle/batch.js';
import { grown } from '../puzzle/bits.js';
import { UNIT_COST } from '../puzzle/costs.js';
import { GridsolveError, InputError, TimeLimitError } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { CleanOptions, ParseOptions, Puzzle, Result } from '../puzzle/types.js';
import { solveBatch } from '../solve/dispatch.js';
import type { Solver } from '../solve/settings.js';
import { checkOptions, OPTION_NAMES, readingOn, settingsFor } from './options.js';
import { readMany, readOne } from './sources.js';
import { TextBatcher } from './text-batcher.js';

const MAX_SPARE_WORDS = 2 ** 12;
const MAX_COUNT = 2 ** 31 - 1;
/** Making a typed array takes longer than solving a small room, so one is passed from call to call. */
let spareWords: Int32Array | undefined;

export function solveOne(solver: Solver, input: unknown, uncheckedOptions: unknown): Result {
  const options = checkOptions(uncheckedOptions, solver.kind, OPTION_NAMES[solver.kind]);
  const settings = settingsFor(solver, options, true);
  const words = spareWords;
  spareWords = undefined;
  const batch = readOne(input, readingOn(settings.engine, solver.kind, options), words);
  const steps = solveBatch(batch, settings);
  for (;;) {
    const step = steps.next().value;
    if (!(step instanceof Answers)) continue;
    if (batch.words.length <= MAX_SPARE_WORDS) spareWords = batch.words;
    return step.resultAt(0);
  }
}

export function countMany(solver: Solver, input: unknown, uncheckedOptions: unknown): Int32Array {
  const { kind } = solver;
  let solved: Int32Array = new Int32Array(0);
  let count = 0;
  const keepCounts = (answers: Answers): void => {
    solved = grown(solved, count + answers.count);
    for (let answer = 0; answer < answers.count; answer++) {
      const { moves, cost: best = moves, lowerBound } = answers.rangeAt(answer);
      if (best > MAX_COUNT)
        throw new InputError(
          `room ${count + 1} costs ${best}, which an Int32Array cannot hold; use cleanStream`,
        );
      if (lowerBound < best) {
        const range = `its answer is from ${lowerBound} to ${best}`;
        throw new TimeLimitError(`time ran out on ${KINDS[kind].noun} ${count + 1}; ${range}`);
      }
      solved[count++] = best;
    }
  };

  try {
    const options = checkOptions(uncheckedOptions, `${kind}Many`, OPTION_NAMES[kind]);
    const settings = settingsFor(solver, options, false);
    const reading = readingOn(settings.engine, kind, options);
    // A spread copy would have a new shape in each call, which slows all the code that reads it.
    reading.extraCheck = checkWholeCosts;
    for (const batch of readMany(input, reading)) {
      for (const step of solveBatch(batch, settings)) if (step instanceof Answers) keepCounts(step);
    }
  } catch (error) {
    if (error instanceof GridsolveError) error.solved = solved.slice(0, count);
    throw error;
  }
  return solved.slice(0, count);
}

/** An Int32Array would silently round a cost. */
function checkWholeCosts({ rules }: Outline): string | undefined {
  if (!rules) return undefined;
  const { costs, diagonal, diagonalCost = 1, turnCost = 0 } = rules;
  const leastTurn = diagonal ? turnCost / 2 : turnCost;
  if (
    Number.isInteger(diagonalCost) &&
    Number.isInteger(leastTurn) &&
    (!costs || costs.divisor % UNIT_COST === 0)
  )
    return undefined;
  return 'cleanMany gives whole numbers, and this room has costs that are not whole; use cleanStream';
}

export function parseAll(
  call: 'parseRooms' | 'parseQueries' | 'parseBoards',
  engine: Reading['engine'],
  input: unknown,
  options?: unknown,
): Puzzle[] {
  const kind = call === 'parseBoards' ? 'gather' : 'clean';
  const { legend, onNote, rules, shelves } = checkOptions<CleanOptions & ParseOptions>(options, call, [
    ...OPTION_NAMES[kind],
    'onNote',
  ]);
  const reading = readingOn(engine, kind, { legend, rules, shelves });
  reading.plainOnly = call === 'parseRooms';
  const puzzles: Puzzle[] = [];
  for (const batch of new TextBatcher(new Builder(reading), onNote).readWhole(input)) {
    for (const index of batch.records.keys()) {
      const puzzle = unpackPuzzle(batch, index);
      const id = call === 'parseQueries' ? batch.ids[index] : undefined;
      puzzles.push(id === undefined ? puzzle : Object.assign({ id: JSON.parse(id) }, puzzle));
    }
  }
  return puzzles;
}
