// One thread's work on a piece: it reads the bytes, solves the puzzles, and writes their answers as bytes.
import { settingsFor } from '../../api/options.js';
import { Builder } from '../../input/builder.js';
import { atLine, failureOf, type Item, isBatch } from '../../input/items.js';
import { Answers } from '../../puzzle/answers.js';
import type { Batch } from '../../puzzle/batch.js';
import { CrossCheckError, OutOfMemory, TimeLimitError } from '../../puzzle/errors.js';
import { solveBatch } from '../../solve/dispatch.js';
import type { Settings } from '../../solve/settings.js';
import { solverOf } from '../../solve/solvers.js';
import { now } from '../clock.js';
import { EXIT } from '../exit.js';
import { type Job, readingOf } from './job.js';
import { readAnyChunk } from './pieces.js';
import type { Assignment, Report } from './report.js';
import { Writer } from './writer.js';

const MAX_REPORT_BYTES = 2 ** 22;
/** Drawing is slow beside solving, so fewer puzzles are taken between pauses. */
const DRAWINGS_PER_STEP = 16;

export class TaskRunner {
  private readonly builder: Builder;
  private readonly settings: Settings;
  private readonly writer: Writer;
  private report: Report = { parts: [], next: 0, end: 0 };
  private steps?: Generator<void>;

  constructor(private readonly job: Job) {
    this.builder = new Builder(readingOf(job));
    this.settings = settingsFor(
      solverOf(job.kind),
      job.options,
      job.format !== 'plain' && job.format !== 'verdict',
    );
    this.writer = new Writer(job);
  }

  work({ task, end, ms }: Assignment): Report {
    const deadline = now() + ms;
    this.report = {
      parts: [],
      next: task?.first ?? this.report.next,
      end,
      bytes: task?.piece.bytes,
    };
    if (task) this.steps = this.answerChunk(task);
    while (!this.steps?.next().done && now() < deadline && this.writer.length < MAX_REPORT_BYTES);
    this.report.parts = this.writer.take();
    return this.report;
  }

  private *answerChunk({ piece, first }: Required<Assignment>['task']): Generator<void> {
    const { items, lineCount } = readAnyChunk(piece, this.builder);
    const itemCount = items.reduce((sum, item) => sum + sizeOf(item), 0);
    this.report.end = Math.min(this.report.end, itemCount);
    if (first === 0) this.report.begins = { puzzleCount: itemCount, byteCount: piece.bytes.length };

    let itemsBefore = 0;
    for (const item of items) {
      while (this.report.next < Math.min(this.report.end, itemsBefore + sizeOf(item))) {
        if (isBatch(item)) yield* this.answerBatch(item, itemsBefore);
        else {
          this.writer.add(item);
          this.report.next++;
        }
      }
      itemsBefore += sizeOf(item);
    }
    if (this.report.next === itemCount) this.report.completes = { lineCount, ending: piece.ending };
  }

  /** It stops early at a puzzle that the solver gives up on. */
  private *answerBatch(batch: Batch, itemsBefore: number): Generator<void> {
    const { format, details } = this.job;
    const isDrawn = format === 'picture' || format === 'svg' || (batch.map && details.length > 0);
    const stride = isDrawn ? DRAWINGS_PER_STEP : Infinity;
    const index = (): number => this.report.next - itemsBefore;
    // Each assignment may give the later items to another thread, so the end is asked for afresh.
    const end = (): number => Math.min(batch.records.length, this.report.end - itemsBefore, index() + stride);
    try {
      for (const step of solveBatch(batch, this.settings, index(), end)) {
        if (step instanceof Answers) {
          this.writer.write(step);
          this.report.next += step.count;
        }
        if (index() === end()) continue;
        this.report.inHand = {
          line: batch.lines[index()],
          range: step instanceof Answers ? undefined : step,
        };
        yield;
        this.report.inHand = undefined;
      }
    } catch (error) {
      this.reportError(error, batch.lines[index()], batch.ids[index()]);
    }
  }

  /** An error that concerns only the puzzle in hand takes the place of its answer. Any other ends the work. */
  private reportError(error: unknown, line: number, id?: string): void {
    const { message } = error as Error;
    if (error instanceof CrossCheckError || error instanceof OutOfMemory) {
      const status = error instanceof OutOfMemory ? EXIT.failure : EXIT.disagreement;
      this.writer.add({ type: 'fault', message, line, status });
      this.report.end = this.report.next;
      return;
    }
    if (error instanceof TimeLimitError) this.writer.add({ type: 'unanswered', reason: message, line, id });
    else this.writer.add(failureOf(atLine(error, line), id));
    this.report.next++;
  }
}

function sizeOf(item: Item): number {
  return isBatch(item) ? item.records.length : 1;
}
