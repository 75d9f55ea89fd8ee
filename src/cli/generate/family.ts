// The puzzles that `generate` is asked for: its options as ranges, from which each puzzle draws its recipe.
import { InputError } from '../../puzzle/errors.js';
import type { Recipe, Shape } from '../../puzzle/generate.js';
import { checkLimits, JUDGE, KINDS } from '../../puzzle/limits.js';
import { mazeFloorCount } from '../../puzzle/maze.js';
import type { Random } from '../../puzzle/random.js';
import type { Size } from '../../puzzle/sketch.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import type { ValuesOf } from '../arguments.js';
import type { Bounds, OPTIONS } from './options.js';

export interface Family {
  kind: PuzzleKind;
  shape: Shape;
  width: Bounds;
  height: Bounds;
  /** Left out, a puzzle gets as many as its judge allows, or as fit. */
  markCount?: Bounds;
  walls: Bounds;
  solvable: boolean;
}

const DEFAULTS = {
  clean: { side: JUDGE.roomSide, markCount: JUDGE.targets, walls: 0.15 },
  gather: { side: JUDGE.boardSide, markCount: JUDGE.pieces, walls: 0 },
};

export function readFamily(kind: PuzzleKind, values: ValuesOf<typeof OPTIONS>): Family {
  const { shape = 'scatter', size, targets, pieces, walls, solvable = false } = values;
  if (shape === 'maze' && walls)
    throw new InputError('--walls is for --shape scatter; a maze has walls of its own');
  const exactly = (value: number): Bounds => ({ min: value, max: value });
  const defaults = DEFAULTS[kind];
  const family: Family = {
    kind,
    shape,
    width: size?.width ?? exactly(defaults.side),
    height: size?.height ?? exactly(defaults.side),
    markCount: targets ?? pieces,
    walls: walls ?? exactly(defaults.walls),
    solvable,
  };
  checkExtremes(family);
  return family;
}

/** A fixed value takes no random number, so a range of one value gives the puzzles that the value does. */
export function drawRecipe(random: Random, family: Family): Recipe {
  const { kind, shape, markCount, walls, solvable } = family;
  const width = drawWhole(random, family.width);
  const height = drawWhole(random, family.height);
  return {
    kind,
    shape,
    width,
    height,
    markCount: markCount
      ? drawWhole(random, markCount)
      : Math.min(DEFAULTS[kind].markCount, cellsForMarks(family, { width, height })),
    walls: isFixed(walls) ? walls.min : walls.min + random.fraction() * (walls.max - walls.min),
    solvable,
  };
}

export function isFixed({ min, max }: Bounds): boolean {
  return min === max;
}

export function largestSize({ width, height }: Family): Size {
  return { width: width.max, height: height.max };
}

function drawWhole(random: Random, range: Bounds): number {
  return isFixed(range) ? range.min : random.between(range.min, range.max);
}

/** Every recipe must be possible. To draw again after one that is not would make the ranges uneven. */
function checkExtremes(family: Family): void {
  const { kind, shape, width, height, markCount } = family;
  checkLimits(kind, width.max, height.max, markCount?.max ?? DEFAULTS[kind].markCount);
  const freeCells = cellsForMarks(family, { width: width.min, height: height.min });
  if (markCount && markCount.max > freeCells) {
    const { mark, noun } = KINDS[kind];
    const smallest = `${width.min}x${height.min} ${shape === 'maze' ? shape : noun}`;
    throw new InputError(`${markCount.max} ${mark}s do not fit: a ${smallest} has cells for ${freeCells}`);
  }
}

function cellsForMarks({ kind, shape }: Family, size: Size): number {
  const cells = shape === 'maze' ? mazeFloorCount(size) : size.width * size.height;
  return kind === 'clean' ? cells - 1 : cells;
}
