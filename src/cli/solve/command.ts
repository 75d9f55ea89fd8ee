// gridsolve clean, and gridsolve gather: reads each file, and hands its puzzles to the scheduler.
import { fstatSync } from 'node:fs';
import { type Item, isFailure } from '../../input/builder.js';
import { Reader } from '../../input/reader.js';
import type { Rules } from '../../input/rules.js';
import { sliceBatch } from '../../puzzle/batch.js';
import { KINDS } from '../../puzzle/limits.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { rulesFor, settingsFor } from '../../solve/options.js';
import type { Range } from '../../solve/outcome.js';
import { EXIT } from '../exit.js';
import { placeIn, readChunks, STANDARD_INPUT, sizeOf, UnreadableFile } from '../files.js';
import { Progress } from '../progress.js';
import { type Job, readJob } from './job.js';
import { Printer } from './printer.js';
import { Halted, Scheduler } from './scheduler.js';

const MAX_SVG_PUZZLES = 100;
const LONG_RUN_BYTES = 2 ** 26;

export async function solve(kind: PuzzleKind, args: string[]): Promise<number> {
  const job = await readJob(kind, args);
  settingsFor(job.options); // an engine that cannot run is refused before any input is read
  return new Run(job).toEnd();
}

class Run {
  private readonly rules: Rules;
  private readonly progress: Progress;
  private readonly printer: Printer;
  private readonly scheduler: Scheduler;
  /** NaN where a file has no size. */
  private readonly totalBytes: number;
  private bytesRead = 0;
  private puzzlesRead = 0;
  private hasReadAll = false;

  constructor(private readonly job: Job) {
    this.rules = rulesFor(job.kind, job.options);
    this.progress = new Progress(`${KINDS[job.kind].noun}s`);
    this.printer = new Printer(job, this.progress);
    this.scheduler = new Scheduler(job, this.printer, (range) => this.showProgress(range));
    this.totalBytes = job.paths.reduce((sum, path) => sum + (sizeOf(path) ?? Number.NaN), 0);
    if (this.totalBytes >= LONG_RUN_BYTES) this.scheduler.expectLongRun();
  }

  async toEnd(): Promise<number> {
    try {
      await Promise.race([this.solveFiles(), this.scheduler.failed]);
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
    } finally {
      this.printer.finish();
    }
    return this.printer.status;
  }

  private async solveFiles(): Promise<void> {
    for (const path of this.job.paths) {
      try {
        await this.solveFile(path);
      } catch (error) {
        if (!(error instanceof UnreadableFile)) throw error;
        await this.refuse(path, () => this.printer.complain(`gridsolve: ${error.message}`, EXIT.badInput));
      }
    }
    this.hasReadAll = true;
    await this.scheduler.drain();
  }

  private async solveFile(path: string): Promise<void> {
    const { keepGoing, map } = this.job;
    const reader = new Reader(this.rules, { keepGoing, map });
    const isTyped = path === STANDARD_INPUT && fstatSync(0).isCharacterDevice();
    // Opening a named pipe blocks until it has a writer, which must not hold back earlier answers.
    if (sizeOf(path) === undefined) await this.scheduler.drain();
    for await (const chunk of readChunks(path, () => this.scheduler.hasWorkers)) {
      if (isTyped) this.progress.restart();
      this.bytesRead += chunk.length;
      await this.submit(path, reader.push(chunk), reader.isInPuzzle);
      if (isTyped) this.progress.clear();
    }
    await this.submit(path, reader.end(), false);
  }

  private async submit(path: string, items: Item[], hasPartOfNext: boolean): Promise<void> {
    for (const [index, item] of items.entries()) {
      const size = isFailure(item) ? 1 : item.offsets.length;
      const allowed = this.job.format === 'svg' ? MAX_SVG_PUZZLES - this.puzzlesRead : Infinity;
      this.puzzlesRead += size;
      if (size > allowed) await this.haltAtSvgLimit(path, item, allowed);
      else if (isFailure(item)) await this.refuse(path, () => this.printer.printFailure(path, item));
      else {
        const hasSequel = hasPartOfNext || index + 1 < items.length || this.bytesRead < this.totalBytes;
        await this.scheduler.solve(path, item, hasSequel);
      }
    }
  }

  private async refuse(path: string, explain: () => void, isFinal = !this.job.keepGoing): Promise<void> {
    await this.scheduler.inTurn(path, explain);
    if (!isFinal) return;
    await this.scheduler.drain();
    throw new Halted();
  }

  private async haltAtSvgLimit(path: string, item: Item, allowed: number): Promise<void> {
    const place = placeIn(path, isFailure(item) ? item.line : item.lines[allowed]);
    if (!isFailure(item) && allowed > 0)
      await this.scheduler.solve(path, sliceBatch(item, 0, allowed), false);
    const message = `${place}: one SVG holds at most ${MAX_SVG_PUZZLES} puzzles; those before this one are drawn`;
    await this.refuse(path, () => this.printer.complain(message, EXIT.badInput), true);
  }

  private showProgress(range?: Range): void {
    this.progress.update(() => ({
      done: this.printer.count,
      // Until the end, the puzzles still to come are taken to be as long as those read so far.
      total: this.hasReadAll
        ? this.puzzlesRead
        : (this.puzzlesRead * this.totalBytes) / this.bytesRead || undefined,
      note: range && `best ${range.moves}, bound ${range.lowerBound}`,
    }));
  }
}
