import { expect, test } from 'vitest';
import { withSimdGains } from '../../src/cli/bench/measure.js';
import { alternate, estimate, MIN_PAIRS, speedRatios } from '../../src/cli/bench/pairs.js';
import { table } from '../../src/cli/bench/table.js';
import { checkAgreement, seededWorkloads, solveWorkload } from '../../src/cli/bench/workloads.js';
import { run, scratchFolder } from '../support/command.js';
import { HURRIED_CLOCK } from '../support/preloads.js';

const file = scratchFolder();

test("a user's file is timed on both engines, and the JSON says where, when and from which samples", () => {
  const rooms = file('rooms.txt', '3 1\n*o*\n'.repeat(500));
  const env = { ...process.env, NODE_OPTIONS: `--require "${file('clock.cjs', HURRIED_CLOCK)}"` };
  const { status, stdout } = run(['bench', 'clean', rooms, '--json', '--pairs', '7'], '', { env });
  const timing = { samples: Array(7).fill({ coldMs: expect.any(Number), warmMs: expect.any(Number) }) };
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report).toMatchObject({
    version: run(['--version']).stdout.trim(),
    date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    node: process.version,
    system: expect.stringContaining(process.platform),
    cores: expect.any(Number),
    workloads: Array(2).fill({ comparison: 'best', puzzles: 500, wasm: timing, ts: timing }),
  });
  for (const { wasm, ts, ratio } of report.workloads) {
    const ratios = wasm.samples.map(({ warmMs }, pair) => ts.samples[pair].warmMs / warmMs);
    ratios.sort((one, other) => one - other);
    expect(ratio).toEqual({ low: ratios[0], median: ratios[3], high: ratios[6] });
  }
});

test('a bad file, an empty file or too few pairs are refused before anything is timed', () => {
  const refusal = (cause) => ({ status: 2, stderr: expect.stringMatching(cause) });
  expect(run(['bench', 'gather', file('bad.txt', '*?')])).toMatchObject(refusal(/bad.txt:1:2: /));
  expect(run(['bench', file('empty.txt', '')])).toMatchObject(refusal(/no puzzle/));
  expect(run(['bench', '--pairs', '5'])).toMatchObject(refusal(/--pairs .* from 6/));
});

test('the engines agree on every seeded workload', () => {
  expect(seededWorkloads().map(checkAgreement)).toEqual([6, 160, 6, 1000, 300, 2, 10_000]);
});

test('a workload is solved whole, as bytes or one puzzle to a call', () => {
  for (const input of [Buffer.from('3 1\n*o*\n3 1\nox*\n2 1\no*\n'), [['*o*'], ['ox*'], ['o*']]])
    expect([...solveWorkload({ kind: 'clean', input }, 'ts')]).toEqual([3, -1, 1]);
});

// The ranks are those of the sign test's table of critical values, two-sided at 5%.
test.each([
  [6, 1],
  [8, 1],
  [9, 2],
  [12, 3],
  [20, 6],
  [100, 40],
])('the interval of %i samples starts at rank %i', (count, rank) => {
  const samples = Array.from({ length: count }, (_, index) => count - index);
  expect(estimate(samples)).toEqual({ low: rank, median: (count + 1) / 2, high: count + 1 - rank });
});

test('there is no interval from too few samples', () => {
  expect(() => estimate(Array(MIN_PAIRS - 1).fill(1))).toThrow(RangeError);
});

test('alternating pairs cancel a steady drift', () => {
  let slowness = 1;
  const side = (ms) => () => {
    slowness *= 1.05;
    return ms * slowness;
  };
  const { low, median, high } = estimate(speedRatios(...alternate([side(10), side(30)], 10)));
  expect(median).toBeCloseTo(3, 1);
  expect([low < 3, high > 3]).toEqual([true, true]);
});

test('the table shows the comparisons apart, and the gain from SIMD beyond that of the same code', () => {
  const exactly = (value) => ({ low: value, median: value, high: value });
  const timing = (warmMs) => ({
    puzzlesPerSecond: { low: 90, median: 100, high: 105 },
    coldMs: exactly(7),
    samples: Array(6).fill({ warmMs }),
  });
  const row = (comparison, ratio) => ({
    name: 'some',
    comparison,
    wasm: timing(1),
    ts: timing(ratio),
    ratio: exactly(ratio),
  });
  const rows = [row('best', 20), row('simd', 12), row('same code', 2)];
  expect(table(withSimdGains(rows)).split('\n').slice(1, 9)).toEqual(
    [
      /^The same code/,
      /100\/s ±10% .* 2\.00 \(2\.00 to 2\.00\)$/,
      /^$/,
      /^What SIMD adds/,
      /12\.0 \(12\.0 to 12\.0\) +6\.00 \(6\.00 to 6\.00\)$/,
      /^$/,
      /^Each engine's best/,
      /20\.0\)$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
