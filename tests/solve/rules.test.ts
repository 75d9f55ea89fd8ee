// Rooms with rules, at sizes where each method is picked, against the oracle and against the direct method.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { readMany } from '../../src/api/sources.js';
import { chooseEngine } from '../../src/engine/choose.js';
import { FAR } from '../../src/engine/constants.js';
import { clean, cleanAsync, cleanMany, InputError } from '../../src/index.js';
import { pointAt } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { Best } from '../../src/solve/best.js';
import { placesOf } from '../../src/solve/clean/places.js';
import { searchLayers } from '../../src/solve/clean/rules/by-keys.js';
import { costOf } from '../../src/solve/clean/rules/costs.js';
import { KeyGraph } from '../../src/solve/clean/rules/key-graph.js';
import { RuleMetric } from '../../src/solve/clean/rules/metric.js';
import { Tracer } from '../../src/solve/clean/tracer.js';
import { floorPoints, maze } from '../support/floors.js';
import { finish, standingProblem, stepsOf } from '../support/inside.js';
import { corridor, ENGINES, thrownBy } from '../support/puzzles.js';
import { flawIn, optimumOf, outOfReach, play, roomWithRules } from '../support/rules.js';
import { upTo } from '../support/tours.js';

const bestOf = ({ cost, moves }) => cost ?? moves;

/** Solves on both engines, which must prove the same optimum. They may break a tie differently. */
function proven(room, options) {
  const [wasm, ts] = ENGINES.map((engine) => clean(room, { ...options, engine, timeLimitMs: Infinity }));
  const claimOf = ({ status, lowerBound, unreachable }) => ({ status, lowerBound, unreachable });
  expect(claimOf(ts), JSON.stringify(room)).toEqual(claimOf(wasm));
  expect(wasm.status).not.toBe('feasible');
  for (const result of wasm.status === 'optimal' ? [wasm, ts] : [])
    expect(flawIn(room, result), JSON.stringify(room)).toBeUndefined();
  return wasm;
}

describe('small rooms agree with the oracle', () => {
  test.each([
    ['every mixture', 1500, {}],
    ['most rules at once', 600, { chance: 0.8, wallChance: 0.1 }],
    ['rows of several words', 40, { width: [30, 70], height: [2, 4], wallChance: 0.05, targets: [2, 4] }],
    [
      'more targets than a sweep has lanes',
      25,
      { width: [4, 5], height: [4, 4], targets: [9, 10], wallChance: 0.1 },
    ],
  ])('with %s', (_, runs, shape) => {
    for (const room of upTo(runs).map((seed) => roomWithRules(1000 + seed, shape))) {
      const best = optimumOf(room);
      const result = proven(room);
      const direct = proven(room, { method: 'state-bfs' });
      expect(clean(room, { crossCheck: true })).toEqual(result);
      expect([result, direct].map(bestOf), JSON.stringify(room)).toEqual([best, best]);
      if (Number.isInteger(best) && !room.rules.costs && !room.rules.diagonalCost && !room.rules.turnCost)
        expect([...cleanMany([room])]).toEqual([best]);
      // The list takes a key as held at every door, even if an arrow or a final end bars the way back from it.
      const { doors, oneWay, endIsFinal } = room.rules;
      const isListExact = room.start !== 'anywhere' && !(doors && (oneWay || endIsFinal));
      if (best < 0 && isListExact) expect(result.unreachable).toEqual(outOfReach(room));
    }
  });
});

/** Ranks and repeated cells keep the states few, so the direct method can take lists too long for one table. */
describe('long lists agree with the direct method', () => {
  const shape = { width: [5, 5], height: [5, 5], targets: [17, 17], wallChance: 0.08 };
  test.each([
    ['costs, which are symmetric', ['costs']],
    ['costs and diagonals', ['costs', 'diagonal', 'diagonalCost']],
    ['arrows', ['oneWay']],
    ['arrows and choices', ['oneWay', 'choices', 'shelves']],
    ['ranks and a final end', ['ranks', 'choices', 'endIsFinal', 'costs']],
  ])('with %s', (_, rules) => {
    let solved = 0;
    for (const seed of upTo(8)) {
      const room = withDistinctTargets(roomWithRules(seed, { ...shape, rules, chance: 1 }), seed);
      const best = bestOf(clean(room, { method: 'state-bfs' }));
      expect(bestOf(proven(room)), JSON.stringify(room)).toBe(best);
      solved += +(best >= 0);
    }
    expect(solved).toBeGreaterThan(2);
  });
});

/** A repeated target would be dropped, and leave a short list. */
function withDistinctTargets(room, seed) {
  const random = new Random(seed);
  const floor = floorPoints({ width: 5, height: 5, walls: room.walls.flat() });
  const targets = room.targets.map((target) => {
    const [point] = floor.splice(random.between(0, floor.length - 1), 1);
    return Array.isArray(target) ? [point, ...target.slice(1)] : point;
  });
  return { ...room, targets, start: room.start === 'anywhere' ? floor[0] : room.start };
}

/** The layers take over only where A* search has been slow, so here they are run by themselves. */
function lengthByLayers(room) {
  const [batch] = readMany([room], readingFor('clean'));
  const problem = standingProblem(batch);
  const workspace = chooseEngine('wasm').openWorkspace(problem.floor);
  const metric = new RuleMetric(problem, workspace);
  const graph = new KeyGraph(problem, placesOf(problem), metric);
  finish(graph.measure(metric));
  const search = { problem, workspace, metric, best: new Best(FAR) };
  const { best } = search;
  finish(searchLayers(search, graph));
  if (best.length === FAR) return -1;
  const { route, range } = new Tracer(search, ({ stops }) => stops()).traceNow(best.walks[0]);
  const { start, letters } = route;
  const walk = play(room, String.fromCharCode(...letters), pointAt(problem.floor.stride, start));
  expect([best.isProven, bestOf(walk)]).toEqual([true, bestOf(range)]);
  expect(costOf(best.length, metric.prices)).toBeCloseTo(bestOf(range), 3);
  return bestOf(walk);
}

describe('rooms with doors', () => {
  test('agree with the oracle by layers alone, in every mixture', () => {
    const rooms = upTo(1200).map((seed) =>
      roomWithRules(seed, { chance: 0.6, targets: [1, 4], wallChance: 0.1 }),
    );
    for (const room of rooms.filter(({ rules }) => rules.doors))
      expect(lengthByLayers(room), JSON.stringify(room)).toBe(optimumOf(room));
  });

  /** A maze with few loops has few states, however many targets it has. */
  function level({ seed, coins, keys, gaps = 0.05, side = 9, ...more }) {
    const random = new Random(seed);
    const { start, ...grid } = maze({ side, gaps, seed });
    const floor = floorPoints(grid).filter(({ x, y }) => x !== start.x || y !== start.y);
    const take = () => floor.splice(random.between(0, floor.length - 1), 1)[0];
    const named = () => upTo(keys).map((key) => ({ ...take(), name: `key ${key}` }));
    const rules = { keys: named(), doors: named(), ...more.rules };
    return { ...grid, start, targets: upTo(coins).map(take), ...more, rules };
  }

  test.each([
    ['few keys and many targets', { coins: 20, keys: 2 }],
    ['too many targets for A* search', { coins: 34, keys: 2, side: 9, gaps: 0 }],
    ['the same as a round trip', { coins: 18, keys: 2, roundTrip: true }],
    [
      'the same from anywhere, in ranks',
      { coins: 18, keys: 2, side: 7, start: 'anywhere', rules: { ranks: upTo(18).map((coin) => coin % 3) } },
    ],
    ['many keys', { coins: 10, keys: 7, gaps: 0.3 }],
  ])('%s, agree with the oracle', (_, shape) => {
    const bests = upTo(8).map((seed) => {
      const room = level({ ...shape, seed });
      expect(bestOf(proven(room)), JSON.stringify(room)).toBe(optimumOf(room));
      return bestOf(clean(room));
    });
    expect(Math.max(...bests)).toBeGreaterThan(0);
  });

  test('many keys and many targets get a valid walk and a true bound', () => {
    const { grid, cells } = corridor(40, 9);
    // Each key lies behind the start, and its door ahead, so the best walk first goes back for the farthest.
    const named = (first, step) => upTo(12).map((key) => ({ ...cells[first + step * key], name: `${key}` }));
    const room = {
      ...grid,
      start: cells[20],
      targets: cells.slice(30, 180),
      rules: { keys: named(19, -1), doors: named(40, 9) },
    };
    const result = clean(room, { timeLimitMs: Infinity });
    expect(flawIn(room, result)).toBeUndefined();
    expect(result).toMatchObject({ status: 'feasible', lowerBound: 159 });
    expect(result.moves).toBeGreaterThanOrEqual(12 + 171);
  });

  test('a key behind its own door opens nothing', () => {
    expect(clean('@A.a*', { legend: 'level' })).toMatchObject({
      status: 'infeasible',
      unreachable: [{ x: 4, y: 0 }],
    });
  });
});

test.each([
  {},
  { roundTrip: true },
  {
    roundTrip: true,
    start: [
      { x: 0, y: 0 },
      { x: 8, y: 6 },
    ],
  },
])('shelves that each have a rank of their own are proven with no time, for %j', (ending) => {
  const walls = upTo(7).map((y) => upTo(9).map((x) => x % 2 === 1 && y % 3 > 0));
  const targets = upTo(40).map((line) => ({
    x: 1 + 2 * (((line * line) % 7) % 4),
    y: [1, 2, 4, 5][((line * 5) % 11) % 4],
  }));
  const room = {
    walls,
    start: { x: 0, y: 0 },
    targets,
    rules: { shelves: true, ranks: upTo(40) },
    ...ending,
  };
  const result = clean(room, { timeLimitMs: 0 });
  expect(result).toMatchObject({ status: 'optimal', moves: optimumOf(room) });
  expect(flawIn(room, result)).toBeUndefined();
});

test('a room with very many doors stops at its first walk when it has no time', () => {
  const [start, key, ...rest] = floorPoints({ width: 30, height: 30 });
  const doors = rest.filter(({ x, y }) => y > 1 && (x * y) % 3 === 1).map((cell) => ({ ...cell, name: 'a' }));
  const targets = rest.filter((_, cell) => cell % 31 === 0);
  const room = { width: 30, height: 30, start, targets, rules: { keys: [{ ...key, name: 'a' }], doors } };
  const steps = [...stepsOf([room], { timeLimitMs: 0 })];
  const result = steps.pop().resultAt(0);
  expect(steps.filter(Boolean)).toEqual([]);
  expect(result.status).toBe('feasible');
  expect(flawIn(room, result)).toBeUndefined();
});

test('a search with costs shows true ranges, and can be cut short', async () => {
  const room = roomWithRules(3, {
    width: [40, 40],
    height: [40, 40],
    targets: [70, 70],
    wallChance: 0,
    chance: 1,
    rules: ['costs', 'diagonal', 'diagonalCost'],
  });
  const ranges = [];
  const { cost } = await cleanAsync(room, {
    timeLimitMs: Infinity,
    onProgress: (range) => ranges.push(range),
  });
  const hasty = clean(room, { timeLimitMs: 0 });
  expect(flawIn(room, hasty)).toBeUndefined();
  expect(hasty.status).toBe('feasible');
  expect([hasty, ...ranges].filter((range) => !(range.lowerBound <= cost && range.cost >= cost))).toEqual([]);
});

describe.each(ENGINES)('large sums on %s', (engine) => {
  const { grid, cells } = corridor(1000, 203);
  const far = { ...grid, start: cells[0], targets: [cells[100_000]] };

  test('100,000 moves at 1 and √2 fit', () => {
    const rules = { diagonal: 'past-no-wall', diagonalCost: Math.SQRT2 };
    expect(clean({ ...far, rules }, { engine })).toMatchObject({ status: 'optimal', cost: 100_000 });
  });

  test.each([
    ['one leg', [cells[300]], {}],
    ['the legs together', upTo(10).map((leg) => cells[30 * leg + 29]), {}],
    ['a long list', upTo(60).map((leg) => cells[5 * leg + 4]), {}],
    [
      'a room with a door',
      [cells[150], cells[300]],
      { keys: [{ ...cells[1], name: 'a' }], doors: [{ ...cells[2], name: 'a' }] },
    ],
  ])('are refused where %s cannot be added up, and never taken for no walk', (_, targets, more) => {
    const { grid: short } = corridor(1000, 1);
    const rules = { ...more, costs: upTo(1000).map((x) => (x === 0 ? 0.001 : 1000)) };
    const room = { ...short, start: cells[0], targets, rules };
    expect(thrownBy(() => clean(room, { engine }))).toBeInstanceOf(InputError);
    expect(clean({ ...room, targets: [cells[250]] }, { engine }).cost).toBe(250_000);
    const blocked = { ...rules, oneWay: [{ ...cells[280], direction: 'L' }] };
    expect(clean({ ...room, rules: blocked }, { engine }).status).toBe('infeasible');
  });
});

test.each([
  ['small rooms', { width: [8, 20], height: [8, 20], rules: [] }],
  ['large rooms', { width: [33, 45], height: [8, 20], rules: [] }],
  ['rooms with rules', { width: [8, 14], height: [8, 14], rules: ['costs', 'diagonal', 'oneWay'] }],
])('a leg goes straight on wherever that is as short, in %s', (_, shape) => {
  let turns = 0;
  for (const seed of upTo(25)) {
    const { walls, start, targets, rules } = roomWithRules(seed, {
      ...shape,
      targets: [1, 1],
      wallChance: 0.15,
    });
    const room = { walls, start, targets, rules };
    const result = proven(room);
    const { route = '' } = result;
    for (const move of upTo(route.length).filter((at) => at > 0 && route[at] !== route[at - 1])) {
      // The best walk that goes one move further before it turns, which has no target on the way.
      const letters = route.slice(0, move) + route[move - 1];
      const ahead = play({ ...room, targets: [] }, letters);
      const count = (some) => [...letters].filter((letter) => some.includes(letter)).length;
      const from = { x: start.x + count('REC') - count('LQZ'), y: start.y + count('DZC') - count('UQE') };
      const rest = ahead ? optimumOf({ ...room, start: from }) : -1;
      if (rest >= 0) expect(bestOf(ahead) + rest).toBeGreaterThan(bestOf(result) + 1e-7);
      turns++;
    }
  }
  expect(turns).toBeGreaterThan(20);
});

// Their answers are from bench/baseline/doors.cpp.
test.each(['tree-vaults', 'loop-vaults'])('%s with 26 keys have their known answers', (name) => {
  const read = (type) => readFileSync(new URL(`../rules/${name}.${type}`, import.meta.url), 'utf8');
  const moves = cleanMany(read('txt'), { legend: 'vault', crossCheck: true });
  expect(`${moves.join('\n')}\n`).toBe(read('ans'));
});
