// The sweeps of small rooms, with costs and without, at every size.
import { describe, expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { clean, cleanMany, InputError, parseQueries, parseRooms } from '../../src/index.js';
import { jsonLine, writeCounts, writeJsonLines } from '../../src/output/lines.js';
import { TextSink } from '../../src/output/text-sink.js';
import { Random } from '../../src/puzzle/random.js';
import { holdsCosts, MAX_SMALL_COST, SMALL_HEIGHT, SMALL_WIDTH } from '../../src/puzzle/record.js';
import { readChunks, resultsOf, stepsOf } from '../support/inside.js';
import { shortestWalk } from '../support/oracles.js';
import { corridor, ENGINES, mirrored, transposed } from '../support/puzzles.js';
import { flawIn } from '../support/rules.js';

const random = new Random(4991);

/** Its points are in no order, and may share a cell. A third each end anywhere, at a point, and at the start. */
function drawRoom(width, height) {
  const wallChance = 0.3 * random.fraction();
  const walls = Array.from({ length: width * height }, () => random.fraction() < wallChance);
  const drawPoint = () => {
    const point = { x: random.between(0, width - 1), y: random.between(0, height - 1) };
    walls[point.y * width + point.x] = false;
    return point;
  };
  const start = drawPoint();
  const targets = Array.from({ length: random.between(0, 12) }, drawPoint);
  const end = [undefined, drawPoint(), start][random.between(0, 2)];
  return { width, height, walls, start, targets, ...(end && { end }) };
}

function withCosts(room, drawCost) {
  const costs = Array.from(room.walls, drawCost);
  for (const { x, y } of [room.start, ...room.targets, room.end ?? room.start]) costs[y * room.width + x] = 1;
  return { ...room, rules: { costs } };
}

const isPacked = (room) => {
  const [{ batch }] = [...stepsOf([room])].filter((step) => step?.batch);
  return holdsCosts(batch.words, batch.records[0]);
};

const EVERY_SIZE = Array.from({ length: SMALL_WIDTH * SMALL_HEIGHT }, (_, size) =>
  drawRoom(1 + (size % SMALL_WIDTH), 1 + Math.floor(size / SMALL_WIDTH)),
);
const WITH_COSTS = EVERY_SIZE.map((room, index) => {
  const maxCost = [2, 9, MAX_SMALL_COST][index % 3];
  return withCosts(room, () => random.between(1, maxCost));
});

describe.each(ENGINES)('%s', (engine) => {
  test('rooms of every width and height agree with a plain search', () => {
    expect([...cleanMany(EVERY_SIZE, { engine })]).toEqual(EVERY_SIZE.map((room) => shortestWalk(room)));
  });

  test('a long corridor is measured right, from either end and in every column', () => {
    for (const width of [23, 31]) {
      const { grid, cells } = corridor(width, 31);
      const rooms = cells.flatMap((cell) => {
        const out = { ...grid, start: cells[0], targets: [cell] };
        const back = { ...grid, start: cells.at(-1), targets: [cell] };
        return [out, back].flatMap((room) => {
          const plain = { ...room, walls: [...room.walls] };
          return [plain, mirrored(plain), transposed(plain)];
        });
      });
      const lengths = cells.flatMap((_, moves) =>
        [moves, cells.length - 1 - moves].flatMap((n) => [n, n, n]),
      );
      expect([...cleanMany(rooms, { engine })]).toEqual(lengths);
    }
  });

  test.each([23, 31])('so it is with any number of targets in any order, %i wide', (width) => {
    const { grid, cells } = corridor(width, 31);
    const cases = Array.from({ length: 480 }, (_, index) => {
      const [start, ...places] = Array.from({ length: 2 + (index % 12) }, () =>
        random.between(0, cells.length - 1),
      );
      const room = {
        ...grid,
        walls: [...grid.walls],
        start: cells[start],
        targets: places.map((place) => cells[place]),
      };
      // On a line, the best walk goes to one outermost target, and then to the other.
      const [low, high] = [Math.min(...places), Math.max(...places)];
      return { room, moves: high - low + Math.min(Math.abs(start - low), Math.abs(start - high)) };
    });
    for (const turned of [(room) => room, mirrored, transposed]) {
      const rooms = cases.map(({ room }) => turned(room));
      expect([...cleanMany(rooms, { engine })]).toEqual(cases.map(({ moves }) => moves));
    }
  });

  test('a wall across a long corridor is found, wherever the points are', () => {
    const { grid, cells } = corridor(23, 31);
    const rooms = Array.from({ length: 240 }, (_, index) => {
      const wall = random.between(1, cells.length - 2);
      const targets = Array.from({ length: index % 12 }, () => cells[random.between(0, wall - 1)]);
      targets.splice(random.between(0, targets.length), 0, cells[random.between(wall + 1, cells.length - 1)]);
      const walls = [...grid.walls].with(cells[wall].y * grid.width + cells[wall].x, true);
      return { ...grid, walls, start: cells[random.between(0, wall - 1)], targets };
    });
    expect([...cleanMany(rooms, { engine })]).toEqual(rooms.map(() => -1));
  });

  test('rooms with costs, of every width and height, agree with the general search', () => {
    // Costs that are not whole keep a room out of a record.
    const halved = WITH_COSTS.map((room) => ({
      ...room,
      rules: { costs: room.rules.costs.map((cost) => cost / 2) },
    }));
    expect([isPacked(WITH_COSTS[500]), isPacked(halved[500])]).toEqual([true, false]);
    const expected = resultsOf(halved).map((result) =>
      result.cost === undefined ? result : 2 * result.cost,
    );
    const results = resultsOf(WITH_COSTS, { engine });
    expect(results.map((result) => result.cost ?? result)).toEqual(expected);
    expect([...cleanMany(WITH_COSTS, { engine })]).toEqual(results.map(({ cost = -1 }) => cost));
    for (const [index, result] of results.entries())
      if (result.status === 'optimal') expect(flawIn(WITH_COSTS[index], result)).toBeUndefined();
  });

  test.each([MAX_SMALL_COST, MAX_SMALL_COST + 1])('the longest round trip, where cells cost %i', (cost) => {
    const { grid, cells } = corridor(SMALL_WIDTH, SMALL_HEIGHT);
    const room = withCosts({ ...grid, start: cells[0], targets: [cells.at(-1)] }, () => cost);
    expect(isPacked(room)).toBe(cost === MAX_SMALL_COST);
    expect(clean(room, { engine, roundTrip: true })).toMatchObject({
      moves: 2 * (cells.length - 1),
      cost: 2 * (cost * (cells.length - 2) + 1),
    });
  });

  test('a target on a costly cell is paid for on the way in, and not on the way out', () => {
    const room = {
      width: 3,
      height: 1,
      start: { x: 0, y: 0 },
      targets: [{ x: 2, y: 0 }],
      rules: { costs: [2, 3, 7] },
    };
    expect(clean(room, { engine }).cost).toBe(10);
    expect(clean(room, { engine, roundTrip: true }).cost).toBe(15);
  });
});

test('a room with costs gets the same route from both engines, alone or among plain rooms', () => {
  const rooms = WITH_COSTS.map((room, index) => (index % 5 === 0 ? EVERY_SIZE[index] : room));
  expect(resultsOf(rooms, { engine: 'wasm' })).toEqual(rooms.map((room) => clean(room, { engine: 'ts' })));
});

test('a block with costs is written just as its results are', () => {
  const rooms = WITH_COSTS.slice(300, 400);
  const written = (write) => {
    const sink = new TextSink();
    for (const answers of stepsOf(rooms)) write(sink, answers);
    return new TextDecoder().decode(sink.take());
  };
  const results = resultsOf(rooms);
  expect(written(writeJsonLines)).toBe(results.map((result) => jsonLine(result)).join(''));
  expect(written(writeCounts)).toBe(results.map(({ cost = -1 }) => `${cost}\n`).join(''));
});

describe('drawn costs', () => {
  const drawText = (tiles) => {
    const [width, height] = [random.between(1, SMALL_WIDTH + 1), random.between(1, SMALL_HEIGHT + 1)];
    const cells = Array.from({ length: width * height }, () => '....#23456789'[random.between(0, 12)]);
    for (const tile of `${'*'.repeat(random.between(0, 14))}${tiles}@`)
      cells[random.between(0, cells.length - 1)] = tile;
    return `${width} ${height}\n${cells.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n')}`;
  };

  test('the kernel packs them just as the reader does, and leaves other rules to it', () => {
    const texts = Array.from({ length: 600 }, (_, index) =>
      drawText(['', '', '!', '$', '>', 'aA'][index % 6]),
    );
    const bytes = new TextEncoder().encode(texts.join(''));
    const [fast, general] = ENGINES.map(
      (engine) => readChunks([bytes], readingFor('clean', { legend: 'level', engine })).items,
    );
    expect(fast).toHaveLength(600);
    expect(fast).toEqual(general);
  });

  test('parseQueries gives them back, and parseRooms refuses them', () => {
    const text = '2 1\n@*\n3 2\n@2*\n9#.\n';
    expect([...parseQueries(text, { legend: 'level' })[1].rules.costs]).toEqual([1, 2, 1, 9, 1, 1]);
    expect(() => parseRooms(text, { legend: 'level' })).toThrow(InputError);
  });
});
