// More targets than Held-Karp takes, through the library, which picks the method.
import { describe, expect, test } from 'vitest';
import { cleanMany, parseRooms } from '../../src/index.js';
import { Answers } from '../../src/puzzle/answers.js';
import { floorPoints, maze } from '../support/floors.js';
import { stepsOf } from '../support/inside.js';
import { shortestWalk } from '../support/oracles.js';
import { corridor, drawn, ENGINES, forAll, rooms, solved } from '../support/puzzles.js';

const FULL_OF_TIES = {
  'a target in every cell': 'o***\n****\n****\n****',
  'every cell, from the middle': '*****\n**o**\n*****',
  'every cell, from the scarcer colour': '*o***\n*****\n*****',
  'a comb': '*x*x*x*\n*x*x*x*\no******',
  'a ring': '*****\n*xxx*\n*xxx*\n*xxx*\n**o**',
  'a symmetric lattice': '*.*.*\n.*.*.\n*.o.*\n.*.*.\n*.*.*\n.*.*.',
  'one corridor': '******o********',
};

test('both engines agree with the oracle on both sides of the change from Held-Karp', () => {
  const shape = {
    width: [4, 40],
    height: [4, 24],
    targets: [11, 15],
    wallPercent: [0, 20],
    distinct: true,
  };
  forAll(rooms(shape), 120, ({ room, roundTrip }) => {
    const moves = shortestWalk(room, roundTrip);
    for (const engine of ENGINES) expect(solved(room, { engine, roundTrip }).moves, engine).toBe(moves);
  });
});

test('both engines agree with state-bfs on crowded rooms', () => {
  const shape = { width: [4, 6], height: [4, 5], targets: [13, 17], wallPercent: [0, 50], distinct: true };
  forAll(rooms(shape), 60, ({ room, roundTrip }) => {
    const [direct] = cleanMany([room], { roundTrip, method: 'state-bfs' });
    for (const engine of ENGINES) expect(solved(room, { engine, roundTrip }).moves, engine).toBe(direct);
  });
});

describe.each(ENGINES)('%s', (engine) => {
  test.each(Object.entries(FULL_OF_TIES))('%s', (_, text) => {
    const [room] = parseRooms(text);
    expect(solved(room, { engine }).moves).toBe(shortestWalk(room));
    expect(solved(room, { engine, roundTrip: true }).moves).toBe(shortestWalk(room, true));
    const withEnd = { ...room, end: room.targets[1] };
    expect(solved(withEnd, { engine }).moves).toBe(shortestWalk(withEnd));
  });

  test('2,000 targets along one corridor', () => {
    const { grid, cells } = corridor(128, 128);
    const targets = Array.from({ length: 2000 }, (_, index) => cells[4 * ((index * 7) % 2000)]);
    const result = solved({ ...grid, start: cells[10], targets }, { engine, timeLimitMs: 0 });
    expect(result).toMatchObject({ status: 'optimal', moves: 10 + 4 * 1999 });
  });

  test('a whole 40 × 40 floor takes a move for each cell', () => {
    const grid = { width: 40, height: 40 };
    const room = { ...grid, start: { x: 17, y: 22 }, targets: floorPoints(grid) };
    expect(solved(room, { engine })).toMatchObject({ status: 'optimal', moves: 1599 });
    expect(solved(room, { engine, roundTrip: true })).toMatchObject({ status: 'optimal', moves: 1600 });
  });

  test('a target that is cut off in a maze is named', () => {
    const [room] = parseRooms(`o${'*'.repeat(20)}x*`);
    expect(solved(room, { engine })).toMatchObject({ status: 'infeasible', unreachable: [{ x: 22, y: 0 }] });
  });

  test('repeated targets count once', () => {
    const targets = Array.from({ length: 300 }, (_, index) => ({ x: index % 3, y: 0 }));
    expect(solved({ width: 3, height: 1, start: { x: 1, y: 0 }, targets }, { engine }).moves).toBe(3);
  });
});

test.each([30, 50, 80])('the engines prove the same answer for %i targets', (targets) => {
  for (const roundTrip of [false, true]) {
    const [room] = parseRooms(drawn('clean', 96, targets, targets));
    const [wasm, ts] = ENGINES.map((engine) => solved(room, { engine, roundTrip, timeLimitMs: Infinity }));
    expect(wasm).toMatchObject({ status: 'optimal', moves: ts.moves });
  }
});

test('2,000 scattered targets get a valid walk, and a bound near it, with no time at all', () => {
  const [room] = parseRooms(drawn('clean', 64, 2000));
  const { status, moves, lowerBound } = solved(room, { timeLimitMs: 0, crossCheck: true });
  expect(status).toBe('feasible');
  expect(lowerBound).toBeGreaterThan(0.8 * moves);
});

describe.each([
  ['an open floor', parseRooms(drawn('clean', 64, 120))[0]],
  ['a maze whose table has to wait for its turn', maze({ side: 41, gaps: 0.2, seed: 2 })],
])('%s', (_, room) => {
  const alone = solved(room, { timeLimitMs: Infinity });

  test('shows a true range that only narrows, from its first walk on', () => {
    const pauses = [...stepsOf([room], { timeLimitMs: Infinity })].slice(0, -1);
    const ranges = [...pauses.slice(pauses.findIndex(Boolean)), alone];
    expect(ranges.length).toBeGreaterThan(10);
    for (const [index, { moves, lowerBound }] of ranges.slice(1).entries()) {
      expect(moves).toBeLessThanOrEqual(ranges[index].moves);
      expect(lowerBound).toBeGreaterThanOrEqual(ranges[index].lowerBound);
    }
  });

  test('gets the same route when two searches take turns', () => {
    const searches = [stepsOf([room]), stepsOf([room])];
    const results = [];
    for (let step = 0; step < 5; step++) searches[0].next();
    while (results.length < 2) {
      for (const search of searches) {
        const { value } = search.next();
        if (value instanceof Answers) results.push(value.resultAt(0));
      }
    }
    expect(results).toEqual([alone, alone]);
  });
});
