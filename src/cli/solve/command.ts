// gridsolve clean, gather and verify: cuts each file into chunks, and offers them to the scheduler.
import { fstatSync } from 'node:fs';
import { settingsFor } from '../../api/options.js';
import type { Table } from '../../input/tables/rows.js';
import { Splitter } from '../../input/text/splitter.js';
import { InputError } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { ROOMS } from '../../solve/solvers.js';
import { InputFile, noteOn, PlacedError, STANDARD_INPUT, sizeOf, UnreadableFile } from '../files.js';
import { batchOrders } from '../orders/batching.js';
import { emptyOrder } from '../orders/chunk.js';
import { OrderLines } from '../orders/order-lines.js';
import { openQueries } from '../table-file.js';
import { clearProgress, Progress } from '../terminal.js';
import { readingOf, readJob } from './job.js';
import { Printer } from './printer.js';
import { abortRun, schedulerFor } from './threads.js';

/** While all the workers are busy, a chunk grows to this size, so that little time goes into messages. */
const WORKER_CHUNK_BYTES = 2 ** 21;
const TABLE_OPTIONS = ['locations', 'columns', 'batch'];

export async function solve(command: PuzzleKind | 'verify', args: string[]): Promise<number> {
  const { job, paths, orderOptions, mapPath } = await readJob(command, args);
  const totalBytes = paths.reduce((sum, path) => sum + (sizeOf(path) ?? Number.NaN), 0);
  const progress = new Progress(`${KINDS[job.kind].noun}s`);
  const printer = new Printer(job, progress, totalBytes);
  const scheduler = schedulerFor(job, printer, totalBytes);

  async function solveFile(path: string): Promise<void> {
    // Opening a named pipe blocks until it has a writer, which must not hold back earlier answers.
    if (sizeOf(path) === undefined) await scheduler.drained();
    const mayBeTable = job.map && job.format !== 'verdict';
    const input = mayBeTable ? await openQueries(path, job.encoding) : new InputFile(path, job.encoding);
    return input instanceof InputFile ? solveText(path, input) : solveOrders(path, input);
  }

  async function solveText(path: string, file: InputFile): Promise<void> {
    const tableOption =
      TABLE_OPTIONS.find((name) => name in job) ?? (orderOptions.keepsCells && 'with columns');
    if (tableOption && file.head.includes('{'.charCodeAt(0)))
      throw new InputError(`--${tableOption} needs a table of orders, and this file is JSON`);
    const splitter = new Splitter(readingOf(job), scheduler.bufferPool);
    const isTyped = path === STANDARD_INPUT && fstatSync(0).isCharacterDevice();
    for await (const _ of file.pushInto(splitter, () => scheduler.isSharing)) {
      if (splitter.hasEnded) return;
      if (isTyped) progress.restart();
      scheduler.offer(path, () => splitter.cut());
      if (!scheduler.isSharing || splitter.freshLength >= WORKER_CHUNK_BYTES) await scheduler.taken();
      if (isTyped) clearProgress();
    }
    scheduler.offer(path, () => splitter.end());
    await scheduler.taken();
  }

  /** Any row may belong to any order, so none is answered until the whole file has been read. */
  async function solveOrders(path: string, table: Table): Promise<void> {
    if (job.keep?.length)
      throw new InputError(
        "--keep needs JSON input; to copy a table's columns, use --format csv --with columns",
      );
    const reading = readingOf(job);
    const { records, ownNames, book } = OrderLines.read(table, orderOptions, reading);
    await scheduler.drained();
    for (const { message, line } of records.notes) noteOn(path, line, message);
    if (orderOptions.keepsCells) printer.beginOwnColumns(ownNames);
    const chunks = job.batch ? [batchOrders(book, reading, settingsFor(ROOMS, job, false))] : book.chunks();
    for (const chunk of chunks) {
      scheduler.offer(path, () => chunk);
      await scheduler.taken();
    }
  }

  if (paths.length === 0) {
    scheduler.offer(mapPath as string, emptyOrder);
    await scheduler.taken();
  }
  for (const path of paths) {
    try {
      await solveFile(path);
    } catch (error) {
      if (!(error instanceof InputError)) abortRun(printer, error);
      await scheduler.drained();
      printer.refuseFile(
        error instanceof UnreadableFile
          ? `gridsolve: ${error.message}`
          : new PlacedError(path, error).message,
      );
    }
  }
  await scheduler.drained();
  return printer.finish(true);
}
