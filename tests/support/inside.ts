// Drives the parts behind the public calls.
import { readingFor, settingsFor } from '../../src/api/options.js';
import { readMany } from '../../src/api/sources.js';
import { Builder } from '../../src/input/builder.js';
import { isBatch } from '../../src/input/items.js';
import { GridBuilder } from '../../src/input/rows/grid-builder.js';
import { readChunk } from '../../src/input/text/reader.js';
import { Splitter } from '../../src/input/text/splitter.js';
import { Answers } from '../../src/puzzle/answers.js';
import { problemAt, unpackPuzzle } from '../../src/puzzle/batch.js';
import { standingFloor } from '../../src/puzzle/clearance.js';
import { withoutRadius } from '../../src/puzzle/problem.js';
import { solveBatch } from '../../src/solve/dispatch.js';
import { solverOf } from '../../src/solve/solvers.js';

/** Runs a search to its end. */
export function toEnd(search) {
  const pauses = [];
  for (;;) {
    const { done, value } = search.next();
    if (done) return { found: value, pauses };
    pauses.push(value);
  }
}

export const finish = (search) => toEnd(search).found;

/** The first room of a batch, as its search gets it. */
export function standingProblem(batch) {
  const problem = problemAt(batch, 0);
  return withoutRadius(problem, standingFloor(problem.floor, problem.rules?.radius));
}

/** The blocks of answers to some puzzles, and the pauses between them. */
export function* stepsOf(puzzles, options = {}, kind = 'clean') {
  for (const batch of readMany(puzzles, readingFor(kind, options)))
    yield* solveBatch(batch, settingsFor(solverOf(kind), options, true));
}

/** Full results, solved as a batch. */
export function resultsOf(puzzles, options, kind) {
  const results = [];
  for (const step of stepsOf(puzzles, options, kind)) {
    for (let answer = 0; step instanceof Answers && answer < step.count; answer++)
      results.push(step.resultAt(answer));
  }
  return results;
}

/** Reads on past failures, and cuts wherever it can after each part but the last. */
export function readChunks(parts, reading = readingFor('clean')) {
  const grid = new GridBuilder(new Builder({ ...reading, keepGoing: true }));
  const splitter = new Splitter(grid.reading);
  const read = { items: [], chunkCount: 0 };
  let linesBefore = 0;
  const open = (item) =>
    isBatch(item)
      ? item.lines.map((line, index) => ({ line, id: item.ids[index], ...unpackPuzzle(item, index) }))
      : item;
  for (const [index, part] of parts.entries()) {
    splitter.push(part);
    const chunk = index + 1 < parts.length ? splitter.cut() : splitter.end();
    if (!chunk) continue;
    const { items, lineCount } = readChunk(chunk, grid);
    read.items.push(...items.flatMap(open).map((item) => ({ ...item, line: linesBefore + item.line })));
    read.chunkCount++;
    linesBefore += lineCount;
  }
  return read;
}
