// Deployed Cloudflare Workers and fake timers have a clock that does not move while code runs.
import { afterEach, expect, test, vi } from 'vitest';
import * as workerd from '../../src/api/workerd.js';
import { clean, cleanAsync, cleanStream } from '../../src/index.js';
import { withinTime } from '../../src/solve/search.js';
import { toEnd } from '../support/inside.js';
import { drawn } from '../support/puzzles.js';

const realSetTimeout = setTimeout;
const HARD_ROOM = drawn('clean', 200, 600);
const stopTheClock = () => vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'setImmediate'] });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** How many steps an endless search takes, where each is counted as 1 ms and the clock reads `clockAfter` them. */
function stepsWithin(timeLimitMs, clockAfter) {
  let steps = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clockAfter(steps));
  const endless = { next: () => ({ done: ++steps > 100_000 }) };
  toEnd(withinTime(endless, () => ({ moves: 2, lowerBound: 1 }), timeLimitMs));
  return steps;
}

test('counted work ends a search where the clock stands still', () => {
  expect([0, 50, 3000].map((limit) => stepsWithin(limit, () => 7))).toEqual([1, 1000, 3000]);
});

test('a clock that ticks every 100 ms decides alone, on a machine that is five times as quick as the count', () => {
  const coarse = (steps) => 100 * Math.floor(steps / 500);
  expect([100, 3000].map((limit) => stepsWithin(limit, coarse))).toEqual([500, 15_000]);
});

test('a hard room ends under fake timers', () => {
  stopTheClock();
  expect(clean(HARD_ROOM, { timeLimitMs: 10 }).status).toBe('feasible');
});

test('a real timer can abort a search under fake ones', async () => {
  stopTheClock();
  const controller = new AbortController();
  const onProgress = () => realSetTimeout(() => controller.abort(new Error('enough')));
  const search = cleanAsync(HARD_ROOM, { timeLimitMs: Infinity, signal: controller.signal, onProgress });
  await expect(search).rejects.toThrow('enough');
});

test.each([
  ['fake timers', ['MessageChannel']],
  ['no timers', ['MessageChannel', 'setTimeout']],
])('the asynchronous calls end with no MessageChannel and %s, and go on working after', async (_, absent) => {
  const room = drawn('clean', 200, 900);
  const hasty = { timeLimitMs: 0 };
  const expected = clean(room, hasty);
  await new Promise((resolve) => realSetTimeout(resolve, 5));
  stopTheClock();
  for (const name of absent) vi.stubGlobal(name, undefined);
  expect(await Promise.all([cleanAsync(room, hasty), cleanAsync(room, hasty)])).toEqual([expected, expected]);
  const moves = [];
  for await (const result of cleanStream([['o.*'], ['o*']])) moves.push(result.moves);
  expect(moves).toEqual([2, 1]);

  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.stubGlobal('MessageChannel', undefined);
  expect(await cleanAsync(room, hasty)).toEqual(expected);
});

test('on workerd, counted work gives the event loop its turn', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(7);
  await workerd.nextTurn();
  const search = withinTime({ next: () => ({ done: false }) }, () => undefined, Infinity);
  let steps = 0;
  for (; steps < 1000 && !workerd.nextTurn(); steps++) search.next();
  expect(steps).toBe(15);
});
