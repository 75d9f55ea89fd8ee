import { expect, test } from 'vitest';
import { clean, gather, InputError, replay } from '../../src/index.js';

const at = (x, y) => ({ x, y });
const step = (fromX, toX) => ({ from: at(fromX, 0), to: at(toX, 0) });

test('a route gives its path, and where each target is first served', () => {
  expect(replay('*o*', 'RLLR')).toEqual({
    valid: true,
    moves: 4,
    path: [at(1, 0), at(2, 0), at(1, 0), at(0, 0), at(1, 0)],
    stops: [
      { x: 2, y: 0, target: 1, moves: 1 },
      { x: 0, y: 0, target: 0, moves: 3 },
    ],
  });
  const shelves = { walls: [[1, 0, 0, 1]], start: at(1, 0), targets: [at(3, 0), at(0, 0), at(1, 0)] };
  expect(replay(shelves, 'R', { shelves: true }).stops).toEqual([
    { x: 1, y: 0, target: 1, moves: 0 },
    { x: 1, y: 0, target: 2, moves: 0 },
    { x: 2, y: 0, target: 0, moves: 1 },
  ]);
});

test('steps give the pieces where they finish', () => {
  expect(replay('*..*', [step(0, 1), step(3, 2)])).toEqual({
    valid: true,
    moves: 2,
    pieces: [at(1, 0), at(2, 0)],
  });
  expect(replay(['*..*'], gather('*..*')).moves).toBe(2);
});

const ANYWHERE = { width: 3, height: 1, start: 'anywhere', targets: [at(0, 0), at(1, 0)] };

test.each([
  ['o.x*', 'RRR', /leaves the floor/, 2],
  ['o*', 'L', /leaves the floor/, 1],
  ['o.*', 'Rr', /not U, D, L or R/, 2],
  ['o.*', 'R', /misses target 0/],
  ['o*e', 'R', /finish at the end/],
  ['{"grid":["o*"],"roundTrip":true}', 'R', /return to its start/],
  ['o*', { ...clean('o*'), moves: 2 }, /has 1 moves, not 2/],
  ['ox*', clean('ox*'), /no solution/],
  ['*x*', gather('*x*'), /no solution/],
  ['o*', undefined, /needs a route/],
  ['o*', [], /needs a route/],
  ['*.*', 'R', /needs steps/],
  [ANYWHERE, 'R', /needs its "from"/],
  [ANYWHERE, { ...clean(ANYWHERE), from: at(0, 1) }, /does not begin at a start/],
  ['*..*', [step(0, 1), step(0, 1)], /no piece/, 2],
  ['*..*', [step(0, 2)], /one cell/, 1],
  ['*..*', [null], /needs the points/, 1],
  ['*..*', [step(0, 1)], /one group/],
])('the wrong solution %# is rejected', (puzzle, solution, reason, move) => {
  const { path, stops, ...verdict } = replay(puzzle, solution);
  expect(verdict).toStrictEqual({
    valid: false,
    reason: expect.stringMatching(reason),
    ...(move && { move }),
  });
});

test('a wrong route still gives the path, the stops and the keys of its legal moves', () => {
  const level = { legend: 'level' };
  expect(replay('@*a#b', 'RRRR', level)).toEqual({
    ...{ valid: false, reason: 'move 3 leaves the floor', move: 3, keys: ['a'] },
    path: [at(0, 0), at(1, 0), at(2, 0)],
    stops: [{ x: 1, y: 0, target: 0, moves: 1 }],
  });
  expect(replay('@b*a', 'RRR', level)).toMatchObject({ valid: true, keys: ['b', 'a'] });
  expect(replay('@.*a', 'R', level)).toMatchObject({ valid: false, path: [at(0, 0), at(1, 0)], keys: [] });
  expect(replay('o*', { route: 'R', moves: 2 })).toMatchObject({ valid: false, stops: [{ target: 0 }] });
  expect(replay(ANYWHERE, 'R')).toMatchObject({ valid: false, path: [], stops: [] });
  expect(replay('*.*', [])).not.toHaveProperty('path');
});

test('only a malformed puzzle throws', () => {
  expect(() => replay('o?', 'R')).toThrow(InputError);
  expect(() => replay('*?', [])).toThrow(/character "\?"/);
  expect(() => replay('*.', 'R', { round: true })).toThrow(/replay has no option/);
});
