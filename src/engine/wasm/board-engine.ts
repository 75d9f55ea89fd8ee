// The WebAssembly engine for boards.
import { boardModule } from '../../../build/kernels.js';
import type { Floor } from '../../puzzle/floor.js';
import { movesFrom } from '../board-table.js';
import type { BoardEngine, BoardWorkspace, PlacementSearch } from '../engine.js';
import { Pool } from '../pool.js';
import type { BoardKernels } from './board-kernels.js';
import { WasmEngine } from './engine.js';
import { FloorInstance } from './instance.js';
import { instantiate } from './instantiate.js';

export function createWasmBoardEngine(): BoardEngine {
  return new WasmBoardEngine(boardModule());
}

class WasmBoardEngine extends WasmEngine<BoardKernels> implements BoardEngine {
  private readonly instances = new Pool(() => new FloorInstance<BoardKernels>(instantiate(this.module)));

  judgeBoardMoves(board: number): number {
    return movesFrom(this.kernels, board);
  }

  openWorkspace(floor: Floor): BoardWorkspace {
    const instance = this.instances.acquire(floor).beginPuzzle(floor);
    return {
      measureFrom: (source, goals) => instance.measureFrom(source, goals),
      walkThrough: (stops, maxMoves) => instance.walkThrough(stops, maxMoves),
      beginPlacement: (pieces) => beginPlacement(instance, floor, pieces),
      close: () => this.instances.release(floor, instance),
    };
  }
}

function beginPlacement(
  { kernels, heap }: FloorInstance<BoardKernels>,
  floor: Floor,
  pieces: Int32Array,
): PlacementSearch {
  const goals = heap.reserveWords(pieces.length);
  const totals = kernels.beginPlacement(heap.putWords(pieces), pieces.length, goals);
  return {
    totals: heap.readWords(totals, 32 * floor.open.length),
    placeAnchor: kernels.placeAnchor,
    grow: () => kernels.growPlacements() !== 0,
    bestCost: kernels.placementCost,
    bestGoals: () => heap.readWords(goals, pieces.length),
  };
}
