// Seeded puzzles of every kind, as rows and as objects. All are small enough to be proven at once.
import type { Legend, Point, Rules } from 'gridsolve';
import type { Random } from '../../src/puzzle/random.js';

export type Rows = string[];

export interface Family {
  kind: 'clean' | 'gather';
  legend?: Legend;
  draw(random: Random): Rows;
}

export const DIAGONALS = ['always', 'past-one-wall', 'past-no-wall'] as const;
const OWN_LEGEND = { floor: '_', wall: '%', start: 'S', target: 'T', end: 'G', key: 'k', door: 'K', up: 'n' };

export const FAMILIES = {
  small: room((random) => drawRows(random, 2, 20, '.....x', `o${some(random, '*', 10)}`)),
  thin: room((random) => drawRows(random, 1, 4, '....#', `O${some(random, '*', 3)}`)),
  wide: room((random) => drawRows(random, 21, 70, '.......X', `o${some(random, '*', 14)}`)),
  crowded: room((random) => drawRows(random, 8, 16, '.........x', `o${'*'.repeat(random.between(13, 35))}`)),
  ends: room((random) =>
    drawRows(random, 2, 14, '.....x', `oe${some(random, 'E', 1)}${some(random, '*', 8)}`),
  ),
  shelves: room((random) => drawRows(random, 3, 12, '.....x', `o$${some(random, '*$', 6)}`)),
  aoc: room((random) => drawRows(random, 3, 14, '....#', '0123456789'.slice(0, random.between(1, 8))), 'aoc'),
  pacman: room(
    (random) => drawRows(random, 3, 10, '     %', `P${some(random, '...oG', 8)}`).map((row) => `%${row}%`),
    'pacman',
  ),
  vault: room(
    (random) => drawRows(random, 3, 10, '...#', '@abAcBdCeDfE'.slice(0, random.between(2, 12))),
    'vault',
  ),
  costs: room(
    (random) => drawRows(random, 2, 20, '...........###2359', `@${some(random, '*', 10)}`),
    'level',
  ),
  level: room(
    (random) => drawRows(random, 3, 10, '........#', `@${some(random, '**$!aAbB<>^v279', 12)}`),
    'level',
  ),
  own: room((random) => drawRows(random, 3, 10, '______%', `S${some(random, 'TTTGkKn', 7)}`), OWN_LEGEND),
  judgeBoards: board((random) => drawRows(random, 5, 5, '.', `*${some(random, '*', 4)}`)),
  boards: board((random) => drawRows(random, 2, 9, '......x', some(random, '*', 7))),
} satisfies Record<string, Family>;

function room(draw: Family['draw'], legend?: Legend): Family {
  return { kind: 'clean', legend, draw };
}

function board(draw: Family['draw']): Family {
  return { kind: 'gather', draw };
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return items[random.between(0, items.length - 1)];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Up to `most` of these characters. */
export function some(random: Random, characters: string, most: number): string {
  return times(random.between(0, most), () => pick(random, characters)).join('');
}

/** Each cell is any one of `tiles`, and then each of the `marks` that fits takes a cell of its own. */
export function drawRows(
  random: Random,
  minSide: number,
  maxSide: number,
  tiles: string,
  marks: string,
): Rows {
  const [width, height] = times(2, () => random.between(minSide, maxSide));
  const cells = times(width * height, () => pick(random, tiles));
  const unmarked = times(cells.length, (cell) => cell);
  for (const mark of marks.slice(0, cells.length))
    cells[unmarked.splice(random.between(0, unmarked.length - 1), 1)[0]] = mark;
  return times(height, (y) => cells.slice(y * width, (y + 1) * width).join(''));
}

/** Rows of `.` and `#`, with some floor. */
export function drawMap(random: Random, minSide: number, maxSide: number): Rows {
  return drawRows(random, minSide, maxSide, '......#', '.'.repeat(8));
}

export function wallsOf(map: Rows): number[][] {
  return map.map((row) => Array.from(row, (tile) => +(tile === '#')));
}

export function floorOf(map: Rows): Point[] {
  return map.flatMap((row, y) => Array.from(row).flatMap((tile, x) => (tile === '#' ? [] : [{ x, y }])));
}

export interface Query {
  start: Point | Point[] | 'anywhere';
  targets: (Point | Point[])[];
  end?: Point | Point[];
  roundTrip?: boolean;
  rules?: Rules;
}

export function drawQuery(random: Random, map: Rows, has: { choices?: boolean; rules?: boolean }): Query {
  const floor = floorOf(map);
  const point = (): Point => pick(random, floor);
  const place = (): Point | Point[] =>
    has.choices && random.fraction() < 0.4 ? times(random.between(1, 4), point) : point();
  const query: Query = {
    start: has.choices && random.fraction() < 0.15 ? 'anywhere' : place(),
    targets: times(random.between(0, has.rules ? 7 : 15), place),
    ...pick(random, [{}, { roundTrip: true }, { end: place() }]),
  };
  return has.rules ? { ...query, rules: drawRules(random, map, query) } : query;
}

function drawRules(random: Random, map: Rows, { targets, end }: Query): Rules {
  const floor = floorOf(map);
  const points = (count: number): Point[] => [...new Set(times(count, () => pick(random, floor)))];
  const named = (): (Point & { name: string })[] =>
    points(3).map((point) => ({ ...point, name: pick(random, ['red', 'blue']) }));
  const choices: Rules[] = [
    { diagonal: pick(random, DIAGONALS), diagonalCost: pick(random, [undefined, 1.5, Math.SQRT2, 2]) },
    { costs: map.map((row) => Array.from(row, () => pick(random, [1, 1, 1, 2, 9, 0.5]))) },
    {
      oneWay: points(6).map((point) => ({
        ...point,
        direction: pick(random, ['U', 'D', 'L', 'R'] as const),
      })),
    },
    { keys: named(), doors: named() },
    { ranks: targets.map(() => random.between(1, 3)) },
    { endIsFinal: end !== undefined },
    { shelves: true },
  ];
  return Object.assign({}, ...choices.filter(() => random.fraction() < 0.3));
}
