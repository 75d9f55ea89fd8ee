import type { BoardTable } from '../board-table.js';
import type { CommonKernels, Pointer } from './kernels.js';

/** The exports of assembly/boards.ts, where each is described. */
export type BoardKernels = CommonKernels &
  BoardTable & {
    beginPlacement(pieces: Pointer, pieceCount: number, goals: Pointer): Pointer;
    placeAnchor(anchor: number): void;
    growPlacements(): number;
    placementCost(): number;
  };
