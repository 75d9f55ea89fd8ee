// Ends a search that has no proof in reach, once it has long stopped gaining.
//
// Work is counted and never timed, and patience decides only when to stop. So whatever is proven is the same under
// every time limit.
import type { Best } from './best.js';
import type { Work } from './pace.js';
import { takeTurns, withShare } from './tour/planner.js';

// A search may be idle for a share of its time limit, plus a multiple of the work that led to its last gain.
const SHARE_OF_LIMIT = 0.1;
const MULTIPLE_OF_WORK = 3;
/** A longer limit counts as an hour, so that a search with no limit ends too. */
const MAX_LIMIT_MS = 3_600_000;

/**
 * Like `takeTurns`. A gain is a shorter solution or a higher bound. The first method gets `firstShare` times as much
 * time as each of the others.
 */
export function* takeTurnsWhileGaining(
  best: Best<{ length: number }>,
  methods: Work[],
  timeLimitMs: number,
  firstShare = 1,
): Work {
  let spentMs = 0;
  function* counted(method: Work): Work {
    for (const cost of method) {
      spentMs += cost ?? 1;
      yield cost ?? 1;
    }
  }

  const [first, ...others] = methods.map(counted);
  const idleMs = SHARE_OF_LIMIT * Math.min(timeLimitMs, MAX_LIMIT_MS);
  let lastGain = { gap: Infinity, spentMs };
  for (const pause of takeTurns(best, [withShare(first, firstShare), ...others])) {
    const gap = best.length - best.lowerBound;
    if (gap < lastGain.gap) lastGain = { gap, spentMs };
    if (spentMs - lastGain.spentMs > idleMs + MULTIPLE_OF_WORK * lastGain.spentMs) return;
    yield pause;
  }
}
