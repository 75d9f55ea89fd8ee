// What the tools, the size fields and Clear do to a puzzle's rows, which are spelt in the legend of their text.
import type { Point } from 'gridsolve';
import type { Legend, Tile } from './legends.js';

type Rows = readonly string[];

/** The tiles that are placed one at a time, without their letters. */
const MOVABLE = ['target', 'end', 'key', 'target key', 'door'];

/**
 * The rows after a whole stroke of a tool. One that begins on the tool's own tile takes such tiles away, but a drag
 * moves a target, an end, a key or a door. The robot is carried to the stroke's last cell, and leaves what it crosses as it was.
 */
export function stroked(rows: Rows, legend: Legend, cells: readonly Point[], tool: Tile): string[] {
  const next = [...rows];
  const tileAt = ({ x, y }: Point): Tile => legend.tileOf(next[y][x]);
  const [first, own] = [tileAt(cells[0]), tool].map((tile) => tile.replace(/ .$/, ''));
  if (cells.length > 1 && first === own && MOVABLE.includes(own)) return dragged(rows, legend, cells);
  const takesAway = tool !== 'robot' && tool !== 'floor' && tileAt(cells[0]) === tool;
  const characters = spellings(takesAway ? (tool === 'shelf' ? 'wall' : 'floor') : tool, legend, rows);
  let count = 0;
  for (const cell of tool === 'robot' ? cells.slice(-1) : cells) {
    if (tileAt(cell) === 'robot' || (tileAt(cell) === tool) !== takesAway) continue;
    put(next, legend, cell, characters[count++] ?? characters[0]);
  }
  return next;
}

/** The first cell's tile lands on the last free floor that the stroke crossed, so it destroys nothing. */
function dragged(rows: Rows, legend: Legend, cells: readonly Point[]): string[] {
  const next = [...rows];
  const [from] = cells;
  put(next, legend, from, legend.charactersOf('floor')[0]);
  const to = cells.findLast(({ x, y }) => legend.tileOf(next[y][x]) === 'floor') ?? from;
  put(next, legend, to, rows[from.y][from.x]);
  return next;
}

export function cleared(rows: Rows, legend: Legend): string[] {
  return respelt(rows, legend, legend, (tile) => (tile === 'robot' ? tile : 'floor'));
}

/** The rows in the usual characters of another legend, which must have each tile that `change` gives. */
export function respelt(rows: Rows, from: Legend, to: Legend, change = (tile: Tile): Tile => tile): string[] {
  const characters = new Map(
    [...new Set(rows.join(''))].map((old) => [old, to.charactersOf(change(from.tileOf(old)))[0]]),
  );
  return rows.map((row) => Array.from(row, (old) => characters.get(old)).join(''));
}

/** The reader drops the blanks at the end of a row, so Pac-Man's floor is spelt there as a capsule. */
export function withoutEdgeBlanks(rows: Rows): string[] {
  return rows.map((row) => row.replace(/\s$/, 'o'));
}

export function tilesIn(rows: Rows, legend: Legend): Tile[] {
  return [...new Set(rows.join(''))].map((character) => legend.tileOf(character));
}

/** Crops, or pads with floor. A robot that is cropped away gets a stand-in, on floor if there is any. */
export function resized(rows: Rows, legend: Legend, width: number, height: number): string[] {
  const [floor] = legend.charactersOf('floor');
  const next = Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width, floor).slice(0, width));
  const robot = legend.charactersOf('robot').find((character) => isIn(rows, character));
  if (robot && !isIn(next, robot)) {
    const cell = Math.max(next.join('').indexOf(floor), 0);
    put(next, legend, { x: cell % width, y: Math.floor(cell / width) }, robot);
  }
  return next;
}

/** The rows that were cropped to make `rows`, with whatever has been drawn on `rows` since. */
export function uncropped(rows: Rows, legend: Legend, whole: Rows): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const asCropped = resized(whole, legend, width, height);
  const next = resized(whole, legend, Math.max(width, whole[0].length), Math.max(height, whole.length));
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) if (row[x] !== asCropped[y][x]) put(next, legend, { x, y }, row[x]);
  }
  return next;
}

/** A wall looks like the walls around it, and numbered targets take the numbers that are free, in turn. */
function spellings(tile: Tile, legend: Legend, rows: Rows): string[] {
  const all = legend.charactersOf(tile);
  const [usual] = all;
  if (tile === 'wall') return [all.find((character) => isIn(rows, character)) ?? usual];
  return tile === 'target' ? [...all.filter((character) => !isIn(rows, character)), usual] : [usual];
}

function isIn(rows: Rows, character: string): boolean {
  return rows.some((row) => row.includes(character));
}

/** The robot moves rather than multiplies. */
function put(rows: string[], legend: Legend, { x, y }: Point, character: string): void {
  if (legend.tileOf(character) === 'robot') {
    const [floor] = legend.charactersOf('floor');
    for (const robot of legend.charactersOf('robot')) {
      for (const [index, row] of rows.entries()) rows[index] = row.replace(robot, floor);
    }
  }
  rows[y] = rows[y].slice(0, x) + character + rows[y].slice(x + 1);
}
