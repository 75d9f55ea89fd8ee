// Random puzzles, as the bytes of their rows in the judge legend.
//
// A seed gives the same puzzles in every release. So the order in which `drawPuzzle` takes its random
// numbers, and what it does with them, is fixed; a test pins it.
import { JUDGE } from './limits.js';
import type { Random } from './random.js';
import type { PuzzleKind } from './types.js';

export interface Recipe {
  kind: PuzzleKind;
  width: number;
  height: number;
  /** Targets or pieces. There must be cells for them all, and for a room's robot. */
  markCount: number;
  /** The chance that any other cell is a wall. */
  walls: number;
  solvable?: boolean;
}

const FLOOR = 0x2e; // .
const WALL = 0x78; // x
const ROBOT = 0x6f; // o
const MARK = 0x2a; // *
const LINE_END = 0x0a;

export function drawPuzzle(random: Random, recipe: Recipe): Uint8Array {
  const rows = emptyRows(recipe);
  const points = placePoints(random, rows, recipe);
  for (let cell = 0; recipe.walls > 0 && cell < rows.length; cell++) {
    if (rows[cell] === FLOOR && random.fraction() < recipe.walls) rows[cell] = WALL;
  }
  if (recipe.solvable) connect(rows, recipe.width + 1, points);
  return rows;
}

/** One corridor, back and forth through the whole grid. Only its floor has room for the marks. */
export function drawWinding(random: Random, recipe: Omit<Recipe, 'walls'>): Uint8Array {
  const { width, height } = recipe;
  const rows = emptyRows(recipe);
  for (let y = 1; y < height; y += 2) {
    const first = y * (width + 1) + (y % 4 === 1 ? 0 : 1);
    rows.fill(WALL, first, first + width - 1);
  }
  placePoints(random, rows, recipe);
  return rows;
}

/** What goes before a puzzle's rows. Boards are bare, as their judge has them, unless that is ambiguous. */
export function preamble({ kind, width, height }: Omit<Recipe, 'walls'>, isFirst: boolean): string {
  const looksJoined = width === JUDGE.boardSide && height > JUDGE.boardSide && height % JUDGE.boardSide === 0;
  if (kind === 'clean' || height === 1 || looksJoined) return `${width} ${height}\n`;
  return isFirst ? '' : '\n';
}

function emptyRows({ width, height }: { width: number; height: number }): Uint8Array {
  const rows = new Uint8Array((width + 1) * height).fill(FLOOR);
  for (let lineEnd = width; lineEnd < rows.length; lineEnd += width + 1) rows[lineEnd] = LINE_END;
  return rows;
}

function placePoints(random: Random, rows: Uint8Array, { kind, markCount }: Omit<Recipe, 'walls'>): number[] {
  const robots = kind === 'clean' ? 1 : 0;
  const points: number[] = [];
  while (points.length < robots + markCount) {
    const cell = random.between(0, rows.length - 1);
    if (rows[cell] !== FLOOR) continue;
    rows[cell] = points.length < robots ? ROBOT : MARK;
    points.push(cell);
  }
  return points;
}

/** Digs from each point that is cut off towards the first. Drawing again might never end, among many walls. */
function connect(rows: Uint8Array, stride: number, points: number[]): void {
  const isReached = new Uint8Array(rows.length);
  const reachFrom = (source: number): void => {
    const stack = [source];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      if (
        cell < 0 ||
        cell >= rows.length ||
        isReached[cell] ||
        rows[cell] === WALL ||
        rows[cell] === LINE_END
      )
        continue;
      isReached[cell] = 1;
      stack.push(cell - 1, cell + 1, cell - stride, cell + stride);
    }
  };

  const [first, ...others] = points;
  if (others.length > 0) reachFrom(first);
  for (const point of others) {
    for (let cell = point; !isReached[cell]; ) {
      if (rows[cell] === WALL) rows[cell] = FLOOR;
      cell += Math.sign((first % stride) - (cell % stride)) || stride * Math.sign(first - cell);
    }
    reachFrom(point);
  }
}
