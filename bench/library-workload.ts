// Workloads that time calls of the library, without the start of their process.
import { serialize } from 'node:v8';
import { buildSync } from 'esbuild';
import type { Baseline } from './baseline.js';
import type { Build } from './builds.js';
import type { Job, Report } from './library-process.js';
import type { Workload } from './measure.js';
import { readOutput, save, scratchPath, time } from './programs.js';

// It is compiled ahead, so that no loader runs in the process that is timed.
const SCRIPT = scratchPath('library-process.mjs');
buildSync({ entryPoints: ['bench/library-process.ts'], format: 'esm', outfile: SCRIPT });

export function jobRunner(job: Job): (build: Build) => Report {
  const input = save('job', serialize(job));
  return ({ library }) => {
    time([process.execPath, SCRIPT, library], 'output', input);
    return JSON.parse(readOutput());
  };
}

export function libraryWorkload(name: string, job: Job, baseline?: Baseline): Workload {
  const runJob = jobRunner(job);
  let report: Report;
  return {
    name,
    baseline,
    run(build) {
      report = runJob(build);
      return report.ms;
    },
    answers: () => report.ranges.map(({ best }) => `${best}`),
  };
}
