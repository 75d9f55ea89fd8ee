import { expect, test } from 'vitest';
import { CrossCheckError, clean, cleanMany, gather } from '../../src/index.js';
import { namedTiles } from '../../src/input/legend.js';
import { readOne } from '../../src/input/sources.js';
import { crossCheck } from '../../src/solve/cross-check.js';
import { drawn } from '../support/puzzles.js';

const walk = (route, lowerBound = route.length) => ({
  status: lowerBound === route.length ? 'optimal' : 'feasible',
  moves: route.length,
  lowerBound,
  route,
  order: [0],
});
const check = (one, other) => [
  ...crossCheck(readOne('o.*', { kind: 'clean', tiles: namedTiles('judge') }), [one], [other].values()),
];

test('results that agree pass through', () => {
  expect(clean('o.*', { crossCheck: true })).toEqual(walk('RR'));
  expect([...cleanMany('3 1\n*o*\n3 1\nox*\n', { crossCheck: true, roundTrip: true })]).toEqual([4, -1]);
  expect(gather(drawn('gather', 16, 14), { crossCheck: true, timeLimitMs: 0 }).status).toBe('feasible');
});

test('unproven results need only overlap', () => {
  expect(check(walk('RLRR', 1), walk('RR'))).toEqual([walk('RLRR', 1)]);
});

test.each([
  ['different counts', walk('RR'), walk('RLRR')],
  ['ranges apart', walk('RLRR', 3), walk('RR', 1)],
  ['one engine finds no way', walk('RR'), { status: 'infeasible', moves: -1, unreachable: [] }],
  ['a route that misses', walk('RL'), walk('RR')],
  ["the twin's route leaves the room", walk('RR'), walk('RU')],
])('%s is caught', (_, one, other) => {
  expect(() => check(one, other)).toThrow(CrossCheckError);
});
