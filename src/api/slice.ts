// A stretch of time for which the asynchronous calls may keep the thread.
import { countedMs } from '../solve/search.js';

/** About what a quick puzzle takes, since that counts no work of its own. */
const MS_PER_LOOK = 0.002;

export class Slice {
  /** Whether the clock had moved at the last look. */
  hasClockMoved = false;
  private readonly start = performance.now();
  private countedEnd: number;

  constructor(private readonly lengthMs: number) {
    this.countedEnd = countedMs + lengthMs;
  }

  /** Until the clock moves, counted work stands in for it. Fake timers may also set the clock back. */
  isOver(): boolean {
    const elapsedMs = Math.abs(performance.now() - this.start);
    this.hasClockMoved = elapsedMs > 0;
    this.countedEnd -= MS_PER_LOOK;
    return this.hasClockMoved ? elapsedMs >= this.lengthMs : countedMs >= this.countedEnd;
  }
}
