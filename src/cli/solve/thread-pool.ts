// The threads that solve. The main thread works alone until that has lasted long enough to repay starting workers.
// From then on every new task goes to a worker.
import type { Assignment, Report, Thread } from './report.js';

/** A worker takes about this long to start and warm up. */
export const SHARE_AFTER_MS = 100;
const WORKER_SLICE_MS = 100;
/** The main thread also has to read, print and assign work, so it pauses more often. */
const MAIN_SLICE_MS = 10;

export interface Host {
  /** The most threads that may solve at once. Most runs end before they need to ask. */
  maxThreads(): number;
  /** Gives nothing if the system refuses another thread. */
  startWorker(): Thread | undefined;
  now(): number;
}

export class ThreadPool {
  private readonly idleWorkers: Thread[] = [];
  private busyCount = 0;
  private maxThreads?: number;
  private mainMs: number;

  /** Work that `isKnownLong` goes to workers from the start. */
  constructor(
    readonly main: Thread,
    private readonly host: Host,
    isKnownLong: boolean,
  ) {
    this.mainMs = isKnownLong ? SHARE_AFTER_MS : 0;
  }

  get usesWorkers(): boolean {
    return this.size > 1;
  }

  /** How many threads may be busy now. */
  private get size(): number {
    if (this.mainMs < SHARE_AFTER_MS) return 1;
    this.maxThreads ??= this.host.maxThreads();
    return this.maxThreads;
  }

  acquire(): Thread | undefined {
    if (this.busyCount >= this.size) return undefined;
    const thread = this.usesWorkers ? (this.idleWorkers.pop() ?? this.host.startWorker()) : this.main;
    if (!thread) {
      this.maxThreads = Math.max(this.busyCount, 1);
      return this.acquire();
    }
    this.busyCount++;
    return thread;
  }

  release(thread: Thread): void {
    this.busyCount--;
    if (thread !== this.main) this.idleWorkers.push(thread);
  }

  /** Has a thread work until its next pause. */
  async assign(thread: Thread, work: Omit<Assignment, 'ms'>): Promise<Report> {
    if (thread !== this.main) return thread({ ...work, ms: WORKER_SLICE_MS });
    const startedAt = this.host.now();
    const report = await thread({ ...work, ms: MAIN_SLICE_MS });
    this.mainMs += this.host.now() - startedAt;
    return report;
  }
}
