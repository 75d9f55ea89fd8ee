// The two kinds of thread that the scheduler assigns work to.
import { join } from 'node:path';
import { now } from '../clock.js';
import { exitWithError } from '../exit.js';
import type { Job } from './job.js';
import type { Printer } from './printer.js';
import type { Thread } from './report.js';
import { Scheduler } from './scheduler.js';
import { TaskRunner } from './task.js';
import { threadLimit } from './thread-limit.js';
import { type Host, ThreadPool } from './thread-pool.js';

const LONG_RUN_BYTES = 2 ** 26;
const YOUNG_HEAP_MIB = 6;

export function schedulerFor(job: Job, printer: Printer, totalBytes: number): Scheduler {
  const abort = (error: unknown): never => abortRun(printer, error);
  const host: Host = {
    maxThreads: () => threadLimit(job.jobs),
    startWorker: () => startWorker(job, abort),
    now,
  };
  const threads = new ThreadPool(mainThread(job), host, totalBytes >= LONG_RUN_BYTES);
  return new Scheduler(threads, (path, report) => printer.printReport(path, report), abort);
}

/** Ends the process, after printing the panels that an SVG has so far. */
export function abortRun(printer: Printer, error: unknown): never {
  try {
    printer.finish(false);
  } finally {
    exitWithError(error);
  }
}

function mainThread(job: Job): Thread {
  const runner = new TaskRunner(job);
  return async (assignment) => {
    // In a pause, the event loop gets its turn, to bring in input and the workers' reports.
    if (!assignment.chunk) await new Promise(setImmediate);
    return runner.work(assignment);
  };
}

function startWorker(job: Job, abort: (error: unknown) => void): Thread | undefined {
  // Loaded here, since most runs end before they need it.
  const { Worker } = require('node:worker_threads') as typeof import('node:worker_threads');
  // Queries on a map leave little but short-lived objects, on which V8 would spend 48 MiB in each worker.
  const resourceLimits = job.map && { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB };
  // Piping a worker's output to ours would make that non-blocking, for every other process that writes to it too.
  const options = { workerData: job, resourceLimits, stdout: true, stderr: true };
  try {
    const worker = new Worker(join(__dirname, 'worker.cjs'), options);
    worker.on('error', abort);
    worker.on('exit', (code) => abort(new Error(`a worker thread died with code ${code}`)));
    return (assignment) => {
      worker.postMessage(assignment, assignment.chunk ? [assignment.chunk.bytes.buffer] : []);
      return new Promise((resolve) => worker.once('message', resolve));
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_INIT_FAILED') return undefined;
    throw error;
  }
}
