import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { cleanMany, gatherMany, parseBoards, parseRooms } from '../../src/index.js';
import { run } from '../support/command.js';

const generate = (line) => run(['generate', ...line.split(' ')]);

// A promise to users: these may never change.
test.each([
  ['clean --count 200', '072bf3a5708cfdcc'],
  ['gather --count 200 --seed 0', 'b299fbd16a116351'],
  [
    'clean --count 50 --size 33x7 --targets 12 --walls 0.6 --solvable --seed 9007199254740991',
    '8b534394b8d592d5',
  ],
  ['gather --count 50 --size 5x10 --pieces 9 --walls 0.4 --solvable --seed 77', 'ca99b2a672cddcae'],
])('%s is pinned', (line, digest) => {
  expect(createHash('sha256').update(generate(line).stdout).digest('hex').slice(0, 16)).toBe(digest);
});

test('the defaults are what the judges read', () => {
  expect(generate('clean').stdout).toMatch(/^20 20\n([.xo*]{20}\n){20}0 0\n$/);
  expect(parseRooms(generate('clean').stdout)[0].targets).toHaveLength(10);
  expect(generate('gather').stdout).toMatch(/^([.*]{5}\n){5}$/);
  expect(generate('gather --seed 2').stdout).not.toBe(generate('gather --seed 3').stdout);
});

test.each(['1x1', '9x1', '1x9', '5x10', '5x7', '64x64'])('puzzles of %s read back', (size) => {
  for (const [kind, parse] of Object.entries({ clean: parseRooms, gather: parseBoards })) {
    const puzzles = parse(generate(`${kind} --count 3 --size ${size}`).stdout);
    expect(puzzles.map(({ width, height }) => `${width}x${height}`)).toEqual([size, size, size]);
  }
});

test.each([
  ['clean', cleanMany],
  ['gather', gatherMany],
])('--solvable leaves out -1 for %s, even where all else is wall', (kind, solve) => {
  expect(solve(generate(`${kind} --count 100 --walls 0.5`).stdout)).toContain(-1);
  for (const walls of ['0.5', '1']) {
    const counts = solve(generate(`${kind} --count 100 --walls ${walls} --solvable`).stdout);
    expect(counts.filter((moves) => moves >= 0)).toHaveLength(100);
  }
});

test.each([
  ['clean --size 3x3 --targets 9', /do not fit/],
  ['gather --size 2x2 --pieces 5', /do not fit/],
  ['gather --size 9x9 --pieces 17', /limit of 16/],
  ['clean --size 5000x2', /limit of 4096/],
  ['clean --size 0x4', /WIDTHxHEIGHT/],
  ['clean --pieces 2', /takes --targets/],
  ['clean --walls 15', /from 0 to 1/],
  ['clean --seed 1.5', /whole number/],
  ['maze', /clean or gather/],
])('%s is refused', (line, cause) => {
  expect(generate(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
