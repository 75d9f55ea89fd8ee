// The puzzles that `generate` is asked for: its options as ranges, from which each puzzle draws its recipe.
import { InputError } from '../../puzzle/errors.js';
import { needsHeader, type Recipe } from '../../puzzle/generate.js';
import { checkLimits, JUDGE, KINDS } from '../../puzzle/limits.js';
import { mazeFloorCount } from '../../puzzle/maze.js';
import type { Random } from '../../puzzle/random.js';
import type { PuzzleKind, Size } from '../../puzzle/types.js';
import type { ValuesOf } from '../arguments.js';
import type { Bounds, OPTIONS } from './options.js';

export interface Family {
  largest: Size;
  /** Each puzzle is printed after its size. */
  hasHeaders: boolean;
  drawRecipe(random: Random): Recipe;
}

const DEFAULTS = {
  clean: { side: JUDGE.roomSide, markCount: JUDGE.targets, walls: 0.15 },
  gather: { side: JUDGE.boardSide, markCount: JUDGE.pieces, walls: 0 },
};

export function readFamily(kind: PuzzleKind, values: ValuesOf<typeof OPTIONS>): Family {
  const defaults = DEFAULTS[kind];
  const { shape = 'scatter', walls = exactly(defaults.walls), solvable } = values;
  const { width = exactly(defaults.side), height = exactly(defaults.side) } = values.size ?? {};
  const marks = values.targets ?? values.pieces;
  const cellsForMarks = (size: Size): number =>
    (shape === 'maze' ? mazeFloorCount(size) : size.width * size.height) - (kind === 'clean' ? 1 : 0);

  if (shape === 'maze' && values.walls)
    throw new InputError('--walls is for --shape scatter; a maze has walls of its own');
  checkLimits(kind, width.max, height.max, marks?.max ?? defaults.markCount);
  // Every recipe must be possible. To draw again after one that is not would make the ranges uneven.
  const freeCells = cellsForMarks({ width: width.min, height: height.min });
  if (marks && marks.max > freeCells) {
    const { mark, noun } = KINDS[kind];
    const smallest = `${width.min}x${height.min} ${shape === 'maze' ? shape : noun}`;
    throw new InputError(`${marks.max} ${mark}s do not fit: a ${smallest} has cells for ${freeCells}`);
  }

  /** A fixed value takes no random number, so a range of one value gives the puzzles that the value does. */
  function drawRecipe(random: Random): Recipe {
    const size = { width: drawWhole(random, width), height: drawWhole(random, height) };
    const markCount = marks ? drawWhole(random, marks) : Math.min(defaults.markCount, cellsForMarks(size));
    const chance = isFixed(walls) ? walls.min : walls.min + random.fraction() * (walls.max - walls.min);
    return { kind, shape, width: size.width, height: size.height, markCount, walls: chance, solvable };
  }

  const largest = { width: width.max, height: height.max };
  // A file has headers throughout or not at all, and a range may hold a size that needs one.
  const hasHeaders = !isFixed(width) || !isFixed(height) || needsHeader(kind, largest);
  return { largest, hasHeaders, drawRecipe };
}

function exactly(value: number): Bounds {
  return { min: value, max: value };
}

function isFixed({ min, max }: Bounds): boolean {
  return min === max;
}

function drawWhole(random: Random, range: Bounds): number {
  return isFixed(range) ? range.min : random.between(range.min, range.max);
}
