// The time limit covers the work before a search too. These tests count that work, and never time it.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readingFor, settingsFor } from '../../src/api/options.js';
import { readMany } from '../../src/api/sources.js';
import { clean, TimeLimitError } from '../../src/index.js';
import { Answers } from '../../src/puzzle/answers.js';
import { Random } from '../../src/puzzle/random.js';
import { Checklist } from '../../src/solve/clean/checklist.js';
import { placesOf } from '../../src/solve/clean/places.js';
import { roughWalk } from '../../src/solve/clean/rough-walk.js';
import { KeyGraph } from '../../src/solve/clean/rules/key-graph.js';
import { solveBatch } from '../../src/solve/dispatch.js';
import { countedMs, SET_UP_ALLOWANCE_MS } from '../../src/solve/search.js';
import { ROOMS } from '../../src/solve/solvers.js';
import { finish, standingProblem } from '../support/inside.js';
import { solved, thrownBy } from '../support/puzzles.js';
import { flawIn, optimumOf, roomWithRules } from '../support/rules.js';
import { upTo } from '../support/tours.js';

function roughResult(room) {
  const [batch] = readMany([room], readingFor('clean'));
  const problem = standingProblem(batch);
  const places = placesOf(problem);
  // A search settles a target with no cell before it can be cut short.
  if (places.targets.some(({ length }) => length === 0)) return undefined;
  const found = finish(roughWalk(problem, places));
  if (!found) return undefined;
  const { order } = new Checklist(places.targets, places.ranks).follow(problem.floor, found.route);
  return new Answers(batch, 0, 1, [{ ...found.range, walks: [{ ...found.route, order }] }]).resultAt(0);
}

test('the rough walk keeps the rules, has a true bound, and is lacking only where the oracle has none', () => {
  const tally = { walks: 0, proofs: 0, failures: 0 };
  for (const seed of upTo(1500)) {
    const room = roomWithRules(seed, { chance: seed % 2 ? 0.3 : 0.7 });
    const [best, told] = [optimumOf(room), JSON.stringify(room)];
    let result;
    try {
      result = roughResult(room);
    } catch (error) {
      expect(error).toBeInstanceOf(TimeLimitError);
      expect(room.rules.oneWay ?? room.rules.endIsFinal, told).toBeDefined();
      tally.failures += best >= 0;
      continue;
    }
    tally[result ? 'walks' : 'proofs']++;
    if (!result) expect(best, told).toBe(-1);
    else {
      expect(flawIn(room, result), told).toBeUndefined();
      expect(result.lowerBound, told).toBeLessThanOrEqual(best);
    }
  }
  expect(Math.min(tally.walks, tally.proofs)).toBeGreaterThan(100);
  expect(tally.failures).toBeLessThan(tally.walks / 20);
});

/** An open square with these parts, each of which takes cells that no other has. */
function largeRoom(seed, side, parts) {
  const random = new Random(seed);
  const taken = new Set();
  const cell = () => {
    const index = random.between(0, side * side - 1);
    return taken.has(index) ? cell() : taken.add(index) && { x: index % side, y: Math.floor(index / side) };
  };
  const cells = (count, more = () => ({})) => upTo(count).map((index) => ({ ...cell(), ...more(index) }));
  const { targets, choice = 1, ranks, doors, names = 1, arrows, costs, diagonal, ...rest } = parts;
  const named = (index) => ({ name: `${index % names}` });
  const rules = {
    ...(ranks && { ranks: upTo(targets).map((target) => target % ranks) }),
    ...(doors && { doors: cells(doors, named), keys: cells(names, named) }),
    ...(arrows && { oneWay: cells(arrows, () => ({ direction: 'UDLR'[random.between(0, 3)] })) }),
    ...(costs && { costs: new Uint8Array(side * side).map(() => random.between(1, 9)) }),
    diagonal,
  };
  const places = upTo(targets).map(() => (choice > 1 ? cells(choice) : cell()));
  return { width: side, height: side, start: cell(), targets: places, rules, ...rest };
}

/** Tallies the searches of the floor and of a key graph, apart from what the solver counts for itself. */
function watchSearches() {
  const tally = { floor: 0, graph: 0, pairs: 0 };
  const { engine } = settingsFor(ROOMS, {}, true);
  const after = (owner, name, onCall) => {
    const original = owner[name];
    if (vi.isMockFunction(original)) return;
    const spy = vi.spyOn(owner, name).mockImplementation(function (...given) {
      const result = original.apply(this, given);
      spy.mockClear();
      onCall(result, ...given);
      return result;
    });
    onTestFinished(() => spy.mockRestore());
  };
  after(KeyGraph.prototype, 'waysFrom', () => tally.graph++);
  after(engine, 'openWorkspace', (workspace) => {
    after(workspace, 'measureFrom', ({ length }) => (tally.pairs += length));
    after(workspace, 'loadMoves', (search) =>
      after(search, 'measureTo', (_, goalLists) => (tally.floor += goalLists.length)),
    );
  });
  return tally;
}

describe('with no time, a large room gets a valid walk for a bounded amount of work', () => {
  const anywhere = { start: 'anywhere' };
  test.each([
    ['many doors', 1024, { targets: 5, doors: 200, names: 4 }],
    ['costs', 800, { targets: 100, costs: true }],
    ['diagonals and arrows', 600, { targets: 100, diagonal: 'past-no-wall', arrows: 500, roundTrip: true }],
    ['ranks and a door', 45, { targets: 1500, ranks: 1500, doors: 1, ...anywhere }],
    ['three large choices', 45, { targets: 3, choice: 666, roundTrip: true, ...anywhere }],
    ['ranked choices', 64, { targets: 4, choice: 450, ranks: 4, roundTrip: true, ...anywhere }],
    ['many keys', 64, { targets: 1000, doors: 1000, names: 32, costs: true }],
    [
      'every rule',
      400,
      { targets: 60, choice: 3, ranks: 5, doors: 90, names: 9, arrows: 300, costs: true, diagonal: 'always' },
    ],
  ])('%s', (_, side, parts) => {
    const room = largeRoom(side, side, parts);
    const searches = watchSearches();
    const before = countedMs;
    expect(solved(room, { timeLimitMs: 0 }).moves).toBeGreaterThan(0);
    expect(countedMs - before).toBeLessThan(1.5 * SET_UP_ALLOWANCE_MS);
    expect(searches.floor * side ** 2).toBeLessThan(2 ** 24);
    expect(searches.floor > 0).toBe(Object.values(room.rules).some(Boolean));
    expect(searches.graph).toBeLessThan(2000);
  });
});

test('with no time, the 32 million distances among the faces of 2,000 shelves are not all measured', () => {
  const targets = upTo(2000).map((n) => ({ x: 3 * (n % 50) + 1, y: 3 * Math.floor(n / 50) + 1 }));
  const walls = new Uint8Array(150 * 120);
  for (const { x, y } of targets) walls[150 * y + x] = 1;
  const room = { width: 150, height: 120, walls, start: { x: 0, y: 0 }, targets };
  const searches = watchSearches();
  expect(clean(room, { shelves: true, timeLimitMs: 0 }).order).toHaveLength(2000);
  expect(searches.pairs).toBeGreaterThan(0);
  expect(searches.pairs).toBeLessThan(21e6);
});

test('with no time, the search for one trip within the range counts each of its steps in full', () => {
  // The shortest tour of these targets has 1,028 moves, so it is hard to prove that none fits the range.
  const targets = upTo(400).map((n) => ({ x: (n ** 3 + 7) % 59, y: (n * n + 5 * n) % 61 }));
  const rules = { range: 1026, together: targets.map(() => 'order') };
  const room = { width: 61, height: 61, start: { x: 0, y: 0 }, targets, rules };
  const [batch] = readMany([room], readingFor('clean'));
  let pauses = 0;
  expect(() => {
    for (const _ of solveBatch(batch, settingsFor(ROOMS, { timeLimitMs: 0 }, true))) pauses++;
  }).toThrow(TimeLimitError);
  expect(pauses).toBeLessThan(1.5 * SET_UP_ALLOWANCE_MS);
});

test('a dead end rules out every start that it can reach', () => {
  const room = largeRoom(1, 45, { targets: 300, ranks: 300, doors: 1, start: 'anywhere' });
  room.rules.doors.push({ ...room.targets.at(-1), name: 'lost' });
  const searches = watchSearches();
  expect(clean(room, { timeLimitMs: Infinity }).status).toBe('infeasible');
  expect(searches.graph).toBeLessThan(310);
});

test('a walk that is too long is told the limit in its own units', () => {
  const rules = {
    diagonal: 'always',
    diagonalCost: Math.SQRT2,
    costs: upTo(300).map((x) => (x ? 1 : 1.001)),
  };
  const room = (x) => ({ width: 300, height: 1, start: { x: 0, y: 0 }, targets: [{ x, y: 0 }], rules });
  expect(clean(room(272)).cost).toBe(272);
  expect(thrownBy(() => clean(room(273))).message).toMatch(/more than 272\b.*diagonalCost.*round the costs/);
});
