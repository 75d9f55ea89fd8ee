// Decides which thread works on what, and hands on the reports in input order.
//
// A task is a run of the items of one chunk, which one thread answers. The thread pauses every so often, and
// reports what it has. A free thread takes the next chunk or, if there is none, the later half of what a paused
// thread has not begun. So a short file of slow puzzles spreads out just as a long file of quick ones does, and no
// search is ever begun twice.
import type { AnyChunk, Report, Thread } from './report.js';
import type { ThreadPool } from './thread-pool.js';

/** The most output that may wait behind one slow puzzle. */
export const MAX_HELD_BYTES = 2 ** 25;
/** What a part of a report is taken to need, besides its text. */
export const BYTES_PER_PART = 2 ** 10;
const MAX_POOLED_BUFFERS = 4;

interface Task {
  path: string;
  unprinted: Report[];
  isDone: boolean;
}

/** The items from `next` up to `end`. */
interface Span {
  next: number;
  end: number;
}

export class Scheduler {
  /** The buffers of chunks that are done with, to read more input into. */
  readonly bufferPool: ArrayBuffer[] = [];

  /** In input order, until they are printed. */
  private readonly tasks: Task[] = [];
  private heldBytes = 0;
  private offered?: { path: string; take(): AnyChunk | undefined };
  private readonly waiting: (() => void)[] = [];

  /** `abort` is called as soon as a thread or the printing fails, and must end the process. */
  constructor(
    private readonly threads: ThreadPool,
    private readonly print: (path: string, report: Report) => void,
    private readonly abort: (error: unknown) => void,
  ) {}

  get isSharing(): boolean {
    return this.threads.usesWorkers;
  }

  /** `take` is called once a thread is free, so input that comes until then can still join the chunk. */
  offer(path: string, take: () => AnyChunk | undefined): void {
    this.offered = { path, take };
    this.advance();
  }

  /** Resolves once the offer is taken up, and waiting for input would hold no answer back. */
  taken(): Promise<void> {
    return this.until(() => !this.offered && (this.isSharing || this.tasks.length === 0));
  }

  drained(): Promise<void> {
    return this.until(() => !this.offered && this.tasks.length === 0);
  }

  private advance(): void {
    this.printReady();
    this.takeOffer();
    for (const wake of this.waiting.splice(0)) wake();
  }

  private printReady(): void {
    for (let [task] = this.tasks; task; [task] = this.tasks) {
      for (const report of task.unprinted.splice(0)) {
        this.heldBytes -= sizeOf(report);
        this.print(task.path, report);
      }
      if (!task.isDone) return;
      this.tasks.shift();
    }
  }

  private takeOffer(): void {
    const { offered } = this;
    const thread = offered && this.acquireThread();
    if (!thread) return;
    this.offered = undefined;
    const chunk = offered.take();
    if (chunk) this.start(this.tasks.length, offered.path, thread, chunk, { next: 0, end: Infinity });
    else this.threads.release(thread);
  }

  private acquireThread(): Thread | undefined {
    return this.heldBytes < MAX_HELD_BYTES ? this.threads.acquire() : undefined;
  }

  private start(position: number, path: string, thread: Thread, chunk: AnyChunk, span: Span): void {
    const task: Task = { path, unprinted: [], isDone: false };
    this.tasks.splice(position, 0, task);
    this.run(task, thread, chunk, span).catch(this.abort);
  }

  private async run(task: Task, thread: Thread, chunk: AnyChunk, span: Span): Promise<void> {
    let { bytes = chunk.bytes, ...report } = await this.threads.assign(thread, { chunk, ...span });
    while (report.next < report.end) {
      this.hold(task, report);
      this.advance();
      // The first task's reports are printed at once, so it never has to wait.
      await this.until(() => task === this.tasks[0] || this.heldBytes < MAX_HELD_BYTES);
      const end = this.split(task, thread, { ...chunk, bytes }, report);
      report = await this.threads.assign(thread, { next: report.next, end });
    }
    this.hold(task, report);
    task.isDone = true;
    this.threads.release(thread);
    if (this.bufferPool.length < MAX_POOLED_BUFFERS) this.bufferPool.push(bytes.buffer);
    this.advance();
  }

  private hold(task: Task, report: Report): void {
    task.unprinted.push(report);
    this.heldBytes += sizeOf(report);
  }

  /** Gives a free thread some of the items that a paused task has not begun. Returns the task's new end. */
  private split(task: Task, thread: Thread, chunk: AnyChunk, { next, end }: Span): number {
    const notBegun = end - next - 1;
    const helper = notBegun > 0 && this.acquireThread();
    if (!helper) return end;
    // The main thread has to read and to print, so it keeps only the puzzle that it has begun.
    const cut = end - (thread === this.threads.main ? notBegun : Math.ceil(notBegun / 2));
    const copy = { ...chunk, bytes: chunk.bytes.slice() };
    this.start(this.tasks.indexOf(task) + 1, task.path, helper, copy, { next: cut, end });
    return cut;
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!condition()) await new Promise<void>((wake) => this.waiting.push(wake));
  }
}

function sizeOf({ parts }: Report): number {
  return parts.reduce(
    (sum, part) => sum + BYTES_PER_PART + (part.type === 'text' ? part.bytes.length : 0),
    0,
  );
}
