import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { readOne } from '../../src/api/sources.js';
import { CrossCheckError, clean, cleanMany, gather } from '../../src/index.js';
import { Answers } from '../../src/puzzle/answers.js';
import { ROOM_REPLAYER } from '../../src/puzzle/replay.js';
import { crossCheck } from '../../src/solve/cross-check.js';
import { drawn } from '../support/puzzles.js';

const walk = (route, lowerBound = route.length) => ({
  status: lowerBound === route.length ? 'optimal' : 'feasible',
  moves: route.length,
  lowerBound,
  route,
  order: [0],
});
const batch = readOne('o.*', readingFor('clean'));
function answersOf({ moves, lowerBound = moves, route = '', order = [] }) {
  const outcome = { moves, lowerBound, walks: [{ order, letters: new TextEncoder().encode(route) }] };
  return new Answers(batch, 0, 1, [outcome]);
}
const check = (one, other) =>
  [...crossCheck(ROOM_REPLAYER, answersOf(one), answersOf(other))].map((answers) => answers.resultAt(0));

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
