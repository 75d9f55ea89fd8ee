// The pieces of markup that a drawing is made of.
import { printable } from '../puzzle/errors.js';
import type { Grid, Point } from '../puzzle/types.js';
import { inChunks } from './chunks.js';

export const INK = '#1f2937';

export function number(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}

/** XML cannot hold most control characters even as entities, so those are spelt out. */
export function escapeText(text: string): string {
  return printable(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function path(commands: Iterable<string>, attributes: string): string[] {
  return ['<path d="', ...inChunks(commands), `" ${attributes}/>\n`];
}

/** Moves what is drawn around the origin to the centre of a cell. */
export function atCell({ x, y }: Point, role: string, content: string): string {
  return `<g class="${role}" transform="translate(${number(x + 0.5)} ${number(y + 0.5)})">${content}</g>\n`;
}

/** The coordinates `ahead` of a cell's centre, and to its `right`, for one who faces `heading`. */
export function along(
  { from, heading }: { from: Point; heading: Point },
  ahead: number,
  right: number,
): string {
  const length = lengthOf(heading);
  const x = from.x + 0.5 + (ahead / length) * heading.x - (right / length) * heading.y;
  const y = from.y + 0.5 + (ahead / length) * heading.y + (right / length) * heading.x;
  return `${number(x)} ${number(y)}`;
}

export function lengthOf({ x, y }: Point): number {
  return x !== 0 && y !== 0 ? Math.SQRT2 : 1;
}

/** Text around the origin, `size` cells high. It is scaled from a normal size, since browsers round tiny fonts up. */
export function label(text: string, size: number, ink: string): string {
  return `<text y="3.6" font-size="10" transform="scale(${number(size / 10, 4)})" fill="${ink}">${escapeText(text)}</text>`;
}

/** One stroke, a cell thick, for each run of such cells: a map of a million cells is still one element. */
export function fillCells(grid: Grid, isDrawn: (cell: number) => unknown, style: string): string[] {
  return path(cellRuns(grid, isDrawn), `${style} shape-rendering="crispEdges"`);
}

function* cellRuns({ width, height }: Grid, isDrawn: (cell: number) => unknown): Generator<string> {
  for (let y = 0; y < height; y++) {
    for (let x = 0, pen = 0; x < width; x++) {
      if (!isDrawn(y * width + x)) continue;
      if (pen === 0) yield `M0 ${y + 0.5}`;
      const first = x;
      while (x < width && isDrawn(y * width + x)) x++;
      yield `m${first - pen} 0h${x - first}`;
      pen = x;
    }
  }
}
