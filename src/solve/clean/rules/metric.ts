// The metric of a room with rules. A way may differ from the way back, so its tour problems are directed.
import { FAR, TOO_LONG } from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import type { RuleKernels } from '../../../engine/rules.js';
import type { Problem } from '../../../puzzle/problem.js';
import { finish, Pacer, type Work } from '../../pace.js';
import { direct } from '../../tour/directed.js';
import type { Metric } from '../metric.js';
import { type Points, START } from '../points.js';
import { cellOfPose } from '../turns/pose.js';
import { PoseRouter } from '../turns/pose-router.js';
import { Dijkstra } from './dijkstra.js';
import { type Locks, locksOf } from './locks.js';
import { moveTableOf, type PricedMoves } from './move-table.js';
import { joined, KernelRouter, type Router } from './router.js';

export class RuleMetric implements Metric {
  /** No way may pass through these. */
  readonly finalEnds: number[];
  readonly locks: Locks;
  readonly router: Router;
  readonly posesOn?: (cell: number) => number[];
  readonly prices: PricedMoves;
  /** The keys with which the barriers were set, if they were set for a walk. */
  private barrierKeys?: number;
  /** Each better walk is traced, and most of its legs were in the one before. */
  private readonly legs = new Map<string, Uint8Array>();

  /** Every way is cut down to `longestLeg`. */
  constructor(
    private readonly problem: Problem,
    kernels: RuleKernels,
    private readonly longestLeg = TOO_LONG,
  ) {
    this.finalEnds = problem.rules?.endIsFinal ? problem.errand.ends : [];
    this.locks = locksOf(problem.rules);
    this.prices = moveTableOf(problem.floor, problem.rules);
    if (this.prices.turn > 0) {
      const router = new PoseRouter(problem, this.prices);
      this.router = router;
      this.posesOn = router.posesOn;
    } else if (kernels.loadMoves) this.router = new KernelRouter(kernels.loadMoves(this.prices), this.prices);
    else this.router = new Dijkstra(this.prices);
  }

  /** Whether a shortest walk might be too long for the kernels. It has a leg for each target, key and end. */
  get mayOverflow(): boolean {
    const legCount = this.problem.errand.targets.length + this.locks.keysAt.size + 1;
    return this.prices.longestWay * legCount >= TOO_LONG;
  }

  /** The floor must have no doors. */
  *measure({ places, poses, problem }: Points): Work<boolean> {
    const { pointCount, distances } = problem;
    const starts = places.roundTrip ? [] : places.starts;
    const first = +!places.roundTrip;
    const own = poses.slice(first);
    const origins = [...own, ...starts];
    const goalLists = own.map((pose) => [pose]);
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
    this.barrierKeys = undefined;
    this.router.setBarriers(barriers);
    const lengths = yield* this.router.measureTo(goalLists, origins);
    const { longestLeg } = this;
    return longestLeg < TOO_LONG
      ? lengths.map((length) => (length < FAR ? Math.min(length, longestLeg) : FAR))
      : lengths;
  }

  lengthsTo(origins: number[], goal: number): Int32Array {
    this.holdKeys(0);
    return finish(this.router.measureTo([[goal]], origins));
  }

  /** One search measures the way to a whole list, so the list is halved until one goal is left. */
  nearestGoal(origin: number, goals: number[]): number {
    if (goals.length === 1) return goals[0];
    this.holdKeys(0);
    const halves = [goals.slice(0, goals.length >> 1), goals.slice(goals.length >> 1)];
    const [toFirst, toSecond] = finish(this.router.measureTo(halves, [origin]));
    return this.nearestGoal(origin, halves[toFirst <= toSecond ? 0 : 1]);
  }

  *routeThrough(stops: number[]): Work<Route> {
    const pacer = new Pacer();
    const legs: Uint8Array[] = [];
    for (let stop = 1, keys = 0; stop < stops.length; stop++) {
      keys |= this.locks.keysAt.get(cellOfPose(stops[stop - 1])) ?? 0;
      const name = `${stops[stop - 1]} ${stops[stop]} ${keys}`;
      let leg = this.legs.get(name);
      if (!leg) {
        this.holdKeys(keys);
        leg = yield* this.router.walk(stops[stop - 1], stops[stop], pacer);
        this.legs.set(name, leg);
      }
      legs.push(leg);
    }
    return { start: cellOfPose(stops[0]), letters: joined(legs, Uint8Array) };
  }

  /** Bars the doors that these keys do not open. */
  private holdKeys(keys: number): void {
    if (keys === this.barrierKeys) return;
    const shut = [...this.locks.doorsAt].filter(([, key]) => !(keys & key));
    this.router.setBarriers([...this.finalEnds, ...shut.map(([cell]) => cell)]);
    this.barrierKeys = keys;
  }
}
