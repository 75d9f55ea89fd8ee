// Large neighbourhood search (ruin and recreate), for a problem with groups. It proves nothing.
//
// A kick takes out some groups that lie together, and puts each back where any of its points adds least. For an
// order of the groups, the best point of each is then a shortest path through layers:
//
//            a ─── b     c
//   home ─<     ╳     ╲     >─ finish
//            a'    b' ── c'
import { FAR } from '../../engine/constants.js';
import { Random } from '../../puzzle/random.js';
import { isPauseDue, itemsPerPause, type Work } from '../pace.js';
import type { Heuristic } from './branch-and-cut/index.js';
import { greedyOrder } from './greedy-order.js';
import { Incumbent } from './incumbent.js';
import { PartialTour } from './insertion.js';
import type { Arc } from './legs.js';
import type { LinKernighan } from './lin-kernighan.js';
import {
  distancesFrom,
  finishOf,
  lengthOf,
  plainProblemOf,
  rotated,
  submatrix,
  type Tour,
  type TourProblem,
} from './problem.js';

const MAX_TAKEN_OUT = 12;
/** With more groups than this, the points are chosen afresh after only some kicks. */
const FEW_GROUPS = 100;
const ORDER_KICKS_PER_GROUP = 0.25;
// A round of annealing is one kick for each group. At first, a kick may add up to so many legs' length.
const FIRST_ANNEALING_ROUNDS = 10;
const MAX_ANNEALING_ROUNDS = 640;
const FIRST_TOLERANCE = 5;
const MS_PER_STEP = 3e-6;

export class LargeNeighbourhood implements Heuristic {
  /** The tour that the next kick starts from. It may be a little longer than the best. */
  private current: Tour = [];
  private kicks = 0;
  private readonly problem: TourProblem;
  private readonly random = new Random(1);
  // For each point, the shortest way to it through the layers, and the point before it on that way.
  private readonly lengths: Float64Array;
  private readonly previous: Int32Array;

  constructor(
    private readonly best: Incumbent,
    private readonly arrivals: Int32Array,
    /** It has a point for each group. */
    private readonly ofGroups: TourProblem,
    /** A search for as many points. A long tour needs it. */
    private readonly linKernighan?: LinKernighan,
  ) {
    this.problem = best.problem;
    this.lengths = new Float64Array(best.problem.pointCount);
    this.previous = new Int32Array(best.problem.pointCount);
  }

  /** Starts again from this order of the groups, with the best point of each. */
  restart(tour: Tour): void {
    this.current = tour;
    this.choosePoints(tour);
    this.best.offer(tour);
  }

  /** Goes on in rounds, until so many in a row have gained nothing. */
  *run(maxIdleRounds: number): Work {
    const { best, linKernighan } = this;
    const groupCount = this.problem.groups.length;
    for (let idle = 0; idle < maxIdleRounds && !best.isProven; ) {
      const { length } = best;
      if (linKernighan && groupCount > FEW_GROUPS && !this.problem.isDirected)
        yield* this.reorder(linKernighan);
      yield* this.kick(groupCount);
      idle = best.length < length ? 0 : idle + 1;
    }
  }

  *follow(rankedArcs: Arc[]): Generator<undefined> {
    const { groups, groupOf, isDirected } = this.problem;
    // On a directed round trip, the leg home leads to the end.
    const arcs = rankedArcs.map(({ from, to }) => ({
      from: groupOf[from],
      to: groupOf[to] || (isDirected ? groups.length : 0),
    }));
    const order = yield* greedyOrder(this.ofGroups, arcs);
    const home = rankedArcs.find(({ from }) => groupOf[from] === 0)?.from ?? 0;
    const others = Array.from(order.subarray(1, -1), (group) => groups[group][0]);
    this.restart([home, ...others, finishOf(this.problem, home)]);
  }

  /** Record-to-record travel: a tour may be longer than the best by about one leg. */
  *kick(kicks: number): Work {
    yield* this.wander(kicks, (_, leg) => this.best.length + leg);
  }

  /** Simulated annealing from the best tour, again and again, and each time twice as slowly. */
  *anneal(): Work {
    const { best, random } = this;
    for (let rounds = FIRST_ANNEALING_ROUNDS; rounds <= MAX_ANNEALING_ROUNDS; rounds *= 2) {
      if (best.length < FAR) this.restart(best.tour.slice());
      yield* this.wander(rounds * this.problem.groups.length, (currentLength, leg, shareLeft) => {
        // Cubing makes a large rise much rarer than a small one.
        const luck = random.fraction();
        return currentLength + FIRST_TOLERANCE * leg * shareLeft * luck * luck * luck;
      });
    }
  }

  /** Keeps each kicked tour that is no longer than the last, or than `allowed` says. `leg` is the mean length of one. */
  private *wander(
    kicks: number,
    allowed: (currentLength: number, leg: number, shareLeft: number) => number,
  ): Work {
    const { problem, random, best } = this;
    const groupCount = problem.groups.length;
    const stepsPerKick = problem.pointCount * (MAX_TAKEN_OUT + problem.pointCount / groupCount);
    let currentLength = lengthOf(problem, this.current);
    for (let left = kicks; left > 0 && !best.isProven; left--) {
      const tour = this.rebuilt(
        problem.isRoundTrip ? rotated(this.current, random.between(0, groupCount - 1)) : this.current,
      );
      if (random.between(1, groupCount) <= FEW_GROUPS) this.choosePoints(tour);
      const length = best.offer(tour);
      if (
        length <= currentLength ||
        length <= allowed(currentLength, best.length / groupCount, left / kicks)
      ) {
        this.current = tour;
        currentLength = length;
      }
      if (isPauseDue(this.kicks++, stepsPerKick))
        yield MS_PER_STEP * stepsPerKick * itemsPerPause(stepsPerKick);
    }
  }

  /** Lin-Kernighan search sees farther than a kick does, but cannot change the points. So the two take turns. */
  private *reorder(search: LinKernighan): Work {
    const points = this.current;
    const reordered = new Incumbent(plainProblemOf(yield* submatrix(this.problem, points), false));
    search.load(reordered);
    yield* search.begin(Int32Array.from(points.keys()));
    yield* search.kick(Math.ceil(ORDER_KICKS_PER_GROUP * points.length));
    this.restart(reordered.tour.map((place) => points[place]));
  }

  /** Takes out a stretch of the tour, or the points near one of them, and puts them back in any order. */
  private rebuilt(tour: Tour): Tour {
    const { problem, random } = this;
    const anyPlace = (): number => random.between(1, tour.length - 2);
    const count = random.between(2, MAX_TAKEN_OUT);
    const centre = anyPlace();
    const fromCentre = distancesFrom(problem, tour[centre]);
    // About `count` points are nearer than the nearest of a sample this large.
    let radius = Infinity;
    for (let drawn = 0; drawn < tour.length; drawn += count)
      radius = Math.min(radius, fromCentre[tour[anyPlace()]]);
    const isStretch = random.fraction() < 0.5;

    const kept: number[] = [];
    const taken: number[] = [];
    for (let place = 0; place < tour.length; place++) {
      const isNear = isStretch ? 2 * Math.abs(place - centre) <= count : fromCentre[tour[place]] <= radius;
      const isTaken = isNear && place > 0 && place < tour.length - 1 && taken.length < 2 * MAX_TAKEN_OUT;
      if (isTaken) taken.splice(random.between(0, taken.length), 0, tour[place]);
      else kept.push(tour[place]);
    }
    const partial = new PartialTour(problem, this.arrivals, kept);
    for (const point of taken) partial.insert(partial.cheapestInsertion(problem.groupOf[point]));
    return kept;
  }

  /** Gives each group its best point, but for the first and the last. */
  private choosePoints(tour: Tour): void {
    const { problem, arrivals, lengths, previous } = this;
    const last = tour.length - 1;
    let layer = [tour[0]];
    lengths[tour[0]] = 0;
    for (let place = 1; place <= last; place++) {
      const nextLayer = place < last ? problem.groups[problem.groupOf[tour[place]]] : [tour[last]];
      for (const point of nextLayer) {
        lengths[point] = Infinity;
        for (const before of layer) {
          const length = lengths[before] + arrivals[point * problem.pointCount + before];
          if (length >= lengths[point]) continue;
          lengths[point] = length;
          previous[point] = before;
        }
      }
      layer = nextLayer;
    }
    for (let place = last; place > 1; place--) tour[place - 1] = previous[tour[place]];
  }
}
