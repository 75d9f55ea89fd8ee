import { expect, test } from 'vitest';
import { lines, run, start } from '../support/command.js';

test.each([
  ['3 2\no?*\n...\n2\no.*\n...\n2\no*.\n...\n', 'error\n2\n1\n'],
  ['3 2\no?*\n...\no.*\n...\n', 'error\nerror\n'],
  ['2 3\n..?\no.*\n3\n1\no.*\n', 'error\n2\n'],
  ['3 3\n.?.\n...\no.*\n2 1\no*\n', 'error\n1\n'],
  ['4 3\n0110\n1001\n1111\n2 1\no*\n', 'error\n1\n'],
  ['5000 2\no*\n..\n2 1\no*\n', 'error\n1\n'],
  ['.?.\no.*\n\no*\n..\n', 'error\n1\n'],
])('with --exit-zero, each room of %j has its line', (input, stdout) => {
  expect(run(['clean', '--exit-zero'], input)).toMatchObject({ status: 0, stdout });
});

test.each([
  ['clean', `3 2\no.*\n...\n${'\no.*\n...\n'.repeat(3)}`],
  ['clean', `3 2\n${'o.*\n...\n'.repeat(4)}`],
  ['clean', `3 2\no?*\n...\n${'o.*\n...\n'.repeat(2)}`],
  ['clean', '3 3\no.*\n2\no.*\n...\n'],
  ['clean', 'o.*\n...\n'.repeat(4)],
  ['clean', `o*\n..\n\n${lines({ grid: ['o*'] }, { grid: ['o*'] })}`],
  ['clean', '[\n{"grid":["o*"]}\n{"grid":["o*"]}\n]'],
  ['gather', `3 2\n*.*\n...\n${'\n*.*\n...\n'.repeat(2)}`],
  ['gather', '*....\n'.repeat(100)],
])('%s of %j may lose puzzles, so it says so and exits 2', (kind, input) => {
  expect(run([kind, '--exit-zero'], input)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/: skipped /),
  });
});

test('--fail-infeasible exits 1 and names the puzzle, once every answer is printed', () => {
  const input = lines(['o*'], ['ox*'], ['o.*']);
  for (const more of [[], ['--exit-zero']]) {
    expect(run(['clean', '--fail-infeasible', ...more], input)).toEqual({
      status: 1,
      stdout: '1\n-1\n2\n',
      stderr: '<stdin>:2:1: this room has no solution\n',
    });
  }
  expect(run(['gather', '--fail-infeasible', '--format', 'svg'], '*x*').status).toBe(1);
  expect(run(['clean', '--fail-infeasible'], 'o*').status).toBe(0);
});

const MANY = 20_000;

test.each([
  [['verify', 'clean'], lines({ grid: ['o*'], route: 'L' }).repeat(MANY), 1],
  [['clean', '--fail-infeasible'], lines(['ox*']) + lines(['o*']).repeat(MANY), 1],
  [['clean', '--keep-going'], lines(['??']) + lines(['o*']).repeat(MANY), 2],
  [['clean', '--format', 'svg'], lines(['o*'], ['??']), 2],
  [['stress', 'gather', '--', 'false'], '', 1],
  [['generate', 'clean', '--count', '2', '--size', '1x1', '--unique'], '', 2],
  [['generate', 'clean', '--count', '1000000000'], '', 0],
  [['clean'], lines(['o*']).repeat(MANY), 0],
])('%j keeps the status of what it has seen when its reader leaves', async (args, input, status) => {
  const { child, ended } = start(args);
  child.stdout.destroy();
  child.stdin.end(input);
  expect((await ended).status).toBe(status);
});

test.each([
  [{ round_trip: 1 }, 2, /"round_trip" .*roundTrip/],
  [{ Start: 'anywhere' }, 2, /"Start" /],
  [{ started: 'today' }, 0, /^$/],
])('the keys %j give status %i', (keys, status, message) => {
  expect(run(['clean'], lines({ grid: ['o*'], ...keys }))).toEqual({
    status,
    stdout: status === 0 ? '1\n' : '',
    stderr: expect.stringMatching(message),
  });
});
