// What is on a cell, in words, for those who cannot see the canvas.
import type { Point } from 'gridsolve';
import { endsOf, isRoom, isSamePoint, type Puzzle } from '../document/puzzle.js';

export const DIRECTION_NAMES = { U: 'up', D: 'down', L: 'left', R: 'right' };

export function describeCell(puzzle: Puzzle, cell: Point): string {
  const here = <Thing extends Point>(things: readonly Thing[] = []): Thing[] =>
    things.filter((thing) => isSamePoint(thing, cell));
  const index = cell.y * puzzle.width + cell.x;
  const isWall = puzzle.walls?.[index];
  const ground = isWall ? 'wall' : 'floor';
  if (!isRoom(puzzle)) return here(puzzle.pieces).length > 0 ? 'piece' : ground;
  const { costs, oneWay, keys, doors } = puzzle.rules ?? {};
  const words = [
    ...here([puzzle.start]).map(() => 'robot'),
    ...here(puzzle.targets).map(() => (isWall ? 'target on a shelf' : 'target')),
    ...here(endsOf(puzzle)).map(() => 'end'),
    ...here(keys).map(({ name }) => `key ${name}`),
    ...here(doors).map(({ name }) => `door ${name}`),
    ...here(oneWay).map(({ direction }) => `arrow ${DIRECTION_NAMES[direction]}`),
    ...(costs && costs[index] !== 1 ? [`cost ${costs[index]}`] : []),
  ];
  return words.join(', ') || ground;
}
