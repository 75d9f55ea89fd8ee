// What a stream takes, turned into batches. Parts that come at once are gathered, since a batch is solved
// much faster than its puzzles alone. As soon as the source makes us wait, what has come is handed over.

import { Builder } from '../input/builder.js';
import type { Reading } from '../input/reading.js';
import type { Batch } from '../puzzle/batch.js';
import type { Signal } from '../puzzle/types.js';
import { ObjectBatcher } from './object-batcher.js';
import type { Parts } from './parts.js';
import { isText, TextBatcher } from './text-batcher.js';
import { afterTurn, nextTurn } from './time-sharing.js';

type Step = IteratorResult<unknown> | 'stalled';

/** With each batch come the ids of its puzzles. */
export async function* readStream(
  parts: Parts,
  reading: Reading,
  signal?: Signal,
): AsyncGenerator<{ batch: Batch; ids: unknown[] }> {
  signal?.throwIfAborted();
  const watcher = new StallWatcher(parts, signal);
  const builder = new Builder(reading);
  let batcher: TextBatcher | ObjectBatcher | undefined;
  try {
    for (;;) {
      const turn = nextTurn();
      if (turn) await turn;
      let step: Step;
      try {
        const next = watcher.next();
        step = next instanceof Promise ? await next : next;
      } catch (error) {
        // The puzzles that came before the source failed are still answered.
        if (batcher) for (const batch of batcher.flush()) yield { batch, ids: batcher.idsOf(batch) };
        throw error;
      }
      signal?.throwIfAborted();
      if (step !== 'stalled' && !step.done)
        batcher ??= isText(step.value) ? new TextBatcher(builder) : new ObjectBatcher(builder, 'stream');
      if (!batcher) return; // the source was empty
      const batches =
        step === 'stalled' ? batcher.flush() : step.done ? batcher.end() : batcher.add(step.value);
      for (const batch of batches) yield { batch, ids: batcher.idsOf(batch) };
      if (step !== 'stalled' && step.done) return;
    }
  } finally {
    watcher.stop();
  }
}

/** Gives a source's steps, and says once after each part if the next has not come within a turn of the event loop. */
class StallWatcher {
  /** The step that the source has been asked for, and has not yet given. */
  private pending?: ReturnType<Parts['next']>;
  private mayStall = false;
  private isTimerSet = false;
  private settle?: (step: Step) => void;

  /** An abort ends the wait as a stall does. */
  private readonly interrupt = (): void => {
    this.isTimerSet = false;
    if (this.mayStall || this.signal?.aborted) this.settle?.('stalled');
  };

  constructor(
    private readonly parts: Parts,
    private readonly signal?: Signal,
  ) {
    signal?.addEventListener('abort', this.interrupt);
  }

  next(): Step | Promise<Step> {
    this.pending ??= this.parts.next();
    const { pending } = this;
    if (!('then' in pending)) return this.record(pending);
    // The timer is set right before the wait, since one that rang while other work had its turn would go unheard.
    if (this.mayStall && !this.isTimerSet) afterTurn(this.interrupt);
    this.isTimerSet ||= this.mayStall;
    return new Promise<Step>((resolve, reject) => {
      this.settle = resolve;
      // The promise is heard even after an abort, since closing the source may reject it.
      pending.then(resolve, reject);
      this.signal?.throwIfAborted();
    }).then((step) => this.record(step));
  }

  stop(): void {
    this.signal?.removeEventListener('abort', this.interrupt);
  }

  private record(step: Step): Step {
    this.mayStall = step !== 'stalled';
    if (this.mayStall) this.pending = undefined;
    return step;
  }
}
