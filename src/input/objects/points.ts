// The points of a puzzle that a caller or a line of JSON gives, checked as strictly as text is.
import { hasBit } from '../../puzzle/bits.js';
import { type Target, targetOn } from '../../puzzle/errand.js';
import { InputError, isRecord, quote } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import { checkLimits, exceededLimit, exceededTripLimit } from '../../puzzle/limits.js';
import { NO_CELL } from '../../puzzle/record.js';
import { hasTrips } from '../../puzzle/rules.js';
import { cellOf, type Fields, readCell, readTargetCell } from '../../puzzle/values.js';
import { type MapFloor, type Outline, optionName, type Reading } from '../reading.js';
import type { DrawnRules } from '../rows/drawn-rules.js';
import { readOwnRules } from '../rules/given.js';
import { checkRules, rulesInForce } from '../rules/in-force.js';
import { coverFloor, refuseBesideCover } from './cover.js';

/** `drawn` has the rules that the room's rows draw, if it came as rows. */
export function readRoomPoints(
  fields: Fields,
  floor: MapFloor,
  reading: Reading,
  drawn?: DrawnRules,
): Outline {
  const roundTrip = fields.roundTrip ?? false;
  if (typeof roundTrip !== 'boolean')
    throw new InputError(`roundTrip must be true or false, not ${quote(roundTrip)}`);
  const start = fields.start ?? reading.start;
  const end = fields.end ?? (roundTrip ? undefined : reading.end);
  const coversAll = fields.targets === 'all' || reading.cover === true;
  const targets = coversAll ? [] : listOf(fields.targets, 'targets');
  if (coversAll) refuseBesideCover(fields.rules, reading);
  const own = readOwnRules(fields.rules, floor, targets.length);
  const rules = rulesInForce(drawn ? drawn.toRuleSet(floor, own) : own, floor, reading, targets.length);
  const problem = hasTrips(rules)
    ? exceededTripLimit(targets.length)
    : exceededLimit('clean', floor.width, floor.height, targets.length);
  if (problem) throw new InputError(problem);
  const marks: number[] = [];
  for (let index = 0; index < targets.length; index++) marks.push(cellOf(targets[index], floor));
  const { width, height } = floor;
  const outline: Outline = {
    width,
    height,
    markCount: marks.length,
    start: cellOf(start, floor),
    end: cellOf(end, floor),
    roundTrip,
    marks,
    errand: undefined,
    rules,
  };

  const fitsRecord =
    outline.start !== NO_CELL && (outline.end !== NO_CELL || end === undefined) && !marks.includes(NO_CELL);
  if (fitsRecord && !rules && !coversAll) return outline;
  // A bad point also leads here, so that the path which most rooms take need not word any error.
  let cellCount = 0;
  for (const place of [start, end]) cellCount += Array.isArray(place) ? place.length : 0;
  for (const target of targets) cellCount += Array.isArray(target) ? target.length : 1;
  const excess = !hasTrips(rules) && exceededLimit('clean', width, height, cellCount);
  if (excess) throw new InputError(`${excess}, where each cell of a choice counts as one`);
  if (start === undefined && reading.map)
    throw new InputError(`this query has no "start"; give it one, or use ${optionName(reading, 'start')}`);
  const shelves = own?.shelves ?? reading.shelves ?? floor.rules?.shelves;
  const options = { shelves, isCommand: reading.isCommand };
  outline.errand = {
    starts: readStarts(start, floor),
    tellsStart: !isRecord(start),
    targets: marks.map((cell, index) =>
      cell === NO_CELL ? readTarget(targets[index], `targets[${index}]`, floor, options) : targetOn(cell),
    ),
    ends: end === undefined ? [] : readPlace(end, 'end', (point, name) => readCell(point, name, floor)),
    roundTrip: roundTrip || reading.roundTrip === true,
  };
  outline.start = NO_CELL;
  outline.end = outline.errand.ends[0] ?? NO_CELL;
  if (rules) checkRules(rules, outline.errand, floor, reading);
  if (coversAll) coverFloor(outline, floor, reading);
  return outline;
}

export function readBoardPoints({ pieces }: Fields, floor: Floor): Outline {
  const points = listOf(pieces, 'pieces');
  const { width, height } = floor;
  checkLimits('gather', width, height, points.length);
  const marks: number[] = [];
  for (let piece = 0; piece < points.length; piece++) {
    const cell = cellOf(points[piece], floor) || readCell(points[piece], `pieces[${piece}]`, floor);
    if (marks.includes(cell))
      throw new InputError(`pieces[${marks.indexOf(cell)}] and pieces[${piece}] are on the same cell`);
    marks.push(cell);
  }
  return { width, height, markCount: marks.length, start: NO_CELL, end: NO_CELL, marks };
}

function listOf(points: unknown, name: string): unknown[] {
  if (!Array.isArray(points))
    throw new InputError(`${name} must be an array of points, not ${quote(points)}`);
  return points;
}

/** A free start has no cells of its own, but it needs some floor. */
function readStarts(start: unknown, floor: Floor): number[] {
  if (start !== 'anywhere') return readPlace(start, 'start', (point, name) => readCell(point, name, floor));
  if (floor.open.subarray(0, (floor.stride >> 5) * (floor.height + 1)).some(Boolean)) return [];
  throw new InputError('this room has no floor to start on');
}

/** The cells of a point, or of a choice of points. */
function readPlace(place: unknown, name: string, read: (point: unknown, name: string) => number): number[] {
  if (!Array.isArray(place) || typeof place[0] === 'number') return [read(place, name)];
  if (place.length === 0) throw new InputError(`${name} is an empty choice; list at least one point`);
  return Array.from(place, (point, index) => read(point, `${name}[${index}]`));
}

/** A cell that is a wall is a shelf, and is served from its four faces. */
function readTarget(
  place: unknown,
  name: string,
  floor: Floor,
  options: Pick<Reading, 'shelves' | 'isCommand'>,
): Target {
  const { open, stride } = floor;
  const given = readPlace(place, name, (point, pointName) =>
    readTargetCell(point, pointName, floor, options),
  );
  const facesOf = (shelf: number): number[] =>
    [shelf - stride, shelf - 1, shelf + 1, shelf + stride].filter((cell) => hasBit(open, cell));
  return { given, cells: [...new Set(given.flatMap((cell) => (hasBit(open, cell) ? cell : facesOf(cell))))] };
}
