// The asynchronous calls and the streams. They run the same searches as the others, and rest at their pauses.
import { Answers, bestOf, type Range } from '../puzzle/answers.js';
import type { Batch } from '../puzzle/batch.js';
import { KINDS } from '../puzzle/limits.js';
import type { CleanOptions, PuzzleKind, Result, Watch } from '../puzzle/types.js';
import { solveBatch } from '../solve/dispatch.js';
import type { Settings, Solver } from '../solve/settings.js';
import { checkOptions, OPTION_NAMES, readingOn, settingsFor } from './options.js';
import { type Parts, partsOf } from './parts.js';
import { withPermit } from './semaphore.js';
import { readOne } from './sources.js';
import { readStream } from './stream-source.js';
import { isText } from './text-batcher.js';
import { nextTurn } from './time-sharing.js';

export async function solveAsync(solver: Solver, input: unknown, uncheckedOptions: unknown): Promise<Result> {
  const { kind } = solver;
  const options = checkWatchedOptions(kind, uncheckedOptions, `${kind}Async`);
  const settings = settingsFor(solver, options, true);
  const batch = readOne(input, readingOn(settings.engine, kind, options));
  const [result] = await new Run(batch, settings, options).nextResults();
  return result;
}

type Results = AsyncGenerator<Result & { id?: unknown }>;

/** The source is taken in hand at once, and is let go however the stream ends, even before its first result. */
export function solveStream(solver: Solver, source: unknown, uncheckedOptions: unknown): Results {
  const results = holdSource(solver, source, uncheckedOptions);
  results.next();
  return results as Results;
}

/** Its first step only opens the source. Whatever is wrong is thrown from the second, which the caller awaits. */
async function* holdSource(
  solver: Solver,
  source: unknown,
  uncheckedOptions: unknown,
): AsyncGenerator<unknown> {
  const { kind } = solver;
  let parts: Parts;
  try {
    parts = partsOf(isText(source) ? [source] : source, KINDS[kind].noun);
  } catch (error) {
    yield;
    throw error;
  }
  try {
    yield;
    const options = checkWatchedOptions(kind, uncheckedOptions, `${kind}Stream`);
    const settings = settingsFor(solver, options, true);
    const reading = readingOn(settings.engine, kind, options);
    for await (const { batch, ids } of readStream(parts, reading, options.signal)) {
      const run = new Run(batch, settings, options);
      for (let index = 0; index < batch.records.length; ) {
        for (const result of await run.nextResults()) {
          const id = ids[index++];
          yield id === undefined ? result : Object.assign({ id }, result);
          options.signal?.throwIfAborted();
        }
      }
    }
  } finally {
    // This is not awaited, since a stalled source would not close until it had more to give.
    Promise.resolve(parts.close()).catch(() => {});
  }
}

function checkWatchedOptions(kind: PuzzleKind, given: unknown, call: string): CleanOptions & Watch {
  return checkOptions(given, call, [...OPTION_NAMES[kind], 'signal', 'onProgress']);
}

/** The solving of one batch. */
class Run {
  private readonly steps: ReturnType<typeof solveBatch>;
  /** The last range that was reported of the search in hand. */
  private told?: Range;
  private answered = 0;

  constructor(
    private readonly batch: Batch,
    private readonly settings: Settings,
    private readonly watch: Watch,
  ) {
    this.steps = solveBatch(batch, settings);
  }

  nextResults(): Promise<Result[]> {
    const { batch, settings, answered, watch } = this;
    return settings.solver.isQuick(batch, answered, settings)
      ? this.work()
      : withPermit(() => this.work(), watch.signal);
  }

  /** Works until the next block of answers, which is unpacked at once, since other calls may write over it. */
  private async work(): Promise<Result[]> {
    for (;;) {
      const turn = nextTurn();
      if (turn) await turn;
      this.watch.signal?.throwIfAborted();
      const step = this.steps.next().value;
      if (step instanceof Answers)
        return this.finish(Array.from({ length: step.count }, (_, answer) => step.resultAt(answer)));
      if (step) this.tell(step);
    }
  }

  private finish(results: Result[]): Result[] {
    const [first] = results;
    if (this.told && first.status !== 'infeasible') this.tell(first);
    this.told = undefined;
    this.answered += results.length;
    return results;
  }

  /** Reports a range only if it is narrower than the last, since a cross-check's second search starts wide again. */
  private tell(range: Range): void {
    const { told } = this;
    const best = told && bestOf(told) < bestOf(range) ? told : range;
    const lowerBound = Math.max(range.lowerBound, told?.lowerBound ?? 0);
    if (told && bestOf(best) === bestOf(told) && lowerBound === told.lowerBound) return;
    const { moves, cost } = best;
    this.told = cost === undefined ? { moves, lowerBound } : { moves, cost, lowerBound };
    this.watch.onProgress?.({ ...this.told });
  }
}
