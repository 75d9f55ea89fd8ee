// Checked puzzles, packed side by side: the one form in which they reach an engine or another thread.
import { type Floor, floorWords, pointAt, strideOf, unpackFloor } from './floor.js';
import { BODY, END, HEIGHT, MARK_COUNT, NO_CELL, START, WIDTH } from './record.js';
import type { Point, Puzzle } from './types.js';

export interface Batch {
  /** The records; see record.ts. */
  words: Int32Array;
  /** Where each record starts in `words`. */
  offsets: Int32Array;
  /** The line on which each puzzle starts, or 0. */
  lines: Float64Array;
  /** Each puzzle's id as JSON, where it has one. */
  ids: (string | undefined)[];
  /** The floor that all of these puzzles share, if they share one. */
  map?: Floor;
}

/** One record, opened. Its arrays are views of the batch. */
export interface PackedPuzzle {
  floor: Floor;
  start: number;
  end: number;
  marks: Int32Array;
}

export function puzzleAt({ words, offsets, map }: Batch, index: number): PackedPuzzle {
  const record = offsets[index];
  const width = words[record + WIDTH];
  const height = words[record + HEIGHT];
  const firstMark = record + BODY + (map ? 0 : floorWords(width, height));
  return {
    floor: map ?? {
      width,
      height,
      stride: strideOf(width),
      open: words.subarray(record + BODY, firstMark),
    },
    start: words[record + START],
    end: words[record + END],
    marks: words.subarray(firstMark, firstMark + words[record + MARK_COUNT]),
  };
}

/** The batch with words of its own, where it had a view of those that its reader reuses. */
export function ownCopy(batch: Batch): Batch {
  return { ...batch, words: batch.words.slice() };
}

/** A copy of the puzzles from `first` up to `end`, in buffers of its own. */
export function sliceBatch(batch: Batch, first: number, end: number): Batch {
  const firstWord = batch.offsets[first];
  return {
    words: batch.words.slice(firstWord, batch.offsets[end]),
    offsets: batch.offsets.slice(first, end).map((offset) => offset - firstWord),
    lines: batch.lines.slice(first, end),
    ids: batch.ids.slice(first, end),
    map: batch.map,
  };
}

/** The batches as one. They all have the same map, or none. */
export function joinBatches(batches: Batch[]): Batch {
  if (batches.length === 1) return batches[0];
  const words = new Int32Array(batches.reduce((sum, batch) => sum + batch.words.length, 0));
  const offsets = new Int32Array(batches.reduce((sum, batch) => sum + batch.offsets.length, 0));
  const joined: Batch = {
    words,
    offsets,
    lines: new Float64Array(offsets.length),
    ids: [],
    map: batches[0].map,
  };
  let [firstWord, first] = [0, 0];
  for (const batch of batches) {
    words.set(batch.words, firstWord);
    joined.lines.set(batch.lines, first);
    for (let index = 0; index < batch.offsets.length; index++)
      offsets[first + index] = firstWord + batch.offsets[index];
    for (const [index, id] of batch.ids.entries()) joined.ids[first + index] = id;
    firstWord += batch.words.length;
    first += batch.offsets.length;
  }
  return joined;
}

/** `grid` spares unpacking a floor that is at hand already. */
export function unpackPuzzle({ floor, start, end, marks }: PackedPuzzle, grid = unpackFloor(floor)): Puzzle {
  const pointOf = (cell: number): Point => pointAt(floor.stride, cell);
  if (start === NO_CELL) return { ...grid, pieces: Array.from(marks, pointOf) };
  const room = { ...grid, start: pointOf(start), targets: Array.from(marks, pointOf) };
  return end === NO_CELL ? room : { ...room, end: pointOf(end) };
}
