// A room's costs, arrows, doors and keys as SVG, in units of a cell.
import { DIRECTIONS } from '../puzzle/points.js';
import type { Grid, OpenRoom, Point, Rules } from '../puzzle/types.js';
import { inChunks } from './chunks.js';
import { cellRuns, escapeText, INK, label, number, path } from './svg-markup.js';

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
export function drawTerrain(
  grid: Grid,
  { costs, oneWay, doors }: NonNullable<OpenRoom['rules']>,
  scale: number,
): string[] {
  return [
    ...(costs ? shadeCosts(grid, costs) : []),
    ...(costs && scale >= MIN_NUMBERED_CELL ? inChunks(numberCosts(grid, costs)) : []),
    ...(oneWay
      ? path(oneWay.map(chevron), 'class="one-way" fill="none" stroke="#94a3b8" stroke-width="0.1"')
      : []),
    ...inChunks((doors ?? []).map(drawDoor)),
  ];
}

/** A key is a badge at the corner of its cell, where no marker covers it. */
export function drawKeys(keys: Rules['keys'] = [], unit: number): string[] {
  const namesAt = new Map<string, string[]>();
  for (const { x, y, name } of keys) {
    const place = `${number(x + 0.5 + 0.26 * unit)} ${number(y + 0.5 - 0.26 * unit)}`;
    namesAt.set(place, [...new Set([...(namesAt.get(place) ?? []), name])]);
  }
  return [...namesAt].map(([place, names]) => {
    const text = shortName(names.length > 1 ? names.map(([initial]) => initial).join('') : names[0]);
    const badge = `<circle r="${number(0.24 * unit)}" fill="${LOCK}"/>${label(text, unit * (text.length > 1 ? 0.22 : 0.34), '#fff')}`;
    return `<g class="key" transform="translate(${place})"><title>key ${escapeText(names.join(', '))}</title>${badge}</g>`;
  });
}

function shadeCosts(grid: Grid, costs: Float64Array): string[] {
  return SHADES.flatMap(([upTo, colour], shade) => {
    const above = SHADES[shade - 1]?.[0] ?? 0;
    const hasShade = (cost: number): boolean => cost > above && cost <= upTo;
    if (!colour || !costs.some(hasShade)) return [];
    return path(
      cellRuns(grid, (cell) => hasShade(costs[cell])),
      `class="cost" stroke="${colour}" shape-rendering="crispEdges"`,
    );
  });
}

function* numberCosts({ width }: Grid, costs: Float64Array): Generator<string> {
  for (const [cell, cost] of costs.entries()) {
    if (cost === 1) continue;
    const place = `${(cell % width) + 0.5} ${number(Math.floor(cell / width) + 0.84)}`;
    yield `<g transform="translate(${place})">${label(`${cost}`, 0.26, INK)}</g>\n`;
  }
}

function chevron({ x, y, direction }: Point & { direction: string }): string {
  const heading = DIRECTIONS[direction] as Point;
  const corner = (ahead: number, right: number): string =>
    `${number(x + 0.5 + ahead * heading.x - right * heading.y)} ${number(y + 0.5 + ahead * heading.y + right * heading.x)}`;
  return `M${corner(-0.15, -0.3)}L${corner(0.15, 0)}L${corner(-0.15, 0.3)}`;
}

function drawDoor({ x, y, name }: Point & { name: string }): string {
  const text = shortName(name);
  return (
    `<g class="door" transform="translate(${x + 0.5} ${y + 0.5})"><title>door ${escapeText(name)}</title>` +
    `<rect x="-0.42" y="-0.42" width="0.84" height="0.84" fill="#fed7aa" stroke="${LOCK}" stroke-width="0.08"/>` +
    `${label(text, text.length > 1 ? 0.34 : 0.55, LOCK)}</g>\n`
  );
}

function shortName(name: string): string {
  return [...name].slice(0, NAME_LENGTH).join('');
}
