// The command with real workers. scheduler.test.ts has the rules by which they share the work.
import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from '../support/command.js';
import { ENDLESS_BOARD, ENDLESS_SEARCH, HURRIED_CLOCK, inWorkers } from '../support/preloads.js';
import { drawn } from '../support/puzzles.js';

const file = scratchFolder();
const manyRooms = run(['generate', 'clean', '--count', '6000']).stdout;
const QUICK_BOARD = '*.*\n...\n\n';

/** Node arguments that load these preloads, and a count of the workers that have started under them. */
function preloading(name, ...preloads) {
  const log = file(`${name}.log`);
  const counter = inWorkers(`require('node:fs').appendFileSync(${JSON.stringify(log)}, '.');`);
  return {
    nodeArgs: ['-r', file(`${name}.cjs`, [counter, ...preloads].join('\n'))],
    started: () => (existsSync(log) ? readFileSync(log).length : 0),
  };
}

test.each([[[]], [['--keep-going']], [['--keep-going', '--format', 'json']]])(
  '%j is the same for every number of threads',
  (flags) => {
    const path = file(
      'mixed.txt',
      `${manyRooms}64 64\n${drawn('clean', 64, 9)}${manyRooms}2 1\no?\n${manyRooms}`,
    );
    const { nodeArgs, started } = preloading(`same${flags.length}`, HURRIED_CLOCK);
    const alone = run(['clean', ...flags, '--jobs', '1', path], '', { nodeArgs });
    expect([alone.status, started()]).toEqual([2, 0]);
    expect(alone.stderr).toContain(`:${2 * (21 * 6000 + 1) + 65 + 2}:2: `);
    for (const jobs of ['2', '5']) {
      const { stdout, ...rest } = run(['clean', ...flags, '--jobs', jobs, path], '', { nodeArgs });
      expect({ ...rest, isSame: stdout === alone.stdout }).toEqual({
        status: 2,
        stderr: alone.stderr,
        isSame: true,
      });
    }
    expect(started()).toBeGreaterThan(0);
  },
);

test('ids and a map reach the workers', () => {
  const map = file(
    'open.map',
    `type octile\nheight 200\nwidth 200\nmap\n${`${'.'.repeat(200)}\n`.repeat(200)}`,
  );
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  const input = ids
    .map((id) => JSON.stringify({ id, start: { x: 0, y: 0 }, targets: [{ x: id % 200, y: 150 }] }))
    .join('\n');
  const { nodeArgs, started } = preloading('map', HURRIED_CLOCK);
  const lines = run(['clean', '--map', map, '--jobs', '2', '--format', 'json'], input, { nodeArgs })
    .stdout.trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line)).map(({ id, moves }) => [id, moves])).toEqual(
    ids.map((id) => [id, 150 + (id % 200)]),
  );
  expect(started()).toBeGreaterThan(0);
});

test('a quick job starts no worker', () => {
  const { nodeArgs, started } = preloading('quick', 'process.uptime = () => 0;');
  expect(run(['clean', '--jobs', '4'], '3 1\n*o*\n2 1\no*\n', { nodeArgs }).stdout).toBe('3\n1\n');
  expect(started()).toBe(0);
});

test('a short file of slow puzzles is spread over the threads', () => {
  const { nodeArgs, started } = preloading('slow', ENDLESS_SEARCH);
  const args = ['gather', '--jobs', '2', '--time-limit', '0.3'];
  const { status, stdout } = run(args, ENDLESS_BOARD.repeat(4), { nodeArgs });
  expect([status, started() > 0]).toEqual([3, true]);
  expect(stdout).toMatch(/^(<=\d+\n){4}$/);
});

test.each(['1', '2'])('no search is begun twice, whatever comes before it, with --jobs %s', (jobs) => {
  const log = file(`searches${jobs}.log`);
  const counter = `{
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...args) {
      const { exports } = new Instance(...args);
      const beginPlacement = (pieceCount, ...rest) => {
        if (pieceCount > 5) require('node:fs').appendFileSync(${JSON.stringify(log)}, '.');
        return exports.beginPlacement(pieceCount, ...rest);
      };
      return { exports: { ...exports, beginPlacement } };
    };
  }`;
  const { nodeArgs } = preloading(`once${jobs}`, ENDLESS_SEARCH, counter);
  const args = ['gather', '--jobs', jobs, '--time-limit', '0.15'];
  const { stdout } = run(args, (QUICK_BOARD + ENDLESS_BOARD).repeat(4), { nodeArgs });
  expect(stdout).toMatch(/^(1\n<=\d+\n){4}$/);
  expect(readFileSync(log)).toHaveLength(4);
});

test.each(['1', '2'])(
  'a slow puzzle does not hold back the answers before it, with --jobs %s',
  async (jobs) => {
    const { nodeArgs } = preloading(`prompt${jobs}`, ENDLESS_SEARCH);
    const { child, output, ended } = start(['gather', '--jobs', jobs, '--time-limit', 'Infinity'], nodeArgs);
    child.stdin.end(QUICK_BOARD + ENDLESS_BOARD + ENDLESS_BOARD);
    expect(await output('1\n')).toBe('1\n');
    child.kill();
    expect((await ended).stdout).toBe('1\n');
  },
);

test('answers still come one by one once workers have started', async () => {
  const { nodeArgs, started } = preloading('one-by-one', HURRIED_CLOCK);
  const { child, output, ended } = start(['clean', '--jobs', '2'], nodeArgs);
  for (const answers of ['1\n', '1\n1\n', '1\n1\n1\n']) {
    child.stdin.write('o*.\n...\n\n');
    expect(await output(answers)).toBe(answers);
  }
  child.stdin.end();
  expect([(await ended).status, started()]).toEqual([0, 1]);
});

test.runIf(process.platform !== 'win32')(
  'a named pipe holds back neither earlier answers nor the exit',
  async () => {
    const pipe = file('pipe');
    execFileSync('mkfifo', [pipe]);
    const { nodeArgs, started } = preloading('pipe', HURRIED_CLOCK);
    const early = file('early.txt', '3 1\n*o*\n');
    const { output, ended } = start(['clean', '--jobs', '2', early, early, pipe], nodeArgs);
    await output('3\n3\n');
    const writer = openSync(pipe, 'w');
    writeSync(writer, '2 1\no*\n2 1\n??\n');
    expect(await ended).toMatchObject({ status: 2, stdout: '3\n3\n1\n' });
    expect(started()).toBeGreaterThan(0);
    closeSync(writer);
  },
);

test.each([
  ['exits', 'process.exit(0);'],
  ['throws', "throw new Error('broken');"],
  ['exits in a task', 'WebAssembly.Instance = function () { process.exit(0); };'],
])('a worker that %s fails the run', (name, code) => {
  const { nodeArgs } = preloading(name, ENDLESS_SEARCH, inWorkers(code));
  const args = ['gather', '--jobs', '2', '--time-limit', 'Infinity'];
  expect(run(args, ENDLESS_BOARD.repeat(3), { nodeArgs })).toMatchObject({
    status: 4,
    stdout: '',
    stderr: expect.stringContaining('internal failure'),
  });
});

test('when a worker dies, an SVG keeps the panels that were solved before', () => {
  const { nodeArgs } = preloading('dies', ENDLESS_SEARCH, inWorkers('process.exit(0);'));
  const args = ['gather', '--format', 'svg', '--jobs', '2', '--time-limit', 'Infinity'];
  expect(run(args, QUICK_BOARD + ENDLESS_BOARD.repeat(3), { nodeArgs })).toMatchObject({
    status: 4,
    stdout: run(args, QUICK_BOARD).stdout,
    stderr: expect.stringContaining('internal failure'),
  });
});
