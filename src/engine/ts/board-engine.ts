// The TypeScript engine for boards.
import { type BoardTable, createBoardTable } from '../../../build/portable-board-table.js';
import { createPlacements } from '../../../build/portable-placement.js';
import { movesFrom } from '../board-table.js';
import type { BoardEngine } from '../engine.js';
import { Pool } from '../pool.js';
import { Flood } from './distances/flood.js';
import { typedArrays } from './memory.js';
import { beginPacking } from './reading/pack-rows.js';

export function createTsBoardEngine(): BoardEngine {
  let boardTable: BoardTable | undefined;
  const workspaces = new Pool((release) => new TsBoardWorkspace(release));
  return {
    name: 'ts',
    beginPacking,
    judgeBoardMoves(board) {
      boardTable ??= createBoardTable();
      return movesFrom(boardTable, board);
    },
    openWorkspace: (floor) => workspaces.open(floor),
  };
}

class TsBoardWorkspace extends Flood {
  readonly portable = createPlacements();
  readonly memory = typedArrays;
}
