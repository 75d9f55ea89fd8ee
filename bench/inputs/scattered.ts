// Round trips in warehouses where each article lies on several shelves.
import { readFileSync } from 'node:fs';
import type { Point, RoomQuery } from 'gridsolve';
import { Random } from '../../src/puzzle/random.js';

export const ARTICLES = [7, 15, 30];
const AISLES_APART = 3;

/** A room of Heßler and Irnich's (katrinhessler/SPRP-SS, MIT), or a stand-in, which has no optimum or time. */
interface Warehouse {
  aisles: number;
  cells: number;
  start: Point;
  targets: (Point | Point[])[];
  optimum?: number;
  cplexMs?: number;
}

/** SCATTERED_ROOMS names a file with one Warehouse to a line. */
export function warehousesOf(articles: number): Warehouse[] {
  const file = process.env.SCATTERED_ROOMS;
  const lines = file && readFileSync(file, 'utf8').trim().split('\n');
  const warehouses: Warehouse[] = lines ? lines.map((line) => JSON.parse(line)) : standIns();
  return warehouses.filter(({ targets }) => targets.length === articles);
}

export function roomOf({ aisles, cells, start, targets }: Warehouse): RoomQuery {
  const width = AISLES_APART * (aisles - 1) + 1;
  const walls = new Uint8Array(width * (cells + 2));
  for (let cell = width; cell < walls.length - width; cell++)
    walls[cell] = +((cell % width) % AISLES_APART > 0);
  return { width, height: cells + 2, walls, start, targets, roundTrip: true };
}

function standIns(): Warehouse[] {
  const random = new Random(1);
  const shapes = [5, 25, 50].flatMap((aisles) => [30, 60, 180].map((cells) => ({ aisles, cells })));
  return ARTICLES.flatMap((articles) =>
    [3, 10, 30].flatMap((mostShelves) =>
      shapes.map(({ aisles, cells }) => {
        const anyAisle = (): number => AISLES_APART * random.between(0, aisles - 1);
        const article = (): Point[] =>
          Array.from({ length: random.between(1, mostShelves) }, () => ({
            x: anyAisle(),
            y: random.between(1, cells),
          }));
        return {
          aisles,
          cells,
          start: { x: anyAisle(), y: 0 },
          targets: Array.from({ length: articles }, article),
        };
      }),
    ),
  );
}
