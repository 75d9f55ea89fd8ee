// Workloads that time the command as a whole process.
import { type Baseline, baselineOn } from './baseline.js';
import type { Workload } from './measure.js';
import { readOutput, save, time } from './programs.js';

export function commandWorkload(name: string, args: string[], baseline?: Baseline): Workload {
  return {
    name,
    baseline,
    run: ({ command }) => time([process.execPath, command, ...args]),
    // Routes may differ, so only the count is taken from a line of JSON.
    answers: () =>
      readOutput()
        .replace(/^\{.*?"moves":(-?\d+).*$/gm, '$1')
        .split('\n'),
  };
}

interface Batch {
  /** The command and its options. */
  words?: string;
  /** The baseline's program, if it is to run on the same texts. */
  baseline?: Baseline['program'];
  copies?: number;
}

/** Solves a file of these puzzles on one thread. */
export function batchWorkload(
  name: string,
  puzzles: string[],
  { words = 'clean', baseline, copies }: Batch = {},
): Workload {
  const args = [...words.split(' '), '--jobs', '1', save('puzzles', puzzles.join(''), copies)];
  return commandWorkload(name, args, baseline && baselineOn(baseline, puzzles, copies));
}
