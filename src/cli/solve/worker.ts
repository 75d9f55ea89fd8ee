// A worker thread's entry.
import { workerData } from 'node:worker_threads';
import type { Job } from './job.js';
import type { WorkerTask } from './pool.js';
import { type Report, runTask } from './task.js';

// Tinypool puts its own data first.
const job: Job = workerData[1];

export function solveTask({ batch, liveRange }: WorkerTask): Report {
  const report = runTask({ ...batch, map: job.map }, job, {
    mayGiveUp: batch.offsets.length > 1,
    onCheckpoint: (range) => liveRange.set(range ? [range.moves, range.lowerBound] : [0, 0]),
  });
  return { ...report, rest: report.rest && { ...report.rest, map: undefined } };
}
