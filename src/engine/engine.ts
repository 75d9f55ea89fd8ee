// What an engine computes. Both run the kernels in assembly/portable/. Any other kernel in assembly/ has a plain
// twin in ./ts/, under the same folder and name, except that the twin for rules is solve/clean/rules/dijkstra.ts.
import type { Placements } from '../../build/portable-placement.js';
import type { Outcome } from '../puzzle/answers.js';
import type { Floor } from '../puzzle/floor.js';
import type { KernelMemory } from './memory.js';
import type { RuleKernels } from './rules.js';
import type { TourKernels } from './tours.js';

/** Its own calls are all quick, and keep nothing from one to the next. Longer work gets a workspace. */
export interface Engine<Space extends FloorWorkspace = FloorWorkspace> {
  readonly name: 'wasm' | 'ts';
  /** The packer lasts until the engine's next call. `tiles` has the tile of each byte, and then its cost. */
  beginPacking(text: Uint8Array, tiles: Uint8Array): RowPacker;
  openWorkspace(floor: Floor): Space;
}

export interface RoomEngine extends Engine<Workspace> {
  /** How many small rooms make a call that is worth its overhead, yet over in a few milliseconds. */
  readonly roomsPerCall: number;
  /** Answers the records that fill `words` from `first` up to `end`. A packed block lasts until the next call. */
  solveSmallRooms(
    words: Int32Array,
    first: number,
    end: number,
    count: number,
    withRoutes: boolean,
  ): Int32Array | Outcome[];
}

export interface BoardEngine extends Engine<BoardWorkspace> {
  /** The answer for a board in the form of puzzle/judge-board.ts. */
  judgeBoardMoves(board: number): number;
}

export interface RowPacker {
  /**
   * Packs up to `maxRows` rows from byte `at` on, and returns how many it took, which may be none.
   *
   * `gap` has the one to four bytes between rows, the first in its lowest bits. A row is `width` tiles, not
   * all spaces, and then the gap's first byte. Another row is looked for only after the whole gap.
   */
  pack(at: number, width: number, maxRows: number, gap: number): number;
  /** The floor words of those rows. */
  readonly words: Int32Array;
  /** Their landmarks (see puzzle/tile.ts), with cells counted from the first row. UNKNOWN_TILE ends the list. */
  readonly landmarks: Int32Array;
  /** Packs whole small puzzles from byte `at` on, if it can. In TypeScript it would be no quicker than the reader. */
  packPuzzles?(
    at: number,
    form: 'judge' | 'bare' | 'json',
    isRoom: boolean,
    roundTrip: boolean,
  ): PackedRun | undefined;
}

/** Its arrays last until the packer's next call. Any room in it is a small room. */
export interface PackedRun {
  count: number;
  lineCount: number;
  byteCount: number;
  /** The records. */
  words: Int32Array;
  /** It begins with a pair for each puzzle: the word and the line at which that starts, both counted from 0. */
  starts: Int32Array;
  /** For lines of JSON: a line with the id of each puzzle, which is empty where it has none. */
  ids?: Uint8Array;
}

/**
 * The state of the work on one puzzle. Nothing else touches it, so that work can be paused for as long as
 * need be. Results are the caller's to keep. What is begun lasts until another of its kind is.
 */
export interface FloorWorkspace {
  /** The distance from `source` to each goal, or CUT_OFF. Goals to its right are the quickest. */
  measureFrom(source: number, goals: ArrayLike<number>): Int32Array;
  /** The letters of a shortest walk through `stops` in turn, which has at most `maxMoves`. */
  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array;
  /** Lets the next puzzle have its memory. One that is never closed is simply collected as garbage. */
  close(): void;
}

/** That of a room. */
export interface Workspace extends FloorWorkspace, TourKernels, RuleKernels {
  /** A shortest route, by the direct method, or undefined if there is none. */
  searchStates(query: StateQuery): Generator<undefined, Route | undefined>;
}

export interface BoardWorkspace extends FloorWorkspace {
  /** The exports of assembly/portable/placement.ts, where each is described. */
  readonly portable: Placements;
  readonly memory: KernelMemory;
}

export interface StateQuery {
  /** The cells where a route may start, as bits in the layout of the floor. */
  starts: Int32Array;
  /** Those where it may end. */
  ends: Int32Array;
  /** For each cell, a bit for each target that it serves. */
  targetBits: Int32Array;
  targetCount: number;
}

export interface Route {
  start: number;
  letters: Uint8Array;
}
