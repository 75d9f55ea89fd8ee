// The cells that a source reaches by a staircase: moving only right and up, or only right and down.
//
// No walk to such a cell is shorter, so its distance needs no search. A row takes one addition a word,
// since adding a bit into a run of floor carries through to the end of that run:
//
//   floor   . x . . . . x . .
//   seeds         ^
//   result        ^ ^ ^
import { DOWN, LEFT, letterOfDirection, RIGHT, UP } from '../../src/engine/constants';
import { CUT_OFF } from '../../src/puzzle/record';
import { Span } from '../memory';

/** Writes each goal's distance if a staircase reaches it, and CUT_OFF if none does. `reached` is scratch, as long as `open`. */
export function measureStaircases(
  open: Span<i32>,
  stride: i32,
  source: i32,
  goals: Span<i32>,
  goalCount: i32,
  distances: Span<i32>,
  reached: Span<i32>,
): void {
  const sourceX = source % stride;
  const sourceY = i32(source / stride);
  // Nothing past the farthest goals is looked at.
  let right = sourceX;
  let top = sourceY;
  let bottom = sourceY;
  for (let goal = 0; goal < goalCount; goal++) {
    right = max(right, goals[goal] % stride);
    top = min(top, i32(goals[goal] / stride));
    bottom = max(bottom, i32(goals[goal] / stride));
  }

  const wordCount = (right >> 5) - (sourceX >> 5) + 1;
  top = sourceY - climb(open, source, -(stride >> 5), sourceY - top, wordCount, reached);
  bottom = sourceY + climb(open, source, stride >> 5, bottom - sourceY, wordCount, reached);
  for (let goal = 0; goal < goalCount; goal++) {
    const x = goals[goal] % stride;
    const y = i32(goals[goal] / stride);
    const isInRange = x >= sourceX && y >= top && y <= bottom;
    const isReached = isInRange && inline.always(hasCell(reached, goals[goal]));
    distances[goal] = isReached ? x - sourceX + abs(y - sourceY) : CUT_OFF;
  }
}

/**
 * Writes `wordCount` words of each row, from the source's on, `rowStep` words apart. It stops after `maxRows`
 * more rows, or at one that has nothing, and returns how many rows it went.
 */
function climb(
  open: Span<i32>,
  source: i32,
  rowStep: i32,
  maxRows: i32,
  wordCount: i32,
  reached: Span<i32>,
): i32 {
  let firstSeeds = 1 << source;
  let rows = -1;
  for (let first = source >> 5, anyReached = 1; anyReached !== 0 && rows < maxRows; first += rowStep) {
    let carry = firstSeeds;
    anyReached = 0;
    for (let word = first; word < first + wordCount; word++) {
      const floor = open[word];
      const seeds = (carry | (firstSeeds ? 0 : reached[word - rowStep])) & floor;
      const cells = ((i32(floor + seeds) ^ floor) | seeds) & floor;
      reached[word] = cells;
      anyReached |= cells;
      carry = cells >>> 31;
    }
    firstSeeds = 0;
    rows++;
  }
  return rows;
}

/**
 * A walk on which every move nears the goal is a shortest one, and needs no search. It goes straight on until it is
 * level with the goal or meets a wall. Writes it from `letters[at]` on, and returns its moves, or CUT_OFF if it jams.
 */
export function walkStraight(
  open: Span<i32>,
  stride: i32,
  cell: i32,
  goal: i32,
  letters: Span<u8>,
  at: i32,
): i32 {
  let columnsLeft = (goal % stride) - (cell % stride);
  const across = columnsLeft < 0 ? -1 : 1;
  const down = goal - cell < columnsLeft ? -stride : stride;
  const acrossLetter = u8(letterOfDirection(across < 0 ? LEFT : RIGHT));
  const downLetter = u8(letterOfDirection(down < 0 ? UP : DOWN));
  let moves = 0;
  for (let isAcross: bool = true; cell !== goal; cell += isAcross ? across : down) {
    const canCross = columnsLeft !== 0 && inline.always(hasCell(open, cell + across));
    const canClimb = goal - cell !== columnsLeft && inline.always(hasCell(open, cell + down));
    if (!canCross && !canClimb) return CUT_OFF;
    isAcross = canCross && (isAcross || !canClimb);
    if (isAcross) columnsLeft -= across;
    letters[at + moves++] = isAcross ? acrossLetter : downLetter;
  }
  return moves;
}

function hasCell(cells: Span<i32>, cell: i32): bool {
  return (cells[cell >> 5] & (1 << cell)) !== 0;
}
