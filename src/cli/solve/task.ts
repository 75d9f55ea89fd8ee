// One thread's work on a chunk: it reads the bytes, solves the puzzles, and writes their answers as bytes.
import { settingsFor } from '../../api/options.js';
import { Builder } from '../../input/builder.js';
import { atLine, failureOf, type Item, isBatch } from '../../input/items.js';
import { GridBuilder } from '../../input/rows/grid-builder.js';
import { readChunk } from '../../input/text/reader.js';
import { Answers } from '../../puzzle/answers.js';
import type { Batch } from '../../puzzle/batch.js';
import { CrossCheckError, OutOfMemory, TimeLimitError } from '../../puzzle/errors.js';
import { holdsCosts } from '../../puzzle/record.js';
import { hasCosts } from '../../puzzle/rules.js';
import { solveBatch } from '../../solve/dispatch.js';
import type { Settings } from '../../solve/settings.js';
import { solverOf } from '../../solve/solvers.js';
import { now } from '../clock.js';
import { statusOf } from '../exit.js';
import { readOrders } from '../orders/chunk.js';
import { type Job, readingOf } from './job.js';
import type { AnyChunk, Assignment, Part, Report } from './report.js';
import { Writer } from './writer.js';

const MAX_REPORT_BYTES = 2 ** 22;
/** Drawing is slow beside solving, so fewer puzzles are taken between pauses. */
const DRAWINGS_PER_STEP = 16;

export class TaskRunner {
  private readonly grid: GridBuilder;
  private readonly settings: Settings;
  private readonly writer: Writer;
  private readonly puzzlesPerStep: number;
  /** The work on the current chunk. It yields wherever it may pause. */
  private steps?: Generator<Report['pausedAt'], undefined>;
  private next = 0;
  /** Each assignment may lower it, when the later items have gone to another thread. */
  private end = 0;

  constructor(private readonly job: Job) {
    const { kind, format, map, details } = job;
    this.grid = new GridBuilder(new Builder(readingOf(job)));
    this.settings = settingsFor(solverOf(kind), job, format !== 'plain' && format !== 'verdict');
    this.writer = new Writer(job);
    const draws = format === 'picture' || format === 'svg' || (map && details.length > 0);
    this.puzzlesPerStep = draws ? DRAWINGS_PER_STEP : Infinity;
  }

  work({ chunk, next, end, ms }: Assignment): Report {
    const deadline = now() + ms;
    this.next = next;
    this.end = end;
    if (chunk) this.steps = this.answerChunk(chunk);
    let pausedAt: Report['pausedAt'];
    do pausedAt = this.steps?.next().value;
    while (pausedAt && now() < deadline && this.writer.length < MAX_REPORT_BYTES);
    return { ...this.writer.take(), next: this.next, end: this.end, pausedAt, bytes: chunk?.bytes };
  }

  private *answerChunk(chunk: AnyChunk): Generator<Report['pausedAt'], undefined> {
    const { grid, writer } = this;
    const { items, lineCount } = 'orders' in chunk ? readOrders(chunk, grid.builder) : readChunk(chunk, grid);
    const itemCount = items.reduce((sum, item) => sum + sizeOf(item), 0);
    this.end = Math.min(this.end, itemCount);
    if (this.next === 0) writer.add({ type: 'chunk-start', itemCount, byteCount: chunk.bytes.length });

    let offset = 0;
    for (const item of items) {
      while (this.next < Math.min(this.end, offset + sizeOf(item))) {
        if (isBatch(item)) yield* this.answerBatch(item, offset);
        else this.answerWith(item);
      }
      offset += sizeOf(item);
    }
    if (this.next === itemCount) writer.add({ type: 'chunk-end', lineCount, ending: chunk.ending });
  }

  /** The batch begins at item `offset`. This returns early after a puzzle that the solver gives up on. */
  private *answerBatch(batch: Batch, offset: number): Generator<Report['pausedAt'], undefined> {
    const index = (): number => this.next - offset;
    const end = (): number =>
      Math.min(batch.records.length, this.end - offset, index() + this.puzzlesPerStep);
    // A summary adds up moves, and in a room with costs only the route tells those.
    const needsRoutes =
      this.job.summary &&
      (batch.rules.some(hasCosts) || batch.records.some((record) => holdsCosts(batch.words, record)));
    const settings = needsRoutes ? { ...this.settings, withSolutions: true } : this.settings;
    try {
      for (const step of solveBatch(batch, settings, index(), end)) {
        if (step instanceof Answers) {
          this.writer.write(step);
          this.next += step.count;
        }
        if (index() < end())
          yield { line: batch.lines[index()], range: step instanceof Answers ? undefined : step };
      }
    } catch (error) {
      this.reportError(error, batch.lines[index()], batch.ids[index()]);
    }
  }

  /** An error that concerns only one puzzle takes the place of its answer. Any other ends the work. */
  private reportError(error: unknown, line: number, id?: string): void {
    const { message } = error as Error;
    if (error instanceof CrossCheckError || error instanceof OutOfMemory) {
      this.writer.add({ type: 'message', message, line, status: statusOf(error), halts: true });
      this.end = this.next;
    } else if (error instanceof TimeLimitError)
      this.answerWith({ type: 'failure', reason: message, line, column: 1, id, isOutOfTime: true });
    else this.answerWith(failureOf(atLine(error, line), id));
  }

  private answerWith(part: Part): void {
    this.writer.add(part);
    this.next++;
  }
}

function sizeOf(item: Item): number {
  return isBatch(item) ? item.records.length : 1;
}
