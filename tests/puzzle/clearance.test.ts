import { expect, test } from 'vitest';
import { clean, parseQueries, replay } from '../../src/index.js';
import { standingFloor } from '../../src/puzzle/clearance.js';
import { packFloor, unpackFloor } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';

const at = (x, y) => ({ x, y });

test('the erosion blocks the cells on which a disc would overlap a wall or leave the grid', () => {
  let standing = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed);
    const [width, height] = [random.between(1, 70), random.between(1, 30)];
    const radius = [0.51, 0.7, 0.71, 1, 1.5, 1.55, 2.5, 2.55, 3.2, 6.5, 64][seed % 11];
    const walls = Array.from({ length: width * height }, () => +(random.fraction() < 0.03 / radius));
    const wallPoints = walls.flatMap((isWall, cell) =>
      isWall ? [at(cell % width, Math.floor(cell / width))] : [],
    );
    const clamp = (centre, side) => Math.min(Math.max(centre, side), side + 1);
    const expected = walls.map((_, cell) => {
      const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
      const hits = (wall) => Math.hypot(clamp(x, wall.x) - x, clamp(y, wall.y) - y) < radius;
      return +(Math.min(x, y, width - x, height - y) < radius || wallPoints.some(hits));
    });
    expect([...unpackFloor(standingFloor(packFloor({ width, height, walls }), radius)).walls]).toEqual(
      expected,
    );
    standing += expected.filter((isBlocked) => !isBlocked).length;
  }
  expect(standing).toBeGreaterThan(10_000);
});

test.each([
  ['RDLU', { turnCost: 10 }, 34],
  ['RL', { turnCost: 10, heading: 'L' }, 42],
  ['CRD', { turnCost: 0.003, heading: 'U', diagonal: 'always' }, 3.009],
  ['RR', { turnCost: 0 }, 2],
])('replay pays for the turns of %s', (route, rules, cost) => {
  expect(replay('o..\n...\n...', route, { rules })).toMatchObject({ valid: true, cost });
});

test('replay keeps a wide robot off the walls', () => {
  const room = { width: 5, height: 3, start: at(1, 1), targets: [at(3, 1)], rules: { radius: 1.5 } };
  expect(replay(room, 'RR').valid).toBe(true);
  expect(replay(room, 'RRR')).toMatchObject({ move: 3, reason: expect.stringMatching(/too near a wall/) });
  expect(replay({ ...room, start: 'anywhere' }, { from: at(0, 1), route: 'RRR' }).valid).toBe(false);
});

test("'all' is the floor that legal moves reach, in reading order", () => {
  const targetsOf = (room) => parseQueries(JSON.stringify({ ...room, targets: 'all' }))[0].targets;
  const walls = [
    [0, 0, 1, 0],
    [0, 1, 0, 1],
  ];
  expect(targetsOf({ walls, start: at(1, 0) })).toEqual([at(0, 0), at(1, 0), at(0, 1)]);
  expect(targetsOf({ walls, start: at(1, 0), rules: { diagonal: 'always' } })).toHaveLength(5);
  expect(targetsOf({ walls, start: at(1, 0), rules: { oneWay: [{ x: 0, y: 0, direction: 'R' }] } })).toEqual([
    at(1, 0),
  ]);
  expect(targetsOf({ width: 4, height: 3, start: at(2, 1), rules: { radius: 1 } })).toEqual([
    at(1, 1),
    at(2, 1),
  ]);
  expect(clean({ walls, start: at(1, 0), targets: 'all' })).toMatchObject({ route: 'LD', order: [1, 0, 2] });
});

const OPEN = { width: 5, height: 5, start: at(2, 2), targets: [] };

test.each([
  [{ rules: { turnCost: 0.0005 } }, /turnCost may have at most three decimals/],
  [{ rules: { turnCost: -1 } }, /turnCost must be a number from 0 to 1000/],
  [{ rules: { heading: 'U' } }, /heading needs the rule turnCost/],
  [{ rules: { radius: 65 } }, /radius must be a number from 0 to 64/],
  [{ rules: { radius: 2.6 } }, /start \(x 2, y 2\) is too near a wall or the edge/],
  [{ rules: { radius: 2.6 }, start: 'anywhere' }, /fits nowhere/],
  [
    { walls: [1, ...Array(24).fill(0)], targets: [at(0, 0)], rules: { radius: 1, shelves: true } },
    /beside the shelf/,
  ],
  [{ targets: 'all', start: 'anywhere' }, /a start that is one point/],
  [{ targets: 'all', rules: { ranks: [] } }, /cannot be combined with the rule ranks/],
  [
    { targets: 'all', rules: { doors: [{ x: 0, y: 0, name: 'a' }] } },
    /cannot be combined with the rule doors/,
  ],
  [{ targets: 'all', width: 50, height: 50 }, /more targets than the limit of 2000.*coarser grid/],
  [{ heading: 'U' }, /put it under "rules"/],
])('the bad room %j', (fields, cause) => expect(() => clean({ ...OPEN, ...fields })).toThrow(cause));
