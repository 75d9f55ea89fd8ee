import { expect, test } from 'vitest';
import { checkAgreement } from '../../src/cli/bench/measure.js';
import { table } from '../../src/cli/bench/table.js';
import { seededWorkloads } from '../../src/cli/bench/workloads.js';
import { run, scratchFolder } from '../support/command.js';

const file = scratchFolder();

test("a user's file is timed on both engines, and by state-bfs too", () => {
  const { status, stdout } = run(['bench', 'clean', file('rooms.txt', '3 1\n*o*\n'.repeat(500)), '--json']);
  const timing = {
    puzzlesPerSecond: expect.any(Number),
    spreadPercent: expect.any(Number),
    coldMs: expect.any(Number),
  };
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    node: process.version,
    workloads: [
      { method: 'auto', puzzles: 500, wasm: timing, ts: timing },
      { method: 'state-bfs', puzzles: 8, wasm: timing, ts: timing },
    ],
  });
});

test('a bad or empty file is refused before anything is timed', () => {
  expect(run(['bench', 'gather', file('bad.txt', '*?')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad.txt:1:2: /),
  });
  expect(run(['bench', file('empty.txt', '')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no puzzle'),
  });
});

test('the engines agree on every seeded workload', () => {
  expect(seededWorkloads().map(checkAgreement)).toEqual([1000, 4000, 500, 8, 2, 6, 20_000, 6]);
});

test.each([
  [2, 'wasm 2.00×'],
  [0.5, 'TypeScript 2.00×'],
  [1.01, 'neither'],
])('the table says who wins at a ratio of %d', (ratio, verdict) => {
  const timing = { puzzlesPerSecond: 1, spreadPercent: 3, coldMs: 1 };
  expect(table([{ name: 'some', puzzles: 1, wasm: timing, ts: timing, ratio }])).toContain(verdict);
});
