import { describe, expect, test } from 'vitest';
import { clean, cleanMany } from '../../src/index.js';
import { distancesFrom, shortestWalk } from '../support/oracles.js';
import { corridor, ENGINES, forAll, mirrored, rooms, solved, transposed } from '../support/puzzles.js';

const WAYS = ENGINES.flatMap((engine) => ['auto', 'state-bfs'].map((method) => ({ engine, method })));

describe.each(WAYS)('$method on $engine', (options) => {
  test.each([
    ['no targets', 'o.\n..', 0],
    ['a 1 × 1 room', 'o', 0],
    ['one row', '*o*', 3],
    ['one column', '*\n.\no\n*', 4],
    ['the nearest target first is wrong', '*.o*...*', 9],
    ['one of two targets is cut off', '*x..\nx.o*', -1],
    ['a robot that is walled in', 'ox*', -1],
    ['a walled-in robot with nothing to do', 'ox.', 0],
    ['an end and no targets', 'o..e', 3],
    ['an end behind the robot', 'eo.*', 5],
    ['an end that is cut off', 'o*xe', -1],
  ])('%s', (_, text, moves) => {
    expect(clean(text, options).moves).toBe(moves);
    expect([...cleanMany(text, options)]).toEqual([moves]);
  });

  test.each([254, 255, 256, 257, 400])('a walk of %i moves, in one distance and in several', (moves) => {
    const { grid, cells } = corridor(31, 32);
    const single = { ...grid, start: cells[0], targets: [cells[moves]] };
    const several = { ...single, targets: [cells[moves], cells[100], cells[200], cells[3]] };
    expect([...cleanMany([single, several], options)]).toEqual([moves, moves]);
    expect(solved(several, options).order).toEqual([3, 1, 2, 0]);
  });

  test('a walk that goes back along a winding 20 × 20 corridor', () => {
    const { grid, cells } = corridor(20, 20);
    expect(solved({ ...grid, start: cells[100], targets: [cells[0], cells[208]] }, options).moves).toBe(308);
  });

  test('agrees with the oracle on judge-size rooms, whatever the end', () => {
    forAll(rooms({ width: [1, 20], height: [1, 20], targets: [0, 10] }), 250, ({ room, roundTrip }) => {
      expect(solved(room, { ...options, roundTrip }).moves).toBe(shortestWalk(room, roundTrip));
    });
  });

  test('agrees with the oracle on both sides of the size of a small room', () => {
    forAll(rooms({ width: [29, 34], height: [30, 35], targets: [0, 5] }), 120, ({ room, roundTrip }) => {
      expect(solved(room, { ...options, roundTrip }).moves).toBe(shortestWalk(room, roundTrip));
    });
  });

  test('agrees with the oracle on both sides of the width at which lanes widen', () => {
    const shape = { width: [22, 25], height: [1, 8], targets: [7, 12], wallPercent: [0, 20] };
    forAll(rooms(shape), 100, ({ room, roundTrip }) => {
      expect(solved(room, { ...options, roundTrip }).moves).toBe(shortestWalk(room, roundTrip));
    });
  });

  test('names the targets and the end that are cut off', () => {
    forAll(
      rooms({ width: [2, 40], height: [2, 9], targets: [0, 6], wallPercent: [30, 55] }),
      100,
      ({ room }) => {
        const distanceTo = distancesFrom(room, room.start);
        const cutOff = [...room.targets, ...(room.end ? [room.end] : [])].filter(
          (goal) => distanceTo(goal) === Infinity,
        );
        expect(solved(room, options).unreachable ?? []).toEqual(cutOff);
      },
    );
  });
});

describe.each(ENGINES)('large rooms on %s', (engine) => {
  test('mirroring or transposing a room keeps its answer', () => {
    forAll(rooms({ width: [1, 70], height: [1, 40], targets: [0, 14] }), 120, ({ room, roundTrip }) => {
      const [moves, ...others] = cleanMany([room, mirrored(room), transposed(room)], { engine, roundTrip });
      expect(others).toEqual([moves, moves]);
    });
  });

  test('agrees with the oracle where rows take several words', () => {
    forAll(
      rooms({ width: [60, 130], height: [1, 12], targets: [0, 12], wallPercent: [0, 15] }),
      60,
      ({ room, roundTrip }) => {
        expect(solved(room, { engine, roundTrip }).moves).toBe(shortestWalk(room, roundTrip));
      },
    );
  });

  test('one distance passes half a million', () => {
    const { grid, cells } = corridor(1024, 1024);
    const room = { ...grid, start: cells[0], targets: [cells.at(-1), cells[70_000]] };
    expect(solved(room, { engine }).moves).toBe(cells.length - 1);
  });

  test.each([2, 14])('a walk past 2^24 moves is exact, with %i targets', (targetCount) => {
    // Rows 0, 2, … 4094 are open, and joined at alternate ends. The robot stands near the middle.
    const side = 4096;
    const walls = new Uint8Array(side * side);
    for (let y = 1; y < side; y += 2)
      walls.fill(1, y * side, (y + 1) * side)[y * side + (y % 4 === 1 ? side - 1 : 0)] = 0;
    const last = { x: 0, y: side - 1 };
    const targets = [last, ...Array.from({ length: targetCount - 1 }, (_, x) => ({ x, y: 0 }))];
    const room = { width: side, height: side, walls, start: { x: 1, y: 0 }, targets, end: { x: 0, y: 0 } };
    const corridorLength = (side / 2) * (side + 1) - 1;
    expect([...cleanMany([room], { engine })]).toEqual([2 * corridorLength - 1]);
    expect(Math.fround(2 * corridorLength - 1)).not.toBe(2 * corridorLength - 1);
  });
});
