// A caller's puzzle with a solution to it, for `replay` and `toSvg`.
import { beginPacking } from '../engine/ts/reading/pack-rows.js';
import { svgDocument, svgPanel } from '../output/svg.js';
import { unpackPuzzle } from '../puzzle/batch.js';
import { InputError, isRecord } from '../puzzle/errors.js';
import { faultIn, pathOf, replay } from '../puzzle/replay.js';
import type { BoardReplay, CleanOptions, Puzzle, PuzzleKind, Result, RoomReplay } from '../puzzle/types.js';
import type { Fields } from '../puzzle/values.js';
import { checkOptions, OPTION_NAMES, readingOn } from './options.js';
import { readOne } from './sources.js';

export function replaySolution(
  input: unknown,
  solution: unknown,
  options: unknown,
): RoomReplay | BoardReplay {
  const puzzle = readEither(input, solution, checkOptions(options, 'replay', OPTION_NAMES.clean));
  const played = replay(puzzle, solution);
  if ('pieces' in played) return played;
  const verdict: Fields = played.valid
    ? { valid: true, moves: played.moves }
    : { valid: false, reason: played.reason };
  if (played.valid && played.cost !== undefined) verdict.cost = played.cost;
  if (!played.valid && played.move !== undefined) verdict.move = played.move;
  if ('pieces' in puzzle) return verdict as BoardReplay;
  const legal = played.valid ? played : played.legal;
  verdict.path = legal ? [...pathOf(legal)] : [];
  verdict.stops = legal?.stops ?? [];
  if (puzzle.rules?.keys) verdict.keys = legal?.heldKeys ?? [];
  return verdict as RoomReplay;
}

/** Both are checked, so that nothing but numbers and known words reach the drawing. */
export function drawSolution(input: unknown, result: unknown, uncheckedOptions: unknown): string {
  const options = checkOptions(uncheckedOptions, 'toSvg', OPTION_NAMES.clean);
  // A result that fits shows that a target on a wall was meant as a shelf.
  const shelves = options.shelves ?? options.rules?.shelves ?? (result === undefined ? undefined : true);
  const puzzle = readEither(input, result, { ...options, shelves });
  if (result === undefined) return svgDocument([svgPanel(puzzle)]).join('');
  if (!isResult(result)) throw misfit('it is not a result of clean or gather');
  const fault = faultIn(puzzle, result);
  if (fault) throw misfit(fault);
  return svgDocument([svgPanel(puzzle, result)]).join('');
}

function misfit(cause: string): InputError {
  return new InputError(`the result does not fit the puzzle: ${cause}`);
}

/** An object shows its kind by its keys. Text is of the kind that reads it, and fails as the solution's kind. */
function readEither(
  input: unknown,
  solution: unknown,
  { legend, roundTrip, shelves, rules }: CleanOptions,
): Puzzle {
  const read = (kind: PuzzleKind): Puzzle => {
    const options = kind === 'clean' ? { legend, roundTrip, shelves, rules } : {};
    return unpackPuzzle(readOne(input, readingOn({ beginPacking }, kind, options)), 0);
  };
  const hasSteps = Array.isArray(solution) || (isRecord(solution) && 'steps' in solution);
  if (isRecord(input)) return read(Array.isArray(input.pieces) ? 'gather' : 'clean');
  try {
    return read(hasSteps ? 'gather' : 'clean');
  } catch (firstError) {
    try {
      return read(hasSteps ? 'clean' : 'gather');
    } catch {
      throw firstError;
    }
  }
}

function isResult(result: unknown): result is Result {
  if (!isRecord(result)) return false;
  const { status, moves, lowerBound, unreachable } = result;
  if (status === 'infeasible') return Array.isArray(unreachable) && Array.from(unreachable).every(isRecord);
  const hasOneSolution = 'route' in result !== 'steps' in result;
  return (
    (status === 'optimal' || status === 'feasible') &&
    typeof moves === 'number' &&
    typeof lowerBound === 'number' &&
    hasOneSolution
  );
}
