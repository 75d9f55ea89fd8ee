// Rooms with rules, as rows in the `level` legend.
import { clean, parseQueries, type RoomQuery } from 'gridsolve';
import type { Random } from '../../src/puzzle/random.js';
import { warehouse } from './maps.js';

export function solvable(draw: () => string[]): RoomQuery {
  for (;;) {
    const [room] = parseQueries(roomText(draw()), { legend: 'level' });
    if (clean(room, { timeLimitMs: 0 }).status !== 'infeasible') return room;
  }
}

export function roomText(rows: string[]): string {
  return `${rows[0].length} ${rows.length}\n${rows.join('\n')}\n`;
}

/** 15% walls, and this share of the floor at a cost from 2 to 9. */
export function scatter(side: number, costShare: number, random: Random): string[] {
  const tile = (): string => {
    if (random.fraction() < 0.15) return '#';
    return random.fraction() < costShare ? `${random.between(2, 9)}` : '.';
  };
  return Array.from({ length: side }, () => Array.from({ length: side }, tile).join(''));
}

/** The aisles between the racks run left and right in turn, and a strip along one side is slow. */
export function oneWayWarehouse(): string[] {
  const rows = warehouse().trim().split('\n').slice(4);
  const tileAt = (x: number, y: number): string => {
    if (rows[y][x] === '@') return '#';
    if (rows[y + 1]?.[x] === '@' || rows[y - 1]?.[x] === '@') return y % 2 === 0 ? '<' : '>';
    return x < 11 ? '3' : '.';
  };
  return rows.map((row, y) => Array.from(row, (_, x) => tileAt(x, y)).join(''));
}

/** Four halls with a few pillars, and a door into each of three. */
export function halls(random: Random): string[] {
  const [side, middle] = [31, 15];
  const tiles = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x): string =>
      x === middle || y === middle || random.fraction() < 0.08 ? '#' : '.',
    ),
  );
  [tiles[7][middle], tiles[middle][7], tiles[middle][23]] = 'ABC';
  for (const key of 'abc')
    tiles[random.between(0, middle - 1) + (key === 'c' ? middle + 1 : 0)][
      random.between(0, middle - 1) + (key === 'b' ? middle + 1 : 0)
    ] = key;
  return tiles.map((row) => row.join(''));
}

/** Puts a start and the targets on plain floor. */
export function withMarks(rows: string[], targets: number, random: Random): string[] {
  const marked = [...rows];
  for (let left = targets; left >= 0; ) {
    const [x, y] = [random.between(0, rows[0].length - 1), random.between(0, rows.length - 1)];
    if (marked[y][x] === '.')
      marked[y] = `${marked[y].slice(0, x)}${left-- > 0 ? '*' : '@'}${marked[y].slice(x + 1)}`;
  }
  return marked;
}
