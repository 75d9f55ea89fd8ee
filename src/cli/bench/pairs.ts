// Compares two speeds on a machine whose own speed drifts. Every timing in the project goes through here.

/** Does some work, and returns the milliseconds that one unit of it took. */
export type Timer = () => number;

/** The times of the two sides, taken one right after the other. */
export type Pair = [number, number];

/** A median, with its 95% confidence interval. */
export interface Estimate {
  median: number;
  low: number;
  high: number;
}

/** With fewer samples, even the interval from the least to the greatest has under 95% confidence. */
export const MIN_PAIRS = 6;

/** The sides take turns to go first, so that neither gains from a drift or from a warm cache. */
export function timePairs(one: Timer, other: Timer, count: number): Pair[] {
  return Array.from({ length: count }, (_, index): Pair => {
    if (index % 2 === 0) return [one(), other()];
    const otherMs = other();
    return [one(), otherMs];
  });
}

/** Repeats the work for a set time, so that a fast side and a slow side meet the same noise. */
export function repeatFor(durationMs: number, work: () => unknown): number {
  const startedAt = performance.now();
  for (let calls = 1; ; calls++) {
    work();
    const elapsedMs = performance.now() - startedAt;
    if (elapsedMs >= durationMs) return elapsedMs / calls;
  }
}

/** How many times as fast the first side is as the second. */
export function speedRatio(pairs: Pair[]): Estimate {
  return estimate(pairs.map(([oneMs, otherMs]) => otherMs / oneMs));
}

/** The interval is that of the sign test, which assumes nothing about the shape of the noise. */
export function estimate(samples: number[]): Estimate {
  const sorted = [...samples].sort((one, other) => one - other);
  const count = sorted.length;
  // The number of samples below the true median is binomial. Each tail of it may hold 2.5%.
  let [trimmed, logChance, tail] = [-1, -count * Math.LN2, 0];
  for (let below = 0; tail + Math.exp(logChance) <= 0.025; below++) {
    tail += Math.exp(logChance);
    logChance += Math.log((count - below) / (below + 1));
    trimmed = below;
  }
  if (trimmed < 0) throw new RangeError(`an interval needs ${MIN_PAIRS} samples, and there are ${count}`);
  const median = (sorted[(count - 1) >> 1] + sorted[count >> 1]) / 2;
  return { median, low: sorted[trimmed], high: sorted[count - 1 - trimmed] };
}

/** As in `1.35 (1.31 to 1.40)`. */
export function formatEstimate({ median, low, high }: Estimate): string {
  return `${formatFigure(median)} (${formatFigure(low)} to ${formatFigure(high)})`;
}

export function formatFigure(value: number): string {
  return value.toLocaleString('en-US', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}
