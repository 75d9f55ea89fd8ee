// Solves a batch for a short while, and formats the results. The main thread and the workers both run it.
import { jsonLine, plainLines, titleOf } from '../../output/lines.js';
import { picture } from '../../output/picture.js';
import { type Panel, svgPanel } from '../../output/svg.js';
import { type Batch, puzzleAt, sliceBatch, unpackPuzzle } from '../../puzzle/batch.js';
import { CrossCheckError } from '../../puzzle/errors.js';
import type { Result } from '../../puzzle/types.js';
import { countBatch, solveBatch } from '../../solve/batch.js';
import { settingsFor } from '../../solve/options.js';
import type { Range } from '../../solve/outcome.js';
import type { Settings } from '../../solve/settings.js';
import type { Job } from './job.js';

/** How long a task goes on before it hands in what it has. */
export const TASK_MS = 100;

export interface Report {
  /** How many puzzles it answers. */
  count: number;
  text: string;
  panels: Panel[];
  unproven: (Range & { line: number })[];
  /** Found at the puzzle after the last one answered. */
  disagreement?: { line: number; message: string };
  /** The puzzles that there was no time for. */
  rest?: Batch;
  elapsedMs: number;
}

export interface TaskControl {
  /** Give up even the first puzzle if it is slow, because there are better hands for it. */
  mayGiveUp: boolean;
  onCheckpoint(range?: Range): void;
}

class SlowPuzzle extends Error {}

export function runTask(batch: Batch, job: Job, { mayGiveUp, onCheckpoint }: TaskControl): Report {
  const report: Report = { count: 0, text: '', panels: [], unproven: [], elapsedMs: 0 };
  const startedAt = performance.now();
  let answeredAt = startedAt;
  const checkpoint = (range?: Range): void => {
    onCheckpoint(range);
    // A slow puzzle must not hold back the answers before it. It starts afresh as the first of a task.
    if ((mayGiveUp || report.count > 0) && performance.now() - answeredAt > TASK_MS) throw new SlowPuzzle();
  };

  try {
    for (const _ of answer(batch, job, Object.assign(settingsFor(job.options), { checkpoint }), report)) {
      answeredAt = performance.now();
      if (answeredAt - startedAt > TASK_MS) break;
    }
  } catch (error) {
    if (error instanceof CrossCheckError) {
      report.disagreement = { line: batch.lines[report.count], message: error.message };
    } else if (!(error instanceof SlowPuzzle)) throw error;
  }
  const size = batch.offsets.length;
  if (report.count < size && !report.disagreement) report.rest = sliceBatch(batch, report.count, size);
  report.elapsedMs = performance.now() - startedAt;
  return report;
}

/** Adds to the report, and yields each time. */
function* answer(batch: Batch, job: Job, settings: Settings, report: Report): Generator<void> {
  const noteUnproven = ({ moves, lowerBound }: Range): void => {
    report.unproven.push({ moves, lowerBound, line: batch.lines[report.count] });
  };
  if (job.format === 'plain') {
    for (const counts of countBatch(batch, settings)) {
      if ('moves' in counts) noteUnproven(counts);
      report.text += plainLines(counts);
      report.count += 'moves' in counts ? 1 : counts.length;
      yield;
    }
    return;
  }
  for (const result of solveBatch(batch, settings)) {
    if (result.status === 'feasible') noteUnproven(result);
    format(result, batch, job, report);
    report.count++;
    yield;
  }
}

function format(result: Result, batch: Batch, job: Job, report: Report): void {
  const id = batch.ids[report.count];
  if (job.format === 'json') {
    report.text += jsonLine(result, id);
    return;
  }
  const puzzle = unpackPuzzle(puzzleAt(batch, report.count));
  if (job.format === 'svg') report.panels.push(svgPanel(puzzle, result, titleOf(id)));
  else report.text += `${picture(puzzle, result, job.inColour, titleOf(id))}\n`;
}
