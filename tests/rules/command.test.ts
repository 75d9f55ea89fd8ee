import { describe, expect, test } from 'vitest';
import { toSvg } from '../../src/index.js';
import { jsonLines, lines, run, scratchFolder } from '../support/command.js';
import { optimumOf, roomWithRules } from '../support/rules.js';

const file = scratchFolder();
const LEVEL = ['clean', '--legend', 'level'];
const OCTILE = ['--diagonal', 'past-no-wall', '--diagonal-cost', 'sqrt2'];
const at = (x, y, more) => ({ x, y, ...more });

test.each([
  [['clean', '--legend', 'vault'], '#########\n#a..@.Ab#\n#########\n', '9'],
  [['clean', '--legend', 'wall=#,start=0,end=1,key=abcdef,door=ABCDEF'], '1 7\nb.0.B.1\n', '8'],
  [['clean', '--legend', 'start=S,target=T,cost2.5=~,cost4=,;,right=>'], 'S~>,;T', '12.5'],
  [['clean'], 'e.o..e\n.x$x..\n', '2'],
  [LEVEL, '@.A.a*\n', '-1'],
  [LEVEL, '@9*\n...\n', '4'],
  [['clean', ...OCTILE], '3 2\no..\n..*\n2 2\no.\n.*\n', '2.414214\n1.414214'],
  [['clean', '--end-is-final'], 'oe*\n...\n', '5'],
  [
    [...LEVEL, '--map', file('aisle.txt', '..<..\n.###.\n.....\n'), '--start', '0,0'],
    'order,x,y\nA,4,0\n',
    '8',
  ],
])('%j on %j', (args, input, answer) => {
  expect(run(args, input)).toEqual({ status: 0, stdout: `${answer}\n`, stderr: '' });
});

test.each([
  [['clean', '--diagonal', 'yes'], /--diagonal must be one of always/],
  [['clean', '--diagonal', 'always', '--diagonal-cost', '3'], /--diagonal-cost must be a number from 1 to 2/],
  [['clean', '--diagonal', 'always', '--diagonal-cost', 'root'], /must be a number or sqrt2/],
  [['clean', '--diagonal-cost', '1.5'], /:1:1: .*needs the rule diagonal \(--diagonal\)/],
  [['clean', '--legend', 'start=o,costs=~'], /such as wall=# or cost3=~/],
  [['gather', '--diagonal', 'always'], /an option of clean/],
  [[...LEVEL, '--map', file('open.txt', '..'), '--floor', '0'], /--floor cannot stand beside a legend/],
])('%j is refused', (args, cause) => {
  expect(run(args, 'o*')).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

describe('CSV', () => {
  const HEADER = 'id,status,stop,target,x,y,leg,moves';

  test('has the running cost wherever the options allow costs', () => {
    const input = lines(['@9*3!'], ['@*'], ['@#*'], ['@?']);
    expect(run([...LEVEL, '--format', 'csv', '--keep-going'], input).stdout.split('\n')).toEqual([
      `${HEADER},cost`,
      '1,optimal,1,0,2,0,2,2,10',
      '1,optimal,2,,4,0,2,4,14',
      '2,optimal,1,0,1,0,1,1,1',
      '3,infeasible,,,,,,-1,-1',
      '4,error,,,,,,,',
      '',
    ]);
    expect(run(['clean', '--format', 'csv', ...OCTILE], 'o.\n.*').stdout).toBe(
      `${HEADER},cost\n1,optimal,1,0,1,1,1,1,1.414214\n`,
    );
  });

  test('refuses a line that brings costs of its own', () => {
    expect(run(['clean', '--format', 'csv'], lines({ grid: ['o*'], rules: { costs: [1, 2] } }))).toEqual({
      status: 2,
      stdout: `${HEADER}\n`,
      stderr: expect.stringContaining('--format json'),
    });
  });
});

test('--with grid writes lines that ask the same question, and verify accepts their answers', () => {
  const rooms = Array.from({ length: 300 }, (_, seed) =>
    roomWithRules(seed, { width: [6, 6], height: [5, 5], wallChance: 0 }),
  );
  const wall = at(5, 4);
  const isClear = (room) => !JSON.stringify(room).includes('"x":5,"y":4');
  const map = rooms[0].walls.map((row, y) => row.map((_, x) => +(x === wall.x && y === wall.y)));
  const asked = rooms.filter(isClear).map(({ targets, rules, ...room }, id) => ({
    ...room,
    id,
    targets: [wall, ...targets],
    rules: { ...rules, shelves: true, ranks: rules.ranks && [0, ...rules.ranks] },
    walls: map,
  }));
  const args = [
    'clean',
    '--map',
    file('map.json', JSON.stringify(map)),
    '--format',
    'json',
    '--with',
    'grid',
    '--keep-going',
  ];
  const drawn = jsonLines(run(args, lines(...asked.map(({ walls, ...query }) => query))).stdout).filter(
    ({ grid }) => grid,
  );
  expect(drawn.length).toBeGreaterThan(50);
  expect(drawn.every(({ grid }) => grid[4].endsWith('$'))).toBe(true);

  const { status, stdout, stderr } = run(['verify', 'clean'], lines(...drawn));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(jsonLines(stdout)).toMatchObject(
    drawn.map(({ id }) => ({ id, valid: true, best: optimumOf(asked[id]), gap: 0 })),
  );
});

test('verify compares costs', () => {
  const input = lines({ grid: ['@9*', '...'], route: 'RR' }, { grid: ['@..', '..*'], route: 'RRD' });
  expect(
    jsonLines(run(['verify', ...LEVEL, '--diagonal', 'always', '--diagonal-cost', 'sqrt2'], input).stdout),
  ).toEqual([
    { valid: true, moves: 2, cost: 10, best: 2.828427, gap: 7.171573 },
    { valid: true, moves: 3, cost: 3, best: 2.414214, gap: 0.585786 },
  ]);
});

test('a picture shows costs, arrows, keys, doors and diagonal legs', () => {
  expect(
    run([...LEVEL, '--diagonal', 'always', '--format', 'picture'], '@###<\n#.##9\n##aA*').stdout.split('\n'),
  ).toEqual(['4 moves, cost 4', ' S↘█████████ <', '███ •↘██████ 9', '██████+a─[a]─1', 'C2 R2', '', '']);
});

test('an SVG shows them too, and keeps a name as text', () => {
  const name = '<&>"\u0000';
  const rules = {
    costs: [1, 3, 1, 1],
    oneWay: [at(0, 1, { direction: 'R' })],
    keys: [at(0, 0, { name })],
    doors: [at(1, 1, { name })],
    diagonal: 'always',
  };
  const room = { width: 2, height: 2, start: at(0, 0), targets: [at(1, 1)], rules };
  const svg = toSvg(room, { status: 'optimal', moves: 1, cost: 1, lowerBound: 1, route: 'C', order: [0] });
  for (const part of [
    'class="cost"',
    'class="one-way"',
    'class="key"',
    'class="door"',
    '>1 move, cost 1<',
    'door &lt;&amp;&gt;"\\u{0}<',
  ])
    expect(svg).toContain(part);
  // The line runs from one centre to the other, 0.16 of a cell to its right.
  expect(svg).toContain('d="M0.39 0.61L1.39 1.61"');
  expect(svg).not.toContain('<&');
});
