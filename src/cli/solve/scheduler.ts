// Decides where each batch is solved, and prints the results in input order.
//
// Work starts on the main thread, and moves to workers once it has lasted long enough to repay them.
// There it waits in a row of slots. A slot whose task ran out of time is followed by a new one with the
// rest, and tasks are cut to the size that has lately taken half of that time. So a short file of slow
// puzzles spreads out just as a long file of quick ones does.
import { availableParallelism } from 'node:os';
import { type Batch, joinBatches, ownCopy, sliceBatch } from '../../puzzle/batch.js';
import type { Range } from '../../solve/outcome.js';
import type { Job } from './job.js';
import type { Pool } from './pool.js';
import type { Printer } from './printer.js';
import { type Report, runTask, TASK_MS } from './task.js';

/** Main-thread work after which workers are started. A worker takes about this long to start and warm up. */
const POOL_AFTER_MS = 100;
const QUICK_PUZZLES_PER_TASK = 1000;
const MAX_TASK_WORDS = 2 ** 19;
const FILL_MS = 15;
const TICK_MS = 100;
// Bounds on what may pile up behind one slow puzzle.
const MAX_SLOTS = 4096;
const MAX_HELD_CHARACTERS = 2 ** 25;

interface Slot {
  path: string;
  /** Set while it waits for a worker. */
  batches?: Batch[];
  /** Set for a moment after it is queued, in which more batches may join it. */
  isFilling?: boolean;
  /** Set while it runs. */
  liveRange?: Int32Array;
  /** Set once it is done. */
  print?: () => void;
}

export class Scheduler {
  private readonly threads: number;
  private readonly slots: Slot[] = [];
  private pool?: Pool;
  private busyMs = 0;
  private puzzlesPerTask = Infinity;
  private running = 0;
  private heldCharacters = 0;
  private hasFailed = false;
  private wake = (): void => {};

  /** Rejects as soon as a worker or the output fails, even while the caller is waiting for input. */
  readonly failed: Promise<never>;
  private reject = (_error: unknown): void => {};

  constructor(
    private readonly job: Job,
    private readonly printer: Printer,
    private readonly showProgress: (range?: Range) => void,
  ) {
    this.threads = job.threads ?? availableParallelism();
    this.failed = new Promise((_, reject) => {
      this.reject = reject;
    });
  }

  get hasWorkers(): boolean {
    return this.pool !== undefined;
  }

  /** For work that is known to be long: starts the workers with the first batch. */
  expectLongRun(): void {
    this.busyMs = POOL_AFTER_MS;
  }

  /** Resolves when there is room for more. `hasSequel` says that more puzzles are known to follow. */
  async solve(path: string, whole: Batch, hasSequel: boolean): Promise<void> {
    let batch: Batch | undefined = whole;
    while (batch && !this.pool) {
      const canShare: boolean = this.threads > 1 && (hasSequel || batch.offsets.length > 1);
      const isWorthWorkers =
        this.threads > 1 && this.busyMs >= POOL_AFTER_MS && (canShare || batch === whole);
      if (isWorthWorkers) await this.startPool();
      else batch = this.solveHere(path, batch, canShare);
    }
    if (!batch) return;
    this.enqueue(path, batch);
    this.advance();
    await new Promise(setImmediate); // lets the workers' reports in
    await this.until(() => this.hasRoom() && this.countWaiting() <= this.threads);
  }

  /** Runs `print` once all that came before it is printed. */
  async inTurn(path: string, print: () => void): Promise<void> {
    this.slots.push({ path, print });
    this.advance();
    await this.until(() => this.hasRoom());
  }

  async drain(): Promise<void> {
    await this.until(() => this.slots.length === 0);
  }

  private solveHere(path: string, batch: Batch, mayGiveUp: boolean): Batch | undefined {
    const report = runTask(batch, this.job, { mayGiveUp, onCheckpoint: this.showProgress });
    this.busyMs += report.elapsedMs;
    this.adaptTo(report);
    this.printReport(path, report);
    this.showProgress();
    return report.rest;
  }

  private async startPool(): Promise<void> {
    const { Pool } = await import('./pool.js');
    this.pool = await Pool.start(this.job, this.threads, (error) => this.fail(error));
    setInterval(() => {
      if (this.slots.length === 0) return;
      const [moves, lowerBound] = this.slots[0].liveRange ?? [];
      this.showProgress(moves ? { moves, lowerBound } : undefined);
    }, TICK_MS).unref();
  }

  /** Batches that come while the workers are busy make one task together, to save on messages. */
  private enqueue(path: string, batch: Batch): void {
    const last = this.slots.at(-1);
    const batches = [...(last?.batches ?? []), batch];
    const puzzles = batches.reduce((sum, { offsets }) => sum + offsets.length, 0);
    const words = batches.reduce((sum, { words }) => sum + words.length, 0);
    const fits = puzzles <= this.puzzlesPerTask && words <= MAX_TASK_WORDS;
    if (last?.batches && last.path === path && fits) {
      last.batches.push(ownCopy(batch));
      return;
    }
    if (last) last.isFilling = false;
    const slot: Slot = { path };
    this.slots.push(slot);
    if (this.mainHelps && this.countWaiting() >= this.threads - 1) {
      this.complete(slot, runTask(batch, this.job, { mayGiveUp: true, onCheckpoint: () => {} }));
      return;
    }
    slot.batches = [ownCopy(batch)];
    slot.isFilling = this.running > 0;
    setTimeout(() => {
      slot.isFilling = false;
      this.guard(async () => this.advance());
    }, FILL_MS);
  }

  /** With quick puzzles, the main thread takes the place of one worker: what it solves need not be moved. */
  private get mainHelps(): boolean {
    return this.puzzlesPerTask >= QUICK_PUZZLES_PER_TASK;
  }

  private countWaiting(): number {
    return this.slots.filter((slot) => slot.batches).length;
  }

  private adaptTo({ count, elapsedMs }: Report): void {
    this.puzzlesPerTask = Math.max(Math.floor((count * TASK_MS) / 2 / elapsedMs), 1);
  }

  /** Prints what is ready, and gives idle workers the earliest slots that wait. */
  private advance(): void {
    const { slots } = this;
    while (!this.hasFailed && slots[0]?.print) slots.shift()?.print?.();
    const workers = this.mainHelps ? this.threads - 1 : this.threads;
    for (let place = 0; place < slots.length && this.running < workers; place++) {
      const { batches, isFilling } = slots[place];
      if (!batches || isFilling || (place > 0 && !this.hasRoom())) continue;
      this.guard(() => this.dispatch(slots[place], joinBatches(batches)));
    }
    this.wake();
  }

  private async dispatch(slot: Slot, whole: Batch): Promise<void> {
    const size = whole.offsets.length;
    const isCut = size > this.puzzlesPerTask;
    const batch = isCut ? sliceBatch(whole, 0, this.puzzlesPerTask) : whole;
    if (isCut) this.insertAfter(slot, sliceBatch(whole, this.puzzlesPerTask, size));
    slot.batches = undefined;
    slot.liveRange = new Int32Array(new SharedArrayBuffer(8));

    this.running++;
    const report = await (this.pool as Pool).run({ batch, liveRange: slot.liveRange });
    this.running--;
    this.complete(slot, report);
    this.advance();
  }

  private complete(slot: Slot, report: Report): void {
    this.adaptTo(report);
    if (report.rest) this.insertAfter(slot, report.rest);
    this.heldCharacters += report.text.length;
    slot.print = () => {
      this.heldCharacters -= report.text.length;
      this.printReport(slot.path, report);
    };
  }

  private insertAfter(slot: Slot, batch: Batch): void {
    this.slots.splice(this.slots.indexOf(slot) + 1, 0, { path: slot.path, batches: [batch] });
  }

  private printReport(path: string, report: Report): void {
    this.printer.printReport(path, report);
    if (report.disagreement) throw new Halted();
  }

  private hasRoom(): boolean {
    return this.slots.length < MAX_SLOTS && this.heldCharacters < MAX_HELD_CHARACTERS;
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!condition()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  private guard(work: () => Promise<void>): void {
    work().catch((error) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    this.reject(error);
  }
}

/** The run cannot go on, and the printer has said why. */
export class Halted extends Error {}
