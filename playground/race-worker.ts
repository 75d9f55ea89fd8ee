// Times both engines on the same puzzles, and posts each heat as it ends.
import { cleanMany, gatherMany } from 'gridsolve';
import { scatter } from './examples.js';
import type { Heat } from './race.js';

const WARM_UP_MS = 150;
const TIMED_MS = 350;
const HEATS = [
  { name: '20 × 20, 10 targets', kind: 'clean', count: 400, side: 20, marks: 10 },
  { name: '48 × 48, 30 targets', kind: 'clean', count: 6, side: 48, marks: 30 },
  { name: '12 × 12, 9 pieces', kind: 'gather', count: 8, side: 12, marks: 9 },
] as const;

function callsPerSecond(call: () => unknown, durationMs: number): number {
  const startedAt = performance.now();
  let calls = 0;
  for (; performance.now() - startedAt < durationMs; calls++) call();
  return (1000 * calls) / (performance.now() - startedAt);
}

for (const [index, { name, kind, count, side, marks }] of HEATS.entries()) {
  const puzzles = Array.from({ length: count }, (_, seed) =>
    scatter(kind, side, marks, 0.15, seed).join('\n'),
  );
  const bytes = new TextEncoder().encode(puzzles.join('\n\n'));
  const solve = (engine: 'wasm' | 'ts'): Int32Array =>
    (kind === 'clean' ? cleanMany : gatherMany)(bytes, { engine });
  if (solve('wasm').join() !== solve('ts').join()) throw new Error(`The engines disagree on ${name}.`);

  const [wasm, ts] = (['wasm', 'ts'] as const).map((engine) => {
    callsPerSecond(() => solve(engine), WARM_UP_MS);
    return count * callsPerSecond(() => solve(engine), TIMED_MS);
  });
  postMessage({ name, wasm, ts, isLast: index === HEATS.length - 1 } satisfies Heat);
}
