import { describe, expect, test } from 'vitest';
import {
  clean,
  cleanAsync,
  cleanMany,
  cleanStream,
  gather,
  parseQueries,
  parseRooms,
  prepareMap,
  replay,
  toSvg,
} from '../../src/index.js';
import { isBelowBound } from '../../src/puzzle/costs.js';
import { Random } from '../../src/puzzle/random.js';
import { thrownBy } from '../support/puzzles.js';

const at = (x, y, more) => ({ x, y, ...more });
const WALLS = [
  [0, 0, 0],
  [0, 1, 0],
];
const ROOM = { walls: WALLS, start: at(0, 1), targets: [at(2, 1)] };
const costsOf = (cost) => WALLS.map((row) => row.map(() => cost));
const score = ({ cost, moves }) => cost ?? moves;

describe('whose rules', () => {
  test.each([[null], [undefined], [{}], [{ diagonal: null, keys: [] }]])(
    '%j leaves the question as it was',
    (rules) => {
      expect(clean({ ...ROOM, rules })).toEqual(clean(ROOM));
    },
  );

  test('a board has none', () => {
    const board = { width: 2, height: 2, pieces: [at(0, 0), at(1, 1)] };
    expect(gather({ ...board, rules: null }).moves).toBe(1);
    for (const rules of [{ diagonal: 'always' }, 'none'])
      expect(() => gather({ ...board, rules })).toThrow(/a board cannot have rules/);
    expect(() => gather(board, { rules: {} })).toThrow(/no option "rules"/);
  });

  test('for each name, the room wins over the options, and those over the map', () => {
    const map = prepareMap({
      walls: WALLS,
      rules: { costs: costsOf(2), diagonal: 'always', diagonalCost: 1.5 },
    });
    const ask = (rules, options) =>
      score(clean({ map, start: ROOM.start, targets: ROOM.targets, rules }, options));
    expect(ask()).toBe(2 * 2 * 1.5);
    expect(ask(undefined, { rules: { costs: costsOf(3) } })).toBe(2 * 3 * 1.5);
    expect(ask({ costs: costsOf(5) }, { rules: { costs: [1], diagonalCost: 1 } })).toBe(2 * 5);
    expect(ask({ diagonal: false })).toBe(4 * 2);
    expect(ask(undefined, { rules: { diagonal: false } })).toBe(4 * 2);
    expect(ask()).toBe(2 * 2 * 1.5);
  });

  test('shelves follow the same sequence', () => {
    const map = prepareMap({ walls: WALLS, rules: { shelves: true } });
    const query = { map, start: at(0, 0), targets: [at(1, 1)] };
    expect(clean(query).moves).toBe(1);
    expect(() => clean(query, { shelves: false })).toThrow(/on a wall/);
    expect(clean({ ...query, rules: { shelves: true } }, { shelves: false }).moves).toBe(1);
  });

  test('a prepared map keeps its own copy', () => {
    const costs = costsOf(2);
    const query = {
      map: prepareMap({ walls: WALLS, rules: { costs } }),
      start: ROOM.start,
      targets: ROOM.targets,
    };
    costs[0].fill(9);
    expect(clean(query).cost).toBe(8);
    expect(clean(query, { rules: { diagonal: 'always' } }).cost).toBe(4);
    expect(clean(query).cost).toBe(8);
  });
});

test.each([
  [{ door: [at(1, 0, { name: 'a' })] }, /no rule "door"; the rules are .*doors/],
  [{ lives: 3 }, /no rule "lives".*such as "meta"/],
  ...['no running', ['diagonal'], 0, false].map((rules) => [rules, /rules must be an object/]),
  ...[1.9996, 1.0004, 1.5001].map((diagonalCost) => [
    { diagonal: 'always', diagonalCost },
    /not within 0.00005/,
  ]),
  [{ diagonal: true }, /rules.diagonal must be one of false, always/],
  [{ diagonal: 'always', oneway: [] }, /no rule "oneway"; the rules are .*oneWay/],
  [{ diagonalCost: 1.5 }, /diagonalCost needs the rule diagonal/],
  [{ diagonal: 'always', diagonalCost: 2.1 }, /diagonalCost must be a number from 1 to 2, not 2.1/],
  [{ costs: [1, 2] }, /rules.costs must be an array with one entry for each of the 6 cells/],
  [{ costs: [[1, 1, 1], [1]] }, /rules.costs\[1\] must be an array/],
  ...[0, -1, 1000.001, 1.0001, 0.0001, NaN, '2', null].map((cost) => [
    { costs: [1, 1, 1, 1, 1, cost] },
    /rules.costs at \(x 2, y 1\) must be a number above 0/,
  ]),
  [{ oneWay: [at(1, 1, { direction: 'U' })] }, /rules.oneWay\[0\] \(x 1, y 1\) is on a wall/],
  [
    { oneWay: [at(1, 0, { direction: 'up' })] },
    /direction of rules.oneWay\[0\] \(x 1, y 0\) must be one of U/,
  ],
  [
    { oneWay: [at(1, 0, { direction: 'U' }), at(1, 0, { direction: 'U' })] },
    /oneWay\[1\] are both on \(x 1, y 0\)/,
  ],
  [{ keys: [at(3, 0, { name: 'a' })] }, /rules.keys\[0\] \(x 3, y 0\) is off the grid/],
  [{ keys: [at(0, 0, { name: 1 })] }, /rules.keys\[0\] \(x 0, y 0\) must have a string as its name/],
  [{ keys: [null] }, /rules.keys\[0\] must be a point/],
  [{ keys: Array.from({ length: 33 }, (_, key) => at(0, 0, { name: `${key}` })) }, /33 names.*limit of 32/],
  [{ doors: [at(1, 0, { name: 'a' }), at(1, 0, { name: 'b' })] }, /doors\[1\] are both on \(x 1, y 0\)/],
  [
    { doors: [at(0, 1, { name: 'a' })], keys: [at(0, 1, { name: 'b' })] },
    /start \(x 0, y 1\) is on the door "a"/,
  ],
  [{ endIsFinal: true }, /endIsFinal needs an end/],
  [{ shelves: 1 }, /rules.shelves must be one of true, false/],
])('the bad rules %j', (rules, cause) => {
  const error = { name: 'InputError', message: expect.stringMatching(cause) };
  expect(thrownBy(() => clean({ ...ROOM, rules }))).toMatchObject(error);
  expect(thrownBy(() => clean(ROOM, { rules }))).toMatchObject(error);
  const line = `["o*"]\n${JSON.stringify({ grid: ['...', 'ox*'], rules })}\n`;
  expect(thrownBy(() => cleanMany(line))).toMatchObject({ ...error, line: 2, solved: Int32Array.of(1) });
});

test.each([
  [() => clean({ ...ROOM, rules: { ranks: [1, 2] } }), /an entry for each of the 1 target, but it has 2/],
  [() => clean({ ...ROOM, rules: { ranks: [Infinity] } }), /ranks\[0\] must be a finite number/],
  [() => clean(ROOM, { rules: { ranks: [1] } }), /give them on each room/],
  [() => prepareMap({ walls: WALLS, rules: { ranks: [] } }), /give them on each room/],
  [() => clean(ROOM, { rules: { lives: 3 } }), /no rule "lives"/],
  [() => clean(ROOM, { rules: 'diagonal' }), /rules must be an object/],
  [() => clean(ROOM, { shelves: true, rules: { shelves: false } }), /disagree/],
  [() => clean({ ...ROOM, roundTrip: true, rules: { endIsFinal: true } }), /needs an end/],
  [() => cleanMany('{"grid":["o*"]}\n', { rules: { endIsFinal: true } }), /line 1.*needs an end/],
  [
    () => clean('{"grid":["@9*"],"rules":{"costs":[1,1,1]}}', { legend: 'level' }),
    /costs is both drawn and under/,
  ],
  [
    () => clean(`@abcdefghijklmnopqrst*`, { legend: 'level', method: 'state-bfs' }),
    /2\^21 sets of targets and keys/,
  ],
  [() => parseRooms('o.$'), /a Room cannot hold shelves, rules or choices; use parseQueries/],
  [() => parseRooms('@9*', { legend: 'level' }), /use parseQueries/],
  [() => parseRooms('{"grid":["o*"],"rules":{"diagonal":"always"}}'), /use parseQueries/],
  [
    () => cleanMany(['o*'.split('\n')], { rules: { diagonal: 'always', diagonalCost: 1.5 } }),
    /use cleanStream/,
  ],
  [() => cleanMany([{ ...ROOM, rules: { costs: costsOf(0.5) } }]), /room 1: .*use cleanStream/],
])('the bad question %#', (ask, cause) => {
  expect(thrownBy(ask)).toMatchObject({ name: 'InputError', message: expect.stringMatching(cause) });
});

test("a wall's cost is ignored, and a cost may have the error of a float", () => {
  expect(clean({ ...ROOM, rules: { costs: [1, 1, 0.1 + 0.2, 1, 'wall', 1] } }).cost).toBe(3.3);
  expect(clean({ ...ROOM, rules: { costs: new Float32Array(6).fill(0.1) } }).cost).toBe(0.4);
});

describe('drawn rules', () => {
  test('parseQueries gives each as a caller would', () => {
    const [query] = parseQueries('{"id":[7],"grid":["@a9$!","<A*v!"],"rules":{"ranks":[5,-1]}}', {
      legend: 'level',
    });
    expect(query).toEqual({
      ...{ id: [7], width: 5, height: 2, walls: Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 0, 0, 0) },
      ...{ start: at(0, 0), targets: [at(3, 0), at(2, 1)], end: [at(4, 0), at(4, 1)] },
      rules: {
        costs: Float64Array.of(1, 1, 9, 1, 1, 1, 1, 1, 1, 1),
        oneWay: [at(0, 1, { direction: 'L' }), at(3, 1, { direction: 'D' })],
        keys: [at(1, 0, { name: 'a' })],
        doors: [at(1, 1, { name: 'a' })],
        ranks: [5, -1],
        shelves: true,
      },
    });
    expect(clean(query)).toMatchObject({ cost: 5, order: [1, 0] });
  });

  test('a room has costs only if a cell has one', () => {
    expect(clean('@.*', { legend: 'level' })).toEqual(clean('o.*'));
    expect(parseRooms('@.*', { legend: 'level' })).toEqual(parseRooms('o.*'));
  });

  test("a legend of one's own", () => {
    const legend = {
      start: '🤖',
      target: '🔑',
      key: '🔑k',
      door: '🚪K',
      shelf: 'S',
      left: '←',
      costs: { '~≈': 2.5 },
    };
    expect(clean('🔑~🤖🚪≈S', { legend }).cost).toBe(2.5 + 1 + 2.5 + 1 + 1 + 2.5);
    expect(clean('🤖←🔑', { legend }).moves).toBe(-1);
  });

  test('the fast path reads what the general one does', () => {
    const random = new Random(5);
    for (const [width, height] of [
      [7, 5],
      [31, 9],
      [32, 4],
      [100, 20],
      [150, 150],
    ]) {
      const tile = () =>
        (random.fraction() < 0.01 ? '*$aA' : '..#29^v<>')[
          (random.between(0, 99) % 4) + random.between(0, 5)
        ] ?? '*';
      const rows = Array.from({ length: height }, () => Array.from({ length: width }, tile));
      rows[0][0] = '@';
      const read = (text) => parseQueries(text, { legend: 'level' });
      const spaced = read(rows.map((row) => row.join(' ')).join('\n'));
      const tidy = rows.map((row) => row.join(''));
      const json = `${JSON.stringify({ grid: tidy })}\n`;
      for (const text of [`${width} ${height}\r\n${tidy.join('\r\n')}\r\n`, `${tidy.join('\n')}\n`, json])
        expect(read(text)).toEqual(spaced);
      const [, second] = parseQueries(json + json.replaceAll(',', ', '), { legend: 'level' });
      expect(second).toEqual(parseQueries(json, { legend: 'level' })[0]);
    }
  });

  test('a room that only draws its rules is read like one that also has written rules', () => {
    const random = new Random(6);
    const pick = (tiles) => tiles[random.between(0, tiles.length - 1)];
    for (let room = 0; room < 200; room++) {
      const tiles = pick(['...#*29', '...#*^v<>', '...#*aAbB', '...#*3>aA']);
      const cells = Array.from({ length: 12 }, () => pick(tiles));
      const ending = pick(['free', 'end', 'round trip']);
      if (ending === 'end') cells[random.between(6, 11)] = '!';
      cells[random.between(0, 5)] = '@';
      const line = { grid: cells.join('').match(/..../g), roundTrip: ending === 'round trip' };
      const [drawn, written] = [line, { ...line, rules: {} }].map((fields) => JSON.stringify(fields));
      expect(parseQueries(drawn, { legend: 'level' })).toEqual(parseQueries(written, { legend: 'level' }));
      expect(clean(drawn, { legend: 'level' })).toEqual(clean(written, { legend: 'level' }));
    }
  });

  test.each([
    '..<..\n.###.\n..3..\n',
    'Ground floor\n5 3\n.,.,<,.,.\n.,#,#,#,.\n.,.,3,.,.',
    'type octile\nheight 3\nwidth 5\nmap\n..<..\n.###.\n..3..\n',
  ])('the map %j', (text) => {
    for (const legend of ['level', { wall: '#', left: '<', costs: { 3: 3 } }])
      expect(clean({ map: prepareMap(text, { legend }), start: at(0, 0), targets: [at(4, 0)] }).cost).toBe(
        10,
      );
  });

  test('a map may have nothing but costs', () => {
    const map = prepareMap('222\n333\n', { legend: 'level' });
    expect(clean({ map, start: at(0, 0), targets: [at(2, 1)] }).cost).toBe(7);
  });

  test.each([
    ['2 2\n@<\n#*\n', [-1]],
    ['2\n2 2\n@ <\n# *\n2 3\n@.\n22\n.*\n', [-1, 4]],
    [`3 22\n@<*\n${'###\n'.repeat(21)}`, [-1]],
    ['22\n@*\n', [1]],
    ['@ .\n2 3\n. *\n', [4]],
  ])('a size above the rows of %j is its header, though it could be a row of costs', (text, costs) => {
    expect([...cleanMany(text, { legend: 'level' })]).toEqual(costs);
  });

  test.each([
    ['...\n.@.\n', 2, /no start, target or end/],
    ['2 1\n.$\n', 2, /no start, target or end/],
    ['type octile\nheight 1\nwidth 2\nmap\n.!\n', 5, /no start, target or end/],
    ['..\n..\n\n..\n..', 4, /a map is one grid/],
    ['', 1, /no rows/],
  ])('the bad map %j', (text, line, cause) => {
    expect(thrownBy(() => prepareMap(text, { legend: 'level' }))).toMatchObject({
      line,
      message: expect.stringMatching(cause),
    });
  });
});

describe('costs in every call', () => {
  const MUD = '@9*\n...';
  const options = { legend: 'level' };
  const expected = { status: 'optimal', moves: 4, cost: 4, lowerBound: 4, route: 'DRRU', order: [0] };

  test('results', async () => {
    expect(clean(MUD, options)).toEqual(expected);
    expect(await cleanAsync(MUD, options)).toEqual(expected);
    const results = [];
    for await (const result of cleanStream(`${MUD}\n\n@#*\n9#.`, options)) results.push(result);
    expect(results).toEqual([expected, { status: 'infeasible', moves: -1, unreachable: [at(2, 0)] }]);
    expect(cleanMany('3 1\n@9*\n3 1\n@.*\n', options)).toEqual(Int32Array.of(10, 2));
  });

  test('replay', () => {
    expect(replay(MUD, 'RR', options)).toMatchObject({ moves: 2, cost: 10, stops: [{ moves: 2, cost: 10 }] });
    expect(replay(MUD, { ...expected, cost: 3 }, options)).toMatchObject({
      valid: false,
      reason: 'the solution costs 4, not 3',
    });
    expect(() =>
      toSvg(MUD, { ...expected, route: 'RR', moves: 2, cost: undefined, lowerBound: 2 }, options),
    ).toThrow(/does not fit/);
  });

  test('a bound holds at the fraction, and a cost may lie just under it', () => {
    expect(isBelowBound(1000 * Math.SQRT2, 1000 * Math.SQRT2 + 0.0003, Math.SQRT2)).toBe(false);
    expect(isBelowBound(1000 * Math.SQRT2, 1000 * Math.SQRT2 + 0.001, Math.SQRT2)).toBe(true);
    expect(isBelowBound(1e6, 1e6 + 0.001, 1.5)).toBe(true);
  });
});

test.each([
  ['@<*', {}, 'RR', 'move 1 goes against the arrow at (x 1, y 0)'],
  ['@A*a', {}, 'RR', 'move 1 enters the door "a" at (x 1, y 0) without its key'],
  [
    '@#\n.*',
    { diagonal: 'past-no-wall' },
    'C',
    'move 1 cuts the corner at (x 1, y 0), and diagonal is past-no-wall',
  ],
  ['@.\n.*', {}, 'C', 'move 1 is not U, D, L or R'],
  ['@!*', { endIsFinal: true }, 'RRL', 'move 2 leaves the end at (x 1, y 0), which is final'],
])('replay names the rule that a route breaks in %j', (text, rules, route, reason) => {
  expect(replay(text, route, { legend: 'level', rules })).toMatchObject({
    valid: false,
    reason,
    move: Number(reason[5]),
  });
});
