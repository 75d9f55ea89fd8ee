// Spreads pauses through long loops, so that no stretch of work takes more than a few milliseconds.
//
// Work is counted in steps. A step is about what it takes to look at one pair of points, and a pause's worth of them
// takes about a millisecond on an ordinary machine.
const STEPS_PER_PAUSE = 400_000;

/** A pause may name the cost of the work before it, in such milliseconds. One that names none counts as 1. */
export type Work<Found = void> = Generator<number | undefined, Found, undefined>;

/** Does the work with no pause. */
export function finish<Found>(work: Work<Found>): Found {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Whether to pause after item `index` of a loop in which each item takes about `steps`. */
export function isPauseDue(index: number, steps: number): boolean {
  return (index + 1) % itemsPerPause(steps) === 0;
}

export function itemsPerPause(steps: number): number {
  return Math.ceil(STEPS_PER_PAUSE / steps);
}

/** For a loop whose items differ in size. */
export class Pacer {
  /** The work since the last pause. */
  steps = 0;

  constructor(private readonly stepsPerPause = STEPS_PER_PAUSE) {}

  get isDue(): boolean {
    return this.steps >= this.stepsPerPause;
  }

  /** Returns the cost to name at the pause. */
  pause(): number {
    const costMs = this.steps / this.stepsPerPause;
    this.steps = 0;
    return costMs;
  }

  isDueAfter(steps: number): boolean {
    this.steps += steps;
    if (!this.isDue) return false;
    this.steps = 0;
    return true;
  }

  /** The pause to yield, if one is due, after an item that may be worth many. A generator would cost more. */
  spend(steps = 0): number[] {
    this.steps += steps;
    return this.isDue ? [this.pause()] : [];
  }
}
