// A room's costs, arrows, doors and keys as SVG, in units of a cell.
import { DIRECTIONS } from '../puzzle/points.js';
import type { Grid, OpenRoom, Point, Rules } from '../puzzle/types.js';
import { along, atCell, escapeText, fillCells, INK, label, number, path } from './svg-markup.js';

/** From the cells that cost less than 1 to those that cost most. Each shade holds the costs up to its own. */
const SHADES: [upTo: number, colour: string | undefined][] = [
  [0.999, '#d1fae5'],
  [1, undefined],
  [2, '#fdecd3'],
  [4, '#fbd9ad'],
  [8, '#f3bf86'],
  [Infinity, '#e0a066'],
];
/** In pixels. In a smaller cell, a number could not be read. */
const MIN_NUMBERED_CELL = 16;
const LOCK = '#9a3412';
const NAME_LENGTH = 3;

/** What lies under the route. `scale` is a cell's size in pixels. */
export function* drawTerrain(grid: Grid, rules: OpenRoom['rules'], scale: number): Generator<string> {
  const { costs, oneWay, doors = [] } = rules ?? {};
  if (costs) yield* drawCosts(grid, costs, scale);
  if (oneWay)
    yield* path(oneWay.map(chevron), 'class="one-way" fill="none" stroke="#94a3b8" stroke-width="0.1"');
  for (const door of doors) {
    const text = shortName(door.name);
    const frame = `<rect x="-0.42" y="-0.42" width="0.84" height="0.84" fill="#fed7aa" stroke="${LOCK}" stroke-width="0.08"/>`;
    const name = label(text, text.length > 1 ? 0.34 : 0.55, LOCK);
    yield atCell(door, 'door', `<title>door ${escapeText(door.name)}</title>${frame}${name}`);
  }
}

/** A key is a badge at the corner of its cell, where no marker covers it. The keys on one cell share a badge. */
export function* drawKeys({ width }: Grid, keys: Rules['keys'] = [], unit: number): Generator<string> {
  const namesAt = new Map<number, string[]>();
  for (const { x, y, name } of keys)
    namesAt.set(y * width + x, [...new Set(namesAt.get(y * width + x)).add(name)]);
  for (const [cell, names] of namesAt) {
    const corner = { x: (cell % width) + 0.26 * unit, y: Math.floor(cell / width) - 0.26 * unit };
    const text = shortName(names.length > 1 ? names.map(([initial]) => initial).join('') : names[0]);
    const badge = `<circle r="${number(0.24 * unit)}" fill="${LOCK}"/>${label(text, unit * (text.length > 1 ? 0.22 : 0.34), '#fff')}`;
    yield atCell(corner, 'key', `<title>key ${escapeText(names.join(', '))}</title>${badge}`);
  }
}

function* drawCosts(grid: Grid, costs: Float64Array, scale: number): Generator<string> {
  for (const [shade, [upTo, colour]] of SHADES.entries()) {
    const above = SHADES[shade - 1]?.[0] ?? 0;
    const hasShade = (cost: number): boolean => cost > above && cost <= upTo;
    if (colour && costs.some(hasShade))
      yield* fillCells(grid, (cell) => hasShade(costs[cell]), `class="cost" stroke="${colour}"`);
  }
  if (scale < MIN_NUMBERED_CELL) return;
  for (const [cell, cost] of costs.entries()) {
    const foot = { x: cell % grid.width, y: Math.floor(cell / grid.width) + 0.34 };
    if (cost !== 1) yield atCell(foot, 'number', label(`${cost}`, 0.26, INK));
  }
}

function chevron(arrow: Point & { direction: string }): string {
  const pose = { from: arrow, heading: DIRECTIONS[arrow.direction] as Point };
  return `M${along(pose, -0.15, -0.3)}L${along(pose, 0.15, 0)}L${along(pose, -0.15, 0.3)}`;
}

function shortName(name: string): string {
  return [...name].slice(0, NAME_LENGTH).join('');
}
