// The command on a real terminal (through util-linux's `script`), and under GNU parallel.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, ENV, jsonLines, ROOT, run, scratchFolder } from '../support/command.js';
import { ENDLESS_BOARD, ENDLESS_SEARCH } from '../support/preloads.js';
import { drawn } from '../support/puzzles.js';

const file = scratchFolder();
file('gridsolve', `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`);
spawnSync('chmod', ['+x', file('gridsolve')]);
const env = { ...ENV, PATH: `${file('')}:${ENV.PATH}`, TERM: 'xterm', NO_COLOR: undefined };

const shell = (line) => spawnSync('sh', ['-c', line], { cwd: file(''), env, encoding: 'utf8' });
const onTerminal = (line) => shell(`script -qec 'stty cols 120; ${line}' /dev/null`).stdout;

describe('on a terminal', () => {
  file('slow.txt', ENDLESS_BOARD.repeat(2));
  file('endless.cjs', ENDLESS_SEARCH);
  const searchEndlessly = 'NODE_OPTIONS=--require=./endless.cjs gridsolve gather slow.txt';
  file('small.txt', 'o.*\n');

  test.each(['1', '2'])('a long search shows a bar, its best and its bound, with --jobs %s', (jobs) => {
    const line = `${searchEndlessly} --time-limit 2 --jobs ${jobs}`;
    expect(onTerminal(line)).toMatch(/░.*% \| \d boards \| .*\/s.* \| best \d+, bound \d+/);
  });

  test('progress shows the time left where the total is known, and only the rate where it is not', () => {
    expect(
      onTerminal('timeout --foreground 3 gridsolve generate clean --count 900000000 >/dev/null'),
    ).toMatch(/%.*rooms.* s left/);
    const piped = onTerminal(
      'gridsolve generate clean --count 900000000 | timeout --foreground 3 gridsolve clean >/dev/null',
    );
    expect(piped).toMatch(/rooms \| [\d,]+\/s/);
    expect(piped).not.toMatch(/%|left/);
  });

  test('stress shows its progress', () => {
    expect(onTerminal('gridsolve stress gather --runs 3 -- sh -c "sleep 1; gridsolve gather"')).toMatch(
      /% \| \d runs/,
    );
  });

  test('quick work shows no progress, and nor does any off a terminal', () => {
    expect(onTerminal('gridsolve clean small.txt')).toBe('2\r\n');
    expect(shell(`${searchEndlessly} --time-limit 1.5`).stderr).toMatch(/^(slow.txt:.*time limit.*\n){2}$/);
  });

  test('a dumb terminal gets no escape codes', () => {
    const printed = onTerminal(`TERM=dumb ${searchEndlessly} --time-limit 1.5 --format picture`);
    expect(printed).toContain('time limit');
    expect(printed).not.toContain('\x1b');
  });

  test('a picture has colour, unless NO_COLOR is set', () => {
    expect(onTerminal('gridsolve clean --format picture small.txt')).toContain('\x1b[');
    expect(onTerminal('NO_COLOR=1 gridsolve clean --format picture small.txt')).toBe(
      '2 moves\r\n S──→──1\r\nR2\r\n\r\n',
    );
  });
});

describe("the manual's GNU parallel recipe", () => {
  const [recipe] = readFileSync(join(ROOT, 'docs/command.md'), 'utf8').match(/^parallel --pipe[^`]*/m);
  const follow = (inputLines, line = recipe) => {
    file('rooms.jsonl', `${inputLines.join('\n')}\n`);
    return { status: shell(line).status, results: readFileSync(file('results.jsonl'), 'utf8') };
  };
  const rooms = Array.from({ length: 6000 }, (_, id) =>
    JSON.stringify({ id, grid: drawn('clean', 20, 6, id).trim().split('\n') }),
  );

  test('gives what one process does', () => {
    const { status, results } = follow(rooms);
    expect(status).toBe(0);
    expect(results === run(['clean', '--format', 'json', file('rooms.jsonl')]).stdout).toBe(true);
  });

  test('keeps each result on the line of its room, whichever bad line begins a block', () => {
    const bad = ['not a room', '0 0', 'o*', '3 1', '7', '"x"', 'id,grid', ']', '{', '```', '{"grid":["o?"]}'];
    const input = bad.flatMap((line, id) => [line, rooms[id]]);
    const { status, results } = follow(input, recipe.replace('--block 1M', '-N 2'));
    expect(status).toBe(0);
    expect(jsonLines(results).map(({ id, status }) => id ?? status)).toEqual(
      bad.flatMap((_, id) => ['error', id]),
    );
  });

  test.each([
    ['the command fails', rooms.slice(0, 2), recipe.replace('--jobs 1', '--jobs none')],
    ['a line gives no result', [rooms[0], '  ', rooms[1]], recipe],
    ['lines are taken for one document', ['[', 'not a room', rooms[0]], recipe],
  ])('fails if %s', (_, input, line) => {
    expect(follow(input, line).status).toBe(1);
  });
});
