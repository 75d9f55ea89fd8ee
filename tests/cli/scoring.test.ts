import { expect, test } from 'vitest';
import { parseBoards, parseRooms } from '../../src/index.js';
import { jsonLines, lines, run, scratchFolder } from '../support/command.js';
import { fewestSlides, shortestWalk } from '../support/oracles.js';
import { HURRIED_CLOCK } from '../support/preloads.js';

const file = scratchFolder();
const ANSWER = ['verify', 'clean', '--answer', 'said'];
const path = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
/** Its best is RRDD, and the label on the line is wrong, to show that it is ignored. */
const ROOM = { grid: ['o.*', '...', 'x.e'], route: 'U', moves: 1, status: 'infeasible' };
const verdictsOn = (answers, room = ROOM, ...args) =>
  jsonLines(run([...ANSWER, ...args], lines(...answers.map((said) => ({ ...room, said })))).stdout);

test('the spellings of a right answer', () => {
  const answers = [
    ...[
      'RRDD',
      'rrdd',
      'R R D D',
      'R,R, D,D',
      'R2 D2',
      'r2d2',
      'R 2, D 2',
      ' Right right\nDOWN down ',
      'right2down2',
      'rightrightdowndown',
    ],
    ['R', 'R', 'D', 'D'],
    ['right 2', 'down', 'd'],
    path([0, 0], [1, 0], [2, 0], [2, 1], [2, 2]),
  ];
  expect(verdictsOn(answers)).toEqual(answers.map(() => ({ valid: true, moves: 4, best: 4, gap: 0 })));
});

test('each kind of wrong answer has its code, and the best', () => {
  const codes = {
    unreadable: [
      undefined,
      null,
      4,
      '4',
      'no idea',
      '2R',
      'RCD',
      'east',
      'up-down',
      ['R', 2],
      ['R', { x: 0, y: 0 }],
      { route: 'RRDD' },
    ],
    'illegal-move': [
      'U',
      'DD',
      'R99999999999999999999',
      'down-right',
      path([0, 0], [2, 0]),
      path([1, 0], [2, 0]),
      path([0, 0], [1, 1]),
    ],
    'missed-target': ['', [], 'RDDR', 'R'],
    'wrong-end': ['RR'],
    solvable: [-1, '-1', ' Infeasible '],
  };
  const expected = Object.entries(codes).flatMap(([code, answers]) =>
    answers.map(() => ({ valid: false, reason: expect.any(String), code, best: 4 })),
  );
  expect(verdictsOn(Object.values(codes).flat())).toEqual(expected);
});

test('only a hyphen makes a diagonal', () => {
  const room = { grid: ['.o', '*.'], rules: { diagonal: 'always' } };
  const verdicts = verdictsOn(['down-left', 'Left-Down', 'z', 'down left', 'downleft'], room);
  expect(verdicts.map(({ moves }) => moves)).toEqual([1, 1, 1, 2, 2]);
});

test("where the start is a choice, letters use the line's from, and points their first", () => {
  const answers = ['R2', path([2, 0], [1, 0], [0, 0])];
  const codes = (room) => verdictsOn(answers, room, '--start', 'anywhere').map(({ code }) => code);
  expect(codes({ grid: ['*.*'], from: { x: 0, y: 0 } })).toEqual([undefined, undefined]);
  expect(codes({ grid: ['*.*'] })).toEqual(['unreadable', undefined]);
});

test('a board answers with steps', () => {
  const [from, to] = path([0, 0], [1, 0]);
  const input = lines(...[[{ from, to }], [], 'R', -1].map((said) => ({ grid: ['*.*'], said })), {
    grid: ['*x*'],
    said: -1,
  });
  const verdicts = jsonLines(run(['verify', 'gather', '--answer', 'said'], input).stdout);
  expect(verdicts.map(({ code }) => code)).toEqual([
    undefined,
    'not-gathered',
    'unreadable',
    'solvable',
    undefined,
  ]);
});

test('--keep copies keys as they are written', () => {
  const input = '{"id":1,"grid":["o*"],"said":"R","run": 12345678901234567890,"model":{"name": "a b"}}';
  expect(run([...ANSWER, '--keep', 'model,id,absent', '--keep', 'run,said'], input).stdout).toBe(
    '{"id":1,"valid":true,"moves":1,"best":1,"gap":0,"model":{"name":"a b"},"run":12345678901234567890,"said":"R"}\n',
  );
  expect(run([...ANSWER, '--keep', 'moves']).stderr).toMatch(/cannot copy moves/);
});

test('--summary counts the verdicts, on any number of threads', () => {
  const input = lines(...['RRDD', 'RRDD', 'RLRRDD', '?', 'RR'].map((said) => ({ ...ROOM, said }))).repeat(
    8000,
  );
  const codes = {
    unreadable: 8000,
    'illegal-move': 0,
    'missed-target': 0,
    'wrong-end': 8000,
    'not-gathered': 0,
    solvable: 0,
  };
  for (const jobs of ['1', '2']) {
    expect(run([...ANSWER, '--summary', '--jobs', jobs], input)).toEqual({
      status: 1,
      stdout: lines({ count: 40_000, valid: 24_000, optimal: 16_000, meanGap: 0.666667, ...codes }),
      stderr: '',
    });
  }
  expect(JSON.parse(run([...ANSWER, '--summary']).stdout)).toMatchObject({ count: 0, meanGap: null });
  expect(run([...ANSWER, '--summary'], '{"grid":["o*"],"said":"R"}\n["o?"]')).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test('generate --unique finds every puzzle once, and then gives up', () => {
  // A robot and one target lie on 9 cells in 9 × 8 ways.
  const generate = (count) =>
    run([
      'generate',
      'clean',
      '--size',
      '3x3',
      '--targets',
      '1',
      '--walls',
      '0',
      '--unique',
      '--format',
      'json',
      '--count',
      count,
    ]);
  const { status, stdout } = generate('72');
  expect(status).toBe(0);
  expect(new Set(jsonLines(stdout).map(({ grid }) => grid.join())).size).toBe(72);
  expect(generate('73')).toEqual({
    status: 2,
    stdout,
    stderr: expect.stringContaining('only 72 of 73 rooms'),
  });
});

test.each([
  [
    'clean',
    ['--size', '6x6', '--targets', '2', '--walls', '0.3'],
    (text) => parseRooms(text).map((room) => shortestWalk(room)),
  ],
  ['gather', ['--size', '4x4', '--pieces', '3'], (text) => parseBoards(text).map(fewestSlides)],
])(
  'generate %s --moves keeps those puzzles of a seed whose answer is in the range',
  (kind, args, answersTo) => {
    const generate = (...more) => run(['generate', kind, ...args, '--format', 'json', ...more]).stdout;
    const all = generate('--count', '300');
    const answers = answersTo(all);
    const wanted = jsonLines(all).filter((_, index) => answers[index] >= 3 && answers[index] <= 5);
    expect(jsonLines(generate('--count', '10', '--moves', '3-5'))).toEqual(
      wanted.slice(0, 10).map(({ grid }, index) => ({ id: index + 1, grid })),
    );
    const nodeArgs = ['-r', file('hurried.cjs', HURRIED_CLOCK)];
    expect(run(['generate', kind, ...args, '--moves', '500-600'], '', { nodeArgs }).status).toBe(2);
  },
);
