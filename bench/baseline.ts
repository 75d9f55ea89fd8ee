// Times the C++ baselines. They are many times slower, so each run gets a sample that makes it as long as ours.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readOutput, save, scratchPath, time } from './programs.js';

/** The share of the puzzles from which the size of the samples is set. */
const TRIAL_SHARE = 1 / 100;

export interface Baseline {
  program: 'clean' | 'gather' | 'terrain' | 'doors';
  args?: string[];
  /** The number of puzzles in the workload, and the text of each. */
  count: number;
  textOf(index: number): string;
  /** What it prints for a cost of 1. */
  unit?: number;
}

export function baselineOn(program: Baseline['program'], puzzles: string[], copies = 1): Baseline {
  return { program, count: puzzles.length * copies, textOf: (index) => puzzles[index % puzzles.length] };
}

/** Each call of the result runs a new sample, checks it against `answers`, and gives the time for the whole workload. */
export function baselineTimer(baseline: Baseline, answers: string[], durationMs: number): () => number {
  const { program, args = [], count, textOf, unit = 1 } = baseline;
  const command = [compiled(program), ...args];
  let runs = 0;
  const timeSample = (share: number): number => {
    const size = Math.min(count, Math.ceil(share * count));
    // The sample is spread evenly, and moves on each time, so that its error shows in the interval.
    const indices = Array.from(
      { length: size },
      (_, step) => (runs + Math.floor((step * count) / size)) % count,
    );
    runs++;
    const ms = time(command, 'baseline-output', save('baseline-input', indices.map(textOf).join('')));
    const theirs = readOutput('baseline-output').split('\n').map(Number);
    for (const [step, index] of indices.entries()) {
      const expected = theirs[step] < 0 ? -1 : theirs[step] / unit;
      if (!(Math.abs(Number(answers[index]) - expected) <= 1e-6 * Math.abs(expected)))
        throw new Error(
          `puzzle ${index + 1}: gridsolve gives ${answers[index]}, and the baseline ${expected}`,
        );
    }
    return (ms * count) / size;
  };
  const share = durationMs / timeSample(TRIAL_SHARE);
  return () => timeSample(share);
}

function compiled(program: string): string {
  const path = scratchPath(program);
  if (!existsSync(path))
    execFileSync('g++', ['-O3', '-march=native', '-o', path, `bench/baseline/${program}.cpp`]);
  return path;
}
