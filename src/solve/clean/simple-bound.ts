// A lower bound that needs no distances.
import { hasBit } from '../../puzzle/bits.js';
import type { Problem } from '../../puzzle/problem.js';
import type { Places } from './places.js';
import type { Prices } from './rules/costs.js';

export function simpleBound(problem: Problem, places: Places, { lightest, straight, turn }: Prices): number {
  return lightest * straight * fewestMoves(problem, places) + (turn && turn * fewestTurns(problem, places));
}

/**
 * A walk must cross the columns and the rows that lie between its places, and a round trip must do so twice.
 * It must also enter each cell that is a place by itself, unless it starts there.
 */
function fewestMoves({ floor: { stride }, rules }: Problem, places: Places): number {
  const lists = listsOf(places);
  const spanOf = (coordinateOf: (cell: number) => number): number => {
    const lows = lists.map((cells) =>
      cells.reduce((low, cell) => Math.min(low, coordinateOf(cell)), Infinity),
    );
    const highs = lists.map((cells) => cells.reduce((high, cell) => Math.max(high, coordinateOf(cell)), 0));
    return Math.max(0, Math.max(...lows) - Math.min(...highs));
  };
  const [across, down] = [spanOf((cell) => cell % stride), spanOf((cell) => Math.floor(cell / stride))];
  const crossings = (rules?.diagonal ? Math.max(across, down) : across + down) * (places.roundTrip ? 2 : 1);
  return Math.max(crossings, fixedCellsOf(places).length - 1);
}

/**
 * Places of which no two lie on one straight line of floor need a straight run each, and there is a turn between
 * any two runs. Such places are picked greedily, like rooks on a chessboard, or like queens if there are diagonals.
 */
function fewestTurns({ floor: { open, stride }, rules }: Problem, places: Places): number {
  const changes = rules?.diagonal ? [1, stride, stride - 1, stride + 1] : [1, stride];
  const isInLine = new Int32Array(open.length);
  let runs = 0;
  for (const picked of fixedCellsOf(places).sort((one, other) => one - other)) {
    if (hasBit(isInLine, picked)) continue;
    runs++;
    // The places come in reading order, so the lines matter only from here on.
    for (const change of changes)
      for (let cell = picked; cell < 32 * open.length && hasBit(open, cell); cell += change)
        isInLine[cell >> 5] |= 1 << cell;
  }
  return Math.max(0, runs - 1);
}

function listsOf({ starts, targets, ends }: Places): number[][] {
  return [starts, ...targets, ends].filter(({ length }) => length > 0);
}

function fixedCellsOf(places: Places): number[] {
  return [...new Set(listsOf(places).flatMap((cells) => (cells.length === 1 ? cells : [])))];
}
