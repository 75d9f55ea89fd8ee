import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clean, gather } from '../../src/index.js';
import { jsonLines, lines, ROOT, run, scratchFolder, start } from '../support/command.js';
import { ENDLESS_BOARD, ENDLESS_SEARCH } from '../support/preloads.js';

const file = scratchFolder();

describe('usage', () => {
  test('--version and --help', () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
    for (const words of [[], ['clean'], ['gather'], ['generate'], ['stress'], ['bench']]) {
      expect(run([...words, '--help']).stdout).toMatch(
        new RegExp(`Usage:\\s+gridsolve ${words}[^]*Examples?:`),
      );
    }
  });

  test('the help lists the options that a command takes, and the manual has them all', () => {
    const flagsOf = (command) => run([command, '--help']).stdout.match(/(?<=^ {2})--[a-z-]+/gm);
    const [ofClean, ofGather, ...others] = ['clean', 'gather', 'verify', 'generate', 'stress', 'bench'].map(
      flagsOf,
    );
    expect(ofClean).toEqual(expect.arrayContaining([...ofGather, '--round-trip', '--diagonal-cost']));
    expect(ofGather).not.toContain('--round-trip');
    const documented = readFileSync(join(ROOT, 'docs/command.md'), 'utf8').match(/--[a-z-]+/g);
    expect([ofClean, ...others].flat().filter((flag) => !documented.includes(flag))).toEqual([]);
  });

  test.each([
    ['', /command is missing/],
    ['sweep', /no command "sweep"/],
    ['clean --colour', /--colour/],
    ['clean --format xml', /--format must be one of/],
    ['clean --jobs 0', /--jobs must be/],
    ['clean --time-limit soon', /--time-limit must be/],
    ['clean --time-limit -1', /--time-limit must be a number from 0/],
    ['clean --jobs', /--jobs needs a value/],
    ['clean --map --shelves', /--map needs a value/],
    ['clean --shelves=no', /--shelves takes no value/],
    ['clean --roundTrip', /no option --roundTrip/],
    ['clean --constructor', /no option --constructor/],
    ['clean --floor 0', /--floor needs --map/],
    ['clean --answer said', /option of verify clean and verify gather, not of clean/],
    ['clean --keep name', /--keep .*needs --format json/],
    ['clean --keep order --format json', /cannot copy order/],
    ['clean --keep grid --with grid --format json', /cannot copy grid/],
    ['clean --keep name --summary --format json', /--keep .* --summary/],
    ['clean --summary --format csv', /--summary .* --format csv/],
    ['clean --legend target=S', /start/],
    ['clean --legend start=S,start=T', /twice/],
    ['gather --round-trip', /option of clean/],
    ['clean missing.txt', /cannot read missing.txt: no such file/],
    ['clean .', /cannot read \./],
  ])('gridsolve %s', (line, cause) => {
    const { status, stdout, stderr } = run(line.split(' ').filter(Boolean));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^gridsolve: [^\n]+\n$/);
    expect(stderr).toMatch(cause);
  });

  test('a value may start with a minus', () => {
    const args = ['clean', '--map', file('signed.csv', '-1,-1\n7,-1\n'), '--floor', '-1', '--start', '0,0'];
    expect(run(args, '{"targets":[{"x":1,"y":1}]}')).toEqual({ status: 0, stdout: '2\n', stderr: '' });
  });

  test('without WebAssembly, auto falls back and wasm is refused', () => {
    expect(run(['clean'], '*o*', { nodeArgs: ['--jitless'] })).toMatchObject({ status: 0, stdout: '3\n' });
    expect(run(['clean', '--engine', 'wasm'], '*o*', { nodeArgs: ['--jitless'] })).toMatchObject({
      status: 2,
      stdout: '',
    });
  });
});

test('files are read in order, each in its own form, and an error names its file', () => {
  const paths = [file('a.txt', '3 1\n*o*\n'), '-', file('b.txt', 'o.\n.*\n\no.\n?*\n'), file('a.txt')];
  const { status, stdout, stderr } = run(['clean', ...paths], '{"grid":["o*"]}');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '3\n1\n2\n' });
  expect(stderr).toContain(`${paths[2]}:5:1: `);
  expect(run(['clean', '--keep-going', 'missing.txt', ...paths]).stdout).toBe('3\n2\nerror\n3\n');
});

test('JSON gives the results of the library, with each id', () => {
  const ids = ['a', 0, null, { batch: [1, 'é'] }, undefined];
  const input = ids
    .map((id) => `${JSON.stringify({ id, grid: ['o.x*', '*...'], note: 'ignored' })}\n`)
    .join('');
  expect(jsonLines(run(['clean', '--format', 'json'], input).stdout)).toEqual(
    ids.map((id) => ({ id, ...clean('o.x*\n*...') })),
  );
  expect(jsonLines(run(['gather', '--format=json', '--cross-check'], '*..*').stdout)).toEqual([
    gather('*..*'),
  ]);
});

test.each(['clean', 'gather'])('%s --keep copies keys as they are written', (kind) => {
  const grid = JSON.stringify([kind === 'clean' ? 'o*' : '**']);
  const input =
    `{"id":1,"grid":${grid},"run": 12345678901234567890,"tags":["a b"]}\n{"grid":${grid}}\n`.repeat(2);
  const plain = run([kind, '--format', 'json'], input).stdout;
  const kept = plain.replaceAll(/^(\{"id".*)\}$/gm, '$1,"tags":["a b"],"run":12345678901234567890}');
  expect(run([kind, '--format', 'json', '--keep', 'tags,id,absent', '--keep', 'run'], input).stdout).toBe(
    kept,
  );
  const copied = jsonLines(run([kind, '--format', 'json', '--keep', 'grid'], input).stdout);
  expect(copied.map((line) => JSON.stringify(line.grid))).toEqual(Array(4).fill(grid));
});

test('--summary prints totals in place of the lines', () => {
  const summaryOf = (args, input) => JSON.parse(run([...args, '--summary'], input).stdout);
  const rooms = lines(['@*'], ['@#*'], ['*@.*']);
  const counts = { count: 3, optimal: 2, feasible: 0, infeasible: 1, moves: 5 };
  expect(summaryOf(['clean', '--legend', 'level'], rooms)).toEqual(counts);
  expect(summaryOf(['clean', '--legend', 'level', '--keep-going'], rooms + lines(['??'], ['@9*']))).toEqual({
    ...counts,
    count: 4,
    optimal: 3,
    moves: 7,
    cost: 15,
  });
  expect(summaryOf(['gather', '--format', 'json'], lines(['*..*'], ['*x*'], ['*...*']))).toEqual(counts);
  expect(run(['clean', '--summary'], lines(['o*'], ['??']))).toMatchObject({ status: 2, stdout: '' });
});

test('with --keep-going, a bad line of JSON keeps its id', () => {
  const { status, stdout } = run(
    ['clean', '--format', 'json', '--keep-going'],
    '{"id":7,"grid":["??"]}\n{\n{"grid":["o"]}',
  );
  expect(status).toBe(2);
  expect(jsonLines(stdout)).toMatchObject([
    { id: 7, status: 'error', message: expect.stringMatching(/^<stdin>:1:1: /) },
    { status: 'error' },
    { status: 'optimal' },
  ]);
});

test('with --keep-going, a bad first line does not hide the JSON after it', () => {
  expect(run(['clean', '--keep-going'], '42\n{"grid":["o*"]}\n{"grid":["o.*"]}').stdout).toBe(
    'error\n1\n2\n',
  );
});

test('--legend, --round-trip and --method reach the solver', () => {
  expect(run(['clean', '--legend', 'wall=#,,start=S,target=@='], 'S,@\n..=').stdout).toBe('4\n');
  expect(run(['clean', '--legend', 'aoc', '--round-trip', '--method', 'state-bfs'], '0.1').stdout).toBe(
    '4\n',
  );
});

test('--map answers points on it, and names one that is on a shelf', () => {
  const map = file('shop.map', 'type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n');
  const query = (x, extra) =>
    `${JSON.stringify({ start: { x: 0, y: 0 }, targets: [{ x, y: 0 }], ...extra })}\n`;
  const outcome = run(['clean', '--map', map], query(2) + query(2, { end: { x: 2, y: 1 } }) + query(1));
  expect(outcome).toMatchObject({ status: 2, stdout: '4\n5\n' });
  expect(outcome.stderr).toMatch(/^<stdin>:3:1: targets\[0\] \(x 1, y 0\) is on a wall/);
  expect(run(['clean', '--map', file('bad.map', 'type octile\nheight x\n')]).stderr).toMatch(
    /^\S*bad.map:2:1: /,
  );
});

test('a search that runs out of time prints its best, and the batch goes on', () => {
  const nodeArgs = ['-r', file('endless.cjs', ENDLESS_SEARCH)];
  const solve = (input, ...more) => run(['gather', '--time-limit', '0', ...more], input, { nodeArgs });
  const input = `${ENDLESS_BOARD}*..*\n....\n`;
  const outcome = solve(input);
  expect(outcome).toMatchObject({ status: 3, stdout: expect.stringMatching(/^<=\d+\n2\n$/) });
  expect(outcome.stderr).toMatch(/^<stdin>:1:1: .*lower bound is \d+\n$/);
  expect(solve(`${input}\n??`).status).toBe(2);
  expect(JSON.parse(solve(input, '--summary').stdout)).toMatchObject({ count: 2, optimal: 1, feasible: 1 });
});

test('a disagreement between the engines is exit 1', () => {
  const sabotage = file(
    'sabotage.cjs',
    `const { Instance } = WebAssembly;
     WebAssembly.Instance = function (...args) { return { exports: { ...new Instance(...args).exports, lookUpBoard: () => 0 } }; };`,
  );
  const outcome = run(['gather', '--cross-check'], '**\n..\n\n*...*\n.....\n.....\n.....\n.....\n', {
    nodeArgs: ['-r', sabotage],
  });
  expect(outcome).toMatchObject({
    status: 1,
    stdout: '0\n',
    stderr: expect.stringMatching(/^<stdin>:4:1: /),
  });
});

describe('drawings', () => {
  test('a picture has no colour off a terminal', () => {
    expect(run(['clean', '--format', 'picture'], 'o.*').stdout).toBe('2 moves\n S──→──1\nR2\n\n');
  });

  test('an id in an SVG stays text', () => {
    const { stdout } = run(
      ['clean', '--format', 'svg'],
      JSON.stringify({ id: '</text><script>&\0', grid: ['o*'] }),
    );
    expect(stdout).toContain('>&lt;/text&gt;&lt;script&gt;&amp;\\u{0}: 1 move</text>');
  });

  test('one SVG holds 100 puzzles, and they are drawn even if more follow', () => {
    expect(run(['clean', '--format', 'svg'], '2 1\no*\n'.repeat(100)).status).toBe(0);
    const { status, stdout, stderr } = run(['clean', '--format', 'svg'], '2 1\no*\n'.repeat(101));
    expect([status, stdout.match(/<svg/g).length, stdout.match(/class="start"/g).length]).toEqual([
      2, 1, 100,
    ]);
    expect(stderr).toMatch(/^<stdin>:201:1: .*at most 100/);
  });
});

describe('streaming', () => {
  test.each([
    ['clean', '3 1\n*o*\n'],
    ['clean', '3 1\r\n*o*\r\n'],
    ['clean', '*o*\n...\n\n'],
    ['gather', '{"grid":["*...*"]}\n'],
  ])('%s answers %j before more comes', async (command, puzzle) => {
    const { child, output, ended } = start([command]);
    for (const answers of ['3\n', '3\n3\n']) {
      child.stdin.write(puzzle);
      expect(await output(answers)).toBe(answers);
    }
    child.stdin.end();
    expect((await ended).status).toBe(0);
  });

  test('a reader that leaves ends the run quietly', async () => {
    const { child, output, ended } = start(['clean', file('long.txt', '3 1\n*o*\n'.repeat(2_000_000))]);
    await output('3\n');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test.runIf(existsSync('/dev/full'))('a full disk is exit 2', () => {
    const full = openSync('/dev/full', 'w');
    const outcome = run(['clean'], '*o*', { stdio: ['pipe', full, 'pipe'] });
    closeSync(full);
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('no space left') });
  });

  test('a line that never ends is refused while it is still coming', async () => {
    const { child, ended } = start(['clean']);
    child.stdin.write('.'.repeat(2 ** 25 + 1));
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining('32 MiB') });
  });

  test.each(['1', '2'])('input is not taken while output is not read, with --jobs %s', async (jobs) => {
    const { child, ended } = start(['clean', '--format', 'json', '--jobs', jobs]);
    child.stdout.pause();
    const written = new Promise((resolve) =>
      child.stdin.end('3 1\n*o*\n'.repeat(1_000_000), () => resolve('all taken')),
    );
    const waited = new Promise((resolve) => setTimeout(resolve, 2000, 'held back'));
    expect(await Promise.race([written, waited])).toBe('held back');
    child.stdout.resume();
    expect((await ended).stdout.split('\n')).toHaveLength(1_000_001);
  });
});
