// The TypeScript engine for boards.
import { type BoardTable, createBoardTable } from '../../../build/portable-board-table.js';
import { movesFrom } from '../board-table.js';
import type { BoardEngine, PlacementSearch } from '../engine.js';
import { Pool } from '../pool.js';
import { Flood } from './distances/flood.js';
import { Placement } from './gather/placement.js';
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
  beginPlacement(pieces: Int32Array): PlacementSearch {
    return new Placement(this, pieces);
  }
}
