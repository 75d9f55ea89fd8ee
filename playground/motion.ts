// A solution as things that move: the robot, or each piece.
import type { Board, Point, Room } from 'gridsolve';
import type { Result } from './solver.js';

export interface Motion {
  /** The cells that it passes, from where it starts. */
  cells: Point[];
  /** For each of its moves, that move's place in the whole solution. */
  turns: number[];
}

const HEADINGS: Record<string, [number, number]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export function motionsOf(puzzle: Room | Board, result?: Result): Motion[] {
  const starts = 'pieces' in puzzle ? puzzle.pieces : [puzzle.start];
  const motions = starts.map((start): Motion => ({ cells: [start], turns: [] }));
  const lastCell = ({ cells }: Motion): Point => cells[cells.length - 1];
  const move = (motion: Motion | undefined, to: Point, turn: number): void => {
    motion?.cells.push(to);
    motion?.turns.push(turn);
  };

  if (result && 'route' in result) {
    for (const [turn, letter] of [...result.route].entries()) {
      const { x, y } = lastCell(motions[0]);
      move(motions[0], { x: x + HEADINGS[letter][0], y: y + HEADINGS[letter][1] }, turn);
    }
  } else if (result && 'steps' in result) {
    for (const [turn, { from, to }] of result.steps.entries()) {
      const mover = motions.find((motion) => lastCell(motion).x === from.x && lastCell(motion).y === from.y);
      move(mover, to, turn);
    }
  }
  return motions;
}

/** The way that it has come after `position` moves of the solution. The last point may lie between cells. */
export function wayAt({ cells, turns }: Motion, position: number): Point[] {
  const made = turns.findLastIndex((turn) => turn + 1 <= position) + 1;
  const way = cells.slice(0, made + 1);
  const part = position - turns[made];
  if (!(part > 0)) return way;
  const [from, to] = [cells[made], cells[made + 1]];
  return [...way, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }];
}
