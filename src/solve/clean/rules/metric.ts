// The metric of a room with rules. A way may differ from the way back, so its tour problems are directed.
import { FAR, TOO_LONG } from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import type { GroundSearch, MoveTable, RuleKernels } from '../../../engine/rules.js';
import { proven, type Range } from '../../../puzzle/answers.js';
import type { Problem } from '../../../puzzle/problem.js';
import { hasCosts } from '../../../puzzle/rules.js';
import { roundCost, UNIT_COST } from '../../../puzzle/terrain.js';
import { itemsPerPause, Pacer, type Work } from '../../pace.js';
import { direct } from '../../tour/directed.js';
import type { Metric, WalkSearch } from '../metric.js';
import { type Points, START } from '../points.js';
import { provenRange } from './costs.js';
import { groundOf } from './ground.js';
import { type Locks, locksOf } from './locks.js';

/** A sweep takes this many goals at once, or half as many. */
const LISTS_PER_SWEEP = 8;
/** The kernel sweeps no larger floor. */
const MAX_CELLS_TO_SWEEP = 2 ** 19;
/** What a cell costs on an open floor, which sets the size of a call. */
const MIN_STEPS_PER_CELL = 2;
/** What a cell is counted as for each direction. Sweeps are cheaper, but a wider floor needs more of them. */
const STEPS_PER_SEARCHED_MOVE = 12;
const STEPS_PER_SWEPT_MOVE_AND_SIDE = 1 / 64;
/** The last decimal of a cost. */
const MIN_GAP = 1e-6;

interface TracedWalk {
  search: WalkSearch;
  length: number;
  route: Route;
  range: Range;
}

export class RuleMetric implements Metric {
  /** No way may pass through these. */
  readonly finalEnds: number[];
  readonly locks: Locks;
  private readonly table: MoveTable;
  private readonly search: GroundSearch;
  /** The keys with which the barriers were set, if they were set for a walk. */
  private barrierKeys?: number;
  /** Progress is told with the best walk's cost, and most of its legs were in the last best walk too. */
  private readonly legs = new Map<string, Uint8Array>();
  private lastWalk?: TracedWalk;

  /** Every way is cut down to `longestLeg`. */
  constructor(
    private readonly problem: Problem,
    kernels: RuleKernels,
    private readonly longestLeg = TOO_LONG,
  ) {
    this.finalEnds = problem.rules?.endIsFinal ? problem.errand.ends : [];
    this.locks = locksOf(problem.rules);
    this.table = groundOf(problem.floor, problem.rules);
    this.search = kernels.layGround(this.table);
  }

  /** Whether a shortest walk might be too long for the kernels. It has a leg for each target, key and end. */
  get mayOverflow(): boolean {
    const legCount = this.problem.errand.targets.length + this.locks.keysAt.size + 1;
    return this.table.longestWay * legCount >= TOO_LONG;
  }

  /** The floor must have no doors. */
  *measure({ places, cells, problem }: Points): Work<boolean> {
    const { pointCount, distances } = problem;
    const starts = places.roundTrip ? [] : places.starts;
    const first = +!places.roundTrip;
    const own = cells.slice(first);
    const origins = [...own, ...starts];
    const goalLists = own.map((cell) => [cell]);
    if (places.ends.length > 0) goalLists.push(places.ends);
    const lengths = yield* this.measureTo(goalLists, origins, this.finalEnds);
    for (let list = 0; list < goalLists.length; list++) {
      const row = list * origins.length;
      for (let origin = 0; origin < own.length; origin++)
        distances[(first + origin) * pointCount + first + list] = lengths[row + origin];
      let fromStart = FAR;
      for (let origin = own.length; origin < origins.length; origin++)
        fromStart = Math.min(fromStart, lengths[row + origin]);
      if (starts.length > 0) distances[START * pointCount + first + list] = fromStart;
    }
    direct(problem, places.ranks);
    return true;
  }

  /** For each list of goals, a row with the length from each origin, by ways that pass through no barrier. */
  *measureTo(goalLists: number[][], origins: number[], barriers: number[]): Work<Int32Array> {
    const cellCount = 32 * this.problem.floor.open.length;
    const maySweep = cellCount <= MAX_CELLS_TO_SWEEP && this.table.longestWay < TOO_LONG;
    const listsPerCall = maySweep
      ? LISTS_PER_SWEEP * itemsPerPause(LISTS_PER_SWEEP * MIN_STEPS_PER_CELL * cellCount)
      : 1;
    const stepsPerMove = maySweep
      ? STEPS_PER_SWEPT_MOVE_AND_SIDE * Math.sqrt(cellCount)
      : STEPS_PER_SEARCHED_MOVE;
    const pacer = new Pacer();
    this.barrierKeys = undefined;
    this.search.setBarriers(barriers);
    const parts: Int32Array[] = [];
    for (let left = goalLists.length; left > 0; ) {
      // A few lists alone would not be swept, so the last call takes them too.
      const count = maySweep && left < listsPerCall + LISTS_PER_SWEEP / 2 ? left : listsPerCall;
      const first = goalLists.length - left;
      const part = this.search.measureTo(goalLists.slice(first, first + count), origins);
      parts.push(part);
      left -= count;
      if (left === 0) break;
      const moveCount = count * this.movesSearchedFor(part.subarray(0, origins.length));
      yield* pacer.spend(part.length + stepsPerMove * moveCount);
    }
    const lengths = parts.length === 1 ? parts[0] : joined(parts, Int32Array);
    const { longestLeg } = this;
    return longestLeg < TOO_LONG
      ? lengths.map((length) => (length < FAR ? Math.min(length, longestLeg) : FAR))
      : lengths;
  }

  lengthsBetween(origins: number[], goals: number[]): Int32Array {
    this.holdKeys(0);
    return this.search.measureTo(
      goals.map((goal) => [goal]),
      origins,
    );
  }

  *prepareRoute(search: WalkSearch, only?: 'cost'): Work {
    if (!this.isSumEnough(search, only)) yield* this.trace(search);
  }

  routeOf(search: WalkSearch): Route {
    return this.walkOf(search).route;
  }

  rangeOf(search: WalkSearch, only?: 'cost'): Range {
    const { rules } = this.problem;
    const { unit, straight } = this.table;
    const { length, lowerBound } = search.best;
    const costOf = (units: number): number => roundCost((units * unit) / straight / UNIT_COST);
    const isProven = lowerBound === length;
    if (isProven && !hasCosts(rules)) return proven(length);
    const { moves, cost } = this.isSumEnough(search, only)
      ? { moves: 0, cost: costOf(length) }
      : this.walkOf(search).range;
    if (cost === undefined) return { moves, lowerBound };
    if (isProven) return { moves, cost, lowerBound: cost };
    return { moves, cost, lowerBound: Math.min(costOf(lowerBound), roundCost(cost - MIN_GAP)) };
  }

  /** The search's own sum is the cost, unless it took the diagonal's for a fraction that is only near it. */
  private isSumEnough({ best }: WalkSearch, only?: 'cost'): boolean {
    const { straight, diagonal } = this.table;
    const isExact = diagonal / straight === (this.problem.rules?.diagonalCost ?? 1);
    return only === 'cost' && best.lowerBound === best.length && isExact;
  }

  /** A search that finds these lengths stays within the longest of them. */
  private movesSearchedFor(lengths: Int32Array): number {
    const longest = lengths.reduce((one, other) => Math.max(one, other), 0);
    return this.movesWithin((2 * longest) / (this.table.lightest * this.table.straight));
  }

  /** How many moves there are in a square of the floor with this side. */
  private movesWithin(side: number): number {
    return this.table.directionCount * Math.min(side ** 2, 32 * this.problem.floor.open.length);
  }

  private walkOf(search: WalkSearch): TracedWalk {
    const { lastWalk } = this;
    if (lastWalk?.search === search && lastWalk.length === search.best.length) return lastWalk;
    for (const _pause of this.trace(search));
    return this.lastWalk as TracedWalk;
  }

  private *trace(search: WalkSearch): Work {
    const stops = search.stops();
    const pacer = new Pacer();
    const { keysAt } = this.locks;
    const legs: Uint8Array[] = [];
    for (let stop = 1, keys = 0; stop < stops.length; stop++) {
      keys |= keysAt.get(stops[stop - 1]) ?? 0;
      const name = `${stops[stop - 1]} ${stops[stop]} ${keys}`;
      let leg = this.legs.get(name);
      if (!leg) {
        this.holdKeys(keys);
        leg = this.search.walk(stops[stop - 1], stops[stop]);
        this.legs.set(name, leg);
        // A* search covers about the square that a leg spans.
        yield* pacer.spend(STEPS_PER_SEARCHED_MOVE * this.movesWithin(leg.length / 2));
      }
      legs.push(leg);
    }
    const route = { start: stops[0], letters: joined(legs, Uint8Array) };
    this.lastWalk = { search, length: search.best.length, route, range: provenRange(this.problem, route) };
  }

  /** Bars the doors that these keys do not open. */
  private holdKeys(keys: number): void {
    if (keys === this.barrierKeys) return;
    const shut = [...this.locks.doorsAt].filter(([, key]) => !(keys & key));
    this.search.setBarriers([...this.finalEnds, ...shut.map(([cell]) => cell)]);
    this.barrierKeys = keys;
  }
}

export function joined<List extends Int32Array | Uint8Array>(
  parts: List[],
  Kind: new (length: number) => List,
): List {
  const whole = new Kind(parts.reduce((sum, { length }) => sum + length, 0));
  for (let part = 0, first = 0; part < parts.length; first += parts[part++].length)
    whole.set(parts[part], first);
  return whole;
}
