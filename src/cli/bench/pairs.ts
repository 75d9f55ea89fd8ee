// Compares two speeds on a machine whose own speed drifts. Every timing in the project goes through here.

/** A median, with its 95% confidence interval. */
export interface Estimate {
  median: number;
  low: number;
  high: number;
}

/** With fewer samples, even the interval from the least to the greatest has under 95% confidence. */
export const MIN_PAIRS = 6;

/** V8 takes about this long to optimise either engine. Stopping sooner can misjudge one by a factor of two. */
export const WARM_UP_MS = 600;

/**
 * Runs the sides in turn, `count` times over, and returns the samples of each. The order is reversed every
 * time, so that no side gains from a drift or from a warm cache.
 */
export function alternate<Sample>(sides: (() => Sample)[], count: number): Sample[][] {
  const samples = sides.map((): Sample[] => []);
  const order = [...sides.keys()];
  for (let turn = 0; turn < count; turn++) {
    for (const side of order) samples[side].push(sides[side]());
    order.reverse();
  }
  return samples;
}

/** The mean milliseconds of a call. The duration is fixed so that a fast and a slow side meet the same noise. */
export function repeatFor(durationMs: number, work: () => unknown): number {
  const startedAt = performance.now();
  for (let calls = 1; ; calls++) {
    work();
    const elapsedMs = performance.now() - startedAt;
    if (elapsedMs >= durationMs) return elapsedMs / calls;
  }
}

/** How many times as fast the first side is as the second, in each pair. */
export function speedRatios(oneMs: number[], otherMs: number[]): number[] {
  return oneMs.map((ms, pair) => otherMs[pair] / ms);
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
