// Runs tasks on worker threads.
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import type { Batch } from '../../puzzle/batch.js';
import type { Job } from './job.js';
import type { Report } from './task.js';

export interface WorkerTask {
  batch: Batch;
  /** Shared memory, where the worker keeps its search's best and lower bound. Zeros mean no search. */
  liveRange: Int32Array;
}

/** Idle workers are kept: a warm one is worth far more than its memory. */
const IDLE_TIMEOUT_MS = 2 ** 30;

export class Pool {
  private readonly watched = new WeakSet<Worker>();

  private constructor(
    private readonly tinypool: Tinypool,
    private readonly onFault: (error: unknown) => void,
  ) {
    tinypool.on('error', onFault);
  }

  static async start(job: Job, threads: number, onFault: (error: unknown) => void): Promise<Pool> {
    const { Tinypool } = await import('tinypool');
    const tinypool = new Tinypool({
      filename: join(__dirname, 'worker.cjs'),
      name: 'solveTask',
      workerData: job,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_TIMEOUT_MS,
    });
    return new Pool(tinypool, onFault);
  }

  /** Moves the batch's buffers to a worker, which has the map already. */
  run({ batch, liveRange }: WorkerTask): Promise<Report> {
    const transferList = [batch.words.buffer, batch.offsets.buffer, batch.lines.buffer] as ArrayBuffer[];
    const report = this.tinypool.run({ batch: { ...batch, map: undefined }, liveRange }, { transferList });
    // Tinypool reports a worker that throws, but would wait for ever on one that just exits.
    for (const worker of this.tinypool.threads as unknown as Worker[]) {
      if (this.watched.has(worker)) continue;
      this.watched.add(worker);
      worker.once('exit', (code) => this.onFault(new Error(`a worker thread died with code ${code}`)));
    }
    return report;
  }
}
