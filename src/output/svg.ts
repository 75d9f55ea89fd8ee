// Solutions as SVG. A puzzle is one panel, drawn in units of a cell; a document lays panels out in rows.
import { isSamePoint } from '../puzzle/points.js';
import type { Grid, Point, Puzzle, Result } from '../puzzle/types.js';
import { inChunks } from './chunks.js';
import { headline, type Marker, sceneOf, tightCellsOf } from './scene.js';
import { atCell, escapeText, fillCells, INK, label, number, path } from './svg-markup.js';
import { drawKeys, drawTerrain } from './svg-rules.js';
import { trailArrows, trailLines } from './svg-trail.js';
import type { Trail } from './trail.js';

export interface Panel {
  width: number;
  height: number;
  caption: string;
  /** In chunks, since joining them would copy what may be hundreds of megabytes. */
  markup: string[];
}

const CELL_PIXELS = 32;
const MIN_MARKER_PIXELS = 22;
const MAX_PANEL_PIXELS = 1024;
const MAX_ROW_PIXELS = 1100;
const MARGIN = 16;
const CAPTION_HEIGHT = 26;
const CAPTION_CHARACTER_WIDTH = 8.5;
const MAX_TITLE_LENGTH = 80;

// Trips differ in colour and in dashes. The two lists have no common factor, so 35 trips pass before a style repeats.
const TRAIL_COLOURS = ['#2563eb', '#c2410c', '#047857', '#a21caf', '#0e7490', '#a16207', '#be123c'];
const TRAIL_DASHES = [[], [0.4, 0.15], [0.1, 0.12], [0.5, 0.12, 0.1, 0.12], [0.22, 0.22]];
const MARKER_COLOURS: Record<Marker['role'], [fill: string, text: string]> = {
  start: ['#15803d', '#fff'],
  end: ['#7e22ce', '#fff'],
  target: ['#fbbf24', INK],
  piece: ['#fbbf24', INK],
  origin: ['#fff', '#64748b'],
  unused: ['#fff', '#64748b'],
  unreachable: ['#dc2626', '#fff'],
};

/** The image of a map may be mostly unknown space, so `isCropped` shows only the part that has floor. */
export function svgPanel(puzzle: Puzzle, result?: Result, title?: string, isCropped = false): Panel {
  const { x, y, width, height } = isCropped ? boundsOfFloor(puzzle) : { x: 0, y: 0, ...puzzle };
  const scale = Math.min(CELL_PIXELS, MAX_PANEL_PIXELS / Math.max(width, height));
  const [left, top, wide, high] = [x, y, width, height].map((cells) => cells * scale);
  const drawing = inChunks(drawPuzzle(puzzle, result, scale));
  const frame = `<svg width="${wide}" height="${high}" viewBox="${left} ${top} ${wide} ${high}">\n`;
  const markup = isCropped ? [frame, ...drawing, '\n</svg>'] : drawing;
  return { width: wide, height: high, caption: captionOf(title, result && headline(puzzle, result)), markup };
}

/** Holds the place of a puzzle that could not be read. */
export function errorPanel(title?: string): Panel {
  return { width: 0, height: 0, caption: captionOf(title, 'error'), markup: [] };
}

/** The document's text, in chunks. */
export function svgDocument(panels: readonly Panel[]): string[] {
  const body: string[] = [];
  let [x, y, right, bottom] = [MARGIN, MARGIN, 2 * MARGIN, MARGIN];
  for (const { width, height, caption, markup } of panels) {
    const panelWidth = Math.ceil(Math.max(width, caption.length * CAPTION_CHARACTER_WIDTH));
    if (x > MARGIN && x + panelWidth > MAX_ROW_PIXELS) [x, y] = [MARGIN, bottom];
    const top = caption ? y + CAPTION_HEIGHT : y;
    if (caption)
      body.push(`<text x="${x}" y="${y + 14}" font-size="14" fill="${INK}">${escapeText(caption)}</text>\n`);
    body.push(
      `<g transform="translate(${x} ${top})" text-anchor="middle" font-weight="bold">\n`,
      ...markup,
      '\n</g>\n',
    );
    x += panelWidth + MARGIN;
    right = Math.max(right, x);
    bottom = Math.max(bottom, Math.ceil(top + height) + MARGIN);
  }
  const size = `width="${right}" height="${bottom}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${right} ${bottom}" font-family="system-ui, sans-serif">\n`,
    `<rect ${size} fill="#fff"/>\n`,
    ...body,
    '</svg>\n',
  ];
}

/** `scale` is a cell's size in pixels. */
function* drawPuzzle(puzzle: Puzzle, result: Result | undefined, scale: number): Generator<string> {
  const { width, height, walls } = puzzle;
  const { trails, markers } = sceneOf(puzzle, result);
  const rules = 'pieces' in puzzle ? undefined : puzzle.rules;
  const isTight = tightCellsOf(puzzle);
  // On a large map a cell is a speck, so lines and markers keep a minimum size in pixels.
  const unit = Math.max(1, MIN_MARKER_PIXELS / scale);

  yield `<g transform="scale(${scale})">\n<rect width="${width}" height="${height}" fill="#f1f5f9"/>\n`;
  if (isTight) yield* fillCells(puzzle, isTight, 'class="tight" stroke="#d5dce6"');
  yield* drawTerrain(puzzle, rules, scale);
  if (scale >= 8) yield* path(gridLines(puzzle), `stroke="#fff" stroke-width="${number(1.5 / scale)}"`);
  yield* fillCells(puzzle, (cell) => walls?.[cell], `stroke="${scale >= 8 ? '#475569' : '#a8b3c2'}"`);
  if (result && 'trips' in result && result.trips) {
    for (const [trip, trail] of trails.entries()) {
      yield `<g class="trip"><title>${trail.title}</title>\n`;
      yield* drawTrails([trail], unit, trip);
      yield '</g>\n';
    }
  } else yield* drawTrails(trails, unit, 0);
  yield* drawMarkers(markers, unit);
  yield* drawKeys(puzzle, rules?.keys, unit);
  yield '</g>';
}

function* drawTrails(trails: Trail[], unit: number, trip: number): Generator<string> {
  const colour = TRAIL_COLOURS[trip % TRAIL_COLOURS.length];
  const dashes = TRAIL_DASHES[trip % TRAIL_DASHES.length].map((length) => number(length * unit)).join(' ');
  const stroke = `stroke="${colour}" stroke-width="${number(0.09 * unit)}" stroke-linejoin="round"`;
  yield* path(trailLines(trails, unit), `fill="none" ${stroke}${dashes && ` stroke-dasharray="${dashes}"`}`);
  yield* path(trailArrows(trails, unit), `fill="${colour}"`);
}

function captionOf(title: string | undefined, outcome: string | undefined): string {
  const shortTitle =
    title && title.length > MAX_TITLE_LENGTH ? `${title.slice(0, MAX_TITLE_LENGTH)}…` : title;
  return [shortTitle, outcome].filter(Boolean).join(': ');
}

/** It includes the walls around the floor. */
function boundsOfFloor({ width, height, walls }: Grid): Point & { width: number; height: number } {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let cell = 0; cell < width * height; cell++) {
    if (walls?.[cell]) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.floor(cell / width);
    top = Math.min(top, bottom);
  }
  const [x, y] = [Math.max(left - 1, 0), Math.max(top - 1, 0)];
  return { x, y, width: Math.min(right + 2, width) - x, height: Math.min(bottom + 2, height) - y };
}

function gridLines({ width, height }: Grid): string[] {
  return [
    `M0 0${`m1 0v${height}m0 -${height}`.repeat(width - 1)}`,
    `M0 0${`m0 1h${width}m-${width} 0`.repeat(height - 1)}`,
  ];
}

/** Where one piece ends on the cell that another left, that origin shows as a badge at the corner. */
function drawMarkers(markers: Marker[], unit: number): string[] {
  const isCovered = (marker: Marker): boolean =>
    marker.role === 'origin' && markers.some((other) => other !== marker && isSamePoint(other, marker));
  const badge = ({ x, y, ...marker }: Marker): string =>
    drawMarker({ ...marker, x: x - 0.3 * unit, y: y - 0.3 * unit }, 0.55 * unit);
  return [
    ...markers.filter((marker) => !isCovered(marker)).map((marker) => drawMarker(marker, unit)),
    ...markers.filter(isCovered).map(badge),
  ];
}

/** A stop of a trip is labelled as `2.5` is for the fifth stop of the second trip. */
function drawMarker({ x, y, role, label: name, trip }: Marker, unit: number): string {
  const text = trip === undefined ? name : `${trip + 1}.${name}`;
  const [fill, ink] = MARKER_COLOURS[role];
  const outline =
    role === 'origin' || role === 'unused' ? ` stroke="${ink}" stroke-width="${number(0.04 * unit)}"` : '';
  const disc = `<circle r="${number(0.38 * unit)}" fill="${fill}"${outline}/>`;
  const size = text.length > 4 ? 0.24 : text.length > 2 ? 0.34 : 0.44;
  return atCell({ x, y }, role, disc + label(text, unit * size, ink));
}
