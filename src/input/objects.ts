// Puzzles that callers build themselves, checked as strictly as text is.
import { hasBit } from '../puzzle/bits.js';
import { InputError, quote } from '../puzzle/errors.js';
import { cellAt, type Floor, packFloor } from '../puzzle/floor.js';
import { exceededLimit } from '../puzzle/limits.js';
import { NO_CELL } from '../puzzle/record.js';
import type { Grid, PuzzleKind } from '../puzzle/types.js';
import type { Parts } from './builder.js';
import type { Draft } from './draft.js';

type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads rows into the draft. An error's `line` is its row. */
export function readRows(rows: readonly unknown[], draft: Draft): void {
  // Splitting a text into lines leaves empty ones at its ends.
  const isEmpty = (row: unknown): boolean =>
    typeof row === 'string' && row.trim() === '' && !draft.rules.tiles.has(row[0]);
  let first = 0;
  let end = rows.length;
  while (first < end && isEmpty(rows[first])) first++;
  while (first < end && isEmpty(rows[end - 1])) end--;

  draft.begin(first + 1);
  for (let index = first; index < end; index++) {
    const row = rows[index];
    if (typeof row !== 'string') throw new InputError(`a row must be a string, not ${quote(row)}`, index + 1);
    const lineEnd = row.trimEnd().search(/[\r\n]/);
    if (lineEnd >= 0) throw new InputError('a row cannot hold a line end', index + 1, lineEnd + 1);
    draft.addRow(row, index + 1);
  }
}

/** Checks the size and the walls, before anything is reserved for them. */
export function readGrid({ width, height, walls }: Fields, kind: PuzzleKind): Grid {
  const grid = { width: readSide(width, 'width'), height: readSide(height, 'height') };
  const problem = exceededLimit(kind, grid.width, grid.height, 0);
  if (problem) throw new InputError(problem);
  if (walls === undefined) return grid;

  const cellCount = grid.width * grid.height;
  const length = typeof walls === 'object' ? (walls as ArrayLike<unknown> | null)?.length : undefined;
  if (length !== cellCount) {
    const found = typeof length === 'number' ? `it has ${length}` : `it is ${quote(walls)}`;
    throw new InputError(
      `walls must be an array with one entry for each of the ${cellCount} cells, but ${found}`,
    );
  }
  return { width: grid.width, height: grid.height, walls: walls as Grid['walls'] };
}

export function readFloor(grid: Grid): Floor {
  // Rows of strings or arrays would all be truthy, and so silently be walls.
  const { walls = [] } = grid;
  for (let cell = 0, count = ArrayBuffer.isView(walls) ? 0 : walls.length; cell < count; cell++) {
    const entry: unknown = walls[cell];
    if (entry && typeof entry !== 'number' && entry !== true) {
      throw new InputError(`walls[${cell}] must be a number or a boolean, not ${quote(entry)}`);
    }
  }
  return packFloor(grid);
}

export function readRoomPoints({ start, targets, end }: Fields, floor: Floor): Parts {
  const startCell = readCell(start, 'start', floor);
  const marks = readCells(targets, 'targets', floor, 'clean');
  const endCell = end === undefined || end === null ? NO_CELL : readCell(end, 'end', floor);
  return partsOf(floor, startCell, endCell, marks);
}

export function readBoardPoints({ pieces }: Fields, floor: Floor): Parts {
  const marks = readCells(pieces, 'pieces', floor, 'gather');
  for (const [piece, cell] of marks.entries()) {
    const first = marks.indexOf(cell);
    if (first < piece) throw new InputError(`pieces[${first}] and pieces[${piece}] are on the same cell`);
  }
  return partsOf(floor, NO_CELL, NO_CELL, marks);
}

function partsOf({ width, height, open }: Floor, start: number, end: number, marks: Int32Array): Parts {
  return { width, height, markCount: marks.length, start, end, open, marks };
}

function readSide(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1) return value;
  throw new InputError(`${name} must be a whole number from 1 up, not ${quote(value)}`);
}

function readCells(points: unknown, name: string, floor: Floor, kind: PuzzleKind): Int32Array {
  if (!Array.isArray(points))
    throw new InputError(`${name} must be an array of points, not ${quote(points)}`);
  const problem = exceededLimit(kind, floor.width, floor.height, points.length);
  if (problem) throw new InputError(problem);
  return new Int32Array(points.length).map((_, index) => readCell(points[index], `${name}[${index}]`, floor));
}

function readCell(point: unknown, name: string, { width, height, stride, open }: Floor): number {
  if (!isRecord(point)) throw new InputError(`${name} must be a point, { x, y }, not ${quote(point)}`);
  const { x, y } = point;
  const refuse = (cause: string): InputError =>
    new InputError(`${name} (x ${quote(x)}, y ${quote(y)}) ${cause}`);
  if (typeof x !== 'number' || typeof y !== 'number' || !Number.isInteger(x) || !Number.isInteger(y)) {
    throw refuse('must have whole numbers for x and y');
  }
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw refuse(`is off the grid, where x is 0 to ${width - 1} and y is 0 to ${height - 1}`);
  }
  const cell = cellAt(stride, x, y);
  if (!hasBit(open, cell)) throw refuse('is on a wall; give the floor cell where one would stand');
  return cell;
}
