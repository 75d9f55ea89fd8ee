import { describe, expect, test } from 'vitest';
import { jsonLines, lines, run, scratchFolder } from '../support/command.js';
import { ENDLESS_BOARD } from '../support/preloads.js';

const file = scratchFolder();

describe('--with', () => {
  test('adds the path, the stops and the rows', () => {
    const args = [
      'clean',
      '--format',
      'json',
      '--with',
      'grid,path,stops',
      '--legend',
      'aoc',
      '--round-trip',
    ];
    expect(jsonLines(run(args, '#01\n..#\n\n0#1\n.#.').stdout)).toEqual([
      {
        ...{ status: 'optimal', moves: 2, lowerBound: 2, route: 'RL', order: [0] },
        path: [1, 2, 1].map((x) => ({ x, y: 0 })),
        stops: [{ x: 2, y: 0, target: 0, moves: 1 }],
        ...{ grid: ['xo*', '..x'], roundTrip: true },
      },
      {
        status: 'infeasible',
        moves: -1,
        unreachable: [{ x: 2, y: 0 }],
        grid: ['ox*', '.x.'],
        roundTrip: true,
      },
    ]);
  });

  test('grid is an error where rows cannot draw the question', () => {
    const [a, b, c, shelf] = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));
    const queries = [
      { start: b, targets: [], end: [a, c] },
      { start: a, targets: [b], end: a },
      { start: [a, b], targets: [c] },
      { start: a, targets: [shelf] },
      { start: a, targets: [[b, c]] },
      { start: a, targets: [a] },
      { start: a, targets: [b], end: b },
    ];
    const args = [
      'clean',
      '--map',
      file('row.txt', '0 0 0 1'),
      '--shelves',
      '--format',
      'json',
      '--with',
      'grid',
      '--keep-going',
    ];
    const refused = { status: 'error', message: expect.stringContaining('--with grid cannot draw') };
    expect(jsonLines(run(args, lines(...queries)).stdout)).toMatchObject([
      { grid: ['eoex'] },
      { grid: ['o*.x'], roundTrip: true },
      refused,
      { grid: ['o..$'] },
      ...Array(3).fill(refused),
    ]);
  });

  test.each([
    [['clean', '--with', 'path'], /needs --format json/],
    [['clean', '--format', 'json', '--with', 'rows'], /one of path, stops, waypoints, grid/],
    [['gather', '--format', 'json', '--with', 'path'], /one of grid/],
    [['gather', '--format', 'csv'], /--format must be one of/],
    [['verify', 'clean', '--format', 'json'], /not of verify/],
    [['verify'], /needs a puzzle/],
  ])('%j is bad usage', (args, cause) => {
    expect(run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('verify', () => {
  test('judges each claim', () => {
    const grid = ['*o*'];
    const input = lines(
      { id: 'best', grid, route: 'LRR' },
      { grid, route: 'LRRLR', moves: 5 },
      { grid: ['ox*'], moves: -1 },
      { grid, route: 'L' },
      { grid, route: 'LRR', moves: 2 },
      { grid, route: 'LRR', roundTrip: true },
      { grid, moves: -1 },
      { grid: ['ox*'], route: 'RR' },
      { grid },
    );
    const { status, stdout, stderr } = run(['verify', 'clean'], input);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(jsonLines(stdout)).toEqual([
      { id: 'best', valid: true, moves: 3, best: 3, gap: 0 },
      { valid: true, moves: 5, best: 3, gap: 2 },
      { valid: true, moves: -1, best: -1, gap: 0 },
      ...[
        /misses target 1/,
        /3 moves, not 2/,
        /return/,
        /one takes 3 moves/,
        /move 1 leaves/,
        /needs a route/,
      ].map((reason) => ({
        valid: false,
        reason: expect.stringMatching(reason),
      })),
    ]);
  });

  test.each([
    ['clean', ['--size', '8x8-20x20', '--targets', '3-10', '--walls', '0.3']],
    ['gather', ['--size', '4x4-6x6', '--pieces', '2-4', '--walls', '0.3']],
  ])('%s: what generate makes and the solver labels is valid', (kind, recipe) => {
    const puzzles = run(['generate', kind, '--count', '3000', '--format', 'json', ...recipe]).stdout;
    const labelled = run([kind, '--format', 'json', '--with', 'grid'], puzzles).stdout;
    const { status, stdout, stderr } = run(['verify', kind, '--jobs', '2'], labelled);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(jsonLines(labelled).map(({ grid }) => grid)).toEqual(jsonLines(puzzles).map(({ grid }) => grid));
    expect(jsonLines(stdout)).toEqual(
      jsonLines(labelled).map(({ id, moves }) => ({ id, valid: true, moves, best: moves, gap: 0 })),
    );
  });

  test('takes the options that state the question', () => {
    const args = [
      'verify',
      'clean',
      '--map',
      file('row.txt', '0 0 0 1'),
      '--shelves',
      '--start',
      'anywhere',
      '--round-trip',
    ];
    const line = { targets: [{ x: 3, y: 0 }], from: { x: 1, y: 0 }, route: 'RL' };
    expect(run(args, lines(line))).toEqual({
      status: 0,
      stdout: '{"valid":true,"moves":2,"best":0,"gap":2}\n',
      stderr: '',
    });
  });

  test('says when the best is unproven', () => {
    const quickly = ['--time-limit', '0'];
    const labelled = run(['gather', '--format', 'json', '--with', 'grid', ...quickly], ENDLESS_BOARD).stdout;
    const { moves, lowerBound } = JSON.parse(labelled);
    const { status, stdout } = run(['verify', 'gather', ...quickly], labelled);
    expect([status, JSON.parse(stdout)]).toEqual([
      3,
      { valid: true, moves, best: moves, gap: 0, lowerBound },
    ]);
  });
});

test('--exit-zero passes a line for every puzzle, and nothing less', () => {
  const input = `*?\n..\n\n${ENDLESS_BOARD}*.*\n...\n`;
  expect(run(['gather', '--exit-zero', '--time-limit', '0'], input)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^error\n<=\d+\n1\n$/),
  });
  expect(run(['verify', 'clean', '--exit-zero'], '["o*"]\n').status).toBe(0);
  expect(run(['clean', '--exit-zero', file('missing.txt')]).status).toBe(2);
  expect(run(['clean', '--exit-zero', '--roundtrip']).status).toBe(2);
  expect(run(['clean', '--exit-zero'], '2\n2 1\no*\n').status).toBe(2);
});
