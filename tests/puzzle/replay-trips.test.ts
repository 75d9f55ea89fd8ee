import { expect, test } from 'vitest';
import { clean, parseQueries, replay, toSvg } from '../../src/index.js';
import { picture } from '../../src/output/picture.js';

const at = (x, y) => ({ x, y });
const ROOM = { width: 5, height: 1, start: at(1, 0), targets: [at(0, 0), at(2, 0), at(4, 0)] };
const NEAR = { route: 'LRRL', order: [0, 1] };
const FAR = { route: 'RRRLLL', order: [2] };
const play = (rules, ...trips) => replay({ ...ROOM, rules }, { trips });

test("each stop says its trip, and passing over another trip's target does nothing", () => {
  expect(play({ capacity: 2, turnCost: 0.5, heading: 'L' }, FAR, NEAR)).toMatchObject({
    ...{ valid: true, moves: 10, cost: 14 },
    stops: [
      { target: 2, moves: 3, cost: 4, trip: 0 },
      { target: 0, moves: 7, cost: 9, trip: 1 },
      { target: 1, moves: 9, cost: 12, trip: 1 },
    ],
  });
});

test('ranks hold within each trip', () => {
  expect(play({ range: 6, ranks: [1, 2, 3] }, FAR, NEAR).valid).toBe(true);
  expect(play({ range: 6, ranks: [2, 1, 3] }, FAR, NEAR).reason).toMatch(/in trip 2, .* misses target 0/);
});

test.each([
  [{ capacity: 1.9 }, [NEAR, FAR], /trip 1, the load of 2 is past the capacity of 1.9/],
  [{ capacity: 0.3, loads: [0.1, 0.2, 0.301] }, [NEAR, FAR], /trip 2, the load of 0.301/],
  [{ range: 5 }, [NEAR, FAR], /trip 2, the walk comes to 6, which is past the range of 5/],
  [{ range: 9, together: ['a', null, 'a'] }, [NEAR, FAR], /targets 0 and 2 must share a trip/],
  [{ range: 9 }, [NEAR], /no trip has target 2/],
  [{ range: 9 }, [NEAR, FAR, FAR], /target 2 is listed twice/],
  [{ range: 9 }, [NEAR, { ...FAR, order: [2, 3] }], /lists 3, which is not the index of a target/],
  [{ range: 9 }, [NEAR, { ...FAR, route: 'RRR' }], /trip 2, the route does not return/],
  [{ range: 9 }, [NEAR, { ...FAR, route: 'RRRR' }], /trip 2, move 8 leaves the floor/],
  [{ capacity: 9 }, [NEAR, { ...FAR, load: 2 }], /"load" is 1, not 2/],
  [{ range: 9 }, [NEAR, 'RRRLLL'], /each have a route and an order/],
])('the rules %j reject wrong trips', (rules, trips, reason) => {
  expect(play(rules, ...trips)).toMatchObject({ valid: false, reason: expect.stringMatching(reason) });
});

test('a route alone is not enough, and a route must be that of the trips', () => {
  const room = { ...ROOM, rules: { range: 9 } };
  expect(replay(room, 'LRRRRLLL').valid).toBe(false);
  expect(replay(room, { route: 'R', trips: [NEAR, FAR] }).reason).toMatch(/not the routes of the trips/);
});

test('drawings tell the trips apart without colour', () => {
  const room = { ...ROOM, rules: { capacity: 2 } };
  const trips = [
    { ...NEAR, moves: 4, load: 2 },
    { ...FAR, moves: 6, load: 1 },
  ];
  const result = {
    status: 'optimal',
    moves: 10,
    lowerBound: 10,
    route: 'LRRLRRRLLL',
    order: [0, 1, 2],
    trips,
  };
  const svg = toSvg(room, result);
  expect(svg.match(/>\d\.\d</g)).toEqual(['>2.1<', '>1.2<', '>1.1<']);
  expect(svg.match(/stroke-dasharray/g)).toHaveLength(1);
  expect(picture(room, result, false).split('\n')).toEqual([
    ...['10 moves, in 2 trips', 'trip 1: 4 moves, load 2', ' 1──S──2  ·  ·', 'L R2 L'],
    ...['trip 2: 6 moves, load 1', ' ·  S──↔──↔──1', 'R3 L3', ''],
  ]);
});

test.each([
  [{ rules: { capacity: 0 } }, /capacity must be a number above 0/],
  [{ rules: { loads: [1, 1, 1] } }, /loads needs the rule capacity/],
  [{ rules: { capacity: 1, loads: [1, -1, 1] } }, /loads\[1\] must be a number from 0/],
  [{ rules: { capacity: 1, loads: [1, 1, 0.0001] } }, /loads\[2\] may have at most three decimals/],
  [{ rules: { together: [1, 1, 1] } }, /together needs the rule capacity or the rule range/],
  [{ rules: { range: 1, together: [1, 1, {}] } }, /together\[2\] must be a string, a number or null/],
  [{ rules: { range: 9 }, end: at(0, 0) }, /cannot be combined with an end/],
  [{ rules: { range: 9 }, start: [at(3, 0), at(1, 0)] }, /one point, such as \{ x: 3, y: 0 \}/],
  [{ rules: { range: 9, keys: [{ x: 0, y: 0, name: 'a' }] } }, /keys or doors/],
  [{ battery: 9 }, /as rules.range/],
  [{ rules: { range: 9 }, targets: Array(10_001).fill(at(0, 0)) }, /limit of 10000 for trips/],
  [{ rules: { range: 9 }, width: 70, height: 70, targets: 'all' }, /limit of 4096 for trips/],
])('the bad room %#', (fields, cause) => expect(() => clean({ ...ROOM, ...fields })).toThrow(cause));

test('with trips, a room may have 10,000 targets', () => {
  const room = { ...ROOM, targets: Array(10_000).fill(at(0, 0)), rules: { range: 9 } };
  expect(parseQueries(JSON.stringify(room))[0].targets).toHaveLength(10_000);
});
