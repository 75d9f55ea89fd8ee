// Lazy targets, which is known as decremental state-space relaxation.
//
// Where groups have many points, the best tour through a few of them usually passes the rest for nothing.
//
//   ┌──▶ solve exactly for a subset of the groups       leaving groups out never makes a tour longer: a bound
//   │    insert each other group at its cheapest        a tour, which meets the bound if all went in free
//   └─── add the groups that did not go in free
//
// A small subset is solved by the Held-Karp table, and gains one group at a time. Once the table would grow too
// large, it stays as it is, and guides an A* search (assembly/portable/group-search.ts) through the larger subsets.
// A round trip has a subset for each point of group 0, and the one with the lowest bound is refined first.
import { MAX_SEARCH_STATES, MAX_SET_SIZE } from '../../engine/constants.js';
import type { TourKernels } from '../../engine/tours.js';
import { isPauseDue, type Work } from '../pace.js';
import { SubsetTable, stepsPerSet } from './held-karp.js';
import type { Incumbent } from './incumbent.js';
import { PartialTour } from './insertion.js';
import { finishOf, lengthOf, problemOf, submatrix, type Tour, type TourProblem } from './problem.js';

const MAX_TABLE_STEPS = 2 ** 23;
const MS_PER_STEP = 1e-6;
const MS_PER_ADVANCE = 0.7;

interface Subset {
  home: number;
  groups: number[];
  /** So many of the groups, from the first on, are in the table. */
  inTable: number;
  /** No tour from this home is shorter. */
  bound: number;
}

export class LazyTargets {
  private readonly subsets: Subset[];

  constructor(
    private readonly best: Incumbent,
    private readonly arrivals: Int32Array,
    private readonly kernels: TourKernels,
    private readonly maxTableSteps = MAX_TABLE_STEPS,
  ) {
    this.subsets = best.problem.groups[0].map((home) => ({ home, groups: [], inTable: 0, bound: 0 }));
  }

  /** Ends when the best tour is proven, or a subset has grown too large. */
  *run(): Work {
    while (!this.best.isProven && (yield* this.refine(this.lowestSubset())));
  }

  private lowestSubset(): Subset {
    return this.subsets.reduce((lowest, subset) => (subset.bound < lowest.bound ? subset : lowest));
  }

  private raiseBound(subset: Subset, bound: number): void {
    subset.bound = Math.max(subset.bound, bound);
    this.best.raiseBound(this.lowestSubset().bound);
  }

  /** One turn of the loop. Returns false if the subset can be taken no further. */
  private *refine(subset: Subset): Work<boolean> {
    const { problem } = this.best;
    const { home, groups, inTable, bound } = subset;
    const lists = [[home], ...groups.map((group) => problem.groups[group])];
    const points = [...lists.flat(), finishOf(problem, home)];
    const sizes = lists.map(({ length }) => length);
    yield MS_PER_STEP * (2 ** inTable * stepsPerSet(points.length) + 2 * points.length ** 2);
    const part = problemOf(sizes, (yield* submatrix(problem, points)).distances, false);
    const table = new SubsetTable(part, this.kernels, inTable);
    yield* table.fill(0);

    const isAllInTable = inTable === groups.length;
    const tour = isAllInTable ? table.trace(0) : yield* this.searchBeyond(table, subset);
    if (tour) this.raiseBound(subset, lengthOf(part, tour));
    if (subset.bound >= this.best.length) return true;
    if (!tour) return false;

    const costly = yield* this.complete(tour.map((point) => points[point]));
    if (isAllInTable && subset.bound > bound) subset.groups = neededGroups(groups, table, points.length - 1);
    if (isAllInTable && this.fitsTable([...subset.groups, ...costly.slice(0, 1)])) {
      subset.inTable = subset.groups.push(...costly.slice(0, 1));
      return true;
    }
    if (isAllInTable) subset.inTable = subset.groups.length;
    return subset.groups.push(...costly) <= MAX_SET_SIZE;
  }

  private fitsTable(groups: number[]): boolean {
    const pointCount = groups.reduce((sum, group) => sum + this.best.problem.groups[group].length, 2);
    return 2 ** groups.length * stepsPerSet(pointCount) <= this.maxTableSteps;
  }

  /** The subset's shortest tour. Undefined if none is shorter than the best, or the states are too many. */
  private *searchBeyond(table: SubsetTable, subset: Subset): Work<Tour | undefined> {
    const { best } = this;
    const search = table.beginSearch();
    while (subset.bound < best.length && search.countStates() < MAX_SEARCH_STATES) {
      const cutoff = best.length;
      const points = search.advance(cutoff);
      if (points) return [0, ...points];
      this.raiseBound(subset, Math.min(search.leastEstimate(), cutoff));
      yield MS_PER_ADVANCE;
    }
    return undefined;
  }

  /** Inserts the other groups, the costliest first, and offers the result. Returns those that made it longer. */
  private *complete(tour: Tour): Work<number[]> {
    const { problem } = this.best;
    const partial = new PartialTour(problem, this.arrivals, tour);
    const stepsPerGroup = 2 * problem.pointCount;
    const others: { group: number; detour: number }[] = [];
    for (const group of groupsOutside(problem, tour)) {
      others.push({ group, detour: partial.cheapestInsertion(group).detour });
      if (isPauseDue(group, stepsPerGroup)) yield;
    }
    const costly: number[] = [];
    for (const [index, { group }] of others.sort((one, other) => other.detour - one.detour).entries()) {
      const insertion = partial.cheapestInsertion(group);
      if (insertion.detour > 0) costly.push(group);
      partial.insert(insertion);
      if (isPauseDue(index, stepsPerGroup)) yield;
    }
    this.best.offer(tour);
    yield MS_PER_STEP * stepsPerGroup * others.length;
    return costly;
  }
}

function groupsOutside({ groups, groupOf }: TourProblem, tour: Tour): number[] {
  const inside = new Set(tour.map((point) => groupOf[point]));
  return [...groups.keys()].filter((group) => !inside.has(group));
}

/** The table has every smaller subset too. So it shows which groups can go, with the bound as high as it is. */
function neededGroups(groups: number[], table: SubsetTable, finish: number): number[] {
  const { fullSet } = table;
  const length = table.lengthTo(fullSet, finish);
  let set = fullSet;
  for (let bit = 1; bit <= fullSet; bit *= 2) if (table.lengthTo(set ^ bit, finish) === length) set ^= bit;
  return groups.filter((_, place) => set & (1 << place));
}
