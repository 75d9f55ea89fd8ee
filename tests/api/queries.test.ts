import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  clean,
  cleanMany,
  gather,
  InputError,
  parseMap,
  parseRooms,
  prepareMap,
  replay,
  toSvg,
} from '../../src/index.js';
import { shortestWalk } from '../support/oracles.js';
import { ENGINES, forAll, rooms, thrownBy } from '../support/puzzles.js';

const at = (x, y) => ({ x, y });
const ROWS = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, 0],
];
const ACROSS = { start: at(0, 0), targets: [at(2, 0)] };
const rowsOf = ({ width, height, walls }) =>
  Array.from({ length: height }, (_, y) => walls.slice(y * width, (y + 1) * width));

describe('the floor', () => {
  test.each(ENGINES)('%s: flat walls, rows and a prepared map give one result', (engine) => {
    forAll(rooms({ width: [1, 70], height: [1, 40], targets: [0, 5] }), 200, ({ room, roundTrip }) => {
      const { width, height, walls, ...points } = room;
      const options = { engine, roundTrip };
      const expected = clean(room, options);
      const rows = rowsOf(room);
      const map = prepareMap({ walls: rows });
      for (const floor of [
        { walls: rows },
        { width, height, walls: rows.map((row) => Uint8Array.from(row)) },
        { map },
        map,
      ]) {
        expect(clean({ ...floor, ...points }, options)).toEqual(expected);
      }
    });
  });

  test('a prepared map keeps its own walls, and maps may take turns', () => {
    const walls = Array.from({ length: 40 }, (_, y) =>
      Array.from({ length: 40 }, (_, x) => x === 1 && y < 39),
    );
    const [walled, open] = [prepareMap({ walls }), prepareMap({ width: 40, height: 40 })];
    walls[0][1] = false;
    expect([walled.width, walled.height]).toEqual([40, 40]);
    expect([...cleanMany([walled, open, walled, open].map((map) => ({ map, ...ACROSS })))]).toEqual([
      80, 2, 80, 2,
    ]);
    expect(gather({ ...walled, pieces: [at(0, 0), at(2, 0)] }).moves).toBe(79);
    expect(clean({ walls: ROWS, meta: { name: 'hall' }, ...ACROSS }).moves).toBe(6);
  });

  test('floor lists the values that are floor', () => {
    const walls = ROWS.map((row) => row.map((wall, x) => (wall ? 0 : 2 + x)));
    for (const grid of [
      { walls },
      { width: 3, height: 3, walls: walls.flat() },
      walls.join('\n'),
      JSON.stringify(walls),
    ]) {
      expect(clean({ map: prepareMap(grid, { floor: [2, 3, 4] }), ...ACROSS }).moves).toBe(6);
    }
  });

  test.each([
    '0,1,0\n0,1,0\n0,0,0\n',
    '0,00;1,00;0,00\n0,00;1,00;0,00\n0,00;0,00;0,00',
    '0,0\t1,0\t0,0\n0\t1\t0\n0\t0\t0',
    '"0,0","1,0","0,0"\n0,1,0\n0,0,0',
    '```csv\nWidth: 3\n0, 1, 0\n0, 1, 0\n0, 0, 0\n```',
    '\ufeff"Floor 2";;\r\n;;\r\n"0";"1";"0"\r\n0;1;0\r\n\r\n0;0;0\r\n;;\r\n',
    '\t0\t1\t0\t\n\t0\t1\t0\t\n\t0\t0\t0\t',
    '0.0e+00  1.0e+00  0.0e+00\n 0 1 0\n0 0 0',
    '[\n [0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]\n]',
    'type octile\nheight 3\nwidth 3\nmap\n.@.\n.T.\n...\n',
  ])('the map %j', (text) => {
    expect(clean({ map: prepareMap(text), ...ACROSS }).route).toBe('DDRRUU');
  });

  test.each([
    [
      '0,1\n0,2',
      2,
      2,
      /at \(x 1, y 1\), 2 is neither 0 \(floor\) nor 1 \(wall\); .*values in the option floor/,
    ],
    ['0,1\n0,0.5', 2, 2, /at \(x 1, y 1\), 0.5 is not a whole number/],
    ['0,1,0\n0,1', 2, 1, /2 numbers, but the first row has 3/],
    ['0,1,0\n0,,0', 2, 2, /at \(x 1, y 1\), this cell is empty/],
    ['0,,1\n0,1,', 2, 1, /2 numbers, but the first row has 3/],
    ['1,,1\n1,,1', 1, 2, /at \(x 1, y 0\), this cell is empty/],
    ['Floor\n,0,1\n,,1', 3, 2, /at \(x 0, y 1\), this cell is empty/],
    ['0,NA,NA,0\n0,0,0,0', 1, 1, /holds a row/],
    ['0,l\n0,0', 1, 2, /at \(x 1, y 0\), "l" is not a whole number/],
    ['[[0,1],[0]]', 1, 1, /row 2 must be an array of 2 numbers/],
    ['0,1,2\n0,1,0', 1, 1, /numbers of the columns/],
    ['010\n000', 1, 1, /looks like several cells/],
    ['0,0 1,0\n0,0 0,0', 1, 2, /at \(x 1, y 0\), "0 1" looks like several cells/],
    ['Floor\n', 1, 1, /no rows of numbers/],
    ['0 '.repeat(4097), 1, 1, /limit of 4096/],
  ])('the bad map %#', (text, line, column, cause) => {
    expect(thrownBy(() => prepareMap(text))).toMatchObject({
      name: 'InputError',
      line,
      column,
      message: expect.stringMatching(cause),
    });
  });

  test.each([
    [
      { walls: [[0, 0, 0], [0]] },
      /walls\[1\] must be an array with one entry for each of the 3 columns, but it has 1/,
    ],
    [{ walls: ROWS, height: 2 }, /each of the 2 rows, but it has 3/],
    [{ walls: ROWS, width: 4 }, /each of the 4 columns, but it has 3/],
    [{ walls: [[0, '0', 0]] }, /walls\[0\]\[1\] must be a number or a boolean/],
    [{ walls: [[0, 0, 0], '000'] }, /walls\[1\] must be an array/],
    [{ walls: ROWS.flat() }, /only where walls is an array of rows/],
    [{ map: prepareMap({ walls: ROWS }), walls: ROWS }, /cannot stand beside a prepared map/],
    [{ ...prepareMap({ walls: ROWS }), width: 4 }, /but the map is 3 × 3/],
    [structuredClone({ ...prepareMap({ walls: ROWS }) }), /copy of a prepared map/],
    [
      { width: 3, height: 3, map: parseMap('height 3\nwidth 3\nmap\n.@.\n.@.\n...') },
      /must come from prepareMap/,
    ],
    [{ walls: ROWS, map: { name: 'hall' } }, /must come from prepareMap/],
  ])('the bad floor %#', (floor, cause) => {
    expect(() => clean({ ...floor, ...ACROSS })).toThrow(cause);
  });

  test('prepareMap refuses what would be another map', () => {
    expect(() => prepareMap({ width: 3, height: 3, matrix: ROWS })).toThrow(/"matrix" would be ignored/);
    expect(() => prepareMap({ walls: ROWS }, { floors: [1] })).toThrow(/prepareMap has no option/);
    expect(() => prepareMap('height 1\nwidth 1\nmap\n.', { floor: [0] })).toThrow(
      /no cell of the map is "0"/,
    );
  });
});

describe('choices', () => {
  const isFloor = ({ width, height, walls }, { x, y }) =>
    x >= 0 && y >= 0 && x < width && y < height && !walls[y * width + x];
  const facesOf = (grid, { x, y }) =>
    isFloor(grid, { x, y })
      ? [{ x, y }]
      : [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].filter((face) => isFloor(grid, face));
  const combinations = (lists) =>
    lists.reduce((all, list) => all.flatMap((head) => list.map((last) => [...head, last])), [[]]);

  /** Tries every way to settle the choices, each as a plain room. */
  function fewestMoves(query) {
    const everywhere = query.walls.map((_, cell) => at(cell % query.width, Math.floor(cell / query.width)));
    const starts =
      query.start === 'anywhere' ? everywhere.filter((point) => isFloor(query, point)) : [query.start].flat();
    const targets = query.targets.map((place) => [place].flat().flatMap((point) => facesOf(query, point)));
    const counts = combinations([starts, [query.end].flat(), ...targets])
      .map(([start, end, ...targets]) => shortestWalk({ ...query, start, end, targets }, query.roundTrip))
      .filter((moves) => moves >= 0);
    return counts.length > 0 ? Math.min(...counts) : -1;
  }

  const queries = rooms({ width: [2, 5], height: [2, 4], targets: [2, 2], wallPercent: [20, 50] }).chain(
    ({ room, roundTrip }) => {
      const anyCell = fc.record(
        { x: fc.nat(room.width - 1), y: fc.nat(room.height - 1) },
        { noNullPrototype: true },
      );
      const target = fc.oneof(anyCell, fc.array(anyCell, { minLength: 1, maxLength: 2 }));
      return fc.record({
        ...Object.fromEntries(['width', 'height', 'walls'].map((key) => [key, fc.constant(room[key])])),
        start: fc.constantFrom(room.start, [room.start, room.targets[0]], 'anywhere'),
        targets: fc.array(target, { maxLength: 3 }),
        end: fc.constantFrom(room.end, room.end && [room.end, room.targets[1]]),
        roundTrip: fc.constant(roundTrip),
      });
    },
  );

  test.each(['auto', 'state-bfs'])('%s takes the best of all the ways to settle them', (method) => {
    const statuses = new Set();
    forAll(queries, 400, (query) => {
      const result = clean(query, { shelves: true, method, crossCheck: true });
      statuses.add(result.status);
      expect(result.moves).toBe(fewestMoves(query));
      expect([...cleanMany([query], { shelves: true, method })]).toEqual([result.moves]);
      expect(replay(query, result, { shelves: true }).valid).toBe(result.moves >= 0);
      expect('from' in result).toBe(result.moves >= 0 && !('x' in Object(query.start)));
      expect(toSvg(query, result)).toContain('</svg>');
    });
    expect(statuses).toEqual(new Set(['optimal', 'infeasible']));
  });

  test('what is out of reach is listed as it was given', () => {
    const walls = [[0, 1, 1, 1, 0, 0]];
    const query = {
      walls,
      start: at(0, 0),
      targets: [at(1, 0), at(2, 0), [at(4, 0), at(5, 0)]],
      end: [at(5, 0)],
    };
    expect(clean(query, { shelves: true }).unreachable).toEqual([at(2, 0), at(4, 0), at(5, 0), at(5, 0)]);
  });

  test('several ends in a drawn room are a choice, which parseRooms cannot hold', () => {
    expect(clean('e..o*.e')).toEqual({
      status: 'optimal',
      moves: 3,
      lowerBound: 3,
      route: 'RRR',
      order: [0],
    });
    expect([...cleanMany('7 1\ne*.o..e\n3 1\no*e\n')]).toEqual([3, 2]);
    expect(() => parseRooms('e.o*e')).toThrow(/line 1, column 1: a Room cannot hold/);
    expect(() => clean('e.o*e', { roundTrip: true })).toThrow(/cannot be a round trip/);
  });

  test.each([
    [{ targets: [at(1, 0)] }, /targets\[0\] \(x 1, y 0\) is on a wall.*the option shelves/],
    [{ targets: [[at(0, 0), at(3, 0)]] }, /targets\[0\]\[1\] \(x 3, y 0\) is off the grid/],
    [{ targets: [[]] }, /targets\[0\] is an empty choice/],
    [{ targets: [[2, 0]] }, /targets\[0\] must be a point, \{ x, y \}/],
    [{ start: [at(1, 0)] }, /start\[0\] \(x 1, y 0\) is on a wall/],
    [{ start: 'any' }, /start must be a point/],
    [{ walls: [[1]], start: 'anywhere', targets: [] }, /no floor to start on/],
    [
      { targets: [at(0, 0), Array(2000).fill(at(0, 0))] },
      /limit of 2000, where each cell of a choice counts/,
    ],
  ])('the bad query %#', (fields, cause) => {
    const error = thrownBy(() => clean({ walls: ROWS, ...ACROSS, ...fields }));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(cause);
  });
});
