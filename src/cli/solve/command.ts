// gridsolve clean, gather and verify: cuts each file into chunks, and offers them to the scheduler.
import { fstatSync } from 'node:fs';
import { Splitter } from '../../input/text/splitter.js';
import { InputError } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { noteOn, PlacedError, readInto, STANDARD_INPUT, sizeOf, UnreadableFile } from '../files.js';
import { loadLocations } from '../orders/locations.js';
import { OrderFile } from '../orders/order-file.js';
import type { OrderOptions } from '../orders/order-lines.js';
import { Progress } from '../progress.js';
import { readingOf, readJob } from './job.js';
import { Halted, Printer } from './printer.js';
import { schedulerFor } from './threads.js';

/** While all the workers are busy, a chunk grows to this size, so that little time goes into messages. */
const WORKER_CHUNK_BYTES = 2 ** 21;

export async function solve(command: PuzzleKind | 'verify', args: string[]): Promise<number> {
  const job = readJob(command, args);
  const orderOptions: OrderOptions = {
    names: job.columnNames,
    locations: job.locations === undefined ? undefined : loadLocations(job.locations, job.columnNames),
    keepsCells: job.details.includes('columns'),
  };
  const totalBytes = job.paths.reduce((sum, path) => sum + (sizeOf(path) ?? Number.NaN), 0);
  const progress = new Progress(`${KINDS[job.kind].noun}s`);
  const printer = new Printer(job, progress, totalBytes);
  const scheduler = schedulerFor(job, printer, totalBytes);

  async function solveFile(path: string): Promise<void> {
    const reading = readingOf(job);
    const splitter = new Splitter(reading, scheduler.bufferPool);
    const isTyped = path === STANDARD_INPUT && fstatSync(0).isCharacterDevice();
    // Opening a named pipe blocks until it has a writer, which must not hold back earlier answers.
    if (sizeOf(path) === undefined) await scheduler.drained();
    const orderFile =
      job.map && job.format !== 'verdict' ? new OrderFile(splitter, orderOptions, reading) : undefined;
    for await (const _ of readInto(splitter, path, () => scheduler.isSharing)) {
      if (splitter.hasEnded) return;
      if (orderFile?.read(false)) continue;
      if (isTyped) progress.restart();
      scheduler.offer(path, () => splitter.cut());
      if (!scheduler.isSharing || splitter.freshLength >= WORKER_CHUNK_BYTES) await scheduler.taken();
      if (isTyped) progress.clear();
    }
    if (orderFile?.read(true)) return solveOrders(path, orderFile);
    scheduler.offer(path, () => splitter.end());
    await scheduler.taken();
  }

  /** Any row may belong to any order, so none is answered until the whole file has been read. */
  async function solveOrders(path: string, { orders, notes }: OrderFile): Promise<void> {
    if (!orders) return;
    await scheduler.drained();
    for (const { message, line } of notes) noteOn(path, line, message);
    if (orderOptions.keepsCells) printer.beginOwnColumns(orders.ownNames);
    for (const chunk of orders.book.pieces()) {
      scheduler.offer(path, () => chunk);
      await scheduler.taken();
    }
  }

  async function solveFiles(): Promise<void> {
    for (const path of job.paths) {
      try {
        await solveFile(path);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        await scheduler.drained();
        printer.refuseFile(
          error instanceof UnreadableFile
            ? `gridsolve: ${error.message}`
            : new PlacedError(path, error).message,
        );
      }
    }
    await scheduler.drained();
  }

  try {
    await Promise.race([solveFiles(), scheduler.failed]);
    printer.printSummary();
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
  } finally {
    printer.finish();
  }
  return printer.status;
}
