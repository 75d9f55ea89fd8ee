import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ENV, ROOT, scratchFolder } from './support/command.js';

const file = scratchFolder();

test.each([
  ['@.*', 'R', 'par 2\nthe route misses target 0\nhint: R, with 1 to go'],
  [
    '@a#*',
    'R',
    'this level cannot be finished\nthe route misses target 0\nthe level can no longer be finished',
  ],
  ['*@!', 'R', 'par 3\nthe route misses target 0\nthe level can no longer be finished'],
])('the game example takes the level %s', (level, moves, printed) => {
  const args = ['--import', 'tsx', 'examples/game.ts', file('level.txt', level), moves];
  expect(execFileSync(process.execPath, args, { cwd: ROOT, env: ENV, encoding: 'utf8' })).toBe(
    `${printed}\n`,
  );
});
