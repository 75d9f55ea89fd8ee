// The cells that a source reaches by a staircase: moving only right and up, or only right and down.
//
// No walk to such a cell is shorter, so its distance needs no search. A row takes one addition a word,
// since adding a bit into a run of floor carries through to the end of that run.
import { hasBit } from '../../puzzle/bits.js';
import { type Floor, pointAt } from '../../puzzle/floor.js';
import { CUT_OFF } from '../../puzzle/record.js';

/** Each goal's distance if a staircase reaches it, and CUT_OFF if none does. `reached` is scratch. */
export function measureStaircases(
  floor: Floor,
  source: number,
  goals: Int32Array,
  reached: Int32Array,
): Int32Array {
  const { open, stride } = floor;
  const from = pointAt(stride, source);
  const wordCount = (stride >> 5) - (from.x >> 5);
  reached.fill(0, 0, open.length);
  for (const rowStep of [-(stride >> 5), stride >> 5]) {
    // The border has nothing, so this ends there at the latest.
    for (let first = source >> 5, anyReached = 1; anyReached !== 0; first += rowStep) {
      const isSourceRow = first === source >> 5;
      let carry = isSourceRow ? 1 << source : 0;
      anyReached = 0;
      for (let word = first; word < first + wordCount; word++) {
        const seeds = (carry | (isSourceRow ? 0 : reached[word - rowStep])) & open[word];
        const cells = (((open[word] + seeds) ^ open[word]) | seeds) & open[word];
        reached[word] = cells;
        anyReached |= cells;
        carry = cells >>> 31;
      }
    }
  }
  return goals.map((goal) => {
    const { x, y } = pointAt(stride, goal);
    return hasBit(reached, goal) ? x - from.x + Math.abs(y - from.y) : CUT_OFF;
  });
}
