// Compiles the embedded module. The loader is deprecated by its makers, so only this file imports it.
import { instantiateSync } from '@assemblyscript/loader';
import { kernelBytes } from '../../../build/kernels.js';
import type { KeepSearching } from '../engine.js';

/** A byte offset into the module's memory. */
export type Pointer = number;

/** The exports of assembly/index.ts, where each is described. */
export type Kernels = {
  memory: WebAssembly.Memory;
  reserveBytes(size: number): Pointer;
  releaseScratch(): void;

  solveSmallRooms(words: Pointer, offsets: Pointer, roomCount: number, moves: Pointer, orders: Pointer): void;
  heldKarp(distances: Pointer, pointCount: number, order: Pointer): number;

  reserveFloor(stride: number, wordCount: number): Pointer;
  measureFrom(source: number, goals: Pointer, goalCount: number): void;
  walkThrough(stops: Pointer, stopCount: number, letters: Pointer): number;

  searchStates(start: number, end: number, targets: Pointer, targetCount: number): number;
  countMovesTo(found: number): number;
  writeMovesTo(found: number, letters: Pointer, moves: number): void;

  beginLocalSearch(distances: Pointer, pointCount: number): Pointer;
  kickOrder(kicks: number): number;
  beginOneTrees(distances: Pointer, pointCount: number): Pointer;
  ascend(
    legs: Pointer,
    legCount: number,
    penalties: Pointer,
    rounds: number,
    stepSize: number,
    cutoff: number,
    uses: Pointer,
    slacks: Pointer,
  ): number;

  lookUpBoard(board: number): number;
  extendBoardTable(): void;

  beginPlacement(pieces: Pointer, pieceCount: number, goals: Pointer): Pointer;
  placeAround(anchor: number): number;
};

export function compileKernels(keepSearching: KeepSearching): Kernels {
  return instantiateSync<Kernels>(kernelBytes(), { host: { keepSearching } }).exports;
}
