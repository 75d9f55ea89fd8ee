import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { cleanMany, gatherMany, parseBoards, parseRooms } from '../../src/index.js';
import { run } from '../support/command.js';
import { distancesFrom } from '../support/oracles.js';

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
  ['clean --count 300 --solvable --walls 0.35', 'f51c4eb8150583df'],
  ['clean --count 30 --size 32x40 --walls 0.45 --solvable --seed 2', 'ef588f05f29860fb'],
  ['clean --count 9 --size 200x90 --targets 60 --walls 0.4 --solvable', 'b557a72f28505e05'],
  ['gather --count 30 --size 64x1 --walls 1e-1 --solvable', '797966189826cb5a'],
  ['gather --count 30 --size 31x9 --walls 1 --solvable', 'ef03ee0a12162fe5'],
  ['clean --count 99 --size 8x8-20x20 --targets 3-10 --walls 0.1-0.4 --format json', '616abe890ba667a1'],
  ['gather --count 99 --size 3x3-12x12 --pieces 2-6 --shape maze', '0ee40f31a076ec64'],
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

/** How often each value occurs. */
function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

describe('ranges', () => {
  test('every width, height and count is drawn with every other, about equally often', () => {
    const rooms = parseRooms(generate('clean --count 7200 --size 3x4-5x5 --targets 1-4').stdout);
    const counts = tally(rooms.map(({ width, height, targets }) => `${width}${height}${targets.length}`));
    const expected = [3, 4, 5].flatMap((x) => [4, 5].flatMap((y) => [1, 2, 3, 4].map((n) => `${x}${y}${n}`)));
    expect(Object.keys(counts)).toEqual(expected);
    // 300 each, with a standard deviation of 17.
    expect(Object.values(counts).filter((count) => Math.abs(count - 300) > 70)).toEqual([]);
  });

  test('each puzzle has its own share of walls', () => {
    const boards = parseBoards(generate('gather --count 200 --size 64x64 --walls 2e-1-6e-1').stdout);
    const shares = boards.map(({ walls }) => walls.reduce((sum, wall) => sum + wall) / walls.length);
    expect(Math.min(...shares)).toBeCloseTo(0.2, 1);
    expect(Math.max(...shares)).toBeCloseTo(0.6, 1);
  });

  test('a range of one value is that value, and an exponent is no range', () => {
    const { stdout } = generate('clean --count 9 --size 7x6 --targets 4 --walls 0.1');
    expect(generate('clean --count 9 --size 7x6-7x6 --targets 4-4 --walls 0.1-0.1').stdout).toBe(stdout);
    expect(generate('clean --count 9 --size 7x6 --targets 4 --walls 1e-1').stdout).toBe(stdout);
  });

  test('the default count is as many as fit in each puzzle', () => {
    for (const { width, height, targets } of parseRooms(generate('clean --count 99 --size 1x1-4x4').stdout))
      expect(targets).toHaveLength(Math.min(10, width * height - 1));
  });
});

describe.each([
  ['clean', parseRooms],
  ['gather', parseBoards],
])('%s', (kind, parse) => {
  test('JSON has the same puzzles as plain text, with ids from 1', () => {
    const line = `${kind} --count 300 --size 1x1-6x11 --walls 0-0.5 --solvable`;
    const { stdout } = generate(`${line} --format json`);
    const lines = stdout.trimEnd().split('\n');
    expect(lines.map((text) => JSON.parse(text).id)).toEqual(Array.from({ length: 300 }, (_, at) => at + 1));
    expect(parse(stdout)).toEqual(parse(generate(line).stdout));
  });

  test('the floor of a maze is a tree that leaves no line of the grid unused', () => {
    const mazes = parse(generate(`${kind} --count 300 --size 1x1-12x12 --shape maze`).stdout);
    expect(mazes).toHaveLength(300);
    for (const maze of mazes) {
      const { width, height, walls } = maze;
      const isFloor = (x, y) => x < width && y < height && !walls[y * width + x];
      const floor = [...walls.keys()]
        .map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }))
        .filter(({ x, y }) => isFloor(x, y));
      const edgeCount = floor.reduce((sum, { x, y }) => sum + isFloor(x + 1, y) + isFloor(x, y + 1), 0);
      expect(edgeCount).toBe(floor.length - 1);
      expect(floor.map(distancesFrom(maze, floor[0]))).not.toContain(Infinity);
      expect(['x', 'y'].map((axis) => new Set(floor.map((cell) => cell[axis])).size)).toEqual([
        width,
        height,
      ]);
    }
  });
});

test('a maze can be filled with targets', () => {
  expect(generate('clean --shape maze --size 4x4 --targets 10').stdout).toMatch(
    /^4 4\n([xo*]{4}\n){4}0 0\n$/,
  );
});

test.each([
  ['clean --shape maze --size 4x4 --targets 11', /a 4x4 maze has cells for 10/],
  ['clean --shape maze --walls 0.2', /--walls is for --shape scatter/],
  ['clean --shape cave', /--shape must be one of scatter, maze/],
  ['clean --format svg', /--format must be one of plain, json/],
  ['clean --size 2x2-9x9 --targets 3-4', /a 2x2 room has cells for 3/],
  ['clean --size 9x9-5000x9', /limit of 4096/],
  ['clean --size 8x20-20x8', /has 20 before 8/],
  ['clean --size 8-20', /WIDTHxHEIGHT/],
  ['clean --targets 3-', /whole number/],
  ['clean --walls 0.5-2', /from 0 to 1/],
  ['clean --size 3x3 --targets 9', /do not fit/],
  ['gather --size 2x2 --pieces 5', /do not fit/],
  ['gather --size 9x9 --pieces 17', /limit of 16/],
  ['clean --size 5000x2', /limit of 4096/],
  ['clean --size 0x4', /WIDTHxHEIGHT/],
  ['clean --pieces 2', /--pieces is an option of generate gather/],
  ['clean --walls 15', /from 0 to 1/],
  ['clean --seed 1.5', /whole number/],
  ['maze', /clean or gather/],
])('%s is refused', (line, cause) => {
  expect(generate(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
