import { expect, test } from 'vitest';
import { run, scratchFolder } from '../support/command.js';

const file = scratchFolder();

test('an order whose search finds no trip in time is refused, and the others are still batched', () => {
  const hall = file('hall.csv', `${Array(61).fill(0)}\n`.repeat(61));
  // The shortest tour of these picks has 1,028 moves, so it is hard to prove that none fits the range.
  const picks = Array.from({ length: 400 }, (_, n) => `A,${(n ** 3 + 7) % 59},${(n * n + 5 * n) % 61}\n`);
  const batch = ['--batch', '--capacity', '401', '--range', '1026', '--time-limit', '0', '--keep-going'];
  expect(
    run(['clean', '--map', hall, '--start', '0,0', ...batch], `order,x,y\n${picks.join('')}B,1,0\n`),
  ).toEqual({
    status: 2,
    stdout: 'error\n2\n',
    stderr: expect.stringMatching(/^<stdin>:2:1: no trip within the range was found for this order in time/),
  });
});
