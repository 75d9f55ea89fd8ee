// The WebAssembly engine for boards.
import { type BoardKernels, boardModule } from '../../../build/kernels.js';
import { movesFrom } from '../board-table.js';
import type { BoardEngine, PlacementSearch } from '../engine.js';
import { WasmEngine } from './engine.js';
import { WasmFloorWorkspace } from './floor-workspace.js';

export function createWasmBoardEngine(): BoardEngine {
  return new WasmBoardEngine(boardModule(), WasmBoardWorkspace);
}

class WasmBoardEngine extends WasmEngine<BoardKernels, WasmBoardWorkspace> {
  judgeBoardMoves(board: number): number {
    return movesFrom(this.kernels, board);
  }
}

class WasmBoardWorkspace extends WasmFloorWorkspace<BoardKernels> {
  beginPlacement(pieces: Int32Array): PlacementSearch {
    const { kernels, memory } = this;
    const goals = memory.reserveWords(pieces.length);
    const totals = kernels.beginPlacement(memory.putWords(pieces), pieces.length, goals);
    return {
      totals: memory.readWords(totals, 32 * this.floor.open.length),
      placeAnchor: kernels.placeAnchor,
      grow: () => Boolean(kernels.growPlacements()),
      bestCost: kernels.placementCost,
      bestGoals: () => memory.readWords(goals, pieces.length),
    };
  }
}
