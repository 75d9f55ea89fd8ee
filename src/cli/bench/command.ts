// gridsolve bench
import { availableParallelism, cpus, release } from 'node:os';
import { unpackPuzzle } from '../../puzzle/batch.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { isKind, parseArguments, wholeNumber } from '../arguments.js';
import { EXIT } from '../exit.js';
import { nameOf } from '../files.js';
import { readPuzzleFile } from '../puzzle-file.js';
import { print } from '../stdio.js';
import { clearProgress, Progress } from '../terminal.js';
import { measure, withSimdGains } from './measure.js';
import { MIN_PAIRS } from './pairs.js';
import { table } from './table.js';
import { checkAgreement, seededWorkloads, type Workload } from './workloads.js';

const SINGLE_CALLS = 1000;

export const OPTIONS = {
  pairs: {
    value: 'N',
    read: wholeNumber(MIN_PAIRS, 1000),
    help: `how often to time each workload on each engine (default ${MIN_PAIRS})`,
  },
  json: { help: 'print the figures and their samples as JSON' },
};

export function bench(args: string[]): number {
  const { values, positionals } = parseArguments('bench', args, OPTIONS);
  const { pairs = MIN_PAIRS, json } = values;
  const kind = isKind(positionals[0]) ? positionals[0] : undefined;
  const [path, extra] = positionals.slice(kind ? 1 : 0);
  if (extra !== undefined) throw new InputError(`bench takes one file, and ${quote(extra)} is a second`);
  const workloads =
    path === undefined
      ? seededWorkloads().filter((workload) => workload.kind === (kind ?? workload.kind))
      : workloadsOfFile(kind ?? 'clean', path);

  const sizes = workloads.map(checkAgreement);
  const progress = new Progress('workloads');
  const rows = withSimdGains(
    workloads.map((workload, index) => {
      progress.update(() => ({ done: index, total: workloads.length }));
      return measure(workload, sizes[index], pairs);
    }),
  );
  clearProgress();

  const run = {
    version: require('gridsolve/package.json').version,
    date: new Date().toISOString(),
    node: process.version,
    system: `${process.platform} ${release()} ${process.arch}`,
    cpu: cpus()[0]?.model.trim() ?? 'unknown CPU',
    cores: availableParallelism(),
  };
  const heading = `gridsolve ${run.version}, Node ${run.node}, ${run.cpu}, ${run.cores} cores, ${pairs} pairs`;
  print(json ? `${JSON.stringify({ ...run, workloads: rows })}\n` : `${heading}\n\n${table(rows)}`);
  return EXIT.proven;
}

function workloadsOfFile(kind: PuzzleKind, path: string): Workload[] {
  const { bytes, batches } = readPuzzleFile(kind, path);
  const [firstBatch] = batches;
  if (!firstBatch) throw new InputError(`${nameOf(path)} has no puzzle to time`);
  const firstPuzzles = firstBatch.records
    .slice(0, SINGLE_CALLS)
    .map((_, index) => unpackPuzzle(firstBatch, index));
  return [
    { name: nameOf(path), comparison: 'best', kind, input: bytes },
    { name: `its first ${KINDS[kind].noun}s, one by one`, comparison: 'best', kind, input: firstPuzzles },
  ];
}
