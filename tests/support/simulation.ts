// The scheduler among fake threads, on a clock that moves only when a test says so.
//
// A chunk is a list of costs: the milliseconds that each of its puzzles takes. Puzzles are numbered in the
// order of the input, and a puzzle's answer is its number.
import { Scheduler } from '../../src/cli/solve/scheduler.js';
import { ThreadPool } from '../../src/cli/solve/thread-pool.js';

const settled = () => new Promise(setImmediate);

export class Simulation {
  now = 0;
  /** The answers so far, and when each was printed. */
  printed = [];
  printedAt = [];
  /** For each puzzle that has been begun, the threads that began it. The main thread is 0. */
  begunBy = [];
  workerCount = 0;
  mostAtOnce = 0;
  chunksTaken = 0;
  failure;

  #costs = [];
  #reportsDue = [];

  /** `breaks(thread)` says whether that thread fails in place of its next report. */
  constructor({
    threadCount,
    maxWorkers = Infinity,
    isKnownLong = false,
    answerBytes = 4,
    breaks = (_thread) => false,
  }) {
    Object.assign(this, { answerBytes, breaks });
    const host = {
      maxThreads: () => threadCount,
      startWorker: () => (this.workerCount < maxWorkers ? this.#thread(++this.workerCount) : undefined),
      now: () => this.now,
    };
    const print = (_path, { parts }) => {
      for (const { puzzle } of parts) this.printedAt[this.printed.push(puzzle) - 1] = this.now;
    };
    // As the end of the process would, this stops every thread.
    const abort = (error) => {
      this.failure = error;
      this.#reportsDue = [];
    };
    this.scheduler = new Scheduler(new ThreadPool(this.#thread(0), host, isKnownLong), print, abort);
  }

  /** Offers each chunk once the one before is taken, as the command does. */
  async feed(chunks) {
    for (const costs of chunks) {
      const puzzles = Int32Array.from(costs, (cost) => this.#costs.push(cost) - 1);
      this.scheduler.offer('-', () => {
        this.chunksTaken++;
        return { bytes: new Uint8Array(puzzles.buffer) };
      });
      await this.scheduler.taken();
    }
  }

  /** Delivers the reports in order of time, until there are none or the clock has come to `limit`. */
  async run(limit = Infinity) {
    for (await settled(); this.#reportsDue[0]?.at <= limit; await settled()) {
      const { at, deliver } = this.#reportsDue.shift();
      this.now = at;
      deliver();
    }
  }

  #thread(name) {
    let puzzles;
    let msLeft;
    return ({ chunk, next, end, ms }) => {
      // As with a real worker, the bytes leave the scheduler until the first report.
      const bytes = chunk && structuredClone(chunk.bytes, { transfer: [chunk.bytes.buffer] });
      if (chunk) puzzles = new Int32Array(bytes.slice().buffer);
      end = Math.min(end, puzzles.length);
      const parts = [];
      let spent = 0;
      while (next < end && spent < ms) {
        const puzzle = puzzles[next];
        if (msLeft === undefined) this.begunBy[puzzle] = [...(this.begunBy[puzzle] ?? []), name];
        msLeft ??= this.#costs[puzzle];
        const step = Math.min(msLeft, ms - spent);
        spent += step;
        msLeft -= step;
        if (msLeft > 0) break;
        parts.push({ type: 'text', bytes: { length: this.answerBytes }, puzzle });
        [next, msLeft] = [next + 1, undefined];
      }
      return this.#after(spent, name, { parts, next, end, bytes });
    };
  }

  #after(ms, thread, report) {
    return new Promise((resolve, reject) => {
      const deliver = () => (this.breaks(thread) ? reject(new Error(`${thread} broke`)) : resolve(report));
      this.mostAtOnce = Math.max(this.mostAtOnce, this.#reportsDue.push({ at: this.now + ms, deliver }));
      this.#reportsDue.sort((one, other) => one.at - other.at);
    });
  }
}
