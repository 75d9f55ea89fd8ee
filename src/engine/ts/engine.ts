// The TypeScript engine: the same algorithms as assembly/, each stated plainly on typed arrays.
import type { Engine } from '../engine.js';
import { BoardTable } from './board-table.js';
import { Flood } from './flood.js';
import { HeldKarp } from './held-karp.js';
import { LocalSearch } from './local-search.js';
import { OneTrees } from './one-tree.js';
import { Placement } from './placement.js';
import { solveSmallRooms } from './small-rooms.js';
import { searchStates } from './state-bfs.js';

export function createTsEngine(): Engine {
  const flood = new Flood();
  const heldKarp = new HeldKarp();
  let boardTable: BoardTable | undefined;

  return {
    name: 'ts',
    roomsPerCall: 64,
    solveSmallRooms: (words, offsets, withOrders) => solveSmallRooms(heldKarp, words, offsets, withOrders),
    measureFrom: (floor, source, goals) => flood.measureFrom(floor, source, goals),
    walkThrough: (floor, stops, maxMoves) => flood.walkThrough(floor, stops, maxMoves),
    searchStates,
    heldKarp: (matrix) => ({ moves: heldKarp.findShortest(matrix), points: heldKarp.traceOrder(matrix) }),
    beginOrdering(matrix) {
      const localSearch = new LocalSearch(matrix);
      const oneTrees = new OneTrees(matrix);
      return {
        kick: (kicks) => localSearch.kick(kicks),
        ascend: (legs, penalties, ascent) => oneTrees.ascend(legs, penalties, ascent),
      };
    },
    judgeBoardMoves(board) {
      boardTable ??= new BoardTable();
      return boardTable.moves(board);
    },
    beginPlacement: (floor, pieces, keepSearching) => new Placement(flood, floor, pieces, keepSearching),
  };
}
