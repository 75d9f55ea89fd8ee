import { describe, expect, test } from 'vitest';
import { clean, cleanMany, gather, gatherMany, parseRooms, prepareMap, toSvg } from '../../src/index.js';
import { lines, run, scratchFolder } from '../support/command.js';

import { thrownBy } from '../support/puzzles.js';

const file = scratchFolder();
const point = (x, y) => ({ x, y });
const ROOM = { width: 3, height: 3, start: point(0, 0), targets: [point(2, 0)] };
const BOARD = { width: 3, height: 3, pieces: [point(0, 0), point(2, 0)] };
const ROWS = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, 0],
];
const SHAPES = [
  ROWS,
  ROWS.flat(),
  Uint8Array.from(ROWS.flat()),
  ['.#.', '.#.', '...'],
  ['P%.', ' % ', '   '],
  '.x.\n.x.\n...\n',
];
const onMap = (...queries) =>
  run(['clean', '--map', file('open.map', 'height 3\nwidth 3\nmap\n...\n...\n...\n')], lines(...queries));

describe('walls under another name', () => {
  test.each([
    'matrix',
    'grid',
    'data',
    'obstacles',
    'wall',
    'Walls',
    'WALLS',
    'maze',
    'obstacle_map',
    'isWall',
  ])('%s is refused', (key) => {
    for (const value of SHAPES) {
      const refusal = new RegExp(`"${key}" would be ignored.*"walls"`);
      expect(() => clean({ ...ROOM, [key]: value })).toThrow(refusal);
      expect(() => cleanMany([{ ...ROOM, [key]: value }])).toThrow(refusal);
      expect(() => toSvg({ ...ROOM, [key]: value })).toThrow(refusal);
      expect(() => gather({ ...BOARD, [key]: value })).toThrow(refusal);
      expect(() => gatherMany([{ ...BOARD, [key]: value }])).toThrow(refusal);
    }
  });

  test('so is a list of wall cells, and walls beside rows or on a map', () => {
    expect(() => clean({ ...ROOM, obstacles: [point(1, 0)] })).toThrow(/"obstacles" would be ignored/);
    expect(() => clean({ ...ROOM, obstacles: [[1, 0]] })).toThrow(/"obstacles" would be ignored/);
    expect(() => parseRooms(lines({ grid: ['o.*'], walls: [0, 1, 0] }))).toThrow(
      /draw its walls .* in the rows/,
    );
    expect(onMap({ ...ROOM, walls: ROWS }).stderr).toMatch(/:1:1: "walls" would be ignored.*from the map/);
  });

  test('other data may have such names', () => {
    expect(clean({ ...ROOM, walls: ROWS.flat(), matrix: ROWS, data: Array(9).fill(7) }).moves).toBe(6);
    expect(clean({ ...ROOM, matrix: Array(9).fill(0), data: [1, 2], map: 'warehouse' }).moves).toBe(2);
    expect(clean({ ...ROOM, cells: Array(9).fill({}), rows: 3, tiles: ['ash', 'elm', 'oak'] }).moves).toBe(2);
  });
});

describe('an end or a round trip under another name', () => {
  test.each(['End', 'END', 'end_point'])('%s is refused', (key) => {
    expect(() => clean({ ...ROOM, [key]: point(0, 2) })).toThrow(/did you mean end\?/);
    expect(() => parseRooms(lines({ grid: ['o.*'], [key]: point(1, 0) }))).toThrow(/points in the rows/);
    expect(onMap({ ...ROOM, [key]: point(0, 2) })).toMatchObject({ status: 2, stdout: '' });
  });

  test.each([
    'roundtrip',
    'round_trip',
    'Round-Trip',
    'rountrip',
    'roundTirp',
    'roundTrips',
    'returnToStart',
  ])('%s is refused', (key) => {
    expect(() => clean({ ...ROOM, [key]: true })).toThrow(/did you mean roundTrip\?/);
    expect(onMap({ ...ROOM, [key]: true })).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('keys beside the puzzle', () => {
  const door = [{ x: 1, y: 0, name: 'a' }];
  const calls = {
    room: (keys) => clean({ ...ROOM, ...keys }).moves,
    batch: (keys) => cleanMany([{ ...ROOM, ...keys }])[0],
    drawnLine: (keys) => cleanMany(lines({ grid: ['o.*'], ...keys }))[0],
    objectLine: (keys) => cleanMany(lines({ ...ROOM, ...keys }))[0],
    map: (keys) => clean({ ...ROOM, map: prepareMap({ width: 3, height: 3, ...keys }) }).moves,
  };

  test.each([
    [{ doors: door }, /put it under "rules", as rules.doors/],
    [{ Door: door }, /as rules.doors/],
    [{ one_way: [] }, /as rules.oneWay/],
    [{ costs: new Float64Array(9) }, /as rules.costs/],
    [{ diagonal: true }, /as rules.diagonal/],
    [{ diagonals: 'always' }, /as rules.diagonal/],
    [{ 'diagonal-cost': 1.5 }, /as rules.diagonalCost/],
    [{ shelves: 1 }, /as rules.shelves/],
    [{ Rules: {} }, /did you mean rules\?/],
    [{ round_trip: 1 }, /roundTrip|each query/],
    [{ End: point(0, 0) }, /end|in the rows|each query/],
    [{ Start: 'anywhere' }, /start|in the rows/],
    [{ maxMoves: 2 }, /does not offer maxMoves/],
    [{ budget: 2 }, /does not offer budget/],
    [{ robots: [point(0, 0)] }, /does not offer robots/],
  ])('%j is an error', (keys, remedy) => {
    const [key] = Object.keys(keys);
    for (const call of Object.values(calls)) {
      const [cause, advice] = thrownBy(() =>
        call(ArrayBuffer.isView(keys[key]) ? { costs: [1] } : keys),
      ).message.split(/; (.*)/);
      expect(cause).toContain(`"${key}" would be ignored`);
      expect(advice).toMatch(remedy);
      expect(advice).toContain('"meta"');
    }
    expect(() => calls.room(keys)).toThrow(remedy);
    expect(() => gather({ ...BOARD, ...keys })).toThrow(/would be ignored/);
  });

  test("any other key is the caller's own, and the command does not note it", () => {
    const own = {
      ...{ id: 1, key: 'k1', rank: 3, cost: 7, End: '2025-01-01', diagonal: 'sometimes', doors: null },
      ...{ exit: point(0, 2), route: 'R', round: true, robot: { name: 'r2' }, endpoint: { host: 'a' } },
      meta: { doors: door, rules: 'none' },
    };
    for (const call of Object.values(calls)) expect(call(own)).toBe(2);
    expect(onMap({ start: ROOM.start, targets: ROOM.targets, ...own })).toEqual({
      status: 0,
      stdout: '2\n',
      stderr: '',
    });
  });

  test('a map that is an object must be a prepared one', () => {
    expect(() => clean({ ...ROOM, map: { walls: ROWS } })).toThrow(/must come from prepareMap/);
  });
});

describe('a line of JSON', () => {
  test('may be any object that the library takes', () => {
    const wide = { ...ROOM, width: 40, targets: [[point(39, 0), point(30, 2)]] };
    const text = lines({ ...ROOM, walls: ROWS, id: 'a' }, wide, {
      ...ROOM,
      rules: { doors: [{ x: 2, y: 0, name: 'a' }] },
    });
    expect(run(['clean'], text)).toEqual({ status: 0, stdout: '6\n32\n-1\n', stderr: '' });
    expect(run(['gather'], lines({ ...BOARD, walls: ROWS })).stdout).toBe('5\n');
    expect(() => cleanMany(lines(ROOM, { ...ROOM, start: point(3, 0) }))).toThrow(/line 2.*off the grid/);
  });

  test('may have rows of digits or of single characters', () => {
    const legend = { floor: '0', wall: '1', start: '2', target: '3' };
    const grid = [
      [2, 1, 3],
      [0, 0, 0],
    ];
    expect([...cleanMany(lines({ grid }, grid), { legend })]).toEqual([4, 4]);
    expect(
      clean([
        ['o', 'x', '*'],
        ['.', '.', '.'],
      ]).moves,
    ).toBe(4);
    for (const cell of [10, '', ' ', '00', null])
      expect(() => cleanMany(lines({ grid: [[2, cell, 3]] }), { legend })).toThrow(
        /row 1, column 2 .* one character/,
      );
  });
});

test('roundTrip on a room or a line means what it says', () => {
  const room = { ...ROOM, roundTrip: true };
  expect(clean(room, { crossCheck: true }).route).toBe('RRLL');
  expect([...cleanMany([room, ROOM, { ...ROOM, roundTrip: false }])]).toEqual([4, 2, 2]);
  expect(clean({ ...ROOM, roundTrip: false }, { roundTrip: true }).moves).toBe(4);
  expect(onMap(room, ROOM).stdout).toBe('4\n2\n');
  expect(() => toSvg(room, clean(ROOM))).toThrow(/does not fit/);
  expect(() => clean({ ...room, end: point(1, 1) })).toThrow(/cannot be a round trip/);
  expect(() => clean({ ...ROOM, roundTrip: 'yes' })).toThrow(/roundTrip must be true or false/);

  const [open, round] = parseRooms(
    lines({ grid: ['o.*'], roundTrip: false }, { grid: ['o.*'], roundTrip: true }),
  );
  expect(Object.keys(open)).toEqual(['width', 'height', 'walls', 'start', 'targets']);
  expect(round).toStrictEqual({ ...open, roundTrip: true });
});

test.each([
  [() => clean({ grid: ['o*'] }), /pass the rows themselves, as in clean\(line.grid\)/],
  [() => clean(Buffer.from('o*')), /cannot be a Uint8Array; decode it to text, or pass .* to cleanMany/],
  [() => gather(Promise.resolve()), /must be an object or an array of rows, not a Promise/],
  [() => cleanMany('o*', { timeout: 1 }), /^cleanMany has no option "timeout"/],
  [() => parseRooms('o*', { legends: 1 }), /^parseRooms has no option "legends"/],
])('a wrong call is told its cause %#', (call, cause) => expect(call).toThrow(cause));

test('a rule that is inherited, or is a getter, is obeyed', () => {
  const doors = [{ x: 1, y: 0, name: 'a' }];
  class Locked {
    get doors() {
      return doors;
    }
  }
  const hall = { width: 3, height: 1, start: { x: 0, y: 0 }, targets: [{ x: 2, y: 0 }] };
  for (const rules of [new Locked(), Object.create({ doors })]) {
    expect(clean({ ...hall, rules }).status).toBe('infeasible');
    expect(clean(hall, { rules }).status).toBe('infeasible');
  }
  expect(() => clean({ ...hall, rules: Object.create({ door: doors }) })).toThrow('there is no rule "door"');
});
