// Checks single values that a caller gives: a point, one of a few choices, and a list with an entry for each cell.
import { hasBit } from './bits.js';
import { InputError, isRecord, plural, quote } from './errors.js';
import { cellAt, type Floor, isRows, type WallGrid } from './floor.js';
import type { Point, Walls } from './grid.js';
import { NO_CELL } from './record.js';
import { pointInCells, spellExtent } from './units.js';

export type Fields = Record<string, unknown>;

const STAND_ON_FLOOR = 'give the floor cell where one would stand';

export function oneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new InputError(`${name} must be one of ${choices.join(', ')}; it is ${quote(value)}`);
}

export function readBoolean(value: unknown, name: string): boolean {
  return oneOf(name, value, [true, false]);
}

/** The cell of a point on the floor, or NO_CELL for anything else. */
export function cellOf(point: unknown, { width, height, stride, open, units }: Floor): number {
  if (!isRecord(point)) return NO_CELL;
  const { x, y } = units ? pointInCells(point, units) : point;
  if (!isWhole(x) || !isWhole(y) || x < 0 || y < 0 || x >= width || y >= height) return NO_CELL;
  return hasBit(open, cellAt(stride, x, y)) ? cellAt(stride, x, y) : NO_CELL;
}

/** A target may be a shelf, if shelves were asked for. */
export function readTargetCell(
  point: unknown,
  name: string,
  floor: Floor,
  { shelves, isCommand }: { shelves?: boolean; isCommand?: boolean },
): number {
  const { x, y } = readPoint(point, name, floor);
  if (shelves) return cellAt(floor.stride, x, y);
  return readCell(
    point,
    name,
    floor,
    `${STAND_ON_FLOOR}, or use ${isCommand ? '--shelves' : 'the option shelves'}`,
  );
}

export function readCell(point: unknown, name: string, floor: Floor, remedy = STAND_ON_FLOOR): number {
  const { x, y } = readPoint(point, name, floor);
  const cell = cellAt(floor.stride, x, y);
  if (hasBit(floor.open, cell)) return cell;
  throw new InputError(`${name} ${spellGiven(point as Fields)} is on a wall; ${remedy}`);
}

function readPoint(point: unknown, name: string, floor: Floor): Point {
  const { width, height, units } = floor;
  if (!isRecord(point)) throw new InputError(`${name} must be a point, { x, y }, not ${quote(point)}`);
  const { x, y } = units ? pointInCells(point, units) : point;
  let cause = `must have ${units ? 'numbers' : 'whole numbers'} for x and y`;
  if (isWhole(x) && isWhole(y)) {
    if (x >= 0 && y >= 0 && x < width && y < height) return { x, y };
    cause = `is off the grid, where ${spellExtent(floor)}`;
  }
  throw new InputError(`${name} ${spellGiven(point)} ${cause}`);
}

function spellGiven({ x, y }: Fields): string {
  return `(x ${quote(x)}, y ${quote(y)})`;
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

/** Checks that there is an entry for each cell, flat or as rows. */
export function checkShape(entries: Walls, name: string, { width, height }: WallGrid): void {
  if (!isRows(entries)) {
    checkLength(entries, name, width * height, 'cell');
    return;
  }
  checkLength(entries, name, height, 'row');
  for (let y = 0; y < height; y++) {
    if (typeof entries[y] !== 'object' || entries[y]?.length !== width)
      checkLength(entries[y], `${name}[${y}]`, width, 'column');
  }
}

function checkLength(list: unknown, name: string, wanted: number, noun: string): void {
  const length = typeof list === 'object' ? (list as ArrayLike<unknown> | null)?.length : undefined;
  if (length === wanted) return;
  const found = typeof length === 'number' ? `it has ${length}` : `it is ${quote(list)}`;
  throw new InputError(
    `${name} must be an array with one entry for each of the ${plural(wanted, noun)}, but ${found}`,
  );
}
