import type { Engine } from '../engine/engine.js';
import type { Range } from './outcome.js';

export interface Settings {
  engine: Engine;
  /** The other engine, where results are to be cross-checked. */
  twin?: Engine;
  stateBfs?: boolean;
  timeLimitMs: number;
  /** Called between the kernels of a long puzzle, with the search's range once it has one. */
  checkpoint?(range?: Range): void;
}

/** Starts the clock. The function that it returns reports a search's range, and says if time is left. */
export function startClock({ timeLimitMs, checkpoint }: Settings): (range: Range) => boolean {
  const deadline = performance.now() + timeLimitMs;
  return (range) => {
    checkpoint?.(range);
    return performance.now() < deadline;
  };
}
