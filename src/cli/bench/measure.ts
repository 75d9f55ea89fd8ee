// Times a workload on both engines. Each sample is a new process, since the compilers' choices vary between runs.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { alternate, type Estimate, estimate, speedRatios } from './pairs.js';
import type { Engine, Workload } from './workloads.js';

/** The time of one pass over the workload: the first in its process, and the mean once it is warm. */
export interface Sample {
  coldMs: number;
  warmMs: number;
}

export interface Timing {
  puzzlesPerSecond: Estimate;
  coldMs: Estimate;
  samples: Sample[];
}

export interface Row extends Pick<Workload, 'name' | 'comparison' | 'kind'>, Record<Engine, Timing> {
  puzzles: number;
  /** How many times as fast WebAssembly is as TypeScript, warm. */
  ratio: Estimate;
  /** The part of that ratio which the rows of the same code do not explain. */
  simdGain?: Estimate;
}

export function measure(workload: Workload, puzzles: number, pairs: number): Row {
  const input = serialize(workload);
  const script = join(__dirname, 'cold-call.cjs');
  const sampler = (engine: Engine) => (): Sample =>
    JSON.parse(execFileSync(process.execPath, [script, engine], { input, encoding: 'utf8' }));
  const [wasm, ts] = alternate([sampler('wasm'), sampler('ts')], pairs).map((samples) => ({
    puzzlesPerSecond: estimate(samples.map(({ warmMs }) => (1000 * puzzles) / warmMs)),
    coldMs: estimate(samples.map(({ coldMs }) => coldMs)),
    samples,
  }));
  const { name, comparison, kind } = workload;
  return { name, comparison, kind, puzzles, wasm, ts, ratio: estimate(ratiosOf({ wasm, ts })) };
}

/** There is no WebAssembly build without SIMD, so the rows of the same code stand in for one. */
export function withSimdGains(rows: Row[]): Row[] {
  const scalar = rows.filter(({ comparison }) => comparison === 'same code').map(ratiosOf);
  const geometricMean = (pair: number): number =>
    scalar.reduce((product, ratios) => product * ratios[pair], 1) ** (1 / scalar.length);
  return rows.map((row) =>
    row.comparison === 'simd' && scalar.length > 0
      ? { ...row, simdGain: estimate(ratiosOf(row).map((ratio, pair) => ratio / geometricMean(pair))) }
      : row,
  );
}

function ratiosOf({ wasm, ts }: Record<Engine, Timing>): number[] {
  const warmTimes = ({ samples }: Timing): number[] => samples.map(({ warmMs }) => warmMs);
  return speedRatios(warmTimes(wasm), warmTimes(ts));
}
