// The points of a puzzle that a caller or a line of JSON gives, checked as strictly as text is.
import { hasBit } from '../../puzzle/bits.js';
import { InputError, isRecord, quote } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import { checkLimits, exceededLimit, exceededTripLimit } from '../../puzzle/limits.js';
import type { Target } from '../../puzzle/problem.js';
import { NO_CELL } from '../../puzzle/record.js';
import { hasTrips, withLengthsInCells } from '../../puzzle/rules.js';
import { cellOf, type Fields, readCell, readTargetCell } from '../../puzzle/values.js';
import { type MapFloor, type Outline, optionName, type Reading } from '../reading.js';
import { readOwnRules } from '../rules/given.js';
import { checkRules, rulesInForce } from '../rules/in-force.js';
import { coverFloor, refuseBesideCover } from './cover.js';

export function readRoomPoints(fields: Fields, floor: MapFloor, reading: Reading): Outline {
  const roundTrip = readRoundTrip(fields);
  const start = fields.start ?? reading.start;
  const end = fields.end ?? (roundTrip ? undefined : reading.end);
  const coversAll = fields.targets === 'all' || reading.cover === true;
  const targets = coversAll ? [] : listOf(fields.targets, 'targets');
  if (coversAll) refuseBesideCover(fields.rules, reading);
  const written = floor.units ? withLengthsInCells(fields.rules, floor.units) : fields.rules;
  const own = readOwnRules(written, floor, targets.length);
  const rules = rulesInForce(own, floor, reading, targets.length);
  const problem = hasTrips(rules)
    ? exceededTripLimit(1, 1, targets.length, () => 0)
    : exceededLimit('clean', floor.width, floor.height, targets.length);
  if (problem) throw new InputError(problem);
  const marks: number[] = [];
  for (let index = 0; index < targets.length; index++) marks.push(cellOf(targets[index], floor));
  const outline = outlineOf(floor, cellOf(start, floor), cellOf(end, floor), marks, roundTrip);

  const fitsRecord =
    outline.start !== NO_CELL && (outline.end !== NO_CELL || end === undefined) && !marks.includes(NO_CELL);
  if (fitsRecord && !rules && !coversAll) return outline;
  // A bad point also leads here, so that the path which most rooms take need not word any error.
  const listed = [start, end, ...targets].filter(Array.isArray);
  if (!hasTrips(rules)) checkChoices(listed.flat().length + targets.filter(isRecord).length, floor);
  if (start === undefined && reading.map)
    throw new InputError(`this query has no "start"; give it one, or use ${optionName(reading, 'start')}`);
  const shelves = own?.shelves ?? reading.shelves ?? floor.rules?.shelves;
  const serve = (point: unknown, name: string): number =>
    readTargetCell(point, name, floor, { shelves, isCommand: reading.isCommand });
  outline.errand = {
    starts: readStarts(start, floor),
    tellsStart: !isRecord(start),
    targets: Array.from(targets, (target, index) =>
      targetOf(readPlace(target, `targets[${index}]`, serve), floor),
    ),
    ends: readEnds(end, floor),
    roundTrip: roundTrip || reading.roundTrip === true,
  };
  outline.start = NO_CELL;
  outline.end = outline.errand.ends[0] ?? NO_CELL;
  outline.rules = rules;
  if (rules) checkRules(rules, outline.errand, floor, reading);
  if (coversAll) coverFloor(outline, floor, reading);
  return outline;
}

export function readRoundTrip({ roundTrip }: Fields): boolean {
  if (typeof roundTrip === 'boolean' || roundTrip === undefined || roundTrip === null)
    return roundTrip === true;
  throw new InputError(`roundTrip must be true or false, not ${quote(roundTrip)}`);
}

export function readBoardPoints({ pieces }: Fields, floor: Floor): Outline {
  const points = listOf(pieces, 'pieces');
  checkLimits('gather', floor.width, floor.height, points.length);
  const marks: number[] = [];
  for (let piece = 0; piece < points.length; piece++) {
    const cell = cellOf(points[piece], floor) || readCell(points[piece], `pieces[${piece}]`, floor);
    if (marks.includes(cell))
      throw new InputError(`pieces[${marks.indexOf(cell)}] and pieces[${piece}] are on the same cell`);
    marks.push(cell);
  }
  return outlineOf(floor, NO_CELL, NO_CELL, marks, false);
}

function outlineOf(
  { width, height }: Floor,
  start: number,
  end: number,
  marks: number[],
  roundTrip: boolean,
): Outline {
  return {
    width,
    height,
    markCount: marks.length,
    start,
    end,
    roundTrip,
    marks,
    errand: undefined,
    rules: undefined,
  };
}

function listOf(points: unknown, name: string): unknown[] {
  if (!Array.isArray(points))
    throw new InputError(`${name} must be an array of points, not ${quote(points)}`);
  return points;
}

export function checkChoices(cellCount: number, { width, height }: Floor): void {
  const problem = exceededLimit('clean', width, height, cellCount);
  if (problem) throw new InputError(`${problem}, where each cell of a choice counts as one`);
}

/** A free start has no cells of its own, but it needs some floor. */
export function readStarts(start: unknown, floor: Floor): number[] {
  if (start !== 'anywhere') return readPlace(start, 'start', (point, name) => readCell(point, name, floor));
  if (floor.open.subarray(0, (floor.stride >> 5) * (floor.height + 1)).some(Boolean)) return [];
  throw new InputError('this room has no floor to start on');
}

export function readEnds(end: unknown, floor: Floor): number[] {
  return end === undefined ? [] : readPlace(end, 'end', (point, name) => readCell(point, name, floor));
}

/** The cells of a point, or of a choice of points. */
function readPlace(place: unknown, name: string, read: (point: unknown, name: string) => number): number[] {
  if (!Array.isArray(place) || typeof place[0] === 'number') return [read(place, name)];
  if (place.length === 0) throw new InputError(`${name} is an empty choice; list at least one point`);
  return Array.from(place, (point, index) => read(point, `${name}[${index}]`));
}

/** A cell that is a wall is a shelf, and is served from its four faces. */
export function targetOf(given: number[], { open, stride }: Floor): Target {
  if (given.length === 1 && hasBit(open, given[0])) return { given, cells: given };
  const facesOf = (shelf: number): number[] =>
    [shelf - stride, shelf - 1, shelf + 1, shelf + stride].filter((cell) => hasBit(open, cell));
  return { given, cells: [...new Set(given.flatMap((cell) => (hasBit(open, cell) ? cell : facesOf(cell))))] };
}
