// Floors for a robot to cover, as rows of walls.
import { Random } from '../../src/puzzle/random.js';

const ROOM_SIDE = 16;
const DOOR_WIDTH = 3;

/** Square rooms with a doorway to the right and one below, and blocks of furniture that cut nothing off. */
export function flat(seed: number, width: number, height: number): number[][] {
  const random = new Random(seed);
  const isWall = (at: number): boolean => at % ROOM_SIDE === ROOM_SIDE - 1;
  const walls = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => +(isWall(x) || isWall(y))),
  );
  const fill = (left: number, top: number, across: number, down: number, value: number): void => {
    for (const row of walls.slice(top, top + down)) row.fill(value, left, left + across);
  };
  for (let top = 0; top < height; top += ROOM_SIDE) {
    for (let left = 0; left < width; left += ROOM_SIDE) {
      for (let block = 0; block < 4; block++) {
        const [x, y] = [left + 1 + 7 * (block & 1), top + 1 + 7 * (block >> 1)];
        fill(
          x + random.between(0, 2),
          y + random.between(0, 2),
          random.between(0, 4),
          random.between(1, 4),
          1,
        );
      }
      fill(left + ROOM_SIDE - 1, top + random.between(0, 5), 1, DOOR_WIDTH, 0);
      fill(left + random.between(0, 5), top + ROOM_SIDE - 1, DOOR_WIDTH, 1, 0);
    }
  }
  return walls;
}
