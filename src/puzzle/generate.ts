// Random puzzles, as the bytes of their rows in the judge legend (see row-buffer.ts).
//
// A seed gives the same puzzles in every release. So the order in which `drawInto` takes its random
// numbers, and what it does with them, is fixed; a test pins it.
import { connect } from './connect.js';
import { JUDGE } from './limits.js';
import { digMaze } from './maze.js';
import type { Random } from './random.js';
import {
  FLOOR,
  fillRows,
  MARK,
  newRowBuffer,
  ROBOT,
  type RowBuffer,
  rowsLength,
  WALL,
} from './row-buffer.js';
import type { PuzzleKind, Size } from './types.js';

export const SHAPES = ['scatter', 'maze'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Recipe extends Size {
  kind: PuzzleKind;
  /** Targets or pieces. There must be cells for them all, and for a room's robot. */
  markCount: number;
  /** The default is `scatter`. A maze takes no notice of `walls`, and is always solvable. */
  shape?: Shape;
  /** The chance that any other cell is a wall. */
  walls: number;
  solvable?: boolean;
}

export function drawPuzzle(random: Random, recipe: Recipe): Uint8Array {
  const rowBuffer = newRowBuffer(recipe);
  drawInto(rowBuffer, random, recipe);
  return rowBuffer.rows;
}

export function drawInto(rowBuffer: RowBuffer, random: Random, recipe: Recipe): void {
  const { rows } = rowBuffer;
  if (recipe.shape === 'maze') {
    digMaze(random, rows, recipe);
    placePoints(random, rows, recipe);
    return;
  }
  fillRows(rows, recipe, FLOOR);
  const points = placePoints(random, rows, recipe);
  if (recipe.walls === 0) return;
  random.scatter(rows, rowsLength(recipe), FLOOR, WALL, recipe.walls);
  if (recipe.solvable) connect(rowBuffer, recipe, points);
}

/** One corridor, back and forth through the whole grid. Only its floor has room for the marks. */
export function drawWinding(random: Random, recipe: Omit<Recipe, 'walls'>): Uint8Array {
  const { width, height } = recipe;
  const rows = new Uint8Array(rowsLength(recipe));
  fillRows(rows, recipe, FLOOR);
  for (let y = 1; y < height; y += 2) {
    const first = y * (width + 1) + (y % 4 === 1 ? 0 : 1);
    rows.fill(WALL, first, first + width - 1);
  }
  placePoints(random, rows, recipe);
  return rows;
}

/** Boards are bare, as their judge has them, unless that is ambiguous. */
export function needsHeader(kind: PuzzleKind, { width, height }: Size): boolean {
  const looksJoined = width === JUDGE.boardSide && height > JUDGE.boardSide && height % JUDGE.boardSide === 0;
  return kind === 'clean' || height === 1 || looksJoined;
}

/** What goes before a puzzle's rows. */
export function preamble(recipe: Omit<Recipe, 'walls'>, isFirst: boolean): string {
  if (needsHeader(recipe.kind, recipe)) return `${recipe.width} ${recipe.height}\n`;
  return isFirst ? '' : '\n';
}

function placePoints(random: Random, rows: Uint8Array, recipe: Omit<Recipe, 'walls'>): number[] {
  const robots = recipe.kind === 'clean' ? 1 : 0;
  const lastCell = rowsLength(recipe) - 1;
  const points: number[] = [];
  while (points.length < robots + recipe.markCount) {
    const cell = random.between(0, lastCell);
    if (rows[cell] !== FLOOR) continue;
    rows[cell] = points.length < robots ? ROBOT : MARK;
    points.push(cell);
  }
  return points;
}
