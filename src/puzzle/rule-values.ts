// Checks the values that the rules in rules.ts take, and gives them back in the caller's form.
import { hasBit } from './bits.js';
import { badCost, blankCosts, type CellCosts, setCost, thousandthsOf } from './cell-costs.js';
import { CELL_RADIUS, standingFloor } from './clearance.js';
import { nearestFraction, UNIT_COST } from './costs.js';
import type { Errand } from './errand.js';
import { InputError, plural, quote } from './errors.js';
import { cellAt, countFloorCells, type Floor, isRows, pointAt } from './floor.js';
import type { Point, Walls } from './grid.js';
import { spellCell, spellLength } from './units.js';
import { cellOf, checkShape, type Fields, oneOf, readCell } from './values.js';

/** The solver holds a set of keys in one 32-bit word. */
const MAX_KEY_NAMES = 32;
const MAX_LOAD = 1e8;
const MAX_FRACTION_ERROR = 0.00005;
export const HEADINGS = ['U', 'D', 'L', 'R'] as const;

export interface Arrow {
  cell: number;
  direction: (typeof HEADINGS)[number];
}

/** A key or a door. */
export interface NamedCell {
  cell: number;
  name: string;
}

export function readNumber(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a number from ${least} to ${most}, not ${quote(value)}`);
}

export function readPositive(value: unknown, name: string): number {
  if (typeof value === 'number' && value > 0 && value < Infinity) return value;
  throw new InputError(`${name} must be a number above 0, not ${quote(value)}`);
}

/** Sums of such numbers are exact once they are counted in thousandths. */
export function readThousandths(given: unknown, name: string, most: number): number {
  const thousandths = readNumber(given, name, 0, most) * UNIT_COST;
  if (Math.abs(thousandths - Math.round(thousandths)) < 1e-4) return Math.round(thousandths) / UNIT_COST;
  throw new InputError(`${name} may have at most three decimals, and it is ${given}`);
}

/** The search takes the cost as a fraction, so it would prove the wrong bound for a number that is far from one. */
export function readDiagonalCost(given: unknown, name: string): number {
  const value = readNumber(given, name, 1, 2);
  const [numerator, denominator] = nearestFraction(value);
  if (Math.abs(numerator / denominator - value) <= MAX_FRACTION_ERROR + Number.EPSILON) return value;
  throw new InputError(
    `${name} is ${value}, which is not within 0.00005 of a fraction that the search can use; round it to three decimals`,
  );
}

export function readCosts(value: unknown, name: string, floor: Floor): CellCosts {
  const { width, height, stride, open } = floor;
  const given = value as Walls;
  checkShape(given, name, floor);
  const hasRows = isRows(given);
  const costs = blankCosts(floor);
  for (let y = 0; y < height; y++) {
    const entries = hasRows ? given[y] : given;
    const first = hasRows ? 0 : y * width;
    for (let x = 0, cell = cellAt(stride, 0, y); x < width; x++, cell++) {
      if (!hasBit(open, cell)) continue;
      const cost = thousandthsOf(entries[first + x]);
      if (cost === 0) throw badCost(`${name} at (x ${x}, y ${y})`, entries[first + x]);
      setCost(costs, cell, cost);
    }
  }
  return costs;
}

export function unpackCosts({ ofCell }: CellCosts, { width, height, stride }: Floor): Float64Array {
  const costs = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) costs[y * width + x] = ofCell[cellAt(stride, x, y)] / UNIT_COST;
  }
  return costs;
}

export function readArrows(value: unknown, name: string, floor: Floor): Arrow[] {
  const arrows = readPoints(value, name, floor, (cell, { direction }, place) => ({
    cell,
    direction: oneOf(`the direction of ${place}`, direction, HEADINGS),
  }));
  return oneToACell(arrows, name, floor);
}

export function readKeys(value: unknown, name: string, floor: Floor): NamedCell[] {
  return checkKeyNames(readPoints(value, name, floor, readNamedCell));
}

export function checkKeyNames(keys: NamedCell[]): NamedCell[] {
  const { length } = keyNamesOf({ keys });
  if (length <= MAX_KEY_NAMES) return keys;
  throw new InputError(`the keys have ${length} names, which is past the limit of ${MAX_KEY_NAMES}`);
}

export function keyNamesOf(rules?: { keys?: readonly NamedCell[] }): string[] {
  return rules?.keys ? [...new Set(rules.keys.map(({ name }) => name))] : [];
}

export function readDoors(value: unknown, name: string, floor: Floor): NamedCell[] {
  return oneToACell(readPoints(value, name, floor, readNamedCell), name, floor);
}

export function checkStartsOnDoors(
  floor: Floor,
  starts: number[],
  { keys = [], doors = [] }: Partial<Record<'keys' | 'doors', readonly NamedCell[]>>,
): void {
  if (starts.length === 0 && countFloorCells(floor) === doors.length)
    throw new InputError('this room has only doors, and so no floor to start on');
  const hasItsKey = (door: NamedCell): boolean =>
    keys.some(({ cell, name }) => cell === door.cell && name === door.name);
  const shut = doors.find((door) => starts.includes(door.cell) && !hasItsKey(door));
  if (!shut) return;
  throw new InputError(
    `the start ${spellCell(floor, shut.cell)} is on the door ${quote(shut.name)}; if its key is held, put that key on the start`,
  );
}

export function checkClearance(floor: Floor, { starts, targets }: Errand, radius = 0): void {
  const standing = standingFloor(floor, radius);
  const tight = starts.find((cell) => !hasBit(standing.open, cell));
  if (tight)
    throw new InputError(
      `the start ${spellCell(floor, tight)} is too near a wall or the edge for a radius of ${spellLength(radius, floor.units)}`,
    );
  if (starts.length === 0 && countFloorCells(standing) === 0)
    throw new InputError(
      `a robot with a radius of ${spellLength(radius, floor.units)} fits nowhere in this room`,
    );
  const shelf = targets.flatMap(({ given }) => given).find((cell) => !hasBit(floor.open, cell));
  if (shelf)
    throw new InputError(
      `a robot with a radius above ${spellLength(CELL_RADIUS, floor.units)} cannot stand beside the shelf ${spellCell(floor, shelf)}; give the cell where it stops`,
    );
}

export function unpackPoints(entries: readonly { cell: number }[], { stride }: Floor): Point[] {
  return entries.map(({ cell, ...fields }) => Object.assign(pointAt(stride, cell), fields));
}

/** The reader of a list that has an entry for each target. */
export function forEachTarget<Entry>(
  readEntry: (entry: unknown, name: string) => Entry,
): (list: unknown, name: string, floor: Floor, targetCount: number) => Entry[] {
  return (list, name, _floor, targetCount) => {
    if (Array.isArray(list) && list.length === targetCount)
      return Array.from(list, (entry, target) => readEntry(entry, `${name}[${target}]`));
    const found = Array.isArray(list) ? `has ${list.length}` : `is ${quote(list)}`;
    throw new InputError(
      `${name} must be an array with an entry for each of the ${plural(targetCount, 'target')}, but it ${found}`,
    );
  };
}

export function readRank(rank: unknown, name: string): number {
  if (Number.isFinite(rank)) return rank as number;
  throw new InputError(`${name} must be a finite number, not ${quote(rank)}`);
}

export function readLoad(load: unknown, name: string): number {
  return readThousandths(load, name, MAX_LOAD);
}

export function readLabel(label: unknown, name: string): string | number | null {
  if (label === null || typeof label === 'string' || Number.isFinite(label))
    return label as string | number | null;
  throw new InputError(`${name} must be a string, a number or null, not ${quote(label)}`);
}

function readPoints<Entry>(
  list: unknown,
  name: string,
  floor: Floor,
  readEntry: (cell: number, fields: Fields, place: string) => Entry,
): Entry[] {
  if (!Array.isArray(list)) throw new InputError(`${name} must be an array of points, not ${quote(list)}`);
  return Array.from(list, (entry, index) => {
    const place = `${name}[${index}]`;
    const cell = cellOf(entry, floor) || readCell(entry, place, floor, 'it must lie on the floor');
    return readEntry(cell, entry, `${place} (x ${entry.x}, y ${entry.y})`);
  });
}

function readNamedCell(cell: number, { name }: Fields, place: string): NamedCell {
  if (typeof name === 'string') return { cell, name };
  throw new InputError(`${place} must have a string as its name, not ${quote(name)}`);
}

function oneToACell<Entry extends { cell: number }>(entries: Entry[], name: string, floor: Floor): Entry[] {
  const indexAt = new Map<number, number>();
  for (const [index, { cell }] of entries.entries()) {
    if (indexAt.has(cell)) {
      const both = `${name}[${indexAt.get(cell)}] and ${name}[${index}]`;
      throw new InputError(`${both} are both on ${spellCell(floor, cell)}; a cell can have only one`);
    }
    indexAt.set(cell, index);
  }
  return entries;
}
