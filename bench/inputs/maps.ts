// Maps, and lists of picks on them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clean, type Grid, type Point } from 'gridsolve';
import { drawPuzzle } from '../../src/puzzle/generate.js';
import { Random } from '../../src/puzzle/random.js';
import { WALL } from '../../src/puzzle/row-buffer.js';

/** Racks are two cells deep, so their faces are this many rows apart. */
const ROWS_APART = 3;
const MAPS = {
  warehouse: { file: 'warehouse-10-20-10-2-1.map', standIn: warehouse },
  city: { file: 'Berlin_0_1024.map', standIn: city },
  maze: { file: 'maze-128-128-1.map', standIn: maze },
};

/** The Moving AI maps are not ours to ship. MOVING_AI_MAPS names a folder that has them. */
export function loadMap(kind: keyof typeof MAPS): { name: string; text: string } {
  const folder = process.env.MOVING_AI_MAPS;
  const { file, standIn } = MAPS[kind];
  if (folder) return { name: file, text: readFileSync(join(folder, file), 'utf8') };
  return { name: `a generated ${kind}`, text: standIn() };
}

interface PickList {
  start: Point;
  targets: Point[];
}

/** Different floor cells that all reach each other. */
export function pickList(map: Grid, picks: number, random: Random): PickList {
  for (;;) {
    const cells = new Set<number>();
    while (cells.size <= picks) {
      const cell = random.between(0, map.width * map.height - 1);
      if (!map.walls?.[cell]) cells.add(cell);
    }
    const [start, ...targets] = [...cells].map((cell) => ({
      x: cell % map.width,
      y: Math.floor(cell / map.width),
    }));
    if (clean({ ...map, start, targets }).status === 'optimal') return { start, targets };
  }
}

export function judgeRoom({ width, height, walls = [] }: Grid, { start, targets }: PickList): string {
  const cells = Array.from(walls, (wall): string => (wall ? 'x' : '.'));
  for (const { x, y } of targets) cells[y * width + x] = '*';
  cells[start.y * width + start.x] = 'o';
  return `${width} ${height}\n${cells.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n')}`;
}

function mapText(width: number, height: number, isWall: (x: number, y: number) => boolean): string {
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? '@' : '.')).join('');
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${Array.from({ length: height }, (_, y) => row(y)).join('\n')}\n`;
}

export function warehouse(): string {
  return mapText(161, 63, (x, y) => x > 25 && x < 135 && (x - 25) % 11 > 0 && y % 3 > 0 && y < 60);
}

function city(): string {
  return mapText(1024, 1024, (x, y) => (x + 17 * Math.floor(y / 53)) % 71 < 34 && y % 53 < 28);
}

function maze(): string {
  const side = 127;
  const recipe = {
    kind: 'gather',
    shape: 'maze',
    width: side,
    height: side,
    markCount: 0,
    walls: 0,
  } as const;
  const rows = drawPuzzle(new Random(1), recipe);
  return mapText(side, side, (x, y) => rows[y * (side + 1) + x] === WALL);
}

/** The floor cells, and each pair of them that face each other through a rack. */
export function survey({ width, height, walls = [] }: Grid): { floor: Point[]; faces: Point[][] } {
  const isFloor = (x: number, y: number): boolean => y < height && !walls[y * width + x];
  const floor = Array.from({ length: width * height }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  })).filter(({ x, y }) => isFloor(x, y));
  const faces = floor
    .filter(({ x, y }) => !isFloor(x, y + 1) && isFloor(x, y + ROWS_APART))
    .map(({ x, y }) => [
      { x, y },
      { x, y: y + ROWS_APART },
    ]);
  return { floor, faces };
}
