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
  /** The part of that ratio which the row of the same code does not explain. */
  simdGain?: Estimate;
}

export function measure(workload: Workload, puzzles: number, pairs: number): Row {
  const input = serialize(workload);
  const script = join(__dirname, 'sample.cjs');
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

/** There is no WebAssembly build without SIMD, so the row of the same code stands in for one. */
export function withSimdGains(rows: Row[]): Row[] {
  const scalar = rows.find(({ comparison }) => comparison === 'same code');
  return rows.map((row) => {
    if (!scalar || row.comparison !== 'simd') return row;
    const scalarRatios = ratiosOf(scalar);
    return { ...row, simdGain: estimate(ratiosOf(row).map((ratio, pair) => ratio / scalarRatios[pair])) };
  });
}

function ratiosOf({ wasm, ts }: Record<Engine, Timing>): number[] {
  const warmTimes = ({ samples }: Timing): number[] => samples.map(({ warmMs }) => warmMs);
  return speedRatios(warmTimes(wasm), warmTimes(ts));
}
