// How long work is paused and timed.
import type { Range } from '../puzzle/answers.js';

/**
 * Work that can be paused. It yields every few milliseconds, with its range once it has one, and returns
 * what it has found. It owns its state, so any other work may be done while it waits.
 */
export type Search<Found> = Generator<Range | undefined, Found, undefined>;

/** However short the time limit is, a search gets this much counted work to find its first solution. */
export const SET_UP_ALLOWANCE_MS = 1000;
/** The coarsest clocks tick every 100 ms. One that has not moved in this much counted work is standing still. */
const STOPPED_CLOCK_MS = 1000;

/** The work that all searches have counted so far (see pace.ts). */
export let countedMs = 0;

/**
 * Runs `steps`, and returns whether they came to their end. It stops at a pause once the time is spent, if there is
 * a `range` by then or the allowance is spent too. Time spent paused does not count.
 */
export function* withinTime(
  steps: Iterator<unknown>,
  range: () => Range | undefined,
  timeLimitMs: number,
): Search<boolean> {
  for (let clockMs = 0, workMs = 0, workSinceTickMs = 0; ; ) {
    const resumedAt = performance.now();
    const { done, value } = steps.next();
    if (done) return true;
    const current = range();
    const elapsedMs = performance.now() - resumedAt;
    const costMs = typeof value === 'number' ? value : 1;
    countedMs += costMs;
    workMs += costMs;
    clockMs += elapsedMs;
    workSinceTickMs = elapsedMs > 0 ? 0 : workSinceTickMs + costMs;
    const spentMs = clockMs + (workSinceTickMs < STOPPED_CLOCK_MS ? 0 : workSinceTickMs);
    if (spentMs >= timeLimitMs && (current || workMs >= SET_UP_ALLOWANCE_MS)) return false;
    yield current;
  }
}
