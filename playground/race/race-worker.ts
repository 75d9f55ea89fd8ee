// Times both engines as `gridsolve bench` does, but in one thread, and posts each heat as it ends.

import { CrossCheckError, defaultEngine } from 'gridsolve';
import { alternate, estimate, repeatFor, speedRatios, WARM_UP_MS } from '../../src/cli/bench/pairs.js';
import {
  COMPARISONS,
  checkAgreement,
  type Engine,
  seededWorkloads,
  solveWorkload,
  type Workload,
} from '../../src/cli/bench/workloads.js';
import type { Heat, RaceNews } from './race.js';

const TIMED_MS = 50;
const PAIRS = 9;

function runHeat(workload: Workload): Heat {
  const puzzles = checkAgreement(workload);
  const timeFor = (durationMs: number) => (engine: Engine) => (): number =>
    repeatFor(durationMs, () => solveWorkload(workload, engine));
  const engines: Engine[] = ['wasm', 'ts'];
  alternate(engines.map(timeFor(WARM_UP_MS)), 1);
  const [wasmMs, tsMs] = alternate(engines.map(timeFor(TIMED_MS)), PAIRS);
  return {
    name: workload.name,
    terms: COMPARISONS[workload.comparison],
    wasm: (1000 * puzzles) / estimate(wasmMs).median,
    ts: (1000 * puzzles) / estimate(tsMs).median,
    ratio: estimate(speedRatios(wasmMs, tsMs)),
  };
}

/** Runs the first workload of each comparison, and returns the closing words. */
function race(): string {
  if (defaultEngine() !== 'wasm') {
    return 'WebAssembly cannot run in this browser, so there is no race. The page solves in TypeScript.';
  }
  const workloads = seededWorkloads();
  try {
    for (const [index, workload] of workloads.entries())
      if (workload.comparison !== workloads[index - 1]?.comparison)
        postMessage(runHeat(workload) satisfies RaceNews);
  } catch (error) {
    if (error instanceof CrossCheckError) return `The engines disagree. ${error.message}.`;
    throw error;
  }
  return `Puzzles a second, warm. Each ratio is the median of ${PAIRS} pairs, with its 95% interval. The engines gave the same answers.`;
}

postMessage(race() satisfies RaceNews);
