// Turns and a radius, at sizes and in cases that the seeded mixtures of rules.test.ts seldom reach.
import { describe, expect, test } from 'vitest';
import { flat } from '../../bench/inputs/flats.js';
import { lanes } from '../../bench/inputs/lanes.js';
import { readingFor } from '../../src/api/options.js';
import { readMany } from '../../src/api/sources.js';
import { FAR } from '../../src/engine/constants.js';
import { clean, cleanAsync, InputError, prepareMap, replay } from '../../src/index.js';
import { pointAt } from '../../src/puzzle/floor.js';
import { Best } from '../../src/solve/best.js';
import { placesOf, usefulStarts, withoutImplied } from '../../src/solve/clean/places.js';
import { hasTargetOnFinalEnd } from '../../src/solve/clean/rules/by-keys.js';
import { RuleMetric } from '../../src/solve/clean/rules/metric.js';
import { Tracer } from '../../src/solve/clean/tracer.js';
import { beginByStrips } from '../../src/solve/clean/turns/by-strips.js';
import { floorPoints, maze } from '../support/floors.js';
import { finish, standingProblem, stepsOf } from '../support/inside.js';
import { flawIn, optimumOf, play, RULES, roomWithRules } from '../support/rules.js';
import { upTo } from '../support/tours.js';

const CORNER = { x: 0, y: 0 };
const open = (width, height) => upTo(height).map(() => new Array(width).fill(0));

/** The oracle takes only a list of targets. */
function covering(walls, more) {
  const targets = floorPoints({ width: walls[0].length, height: walls.length, walls: walls.flat() });
  return { walls, start: CORNER, targets, ...more };
}

test('the search on strips keeps every rule that it takes, has a true bound, and mostly finds the optimum', () => {
  const rules = RULES.filter((rule) => !['doors', 'ranks'].includes(rule));
  const tally = { walks: 0, optima: 0 };
  for (const seed of upTo(300)) {
    const room = roomWithRules(seed, { rules, targets: [2, 5], wallChance: 0.1 });
    room.rules.turnCost ||= 1.5;
    const problem = standingProblem([...readMany([room], readingFor('clean'))][0]);
    const given = placesOf(problem);
    if (given.targets.some(({ length }) => length === 0)) continue;
    const places = withoutImplied({ ...given, starts: usefulStarts(problem, given) }, true);
    const metric = new RuleMetric(problem);
    if (places.starts.length === 0 || hasTargetOnFinalEnd(places, metric)) continue;
    const search = { problem, metric, best: new Best(FAR) };
    const annealing = finish(beginByStrips(search, places));
    if (!annealing) continue;
    const tracer = new Tracer(search, ({ stops }) => stops());
    tracer.follow(annealing).next();
    const { start, letters } = tracer.traceNow(tracer.solution.walks[0]).route;
    const { cost, lowerBound } = tracer.range;
    const [best, told] = [optimumOf(room), JSON.stringify(room)];
    const played = play(room, String.fromCharCode(...letters), pointAt(problem.floor.stride, start));
    expect(played?.cost, told).toBeCloseTo(cost, 5);
    expect(lowerBound, told).toBeLessThanOrEqual(best);
    tally.walks++;
    tally.optima += cost === best;
  }
  expect(tally.walks).toBeGreaterThan(100);
  expect(tally.optima).toBeGreaterThan(0.6 * tally.walks);
});

describe('covering a floor', () => {
  test.each([
    ['an open walk', {}, { heading: 'D' }],
    ['a round trip', { roundTrip: true }, {}],
    ['a walk to a final end', { end: { x: 6, y: 6 } }, { endIsFinal: true }],
  ])('of a small maze is proven, as %s', (_, more, rules) => {
    for (const seed of upTo(2)) {
      const { walls } = maze({ side: 7, gaps: 0.2, seed });
      const rows = upTo(7).map((y) => walls.slice(7 * y, 7 * y + 7).map(Number));
      const room = covering(rows, { ...more, rules: { turnCost: 2.5, ...rules } });
      const result = clean(room, { timeLimitMs: Infinity });
      expect(result.status).not.toBe('feasible');
      expect(result.cost ?? -1).toBe(optimumOf(room));
      if (result.route) expect(flawIn(room, result)).toBeUndefined();
    }
  });

  test('of 2,000 cells beats lanes with no time, and its bound counts turns', () => {
    const walls = flat(1, 48, 50);
    const room = covering(walls, { roundTrip: true, rules: { turnCost: 1.5 } });
    const result = clean({ ...room, targets: 'all' }, { timeLimitMs: 0 });
    expect(replay(room, result)).toMatchObject({ valid: true, cost: result.cost });
    for (const axis of ['RL', 'DU']) expect(result.cost).toBeLessThan(replay(room, lanes(walls, axis)).cost);
    expect(result.lowerBound).toBeGreaterThan(room.targets.length + 1.5 * 48);
  });

  test('shows true ranges as it goes', async () => {
    const room = covering(open(12, 6), { rules: { turnCost: 10 } });
    const ranges = [];
    const result = await cleanAsync(room, { timeLimitMs: 300, onProgress: (range) => ranges.push(range) });
    expect(flawIn(room, result)).toBeUndefined();
    // Six lanes enter each cell once and turn ten times.
    for (const { lowerBound } of [...ranges, result]) expect(lowerBound).toBeLessThanOrEqual(71 + 100);
    expect(ranges.filter(({ cost }) => cost < result.cost)).toEqual([]);
  });

  test('keeps its bound true and its cost falling while the exact methods take their turns', () => {
    const { width, height, walls } = maze({ side: 13, gaps: 0.3, seed: 0 });
    const room = {
      width,
      height,
      walls,
      start: CORNER,
      targets: 'all',
      roundTrip: true,
      rules: { turnCost: 10 },
    };
    const ranges = [];
    for (const step of stepsOf([room], { timeLimitMs: Infinity })) {
      const range = step?.resultAt?.(0) ?? step;
      if (range && ranges.push(range) === 400) break;
    }
    const costs = ranges.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
    expect(ranges.filter(({ lowerBound }) => lowerBound > costs.at(-1))).toEqual([]);
  });

  test('with one cell cut off proves that there is no walk', () => {
    const walls = open(40, 40);
    walls[38][39] = walls[39][38] = 1;
    const result = clean(covering(walls, { rules: { turnCost: 1 } }));
    expect(result).toMatchObject({ status: 'infeasible', unreachable: [{ x: 39, y: 39 }] });
  });
});

test('a round trip from anywhere starts on a corner that is no target, to save its turn', () => {
  const targets = [
    { x: 1, y: 0 },
    { x: 2, y: 1 },
    { x: 1, y: 2 },
    { x: 0, y: 1 },
  ];
  const walls = open(3, 3);
  walls[1][1] = 1;
  const room = { walls, start: 'anywhere', targets, roundTrip: true, rules: { turnCost: 10 } };
  for (const method of ['auto', 'state-bfs']) expect(clean(room, { method }).cost).toBe(8 + 30);
});

test('a choice of ends with too many poses for a matrix gets a valid walk', () => {
  const box = (count, top) => upTo(count).map((at) => ({ x: at % 50, y: top + Math.floor(at / 50) }));
  const rules = { turnCost: 1, diagonal: 'always' };
  const room = { walls: open(50, 60), start: box(550, 0), targets: [], end: box(600, 30), rules };
  const result = clean(room, { timeLimitMs: 0 });
  expect(replay(room, result)).toMatchObject({ valid: true, cost: result.cost });
  // The last row of starts is 20 moves above the first row of ends.
  expect(result.lowerBound).toBeLessThanOrEqual(20);
});

test('state-bfs counts the headings among its states', () => {
  const room = { walls: open(64, 64), start: CORNER, targets: upTo(11).map((x) => ({ x, y: 1 })) };
  const solve = () => clean(room, { method: 'state-bfs', rules: { turnCost: 1 } });
  expect(solve).toThrow(InputError);
  expect(solve).toThrow('4 headings');
});

test('a prepared map serves robots of different widths in turn', () => {
  const walls = open(9, 9);
  // The wall has a narrow gap on the straight way, and a wide one at the bottom.
  for (const y of [0, 2, 3, 4, 5]) walls[y][4] = 1;
  const map = prepareMap({ walls });
  const query = { start: { x: 1, y: 1 }, targets: [], end: { x: 7, y: 1 } };
  for (const radius of [0, 1, 0, 1])
    expect(clean({ map, ...query, rules: { radius } }).moves).toBe(radius ? 18 : 6);
  expect(clean({ map, ...query, end: { x: 8, y: 1 }, rules: { radius: 1 } }).unreachable).toEqual([
    { x: 8, y: 1 },
  ]);
});
