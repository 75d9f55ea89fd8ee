// The TypeScript engine for boards.
import { createBoardTable } from '../../../build/portable-board-table.js';
import { type BoardTable, movesFrom } from '../board-table.js';
import type { BoardEngine } from '../engine.js';
import { Pool } from '../pool.js';
import { Flood } from './distances/flood.js';
import { Placement } from './gather/placement.js';
import { beginPacking } from './reading/pack-rows.js';

export function createTsBoardEngine(): BoardEngine {
  let boardTable: BoardTable | undefined;
  const floods = new Pool(() => new Flood());

  return {
    name: 'ts',
    beginPacking,
    judgeBoardMoves(board) {
      boardTable ??= createBoardTable();
      return movesFrom(boardTable, board);
    },
    openWorkspace(floor) {
      const flood = floods.acquire(floor);
      return {
        measureFrom: (source, goals) => flood.measureFrom(floor, source, new Int32Array(goals)),
        walkThrough: (stops, maxMoves) => flood.walkThrough(floor, stops, maxMoves),
        beginPlacement: (pieces) => new Placement(flood, floor, pieces),
        close: () => floods.release(floor, flood),
      };
    },
  };
}
