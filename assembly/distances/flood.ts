// Distances and routes on floors of any size. Each first tries what needs no search, a staircase or a
// straight walk, and leaves the rest to the search by detours in flood-search.ts.
import { acrossOf, downOf, letterOfDirection } from '../../src/engine/constants';
import { CUT_OFF } from '../../src/puzzle/record';
import { reserve, Span } from '../memory';
import { measureStaircases, walkStraight } from '../portable/staircase';
import { across, down } from './flood-axis';
import { addGoal, beginSearch, endSearch, reserveSearch, search } from './flood-search';
import { Tile } from './flood-tiles';
import { cellCount, hasBit, open, stride } from './floor';

/** Replaces each goal by its distance from `source`, or by CUT_OFF. */
export function measureFrom(source: i32, goals: Span<i32>, goalCount: i32): void {
  const distances = reserve<i32>(goalCount);
  measureStaircases(
    open.as<i32>(),
    stride,
    source,
    goals,
    goalCount,
    distances,
    reserve<i32>(cellCount >> 5),
  );
  reserveSearch();
  beginSearch(source);
  for (let goal = 0; goal < goalCount; goal++) {
    if (distances[goal] === CUT_OFF && hasBit(open, goals[goal])) addGoal(goals[goal], distances.from(goal));
  }
  search();
  endSearch();
  goals.copy(distances, goalCount);
}

/** Writes the letters of a shortest walk through `stops` in turn, and returns their number. */
export function walkThrough(stops: Span<i32>, stopCount: i32, letters: Span<u8>): i32 {
  const legMoves = reserve<i32>(1);
  reserveSearch();
  let length = 0;
  for (let leg = 0; leg + 1 < stopCount; leg++) {
    legMoves[0] = walkStraight(open.as<i32>(), stride, stops[leg], stops[leg + 1], letters, length);
    if (legMoves[0] === CUT_OFF) {
      beginSearch(stops[leg + 1]);
      addGoal(stops[leg], legMoves);
      search();
      walkToSource(stops[leg], legMoves[0], letters.from(length));
      endSearch();
    }
    length += legMoves[0];
  }
  return length;
}

/** Each move is the last again if that nears the source, or else the first of left, right, up and down that does. */
function walkToSource(cell: i32, moveCount: i32, letters: Span<u8>): void {
  let x = cell % stride;
  let y = cell / stride;
  for (let move = 0, direction = 0; move < moveCount; move++) {
    if (!nearsSource(x, y, direction)) for (direction = 0; !nearsSource(x, y, direction); ) direction++;
    letters[move] = u8(letterOfDirection(direction));
    x += acrossOf(direction);
    y += downOf(direction);
  }
}

function nearsSource(x: i32, y: i32, direction: i32): bool {
  const nextX = x + acrossOf(direction);
  const nextY = y + downOf(direction);
  if (!hasBit(open, nextY * stride + nextX)) return false;
  const axis = nextY === y ? across : down;
  const cost = axis.costBackTo(nextY === y ? min(x, nextX) : min(y, nextY));
  return isNearer(x, y, nextX, nextY, nextX + nextY < x + y ? 1 - cost : cost);
}

/**
 * Whether a neighbour is nearer to the source, given the cost of the move from it. It is one move nearer
 * or one further. Nearer, its level is less by that cost, and further, it is one more than that. So it is
 * enough to know which levels are odd.
 */
function isNearer(x: i32, y: i32, neighbourX: i32, neighbourY: i32, cost: i32): bool {
  const tile = Tile.at(neighbourX, neighbourY);
  const bit = Tile.bitAt(neighbourX, neighbourY);
  const isOdd = (Tile.at(x, y).oddCells & Tile.bitAt(x, y)) !== 0;
  return (tile.unseen & bit) === 0 && i32(isOdd !== ((tile.oddCells & bit) !== 0)) === cost;
}
