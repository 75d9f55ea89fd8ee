// The table over regions, against the oracle and against optima that follow from a formula.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { Random } from '../../src/puzzle/random.js';
import { NO_CELL } from '../../src/puzzle/record.js';
import { eulerWalk } from '../../src/solve/clean/narrow/euler.js';
import { Front } from '../../src/solve/clean/narrow/front.js';
import { planTable, solveByTable } from '../../src/solve/clean/narrow/index.js';
import { networkOf } from '../../src/solve/clean/narrow/network.js';
import { MAX_PORTS, outerPorts } from '../../src/solve/clean/narrow/regions.js';
import { States } from '../../src/solve/clean/narrow/states.js';
import { findCrossings } from '../../src/solve/clean/narrow/table.js';
import { closed, floorPoints, maze, packed, withEachEnd } from '../support/floors.js';
import { finish } from '../support/inside.js';
import { distancesFrom, shortestWalk } from '../support/oracles.js';
import { corridor, forAll, mirrored, rooms, transposed } from '../support/puzzles.js';

/** The walk's length. It fails the test unless its stops serve the room, and lie that far apart. */
function replayed(room, { length, stops }) {
  const { floor, start, end, targets } = packed(room);
  expect([stops[0], stops.at(-1)]).toEqual([start, end === NO_CELL ? stops.at(-1) : end]);
  expect(new Set(stops)).toEqual(new Set([start, ...targets, stops.at(-1)]));
  const workspace = chooseEngine('ts').openWorkspace(floor);
  const legs = stops.slice(1).map((stop, place) => workspace.measureFrom(stops[place], [stop])[0]);
  workspace.close();
  expect(legs.reduce((sum, leg) => sum + leg, 0)).toBe(length);
  return length;
}

/** Gives -1 where there is no plan, as the oracle does where there is no walk. */
function movesByTable(room) {
  const plan = finish(planTable(packed(room), Infinity));
  return plan ? replayed(room, finish(solveByTable(plan))) : -1;
}

/** Solves with merges of the test's own. `choose` takes the next two regions out of a list, at first in rows. */
function movesByMerges(room, choose) {
  const { end } = packed(room);
  const network = finish(networkOf(packed(room), Infinity));
  if (!network) return { moves: -1 };
  const regions = network.junctions.toSorted((one, other) => one.cell - other.cell);
  const merges = [];
  while (regions.length > 1) {
    const parts = choose(regions);
    merges.push({ ports: outerPorts(...parts), parts });
    regions.unshift(merges.at(-1));
  }
  const crossings = finish(findCrossings(network, merges, end));
  const mostPorts = Math.max(...merges.map(({ ports }) => ports.length));
  return { moves: replayed(room, eulerWalk(network, crossings)), mostPorts };
}

describe('agrees with the oracle', () => {
  test.each([
    ['tiny rooms, down to no targets', { width: [1, 4], height: [1, 4], targets: [0, 6] }, 1500],
    ['crowded rooms', { width: [3, 5], height: [3, 5], targets: [8, 13], wallPercent: [0, 25] }, 200],
    ['broken rooms', { width: [5, 12], height: [5, 9], targets: [1, 9], wallPercent: [25, 40] }, 400],
    ['open rooms', { width: [6, 7], height: [6, 7], targets: [3, 11], wallPercent: [0, 5] }, 20],
    ['strips across a word', { width: [30, 70], height: [1, 3], targets: [2, 9], wallPercent: [0, 8] }, 60],
  ])('on %s', (_, shape, runs) => {
    forAll(rooms(shape).map(closed), runs, (room) => expect(movesByTable(room)).toBe(shortestWalk(room)));
  });

  test('on mazes with loops', () => {
    forAll(fc.nat(), 40, (seed) => {
      const room = maze({ side: 21, gaps: 0.2, targetCount: 10, seed });
      for (const each of withEachEnd(room, { x: 0, y: 0 }))
        expect(movesByTable(each)).toBe(shortestWalk(each));
    });
  });

  test('in any order of merges, even of regions that do not touch', () => {
    const shape = { width: [2, 4], height: [2, 2], targets: [0, 7], wallPercent: [0, 20] };
    forAll(fc.tuple(rooms(shape).map(closed), fc.nat()), 300, ([room, seed]) => {
      const random = new Random(seed);
      const draw = (regions) => regions.splice(random.between(0, regions.length - 1), 1)[0];
      const twoAtRandom = (regions) => [draw(regions), draw(regions)];
      expect(movesByMerges(room, twoAtRandom).moves).toBe(shortestWalk(room));
    });
  });

  test('with as many ports as a table can have', () => {
    // The top row is merged first, and has a port below each of its cells.
    const grid = { width: MAX_PORTS, height: 2 };
    const [start, ...targets] = floorPoints(grid).filter(({ x, y }) => (x + y) % 3 === 0);
    const room = { ...grid, start, targets, end: { x: 5, y: 0 } };
    const found = movesByMerges(room, (regions) => regions.splice(0, 2));
    expect(found).toEqual({ moves: shortestWalk(room), mostPorts: MAX_PORTS });
  });
});

test('a front tells every pair of ports from every other, and drops what links less', () => {
  const allPorts = (1 << MAX_PORTS) - 1;
  const states = new States();
  const stateOf = (groups) => {
    const state = states.end;
    states.groups.set(groups);
    states.add(0, 0, 0, groups.length, allPorts);
    return state;
  };
  const ports = Array.from({ length: MAX_PORTS }, (_, place) => 1 << place);
  const allApart = stateOf(ports);
  const pairs = ports.flatMap((port, place) => ports.slice(0, place).map((other) => stateOf([port | other])));

  const front = new Front(states, allPorts, false);
  for (const state of [allApart, ...pairs, ...pairs]) front.offer(7, state, allApart);
  const first = states.end;
  front.store();
  const kept = [];
  for (let state = first; state < states.end; state = states.after(state))
    kept.push(states.sourcesOf(state)[0]);
  expect(kept).toEqual(pairs);
});

describe('with more targets than the oracle can take', () => {
  test('walks a corridor of half a million cells to its nearer end first', () => {
    const { grid, cells } = corridor(1000, 999);
    const targets = cells.filter((_, place) => place % 250 === 0);
    const span = 250 * (targets.length - 1);
    expect(movesByTable({ ...grid, start: cells[777], targets })).toBe(777 + span);
  });

  test('walks each way of a dot-filled tree twice, but for the way to the end', () => {
    const room = maze({ side: 63, gaps: 0, seed: 1 });
    const distances = room.targets.map(distancesFrom(room, room.start));
    const twice = 2 * (room.targets.length - 1);
    const expected = [twice - Math.max(...distances), twice - distances[0], twice];
    expect(withEachEnd(room, room.targets[0]).map(movesByTable)).toEqual(expected);
  });

  test.each([
    [6, 6, 36],
    [5, 7, 36],
    [200, 3, 600],
  ])('goes round a full %i × %i floor in %i moves', (width, height, moves) => {
    const start = { x: 1, y: 1 };
    expect(movesByTable({ width, height, start, end: start, targets: floorPoints({ width, height }) })).toBe(
      moves,
    );
  });

  test('gives the same moves when a dot-filled maze is turned over, or walked backwards', () => {
    forAll(fc.nat(), 4, (seed) => {
      const room = maze({ side: 31, gaps: 0.2, seed });
      const end = { x: 0, y: 0 };
      for (const each of withEachEnd(room, end)) {
        const moves = movesByTable(each);
        expect(moves).toBeGreaterThanOrEqual(room.targets.length - 1);
        expect([mirrored(each), transposed(each)].map(movesByTable)).toEqual([moves, moves]);
      }
      expect(movesByTable({ ...room, start: end, end: room.start })).toBe(movesByTable({ ...room, end }));
    });
  });
});

describe('a plan', () => {
  const loopy = packed(maze({ side: 41, gaps: 0.25, seed: 2 }));

  test('is refused for an open floor before any pause', () => {
    const room = { width: 4096, height: 64, start: { x: 0, y: 0 }, targets: [{ x: 9, y: 9 }] };
    expect(planTable(packed(room), Infinity).next()).toEqual({ done: true, value: undefined });
  });

  test('is refused for a maze with too many loops', () => {
    expect(finish(planTable(packed(maze({ side: 63, gaps: 0.9, seed: 1 })), 500))).toBeUndefined();
  });

  test('keeps within its budget', () => {
    const { cost } = finish(planTable(loopy, 1000));
    expect(cost).toBeLessThanOrEqual(1000);
    expect(finish(planTable(loopy, cost / 2))).toBeUndefined();
  });

  test('is given up when its tables outgrow their memory', () => {
    const { network, merges } = finish(planTable(loopy, 1000));
    expect(finish(findCrossings(network, merges, NO_CELL, 10_000))).toBeUndefined();
  });

  test('leaves the floor as it was, and gives the same walk however its searches take turns', () => {
    const open = loopy.floor.open.slice();
    const alone = finish(solveByTable(finish(planTable(loopy, 1000))));
    const plan = finish(planTable(loopy, 1000));
    const [ahead, behind] = [solveByTable(plan), solveByTable(plan)];
    expect([ahead.next(), ahead.next(), behind.next()].some(({ done }) => done)).toBe(false);
    expect([finish(ahead), finish(behind)]).toEqual([alone, alone]);
    expect(loopy.floor.open).toEqual(open);
  });
});
