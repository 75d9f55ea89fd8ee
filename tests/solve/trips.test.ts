import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { clean, replay } from '../../src/index.js';
import { packFloor } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { takeTurnsWhileGaining } from '../../src/solve/patience.js';
import { anneal } from '../../src/solve/trips/annealing.js';
import { raiseBounds } from '../../src/solve/trips/bounds.js';
import { TripEditor } from '../../src/solve/trips/editor.js';
import { provePartition } from '../../src/solve/trips/partition.js';
import { Plan } from '../../src/solve/trips/plan.js';
import { BestTrips, startAndFinish, tripOf } from '../../src/solve/trips/problem.js';
import { ENGINES, thrownBy } from '../support/puzzles.js';
import {
  bestByEveryPartition,
  flawInTrips,
  matrixProblem,
  roomWithTrips,
  shortestByEveryOrder,
} from '../support/trips.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const along = (xs) => xs.map((x) => ({ x, y: 0 }));
const START = { x: 0, y: 0 };
const openOn = (engine) => () => chooseEngine(engine).openWorkspace(packFloor({ width: 1, height: 1 }));

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

function scattered(count, side, seed = 1) {
  const random = new Random(seed);
  const targets = seeds(count).map(() => ({
    x: random.between(0, side - 1),
    y: random.between(0, side - 1),
  }));
  return {
    width: side,
    height: side,
    walls: seeds(side).map(() => new Array(side).fill(0)),
    start: START,
    targets,
  };
}

describe('rooms with trips', () => {
  it('agree with trying every partition, under every mixture of rules', () => {
    const counts = { infeasible: 0, several: 0 };
    for (const seed of seeds(300)) {
      const room = roomWithTrips(seed);
      const { best, unserved } = bestByEveryPartition(room);
      const [result, twin] = ENGINES.map((engine) => clean(room, { engine }));
      expect(twin.cost ?? twin.moves, `seed ${seed}`).toBe(result.cost ?? result.moves);
      if (unserved.length > 0) {
        expect(result, `seed ${seed}`).toEqual({ status: 'infeasible', moves: -1, unreachable: unserved });
        counts.infeasible++;
        continue;
      }
      expect(result.status, `seed ${seed}`).toBe('optimal');
      expect(result.cost ?? result.moves, `seed ${seed}`).toBeCloseTo(best, 4);
      expect(flawInTrips(room, result) ?? flawInTrips(room, twin), `seed ${seed}`).toBeUndefined();
      counts.several += +(result.trips.length > 1);
    }
    expect(Math.min(counts.infeasible, counts.several)).toBeGreaterThan(40);
  });

  it.each(ENGINES)('give the recorded optima of small mixed rooms, on %s', (engine) => {
    const lines = readFileSync('tests/solve/mixed-trips.jsonl', 'utf8').trim().split('\n');
    const rooms = lines.map((line) => JSON.parse(line));
    for (const { id, best, ...room } of rooms) {
      const result = clean(room, { engine });
      // Each trip's cost is rounded before the sum is taken.
      expect(result.cost ?? result.moves, `room ${id}`).toBeCloseTo(best, 5);
      expect(result.status, `room ${id}`).toBe(best < 0 ? 'infeasible' : 'optimal');
      expect(best < 0 || replay(room, result).valid, `room ${id}`).toBe(true);
    }
  });

  it('hold a range to the last decimal of a cost', () => {
    const rules = { diagonal: 'always', diagonalCost: Math.SQRT2 };
    const room = { width: 30, height: 30, start: START, targets: [{ x: 29, y: 29 }] };
    // 58 √2 is 82.0243866, while the search's fraction gives 82.0243655.
    expect(clean({ ...room, rules: { ...rules, range: 82.024387 } }).cost).toBe(82.024387);
    expect(clean({ ...room, rules: { ...rules, range: 82.024386 } }).status).toBe('infeasible');
  });

  it('add up loads exactly', () => {
    const room = { width: 4, height: 1, start: START, targets: along([2, 3]) };
    expect(clean({ ...room, rules: { capacity: 0.3, loads: [0.1, 0.2] } }).moves).toBe(6);
    expect(clean({ ...room, rules: { capacity: 0.2999, loads: [0.1, 0.2] } }).moves).toBe(10);
  });

  it.each(ENGINES)(
    'are infeasible just where the best tour of an order is past the range, on %s',
    (engine) => {
      for (const seed of seeds(5)) {
        const room = scattered(40, 30, seed);
        const { moves } = clean(room, { roundTrip: true });
        const within = (range) =>
          clean({ ...room, rules: { range, together: room.targets.map(() => 'a') } }, { engine });
        expect(within(moves)).toMatchObject({ status: 'optimal', moves });
        expect(within(moves - 1).unreachable).toEqual(room.targets);
      }
    },
  );

  it.each(ENGINES)('are proven with 16 targets, on %s', (engine) => {
    // Every target is far from the start, so a third trip cannot pay.
    const targets = scattered(16, 8).targets.map(({ x, y }) => ({ x: x + 40, y }));
    const room = { ...scattered(0, 48), targets, rules: { capacity: 15 } };
    const result = clean(room, { engine });
    expect([result.status, result.trips.length, flawInTrips(room, result)]).toEqual([
      'optimal',
      2,
      undefined,
    ]);
  });

  it('are proven with a few orders of many targets', () => {
    const room = scattered(48, 20);
    const together = room.targets.map((_, target) => target % 4);
    const tourOf = (pair) =>
      clean(
        { ...room, targets: room.targets.filter((_, target) => pair.includes(target % 4)) },
        { roundTrip: true },
      ).moves;
    const pairings = [1, 2, 3].map(
      (mate) => tourOf([0, mate]) + tourOf([1, 2, 3].filter((order) => order !== mate)),
    );
    expect(clean({ ...room, rules: { capacity: 24, together } })).toMatchObject({
      status: 'optimal',
      moves: Math.min(...pairings),
    });
  });

  it('are proven with many targets that one trip can serve', () => {
    const room = scattered(60, 30);
    const { moves } = clean(room, { roundTrip: true });
    expect(clean({ ...room, rules: { capacity: 60 } })).toMatchObject({ status: 'optimal', moves });
  });

  it('keep to every rule when they are too large to prove', () => {
    for (const seed of seeds(30)) {
      const room = roomWithTrips(
        seed,
        { width: [8, 12], height: [8, 12], targets: [25, 31], wallChance: 0.03 },
        8,
      );
      const result = clean(room, { timeLimitMs: 30 });
      if (result.status !== 'infeasible') expect(flawInTrips(room, result), `seed ${seed}`).toBeUndefined();
    }
  });

  it('have a solution and a bound for 10,000 targets, even with no time', () => {
    const room = scattered(10_000, 30);
    const together = room.targets.map((_, target) => Math.floor(target / 10));
    const { status, moves, lowerBound, order } = clean(
      { ...room, rules: { capacity: 45, together } },
      { timeLimitMs: 0 },
    );
    expect([status, new Set(order).size]).toEqual(['feasible', 10_000]);
    expect(lowerBound).toBeGreaterThan(moves / 4);
  });

  it('have a solution with no time, however much work the first one takes', () => {
    // Each target is a choice of four cells, which makes the insertions count for more than the allowance.
    const { targets: cells, ...floor } = scattered(32_000, 12);
    const targets = seeds(8000).map((target) => cells.slice(4 * target, 4 * target + 4));
    const rules = { capacity: 8000, together: targets.map(() => 'a') };
    const room = { ...floor, targets, rules };
    expect(replay(room, clean(room, { timeLimitMs: 0 })).valid).toBe(true);
  });

  it('are refused where the headings on their cells are past the limit', () => {
    const room = { ...scattered(3000, 60), rules: { capacity: 10, turnCost: 1 } };
    expect(thrownBy(() => clean(room)).message).toMatch(/once for each heading/);
  });

  it('are refused where a trip is too long to add up', () => {
    const costs = [[0.001, ...new Array(399).fill(1000)]];
    const room = {
      width: 400,
      height: 1,
      start: START,
      targets: along([399]),
      rules: { costs, capacity: 1 },
    };
    expect(thrownBy(() => clean(room)).message).toMatch(/add up exactly/);
  });
});

describe('the methods for trips', () => {
  const cases = seeds(150)
    .map((seed) => {
      const problem = matrixProblem(seed);
      return { seed, problem, ...shortestByEveryOrder(problem) };
    })
    .filter(({ optimum }) => optimum < Infinity);

  it.each(ENGINES)('give only true bounds, on %s', (engine) => {
    let tight = 0;
    for (const { seed, problem, optimum } of cases) {
      const best = new BestTrips();
      best.length = 2 * optimum + 1;
      finish(raiseBounds(problem, best, openOn(engine)));
      expect(best.lowerBound, `seed ${seed}`).toBeLessThanOrEqual(optimum);
      tight += +(best.lowerBound === optimum);
    }
    expect(tight).toBeGreaterThan(cases.length / 4);
  });

  it.each(ENGINES)('partition exactly, on %s', (engine) => {
    for (const { seed, problem, optimum } of cases) {
      const best = new BestTrips();
      finish(provePartition(problem, best, openOn(engine)));
      expect([best.length, best.lowerBound], `seed ${seed}`).toEqual([optimum, optimum]);
    }
  });

  it('mostly anneal down to the optimum of a small problem, and never below it', () => {
    let missed = 0;
    for (const { seed, problem, optimum, loneTrips: shortest } of cases) {
      const [start, end] = startAndFinish(problem);
      const loneTrips = shortest.map(({ orders, stops }) => tripOf(problem, orders, [start, ...stops, end]));
      const { pointCount, distances } = problem;
      const arrivals = distances.map(
        (_, at) => distances[(at % pointCount) * pointCount + Math.floor(at / pointCount)],
      );
      const best = new BestTrips();
      best.offer(loneTrips);
      const steps = anneal(
        new Plan(problem, new TripEditor(problem, arrivals, openOn('ts')), loneTrips),
        best,
      );
      for (let pause = 0; pause < 5 || (pause < 100 && best.length > optimum); pause++) steps.next();
      expect(best.length, `seed ${seed}`).toBeGreaterThanOrEqual(optimum);
      missed += +(best.length > optimum);
    }
    expect(missed).toBeLessThan(cases.length / 20);
  });
});

describe('patience', () => {
  /** The milliseconds of counted work until it ends a search that gains until `lastGainMs`. */
  function workUntilEnd(lastGainMs, timeLimitMs) {
    const best = { length: 1e6, lowerBound: 0, isProven: false };
    let workMs = 0;
    function* method() {
      for (;;) {
        if (++workMs <= lastGainMs) best.length--;
        yield 1;
      }
    }
    finish(takeTurnsWhileGaining(best, [method()], timeLimitMs));
    return workMs;
  }

  it('grows with the time limit, and with the work that the last gain took', () => {
    expect([workUntilEnd(10, 1000), workUntilEnd(10, 30_000), workUntilEnd(500, 1000)]).toEqual([
      141, 3041, 2101,
    ]);
  });
});
