// Shrinks a failing input until no single room, row, column, wall, target or piece can be taken away.
import type { PuzzleKind } from '../../puzzle/types.js';
import type { Case, Rows } from './cases.js';

type Test<Whole> = (whole: Whole) => Promise<boolean>;

/** One way to take parts away from a whole. */
interface Removal<Whole> {
  countParts(whole: Whole): number;
  without(whole: Whole, first: number, end: number): Whole;
}

const COLUMNS: Removal<Rows> = {
  countParts: (rows) => rows[0].length,
  without: (rows, first, end) => rows.map((row) => row.slice(0, first) + row.slice(end)),
};

export async function shrink(kind: PuzzleKind, failing: Case, fails: Test<Case>): Promise<void> {
  // A board must keep its size and a piece, and a room must keep its robot.
  const removals = [...(kind === 'clean' ? [elements<string>(), COLUMNS] : []), tiles('*'), tiles('x')];
  const isPuzzle = (rows: Rows): boolean => rows.join('').includes(kind === 'clean' ? 'o' : '*');
  for (let before: Case | undefined, smallest = failing; before !== smallest; ) {
    before = smallest;
    smallest = await reduce(smallest, elements(), async (left) => left.length > 0 && fails(left));
    for (const index of smallest.keys()) {
      const stillFails: Test<Rows> = async (rows) => isPuzzle(rows) && fails(smallest.with(index, rows));
      for (const removal of removals) {
        const rows = await reduce(smallest[index], removal, stillFails);
        if (rows !== smallest[index]) smallest = smallest.with(index, rows);
      }
    }
  }
}

/** Delta debugging. Long stretches go first, since each try starts the program and may wait for its time-out. */
async function reduce<Whole>(whole: Whole, removal: Removal<Whole>, fails: Test<Whole>): Promise<Whole> {
  let smallest = whole;
  for (let length = removal.countParts(whole); length > 0; length = length > 1 ? Math.ceil(length / 2) : 0) {
    for (let end = removal.countParts(smallest); end > 0; end -= length) {
      const smaller = removal.without(smallest, Math.max(end - length, 0), end);
      if (await fails(smaller)) smallest = smaller;
    }
  }
  return smallest;
}

/** The rooms of an input, or the rows of a room. */
function elements<Element>(): Removal<Element[]> {
  return {
    countParts: (list) => list.length,
    without: (list, first, end) => list.toSpliced(first, end - first),
  };
}

function tiles(tile: string): Removal<Rows> {
  return {
    countParts: (rows) => rows.join('').split(tile).length - 1,
    without(rows, first, end) {
      let seen = 0;
      return rows.map((row) => row.replaceAll(tile, () => (seen++ >= first && seen <= end ? '.' : tile)));
    },
  };
}
