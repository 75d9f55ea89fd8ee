// Steers assembly/portable/board-table.ts.
import type { BoardTable } from '../../build/portable-board-table.js';

/** The answer for a judge's board. The table is built only as far as that board. */
export function movesFrom(table: BoardTable, board: number): number {
  for (;;) {
    const moves = table.lookUpBoard(board);
    if (moves >= 0) return moves;
    table.extendBoardTable();
  }
}
