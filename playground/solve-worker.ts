// Solves one sketch: first briefly, so that the page has something to show, and then to the end.
import { clean, defaultEngine, gather } from 'gridsolve';
import type { Sketch } from './sketch.js';
import type { Answer } from './solver.js';

const TIME_LIMITS_MS = [150, 30_000];

addEventListener('message', ({ data: { kind, rows, roundTrip } }: MessageEvent<Sketch>) => {
  for (const timeLimitMs of TIME_LIMITS_MS) {
    const startedAt = performance.now();
    const result = kind === 'clean' ? clean(rows, { roundTrip, timeLimitMs }) : gather(rows, { timeLimitMs });
    const isFinal = result.status !== 'feasible' || timeLimitMs === TIME_LIMITS_MS.at(-1);
    postMessage({
      result,
      isFinal,
      engine: defaultEngine(),
      ms: performance.now() - startedAt,
    } satisfies Answer);
    if (isFinal) return;
  }
});
