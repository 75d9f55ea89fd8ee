// Checked puzzles, packed side by side: the one form in which they reach an engine.

import { hasBit } from './bits.js';
import { openCosts } from './cell-costs.js';
import { type Floor, pointAt, strideOf, unpackFloor } from './floor.js';
import { type Errand, errandOf, type PackedErrand, type Problem } from './problem.js';
import {
  costsIndex,
  endOf,
  floorIndex,
  heightOf,
  holdsCosts,
  markCountOf,
  marksIndex,
  nextRecord,
  startOf,
  widthOf,
} from './record.js';
import { type RuleSet, unpackRules } from './rules.js';
import type { Claim, Grid, OpenRoom, Place, Point, Puzzle, PuzzleKind } from './types.js';

export interface Batch {
  kind: PuzzleKind;
  /** The records, one after another; see record.ts. */
  words: Int32Array;
  /** Where each record starts in `words`. */
  records: number[];
  /** The line on which each puzzle starts, or 0. */
  lines: number[];
  /** Each puzzle's id as JSON, where it has one. */
  ids: (string | undefined)[];
  /** Each room's errand, where that is more than its record can hold. */
  errands: (Errand | undefined)[];
  /** Each room's rules, where it has any that its record cannot hold. */
  rules: (RuleSet | undefined)[];
  attachments: (Attachment | undefined)[];
  /** Knowing this saves looking at each record. */
  hasOnlySmallRooms: boolean;
  /** The floor that all of these puzzles share, if they share one. It is never a small one. */
  map?: Floor;
}

/** What the output needs of a puzzle's input, beyond the puzzle itself. */
export interface Attachment {
  /** The solution that its line claims, where that is to be verified. */
  claim?: Claim;
  /** The keys of its line that the output repeats, as JSON: each with a comma before it. */
  keptKeys?: string;
  /** For each target, the cells of its order line that the output repeats, as CSV: each with a comma before it. */
  ownCells?: string[];
}

/** One record, opened. Its arrays are views of the batch. */
export interface PackedPuzzle extends PackedErrand {
  floor: Floor;
  marks: Int32Array;
}

export function puzzleAt({ words, records, errands, rules, map }: Batch, index: number): PackedPuzzle {
  const record = records[index];
  const width = widthOf(words, record);
  const firstMark = marksIndex(words, record);
  const puzzle = {
    floor: map ?? {
      width,
      height: heightOf(words, record),
      stride: strideOf(width),
      open: words.subarray(floorIndex(record), firstMark),
    },
    start: startOf(words, record),
    end: endOf(words, record),
    marks: words.subarray(firstMark, costsIndex(words, record)),
    markCount: markCountOf(words, record),
    errand: errands[index],
    rules: rules[index],
  };
  if (holdsCosts(words, record)) {
    const costWords = words.subarray(costsIndex(words, record), nextRecord(words, record));
    puzzle.rules = { costs: openCosts(costWords, puzzle.floor) };
    puzzle.errand = errandOf(puzzle);
  }
  return puzzle;
}

export function problemAt(batch: Batch, index: number): Problem {
  const room = puzzleAt(batch, index);
  return { floor: room.floor, errand: errandOf(room), rules: room.rules };
}

/** Queries on one map have one floor, which is unpacked once for them all. */
const gridsOfFloors = /* @__PURE__ */ new WeakMap<Floor, Grid>();

/** A caller that drops each puzzle before the next may lend `spareWalls`, since making a buffer is slow. */
export function unpackPuzzle(batch: Batch, index: number, spareWalls?: Uint8Array): Puzzle {
  const packed = puzzleAt(batch, index);
  const { floor } = packed;
  const grid = gridsOfFloors.get(floor) ?? unpackFloor(floor, batch.map ? undefined : spareWalls);
  if (batch.map) gridsOfFloors.set(floor, grid);
  const pointOf = (cell: number): Point => pointAt(floor.stride, cell);
  // Spelt out, since V8 gives each spread copy a shape of its own, which slows whatever reads it.
  const { width, height, walls } = grid;
  if (batch.kind === 'gather') return { width, height, walls, pieces: [...packed.marks].map(pointOf) };

  const placeOf = (cells: number[]): Place => (cells.length === 1 ? pointOf(cells[0]) : cells.map(pointOf));
  const { starts, targets, ends, roundTrip } = errandOf(packed);
  const start = starts.length > 0 ? placeOf(starts) : 'anywhere';
  // `map` gives another kind of array once V8 has optimised it, which would undo the optimising of all its readers.
  const places: Place[] = [];
  for (const { given } of targets) places.push(placeOf(given));
  const room: OpenRoom = { width, height, walls, start, targets: places };
  if (ends.length > 0) room.end = placeOf(ends);
  if (roundTrip) room.roundTrip = true;
  if (packed.rules) room.rules = unpackRules(packed.rules, floor);
  const isShelf = (cell: number): boolean => !hasBit(floor.open, cell);
  if (packed.errand?.targets.some(({ given }) => given.some(isShelf)))
    room.rules = { ...room.rules, shelves: true };
  return room;
}
