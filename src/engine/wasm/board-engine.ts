// The WebAssembly engine for boards.
import { type BoardKernels, boardModule } from '../../../build/kernels.js';
import { movesFrom } from '../board-table.js';
import type { BoardEngine } from '../engine.js';
import { WasmEngine } from './engine.js';
import { WasmFloorWorkspace } from './floor-workspace.js';

export function createWasmBoardEngine(): BoardEngine {
  return new WasmBoardEngine(boardModule(), WasmFloorWorkspace);
}

class WasmBoardEngine extends WasmEngine<BoardKernels, WasmFloorWorkspace<BoardKernels>> {
  judgeBoardMoves(board: number): number {
    return movesFrom(this.kernels, board);
  }
}
