// Depth-first branch and bound on 1-trees, for a tour that is shorter than the best.
//
// Where the bound of the whole falls just short, the tours are split on one leg at a time. A change to the leg's
// length makes the tree keep to the choice:
//
//                    ┌── excluded:   it is made very long, which changes none of these tours
//   a leg of a tree ─┤
//                    └── included:   it is made very short, and the bound gets the difference back
//
// Why it is exact: the two sides hold every tour, and on each side all lengths change alike. The search raises
// the bound only if it closes every part.
import type { Incumbent } from './incumbent.js';
import { type Leg, legBetween } from './legs.js';
import { distance } from './problem.js';

const ROUNDS_PER_PART = 10;
const STEP_SIZE = 1;
/** How many pairs of points the trees of the parts may look at, which takes a few milliseconds. */
const MAX_PAIRS = 3_000_000;
/** Polishing a tree into a tour takes about as long as a part, and seldom finds a shorter one. */
const PARTS_PER_POLISH = 8;

/** What is added to one leg's length, in one part. */
export interface LegChange extends Leg {
  change: number;
}

export interface Trees {
  /** Moves the penalties for some more rounds, and returns a bound on the tours that keep to the changes. */
  ascend(rounds: number, stepSize: number, changes: LegChange[]): number;
  /** The nearer the bound is, the more the last tree is like the best tour. Returns whether it gave a shorter one. */
  polishTree(): boolean;
  /** For each point but the start, the next on its way to the start in the last tree. */
  readParents(): Int32Array;
}

/** Proves the best tour, or gives up after a counted amount of work. */
export function branchOnLegs(best: Incumbent, trees: Trees): void {
  const { pointCount } = best.problem;
  const maxParts = MAX_PAIRS / (ROUNDS_PER_PART * pointCount ** 2);
  let parts = 0;
  const closes = (changes: LegChange[]): boolean => {
    while (++parts <= maxParts && !best.isProven) {
      if (parts % PARTS_PER_POLISH === 0) trees.polishTree();
      if (trees.ascend(ROUNDS_PER_PART, STEP_SIZE, changes) >= best.length) return true;
      const leg = chooseLeg(best, trees.readParents(), changes);
      // A tree with no fork is a tour. If that is the new best, the part is tried again.
      if (!leg && trees.polishTree()) continue;
      if (!leg || !closes([...changes, leg])) return false;
      return !mayInclude(leg, changes, pointCount) || closes([...changes, { ...leg, change: -leg.change }]);
    }
    return false;
  };
  if (closes([])) best.prove();
}

/** Excludes the longest leg at a fork of the tree, of those that are still free. */
function chooseLeg(
  { problem, length: change }: Incumbent,
  parents: Int32Array,
  changes: LegChange[],
): LegChange | undefined {
  const { pointCount } = problem;
  const spareLegs = problem.groupOf.map((_, point) => degreeOf(point, pointCount));
  for (let point = 1; point < pointCount; point++) {
    spareLegs[point]--;
    spareLegs[parents[point]]--;
  }
  let chosen: LegChange | undefined;
  let longest = -1;
  for (let point = 1; point < pointCount; point++) {
    const length = distance(problem, point, parents[point]);
    if (length <= longest || (spareLegs[point] >= 0 && spareLegs[parents[point]] >= 0)) continue;
    const { lower, higher } = legBetween(point, parents[point]);
    if (changes.some((leg) => leg.lower === lower && leg.higher === higher)) continue;
    chosen = { lower, higher, change };
    longest = length;
  }
  return chosen;
}

/** It may not if the included legs already give one of its points all that it has in a tour. */
function mayInclude({ lower, higher }: Leg, changes: LegChange[], pointCount: number): boolean {
  return [lower, higher].every((point) => {
    const included = changes.filter((leg) => leg.change < 0 && (leg.lower === point || leg.higher === point));
    return included.length < degreeOf(point, pointCount);
  });
}

function degreeOf(point: number, pointCount: number): number {
  return point === 0 || point === pointCount - 1 ? 1 : 2;
}
