// A maze with exactly one way between any two cells, dug by a depth-first walk.
//
// Junctions (+) lie where x and y are both even. The walk opens the wall to a random junction that is still
// closed, and backs up when there is none. An even side has a line left over, which gets dead ends (-).
//
//   + . + x + -
//   x x . x . x
//   + . + . + -

import type { Size } from './grid.js';
import type { Random } from './random.js';
import { FLOOR, fillRows, rowsLength, WALL } from './row-buffer.js';

export function mazeFloorCount({ width, height }: Size): number {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const deadEnds = (width % 2 === 0 ? down : 0) + (height % 2 === 0 ? across : 0);
  // One passage leads to each junction but the first.
  return 2 * across * down - 1 + deadEnds;
}

export function digMaze(random: Random, rows: Uint8Array, size: Size): void {
  const { width, height } = size;
  const stride = width + 1;
  const length = rowsLength(size);
  fillRows(rows, size, WALL);

  const first = 2 * random.between(0, (height - 1) >> 1) * stride + 2 * random.between(0, (width - 1) >> 1);
  rows[first] = FLOOR;
  const walk = [first];
  const ways = [0, 0, 0, 0];
  while (walk.length > 0) {
    const junction = walk[walk.length - 1];
    const x = junction % stride;
    let wayCount = 0;
    if (x >= 2 && rows[junction - 2] === WALL) ways[wayCount++] = -1;
    if (x + 2 < width && rows[junction + 2] === WALL) ways[wayCount++] = 1;
    if (junction >= stride && rows[junction - 2 * stride] === WALL) ways[wayCount++] = -stride;
    if (junction + 2 * stride < length && rows[junction + 2 * stride] === WALL) ways[wayCount++] = stride;
    if (wayCount === 0) walk.pop();
    else {
      const way = ways[random.between(0, wayCount - 1)];
      rows[junction + way] = rows[junction + 2 * way] = FLOOR;
      walk.push(junction + 2 * way);
    }
  }

  if (width % 2 === 0) for (let y = 0; y < height; y += 2) rows[y * stride + width - 1] = FLOOR;
  if (height % 2 === 0) for (let x = 0; x < width; x += 2) rows[(height - 1) * stride + x] = FLOOR;
}
