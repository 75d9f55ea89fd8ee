// Ends a search that has no proof in reach, once it has long stopped gaining.
//
// Work is counted and never timed, and patience decides only when to stop. So whatever is proven is the same under
// every time limit.
import { type Method, takeTurns } from './tour/planner.js';

// A search may be idle for a share of its time limit, plus a multiple of the work that led to its last gain.
const SHARE_OF_LIMIT = 0.1;
const MULTIPLE_OF_WORK = 3;
/** A longer limit counts as an hour, so that a search with no limit ends too. */
const MAX_LIMIT_MS = 3_600_000;

interface Best {
  length: number;
  lowerBound: number;
  isProven: boolean;
}

/** Like `takeTurns`. A gain is a shorter solution or a higher bound. */
export function* takeTurnsWhileGaining(best: Best, methods: Method[], timeLimitMs: number): Method {
  let spentMs = 0;
  function* counted(method: Method): Method {
    for (const cost of method) {
      spentMs += cost ?? 0;
      yield cost;
    }
  }

  const idleMs = SHARE_OF_LIMIT * Math.min(timeLimitMs, MAX_LIMIT_MS);
  let lastGain = { gap: Infinity, spentMs };
  for (const pause of takeTurns(best, methods.map(counted))) {
    const gap = best.length - best.lowerBound;
    if (gap < lastGain.gap) lastGain = { gap, spentMs };
    if (spentMs - lastGain.spentMs > idleMs + MULTIPLE_OF_WORK * lastGain.spentMs) return;
    yield pause;
  }
}
