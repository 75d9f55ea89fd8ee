import { describe, expect, it } from 'vitest';
import { clean } from '../../src/index.js';
import { Random } from '../../src/puzzle/random.js';
import { bruteForce, choiceRooms, searchOf, solvedChoices } from '../support/choices.js';
import { floorPoints, maze } from '../support/floors.js';
import { finish } from '../support/inside.js';
import { corridor, ENGINES, forAll } from '../support/puzzles.js';
import { upTo } from '../support/tours.js';

describe.each(ENGINES)('choices on the %s engine', (engine) => {
  it.each([undefined, 'state-bfs'])('match a brute force, by method %s', (method) => {
    forAll(choiceRooms({ side: [1, 6], targets: [0, 5] }), 200, (room) => {
      const moves = bruteForce(room);
      expect(solvedChoices(room, { engine, method })).toMatchObject({ moves, lowerBound: moves });
      expect(finish(searchOf(room, { engine, method }, false).search)).toMatchObject({
        moves,
        lowerBound: moves,
      });
    });
  });

  it('prove ten zones of 25 cells', () => {
    const corners = [27, 50, 38, 44, 25, 24, 11, 4, 1, 54, 50, 7, 21, 21, 24, 50, 16, 44, 51, 8];
    const zone = floorPoints({ width: 5, height: 5 });
    const targets = upTo(10).map((at) =>
      zone.map(({ x, y }) => ({ x: corners[2 * at] + x, y: corners[2 * at + 1] + y })),
    );
    const room = { width: 60, height: 60, start: { x: 0, y: 0 }, targets };
    expect(clean(room, { engine, timeLimitMs: Infinity })).toMatchObject({ status: 'optimal', moves: 181 });
  });

  it('prove 501 shelves in a row, and start from the way to the farthest', () => {
    const targets = upTo(501).map((shelf) => ({ x: 2 * shelf + 1, y: 1 }));
    const walls = upTo(3).map((y) => upTo(1003).map((x) => y === 1 && x % 2 === 1));
    const room = { walls, start: { x: 0, y: 0 }, targets };
    const options = { engine, shelves: true };
    expect(clean(room, { ...options, timeLimitMs: 0 }).lowerBound).toBe(1001);
    expect(clean(room, { ...options, timeLimitMs: Infinity })).toMatchObject({
      status: 'optimal',
      moves: 1001,
    });
  });

  it('match the direct method on longer lists', () => {
    forAll(choiceRooms({ side: [4, 10], targets: [6, 11], wallPercent: [0, 30] }), 60, (room) => {
      const { moves } = solvedChoices(room, { engine, method: 'state-bfs' });
      expect(solvedChoices(room, { engine })).toMatchObject({ moves, lowerBound: moves });
    });
  });
});

describe('choices on both engines', () => {
  it('match the direct method where targets are large and overlap', () => {
    const shape = { side: [8, 20], targets: [8, 11], cells: [8, 30], spread: 2, wallPercent: [0, 25] };
    forAll(choiceRooms(shape), 25, (room) => {
      const { moves } = solvedChoices(room, { method: 'state-bfs' });
      for (const engine of ENGINES) {
        const found = solvedChoices(room, { engine, timeLimitMs: Infinity });
        expect(found).toMatchObject({ moves, lowerBound: moves });
        expectTrueRanges(found, moves);
      }
    });
  });

  it('match it with several starts and several ends, on lists too long for one table', () => {
    const corners = [0, 9].map((y) => [0, 9].map((x) => ({ x, y })));
    forAll(
      choiceRooms({ side: [10, 10], targets: [16, 16], cells: [2, 2], wallPercent: [0, 0] }),
      6,
      (drawn) => {
        const room = { ...drawn, starts: corners[0], ends: corners[1], roundTrip: false };
        const { moves } = solvedChoices(room, { method: 'state-bfs' });
        for (const engine of ENGINES)
          expect(solvedChoices(room, { engine }), engine).toMatchObject({ moves, lowerBound: moves });
      },
    );
  });
});

/** Picks with a face in each of two aisles. */
function pickList(picks, seed, ending = {}) {
  const random = new Random(seed);
  const [width, height] = [45, 31];
  const walls = Array.from(
    { length: width * height },
    (_, cell) => (cell % width) % 11 > 0 && Math.floor(cell / width) % 3 > 0,
  );
  const targets = Array.from({ length: picks }, () => {
    const [x, y] = [random.between(0, width - 1), 3 * random.between(0, 9)];
    return [
      { x, y },
      { x, y: y + 3 },
    ];
  });
  return { width, height, walls, starts: [{ x: 0, y: 0 }], targets, ends: [], roundTrip: false, ...ending };
}

function expectTrueRanges({ ranges, ...last }, best) {
  const isFalse = ({ moves, lowerBound }) => lowerBound > best || moves < best;
  expect([...ranges, last].filter(isFalse)).toEqual([]);
}

it('gives the same route by Held-Karp on both engines', () => {
  forAll(
    choiceRooms({ side: [3, 12], targets: [1, 10], cells: [1, 5], wallPercent: [0, 25] }),
    100,
    (room) => {
      const [one, other] = ENGINES.map((engine) => solvedChoices(room, { engine }));
      expect(other).toEqual(one);
    },
  );
});

describe('lists too long for Held-Karp', () => {
  const corners = [
    { x: 0, y: 30 },
    { x: 44, y: 3 },
    { x: 23, y: 0 },
  ];

  it('match the direct method', () => {
    forAll(
      choiceRooms({ side: [7, 9], targets: [16, 17], cells: [2, 2], wallPercent: [0, 15] }),
      6,
      (room) => {
        const { moves } = solvedChoices(room, { method: 'state-bfs' });
        expect(solvedChoices(room)).toMatchObject({ moves, lowerBound: moves });
      },
    );
  });

  it.each([
    {},
    { roundTrip: true },
    { starts: corners, roundTrip: true },
    { starts: 'anywhere', ends: corners },
  ])('get the same proven route on both engines, and a true range with no time, for %j', (ending) => {
    const room = pickList(26, 1, ending);
    const [one, other] = ENGINES.map((engine) => solvedChoices(room, { engine }));
    expect(one.lowerBound).toBe(one.moves);
    expect(other).toEqual(one);
    expectTrueRanges(one, one.moves);
    const hasty = solvedChoices(room, { timeLimitMs: 0 });
    expect(hasty.lowerBound).toBeLessThan(hasty.moves);
    expectTrueRanges(hasty, one.moves);
  });

  it('are not disturbed by other work during their pauses', () => {
    const room = pickList(24, 2);
    const { search } = searchOf(room);
    let step = search.next();
    for (; !step.done; step = search.next()) finish(searchOf(pickList(3, 3)).search);
    expect(solvedChoices(room)).toMatchObject(step.value);
  });

  it.each([0, 1])(
    'have true ranges where the floor is in two regions, and the shorter walk is in number %i',
    (side) => {
      const halves = [pickList(20, 4 + side), pickList(20, 5 - side)];
      const [upper, lower] = halves;
      const moved = (points) => points.map(({ x, y }) => ({ x, y: y + upper.height + 1 }));
      const room = {
        ...upper,
        height: 2 * upper.height + 1,
        walls: [...upper.walls, ...new Array(upper.width).fill(true), ...lower.walls],
        starts: [...upper.starts, ...moved(lower.starts)],
        targets: upper.targets.map((points, target) => [...points, ...moved(lower.targets[target])]),
      };
      const lengths = halves.map((half) => solvedChoices(half).moves);
      const moves = lengths[side];
      expect(moves).toBeLessThan(lengths[1 - side]);
      const found = solvedChoices(room);
      expect(found).toMatchObject({ moves, lowerBound: moves });
      expectTrueRanges(found, moves);
      expectTrueRanges(solvedChoices(room, { timeLimitMs: 0 }), moves);
    },
  );

  it.each([120, 1100])('walk a corridor no farther than %i targets need', (count) => {
    const { grid, cells } = corridor(100, 71);
    const targets = Array.from({ length: count }, (_, target) => [
      cells[3 * target + 3],
      cells[3 * target + 2],
    ]);
    const room = { ...grid, starts: [cells[0]], targets, ends: [], roundTrip: false };
    const found = solvedChoices(room, { timeLimitMs: 500 });
    // Even the first walk is the shortest, so it does not matter when the clock stops the search.
    expect(solvedChoices(room, { timeLimitMs: 0 }).moves).toBe(3 * count - 1);
    expect(found.moves).toBe(3 * count - 1);
    expectTrueRanges(found, 3 * count - 1);
  });

  it.each([false, true])(
    'are proven in a maze full of targets, from a choice of starts, with roundTrip %s',
    (roundTrip) => {
      const { start: _, targets: dots, ...grid } = maze({ side: 21, gaps: 0.05, seed: 1 });
      const points = floorPoints(grid);
      const starts = [points[7], points[100]];
      const ends = roundTrip ? [] : [points[40], points[200]];
      const targets = dots.filter((_, dot) => dot % 3 === 0);
      const plainRooms = starts.flatMap((start) =>
        (roundTrip ? [start] : ends).map((end) => ({ ...grid, start, end, targets })),
      );
      const moves = Math.min(...plainRooms.map((room) => clean(room).moves));
      const room = { ...grid, starts, ends, roundTrip, targets: targets.map((point) => [point]) };
      expect(solvedChoices(room, { timeLimitMs: 0 })).toMatchObject({ moves, lowerBound: moves });
    },
  );
});
