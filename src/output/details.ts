// The fields that `--with` adds to a result.
import { type Batch, puzzleAt, unpackPuzzle } from '../puzzle/batch.js';
import { hasBit } from '../puzzle/bits.js';
import type { Walked } from '../puzzle/fault.js';
import { cellAt, type Floor, pointAt, type Units } from '../puzzle/floor.js';
import { type Errand, errandOf, type PackedErrand, type Target } from '../puzzle/problem.js';
import { pathOf, replay } from '../puzzle/replay.js';
import { FLOOR, MARK, ROBOT, WALL } from '../puzzle/row-buffer.js';
import { RULE_NAMES, type RuleSet, ruleNamed, unpackRules } from '../puzzle/rules.js';
import type { Point, Result, Rules } from '../puzzle/types.js';
import { pointInUnits } from '../puzzle/units.js';
import { runsOf } from './trail.js';

export const DETAILS = ['path', 'stops', 'waypoints', 'grid'] as const;
export type Detail = (typeof DETAILS)[number];

const END = 0x65; // e
const SHELF = 0x24; // $

export function withDetails(
  result: Result,
  details: readonly string[],
  batch: Batch,
  index: number,
  units?: Units,
): object {
  const added: { [Name in Detail | 'roundTrip']?: unknown } = {};
  const walked = details.some((name) => name !== 'grid') && replay(unpackPuzzle(batch, index), result);
  if (walked && 'stops' in walked) {
    if (details.includes('path')) added.path = [...pathOf(walked)];
    if (details.includes('stops')) added.stops = walked.stops;
    if (details.includes('waypoints'))
      added.waypoints = waypointsOf(walked).map((point) => pointInUnits(point, units));
  }
  return Object.assign(result, added, details.includes('grid') && drawQuestion(batch, index));
}

/** Gives each trip of a batch the ids of the orders that it carries, in the order of their first picks. */
export function addOrderIds(result: Result, { together = [] }: RuleSet = {}): void {
  for (const trip of ('trips' in result && result.trips) || [])
    Object.assign(trip, { ids: [...new Set(trip.order.map((target) => together[target]))] });
}

/** The start, each cell where the route turns, and its last cell. A trip's return counts as a turn. */
function waypointsOf({ from, to, route, trips = [{ route, moves: 0 }] }: Walked): Point[] {
  const runs = trips.flatMap((trip) => [...runsOf({ start: from, route: trip.route })]);
  return [...runs.map((run) => run.from), to];
}

/** Says why rows in the judge's legend cannot hold a room, if they cannot. */
export function whyNotDrawable(room: PackedErrand): string | undefined {
  const { starts, tellsStart, targets, ends } = withEndOnStartAsRoundTrip(room);
  const refusal = (what: string): string => `--with grid cannot draw ${what}; remove grid from --with`;
  if (tellsStart) return refusal('a choice of starts');
  if (targets.some(({ given }) => given.length > 1)) return refusal('a choice of cells for a target');
  const cells = [...starts, ...targets.map(({ given }) => given[0]), ...new Set(ends)];
  return new Set(cells).size < cells.length ? refusal('two points on one cell') : undefined;
}

function withEndOnStartAsRoundTrip(room: PackedErrand): Errand {
  const errand = errandOf(room);
  const { starts, ends } = errand;
  return ends.length === 1 && ends[0] === starts[0] && !room.rules?.endIsFinal
    ? { ...errand, ends: [], roundTrip: true }
    : errand;
}

export function drawQuestion(
  batch: Batch,
  index: number,
): { grid: string[]; roundTrip?: true; rules?: Rules } {
  const puzzle = puzzleAt(batch, index);
  const { width, height, stride, open } = puzzle.floor;
  const tiles = Buffer.allocUnsafe(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    // Walls are too random to predict, so the tile is worked out without a branch.
    for (let cell = cellAt(stride, 0, y), x = 0; x < width; x++, cell++)
      tiles[at++] = WALL + (FLOOR - WALL) * ((open[cell >> 5] >> cell) & 1);
  }
  const draw = (cell: number, tile: number): void => {
    const { x, y } = pointAt(stride, cell);
    tiles[y * width + x] = tile;
  };
  const { starts, targets, ends, roundTrip } = withEndOnStartAsRoundTrip(puzzle);
  for (const { given } of targets) draw(given[0], hasBit(open, given[0]) ? MARK : SHELF);
  for (const cell of ends) draw(cell, END);
  for (const cell of starts) draw(cell, ROBOT);
  const text = tiles.toString('latin1');
  const grid: string[] = [];
  for (let at = 0; at < text.length; at += width) grid.push(text.slice(at, at + width));
  const rules = puzzle.rules && rulesBesideRows(puzzle.rules, puzzle.floor, targets);
  return { grid, roundTrip: roundTrip || undefined, rules };
}

/** The rows list the targets in reading order, which the rules that describe targets must follow. */
function rulesBesideRows(checked: RuleSet, floor: Floor, targets: Target[]): Rules {
  const { width, height } = floor;
  const unpacked = unpackRules(checked, floor);
  const { costs } = unpacked;
  const rules: Record<string, unknown> = { ...unpacked };
  if (costs)
    rules.costs = Array.from({ length: height }, (_, y) => [...costs.subarray(y * width, (y + 1) * width)]);
  const asDrawn = [...targets.keys()].sort((one, other) => targets[one].given[0] - targets[other].given[0]);
  for (const name of RULE_NAMES.filter((rule) => rules[rule] && ruleNamed(rule).describes === 'targets'))
    rules[name] = asDrawn.map((target) => (rules[name] as unknown[])[target]);
  return rules;
}
