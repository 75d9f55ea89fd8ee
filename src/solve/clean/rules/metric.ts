// The metric of a room with rules. A way may differ from the way back, so its tour problems are directed.
import { FAR, TOO_LONG } from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import type { Ground, GroundSearch, RuleKernels } from '../../../engine/rules.js';
import { proven, type Range } from '../../../puzzle/answers.js';
import type { Problem } from '../../../puzzle/problem.js';
import { hasCosts } from '../../../puzzle/rules.js';
import { roundCost, UNIT_COST } from '../../../puzzle/terrain.js';
import { itemsPerPause } from '../../pace.js';
import { direct } from '../../tour/directed.js';
import type { Metric, WalkSearch } from '../metric.js';
import { type Points, START } from '../points.js';
import { provenRange } from './costs.js';
import { groundOf } from './ground.js';
import { type Locks, locksOf } from './locks.js';

/** A sweep takes this many goals at once, or half as many. */
const LISTS_PER_SWEEP = 8;
const STEPS_PER_CELL = 2;
/** The last decimal of a cost. */
const MIN_GAP = 1e-6;

export class RuleMetric implements Metric {
  /** No way may pass through these. */
  readonly finalEnds: number[];
  readonly locks: Locks;
  private readonly ground: Ground;
  private readonly search: GroundSearch;
  /** The keys with which the barriers were set, if they were set for a walk. */
  private barrierKeys?: number;
  /** Progress is told with the best walk's cost, and most of its legs were in the last best walk too. */
  private readonly legs = new Map<string, Uint8Array>();
  private lastWalk?: { length: number; route: Route; range: Range };

  /** Every way is cut down to `longestLeg`. */
  constructor(
    private readonly problem: Problem,
    kernels: RuleKernels,
    private readonly longestLeg = TOO_LONG,
  ) {
    this.finalEnds = problem.rules?.endIsFinal ? problem.errand.ends : [];
    this.locks = locksOf(problem.rules);
    this.ground = groundOf(problem.floor, problem.rules);
    this.search = kernels.layGround(this.ground);
  }

  /** Whether a shortest walk might be too long for the kernels. It has a leg for each target, key and end. */
  get mayOverflow(): boolean {
    const legCount = this.problem.errand.targets.length + this.locks.keysAt.size + 1;
    return this.ground.longestWay * legCount >= TOO_LONG;
  }

  /** The floor must have no doors. */
  *measure({ places, cells, problem }: Points): Generator<undefined, boolean> {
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
  *measureTo(goalLists: number[][], origins: number[], barriers: number[]): Generator<undefined, Int32Array> {
    const cellCount = 32 * this.problem.floor.open.length;
    const listsPerCall = LISTS_PER_SWEEP * itemsPerPause(LISTS_PER_SWEEP * STEPS_PER_CELL * cellCount);
    this.barrierKeys = undefined;
    this.search.setBarriers(barriers);
    const parts: Int32Array[] = [];
    for (let left = goalLists.length; left > 0; ) {
      // A few lists alone would not be swept, so the last call takes them too.
      const count = left < listsPerCall + LISTS_PER_SWEEP / 2 ? left : listsPerCall;
      const first = goalLists.length - left;
      parts.push(this.search.measureTo(goalLists.slice(first, first + count), origins));
      left -= count;
      if (left > 0) yield;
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

  routeOf(search: WalkSearch): Route {
    return this.walkOf(search).route;
  }

  rangeOf(search: WalkSearch, only?: 'cost'): Range {
    const { rules } = this.problem;
    const { unit, straight, diagonal } = this.ground;
    const { length, lowerBound } = search.best;
    const costOf = (units: number): number => roundCost((units * unit) / straight / UNIT_COST);
    const isProven = lowerBound === length;
    if (isProven && !hasCosts(rules)) return proven(length);
    // The search's own sum is the cost, unless it took the diagonal's for a fraction that is only near it.
    const isSumEnough = only && isProven && diagonal / straight === (rules?.diagonalCost ?? 1);
    const { moves, cost } = isSumEnough ? { moves: 0, cost: costOf(length) } : this.walkOf(search).range;
    if (cost === undefined) return { moves, lowerBound };
    if (isProven) return { moves, cost, lowerBound: cost };
    return { moves, cost, lowerBound: Math.min(costOf(lowerBound), roundCost(cost - MIN_GAP)) };
  }

  private walkOf(search: WalkSearch): { route: Route; range: Range } {
    const { length } = search.best;
    if (this.lastWalk?.length !== length) {
      const route = this.routeThrough(search.stops());
      this.lastWalk = { length, route, range: provenRange(this.problem, route) };
    }
    return this.lastWalk;
  }

  private routeThrough(stops: number[]): Route {
    const { keysAt } = this.locks;
    const legs: Uint8Array[] = [];
    for (let stop = 1, keys = 0; stop < stops.length; stop++) {
      keys |= keysAt.get(stops[stop - 1]) ?? 0;
      const name = `${stops[stop - 1]} ${stops[stop]} ${keys}`;
      if (!this.legs.has(name)) {
        this.holdKeys(keys);
        this.legs.set(name, this.search.walk(stops[stop - 1], stops[stop]));
      }
      legs.push(this.legs.get(name) as Uint8Array);
    }
    return { start: stops[0], letters: joined(legs, Uint8Array) };
  }

  /** Bars the doors that these keys do not open. */
  private holdKeys(keys: number): void {
    if (keys === this.barrierKeys) return;
    const shut = [...this.locks.doorsAt].filter(([, key]) => !(keys & key));
    this.search.setBarriers([...this.finalEnds, ...shut.map(([cell]) => cell)]);
    this.barrierKeys = keys;
  }
}

function joined<List extends Int32Array | Uint8Array>(
  parts: List[],
  Kind: new (length: number) => List,
): List {
  const whole = new Kind(parts.reduce((sum, { length }) => sum + length, 0));
  for (let part = 0, first = 0; part < parts.length; first += parts[part++].length)
    whole.set(parts[part], first);
  return whole;
}
