// A header whose numbers stand on lines of their own. Only the rows under it show what each number means:
//
//   5 ⏎ 3        the width and the height, either way round
//   3            the height
//   2 ⏎ 3        a count of the puzzles, and the side of a square
//   2            a count of bare puzzles
//   2 ⏎ 5 ⏎ 3    a count, and a size
import { InputError, plural } from '../../puzzle/errors.js';
import type { Size } from '../../puzzle/grid.js';
import type { Frame } from './frame.js';

export const MAX_HEADER_LINES = 3;

/** How many of the last numbers give this size. */
export function countSides(numbers: number[], { width, height }: Size): number {
  const [last, previous] = [...numbers].reverse();
  if ((previous === width && last === height) || (previous === height && last === width)) return 2;
  return last === height && (previous === undefined || width === height) ? 1 : 0;
}

/** The count of the puzzles, if the header has one. Throws if the header does not fit rows of this size. */
export function countIn({ numbers, follower, headerLine }: Frame, size: Size): number | undefined {
  const sides = countSides(numbers, size);
  if (sides === numbers.length) return undefined;
  // With no second puzzle to confirm it as a count, the number is more likely the height of one that lacks a row.
  const mayBeCount = sides > 0 || follower === 'rows' || numbers[0] === 1;
  if (sides === numbers.length - 1 && mayBeCount) return numbers[0];

  const rows = `${plural(size.height, 'row')} of ${plural(size.width, 'cell')}`;
  const cause = numbers.length === 1 ? 'is neither the height nor the number of puzzles' : 'is not the size';
  throw new InputError(`the header "${numbers.join(' ')}" ${cause}: it stands above ${rows}`, headerLine);
}
