// The types of the kernels for rooms.
import type { SearchKernels } from '../search-kernels.js';

/** A byte offset into the module's memory. */
export type Pointer = number;

/** The exports of assembly/index.ts, where each is described. */
export type Kernels = SearchKernels & {
  memory: WebAssembly.Memory;
  reserveBytes(size: number): Pointer;
  releaseScratch(): void;
  rewindTo(block: Pointer): void;

  setTiles(tiles: Pointer): void;
  packRows(
    text: Pointer,
    length: number,
    width: number,
    maxRows: number,
    gap: number,
    words: Pointer,
    landmarks: Pointer,
  ): number;
  packJsonLines(
    text: Pointer,
    length: number,
    isRoom: boolean,
    roundTrip: boolean,
    words: Pointer,
    ids: Pointer,
  ): number;
  packPuzzles(
    text: Pointer,
    length: number,
    hasHeaders: boolean,
    isRoom: boolean,
    roundTrip: boolean,
    words: Pointer,
  ): number;

  solveSmallRooms(words: Pointer, roomCount: number, block: Pointer, withRoutes: boolean): number;
  heldKarp(distances: Pointer, pointCount: number, order: Pointer): void;

  reserveFloor(stride: number, wordCount: number): Pointer;
  tileFloor(): void;
  measureFrom(source: number, goals: Pointer, goalCount: number): void;
  labelFloor(width: number, height: number): number;
  lookUpFrom(source: number, goals: Pointer, goalCount: number): void;
  walkThrough(stops: Pointer, stopCount: number, letters: Pointer): number;

  layGround(
    width: number,
    directionCount: number,
    entries: Pointer,
    costs: Pointer,
    unit: number,
    straight: number,
    diagonal: number,
    lightest: number,
    longestWay: number,
  ): void;
  reserveWays(): void;
  setBarriers(cells: Pointer, count: number): void;
  measureTo(
    goals: Pointer,
    firstGoals: Pointer,
    listCount: number,
    origins: Pointer,
    originCount: number,
    lengths: Pointer,
  ): void;
  walkTo(ends: Pointer): void;

  beginStates(starts: Pointer, ends: Pointer, targetBits: Pointer, targetCount: number): void;
  expandStates(): number;
  countMovesTo(found: number): number;
  writeMovesTo(found: number, letters: Pointer, moves: number): number;
};

/** What the module for boards has too. */
export type CommonKernels = Pick<
  Kernels,
  | 'memory'
  | 'reserveBytes'
  | 'releaseScratch'
  | 'rewindTo'
  | 'setTiles'
  | 'packRows'
  | 'packPuzzles'
  | 'packJsonLines'
  | 'reserveFloor'
  | 'tileFloor'
  | 'measureFrom'
  | 'walkThrough'
>;
