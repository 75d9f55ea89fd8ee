// Times a workload in alternating runs of this build, a control and the baseline.
import { alternate, type Estimate, estimate, MIN_PAIRS, speedRatios } from '../src/cli/bench/pairs.js';
import { type Baseline, baselineTimer } from './baseline.js';
import { type Build, THIS_BUILD } from './builds.js';

export interface Workload {
  name: string;
  /** Starts a new process, and returns the milliseconds that the work took. */
  run(build: Build): number;
  /** Those of the last run. */
  answers(): string[];
  baseline?: Baseline;
}

export interface Plan {
  control: Build;
  /** The time that the two builds get for each workload, unless the fewest pairs need more. */
  seconds: number;
}

export interface Measurement {
  name: string;
  pairs: number;
  ms: number;
  /** How many times as fast this build is. */
  overControl: Estimate;
  overBaseline?: Estimate;
}

export const DEFAULT_SECONDS = 3.5;

export function isSlower({ overControl }: Measurement): boolean {
  return overControl.high < 1;
}

export function measure({ name, run, answers, baseline }: Workload, { control, seconds }: Plan): Measurement {
  const startedAt = performance.now();
  const trialMs = run(THIS_BUILD);
  // A process may take much longer than the part of it that is timed.
  const pairs = Math.max(MIN_PAIRS, Math.round((1000 * seconds) / (2 * (performance.now() - startedAt))));
  const ours = answers();
  const timeBaseline = baseline ? [baselineTimer(baseline, ours, trialMs)] : [];
  let isChecked = false;
  const timeControl = (): number => {
    const ms = run(control);
    if (!isChecked && answers().join() !== ours.join())
      throw new Error(`${name}: the answers differ from those of ${control.name}`);
    isChecked = true;
    return ms;
  };

  const timePairs = (): Measurement => {
    // This build is in the middle, so that it runs right beside each of the others.
    const [controlMs, ms, baselineMs] = alternate(
      [timeControl, () => run(THIS_BUILD), ...timeBaseline],
      pairs,
    );
    return {
      name,
      pairs,
      ms: estimate(ms).median,
      overControl: estimate(speedRatios(ms, controlMs)),
      overBaseline: baselineMs && estimate(speedRatios(ms, baselineMs)),
    };
  };
  const first = timePairs();
  // Up to one workload in forty looks slower by chance, so such a result has to repeat.
  return isSlower(first) ? timePairs() : first;
}
