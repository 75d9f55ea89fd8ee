// The cells that a source reaches by a staircase: moving only right and up, or only right and down.
//
// No walk to such a cell is shorter, so its distance needs no search. A row takes one addition a word,
// since adding a bit into a run of floor carries through to the end of that run:
//
//   floor   . x . . . . x . .
//   seeds         ^
//   result        ^ ^ ^
import { CUT_OFF } from '../src/puzzle/record';
import { cellCount, hasBit, open, stride } from './floor';
import { reserve, Span } from './memory';

/** Writes each goal's distance if a staircase reaches it, and CUT_OFF if none does. */
export function measureStaircases(source: i32, goals: Span<i32>, goalCount: i32, distances: Span<i32>): void {
  const reached = reserve<u32>(cellCount >> 5);
  reached.clear(cellCount >> 5);
  climb(source, -(stride >> 5), reached);
  climb(source, stride >> 5, reached);
  for (let goal = 0; goal < goalCount; goal++) {
    const cell = goals[goal];
    const moves = (cell % stride) - (source % stride) + abs(cell / stride - source / stride);
    distances[goal] = hasBit(reached, cell) ? moves : CUT_OFF;
  }
}

/** Goes a row at a time, by `rowStep` words, until a row has nothing. The border has nothing. */
function climb(source: i32, rowStep: i32, reached: Span<u32>): void {
  const wordCount = (stride >> 5) - ((source % stride) >> 5);
  let firstSeeds: u32 = 1 << source;
  for (let first = source >> 5, anyReached: u32 = 1; anyReached !== 0; first += rowStep) {
    let carry = firstSeeds;
    anyReached = 0;
    for (let word = first; word < first + wordCount; word++) {
      const floor = open[word];
      const seeds = (carry | (firstSeeds ? 0 : reached[word - rowStep])) & floor;
      const cells = (((floor + seeds) ^ floor) | seeds) & floor;
      reached[word] = cells;
      anyReached |= cells;
      carry = cells >> 31;
    }
    firstSeeds = 0;
  }
}
