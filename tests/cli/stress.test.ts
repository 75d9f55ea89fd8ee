import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { casesFor, judgeText } from '../../src/cli/stress/cases.js';
import { parseBoards, parseRooms } from '../../src/index.js';
import { Random } from '../../src/puzzle/random.js';
import { run, scratchFolder, start } from '../support/command.js';
import { fewestSlides, shortestWalk } from '../support/oracles.js';

const file = scratchFolder();
const PROGRAMS = { clean: 'robot.cjs', gather: 'pieces.cjs' };
const programFor = (kind, fault) => [
  process.execPath,
  join(import.meta.dirname, 'programs', PROGRAMS[kind]),
  fault,
];
const stress = (kind, flags, program) => run(['stress', kind, '--seed', '1', ...flags, '--', ...program]);

const answersTo = (kind, input) =>
  (kind === 'clean'
    ? parseRooms(input).map((room) => shortestWalk(room))
    : parseBoards(input).map(fewestSlides)
  ).join(' ');

/** Runs one of the programs inside this process, which is much quicker than starting it. */
function fails(kind, [_node, path, fault], input) {
  const printed = [];
  const program = new Function('require', 'process', 'console', readFileSync(path, 'utf8'));
  try {
    program(
      () => ({ readFileSync: () => input }),
      { argv: ['', '', fault] },
      { log: (text) => printed.push(text) },
    );
  } catch {
    return true;
  }
  return printed.join(' ').trim() !== answersTo(kind, input);
}

/** Every valid input with one room, row, column, wall, target or piece taken away. */
function oneSmaller(kind, input) {
  const puzzles = input
    .split(/^\d+ \d+\n/m)
    .filter(Boolean)
    .map((text) => text.trim().split('\n'));
  const smaller = puzzles.flatMap((rows, index) => {
    const cleared = rows.flatMap((row, y) =>
      [...row.matchAll(/[x*]/g)].map(({ index: x }) =>
        rows.with(y, `${row.slice(0, x)}.${row.slice(x + 1)}`),
      ),
    );
    const lower = rows.map((_, y) => rows.toSpliced(y, 1));
    const narrower = [...rows[0]].map((_, x) => rows.map((row) => row.slice(0, x) + row.slice(x + 1)));
    const variants = kind === 'clean' ? [...cleared, ...lower, ...narrower] : cleared;
    const valid = variants.filter((variant) => variant.join().includes(kind === 'clean' ? 'o' : '*'));
    return [puzzles.toSpliced(index, 1), ...valid.map((variant) => puzzles.with(index, variant))];
  });
  return smaller.filter((left) => left.length > 0).map((left) => judgeText(kind, left));
}

test('the first run has legs and walks about as long as the judge allows', () => {
  const [first] = casesFor('clean', new Random(1));
  const rooms = parseRooms(judgeText('clean', first));
  const longest = (some) => Math.max(...some.map((room) => shortestWalk(room)));
  expect(longest(rooms.filter(({ targets }) => targets.length === 1))).toBe(248);
  expect(longest(rooms)).toBe(468);
});

test.each([
  ['clean', 'nearest-first'],
  ['clean', 'adds-minus-one'],
  ['clean', 'swapped'],
  ['clean', 'stale-visited'],
  ['gather', 'nearest-free'],
  ['gather', 'first-stays'],
])('%s: the fault %s is caught, and shrunk until nothing can go', (kind, fault) => {
  const program = programFor(kind, fault);
  const { status, stdout, stderr } = stress(kind, [], program);
  expect(status).toBe(1);
  expect(stderr).toContain(`expected: ${answersTo(kind, stdout)}\nprinted: `);
  expect(stderr).toMatch(/ moves?\n|no solution/);
  expect(stderr).toMatch(/seed: +1\n$/);
  expect(fails(kind, program, stdout)).toBe(true);
  expect(oneSmaller(kind, stdout).filter((input) => fails(kind, program, input))).toEqual([]);
});

test.each([
  ['clean', '4', 107],
  ['gather', '25', 25],
])('%s: a right program passes', (kind, runs, puzzles) => {
  const stderr = expect.stringMatching(
    `^${puzzles} puzzles passed, in ${runs} runs \\(seed 1\\)\nthe slowest run took \\d+\\.\\d\\d s\n$`,
  );
  expect(stress(kind, ['--runs', runs], programFor(kind, 'none'))).toEqual({ status: 0, stdout: '', stderr });
});

test("every input is within its judge's limits", () => {
  const [rooms, boards] = [casesFor('clean', new Random(5)), casesFor('gather', new Random(5))];
  for (let index = 0; index < 300; index++) {
    const text = judgeText('clean', rooms.next().value);
    expect(text).toMatch(/^(\d+ \d+\n([.xo*]{1,20}\n){1,20})+0 0\n$/);
    expect(Math.max(...parseRooms(text).map(({ targets }) => targets.length))).toBeLessThanOrEqual(10);
    const board = judgeText('gather', boards.next().value);
    expect(board).toMatch(/^([.*]{5}\n){5}$/);
    expect(board.replace(/[^*]/g, '')).toMatch(/^\*{1,5}$/);
  }
});

test.each([
  [['stress', 'clean'], /needs a program/],
  [['stress', 'clean', '--', 'no-such-program'], /cannot start "no-such-program"/],
  [['stress', 'clean', '--', 'echo 1; echo 2'], /there is no shell/],
  [['stress', 'clean', '--timeout', '0', '--', 'node'], /--timeout must be a number above 0/],
])('%j is exit 2', (args, cause) => {
  expect(run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

describe('--input', () => {
  const stressOn = (kind, text, program, flags = []) =>
    run(['stress', kind, '--input', file('given.txt', text), ...flags, '--', ...program]);
  const ROOMS = '3 1\no.*\n9 3\n.x.......\n*.o*....*\n....xx...\n0 0\n';

  test('an input that fails is shrunk until nothing can go', () => {
    const program = programFor('clean', 'nearest-first');
    const { status, stdout, stderr } = stressOn('clean', ROOMS, program);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^\d 1\n\*\.+o\*\.+\*\n0 0\n$/);
    expect(stderr).not.toContain('seed');
    expect(fails('clean', program, stdout)).toBe(true);
    expect(oneSmaller('clean', stdout).filter((input) => fails('clean', program, input))).toEqual([]);
  });

  test('nothing else is tried', () => {
    expect(stressOn('clean', '3 1\no.*\n0 0\n', programFor('clean', 'nearest-first'))).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/^1 puzzle passed, in 1 run\n/),
    });
  });

  test.each([
    ['clean', '{"grid":["O#*","..."]}\r\n', 4, '3 2\nox*\n...\n0 0\n|'],
    ['gather', '*.*\n.x.\n\n*.\n.*\n', 1, '*.*\n.x.\n|*.\n.*\n|'],
  ])("%s: the program gets the judge's form", (kind, text, answer, runs) => {
    const log = file(`${kind}.log`);
    const code = `fs.appendFileSync(process.argv[1], fs.readFileSync(0) + '|'); console.log('${answer}')`;
    expect(stressOn(kind, text, [process.execPath, '-e', code, log]).status).toBe(0);
    expect(readFileSync(log, 'utf8')).toBe(runs);
  });

  test.each([
    ['3 1\no.*\n2 1\no?\n', [], /given.txt:4:2: /],
    ['3 1\no.*\n3 1\no*e\n', [], /given.txt:3:1: .*has an end/],
    ['', [], /has no room/],
    [ROOMS, ['--seed', '1'], /--input cannot be used with --seed/],
  ])('%j %j is exit 2', (text, flags, cause) => {
    const outcome = stressOn('clean', text, programFor('clean', 'none'), flags);
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('programs that misbehave', () => {
  const node = (code) => [process.execPath, '-e', code];

  test.each([
    ['crash: it exited with status 7', 'console.log(0); process.exit(7)'],
    ['flood', "for (;;) try { require('node:fs').writeSync(1, 'x'.repeat(9999)); } catch {}"],
    ['printed:  (nothing)', ''],
  ])('%s', (report, code) => {
    expect(stress('clean', [], node(code))).toEqual({
      status: 1,
      stdout: '1 1\no\n0 0\n',
      stderr: expect.stringContaining(report),
    });
  });

  test.each(['clean', 'gather'])('%s: a crash on the simplest input puts the command in doubt', (kind) => {
    expect(stress(kind, [], [process.execPath, file('missing.js')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^crash: .*\n.*check the command.*Cannot find module/s),
    });
  });

  test.runIf(process.platform !== 'win32')('SIGSEGV on other input points to the stack limit', () => {
    const script = `if grep -q '[*].*[*]'; then kill -SEGV $$; else echo 0; fi`;
    const { status, stdout, stderr } = stress('gather', [], ['sh', '-c', script]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('**')]);
    expect(stderr).toMatch(/SIGSEGV\n.*stack limit/);
    expect(stderr).not.toContain('check the command');
  });

  /** A program that hangs, and so does a child of its. Each notes its process id. */
  function hangingPair(name) {
    const log = file(name);
    const hang = `require('node:fs').appendFileSync(${JSON.stringify(log)}, process.pid + ' '); setInterval(() => {}, 1000);`;
    const ids = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split(' ') : []);
    const isRunning = (id) =>
      existsSync(`/proc/${id}`) && !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
    const program = node(
      `require('node:child_process').spawn(process.execPath, ['-e', ${JSON.stringify(hang)}], { stdio: 'inherit' }); ${hang}`,
    );
    return { program, ids, survivors: () => ids().filter(isRunning) };
  }

  test.runIf(existsSync('/proc'))('a hang is a failure, and leaves no process behind', async () => {
    const { program, ids, survivors } = hangingPair('hang.log');
    expect(stress('gather', ['--timeout', '3'], program)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('time-out'),
    });
    expect(ids()).toHaveLength(2);
    await expect.poll(survivors).toEqual([]);
  });

  test.runIf(existsSync('/proc'))('nor does Ctrl-C', async () => {
    const { program, ids, survivors } = hangingPair('interrupt.log');
    const { child, ended } = start(['stress', 'gather', '--timeout', '100', '--', ...program]);
    await expect.poll(ids, { timeout: 60_000 }).toHaveLength(2);
    child.kill('SIGINT');
    expect((await ended).signal).toBe('SIGINT');
    await expect.poll(survivors).toEqual([]);
  });
});
