// The metric of a room with no rules: four-way moves that count 1 each, measured by the bit-parallel kernels.
import { FAR } from '../../engine/constants.js';
import type { Route, Workspace } from '../../engine/engine.js';
import type { Floor } from '../../puzzle/floor.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { Pacer, type Work } from '../pace.js';
import { copyFirstPointToEnd, distance, isSymmetricTsp, type TourProblem } from '../tour/problem.js';
import type { Metric } from './metric.js';
import { nearestOrigin, type Points, START } from './points.js';

/** The kernels take many cells at once. At this rate, the largest plain room is measured within SET_UP_ALLOWANCE_MS. */
const STEPS_PER_CELL = 0.2;
/** In a large matrix, writing a distance misses the cache. */
const STEPS_PER_GOAL = 20;

/** A cell from which a point's distances are measured. */
interface Site {
  cell: number;
  point: number;
}

export class FloorMetric implements Metric {
  constructor(
    private readonly floor: Floor,
    private readonly workspace: Workspace,
  ) {}

  /** Each way is as long as the way back, so a search needs to reach only the sites after its own. */
  *measure(points: Points): Work<boolean> {
    const { stride, height } = this.floor;
    const { problem } = points;
    const { sources, others } = listSites(points);
    // From left to right, so that a staircase can settle a pair without a search.
    const sites = sources.sort((one, other) => (one.cell % stride) - (other.cell % stride)).concat(others);
    const goals = sites.map(({ cell }) => cell);
    const pacer = new Pacer();
    clearDistances(points);
    for (let source = 0; source < sources.length && goals.length > 1; source++) {
      writeRow(problem, sites, source, this.workspace.measureFrom(goals.shift() as number, goals));
      if (source === 0 && isSymmetricTsp(problem) && isCutOff(problem, sites)) return false;
      yield* pacer.spend(STEPS_PER_CELL * stride * height + STEPS_PER_GOAL * goals.length);
    }
    if (problem.isRoundTrip) copyFirstPointToEnd(problem);
    // Where both are choices, no search has measured the way from START to FINISH.
    else shorten(problem, START, problem.pointCount - 1, 0);
    return true;
  }

  lengthsTo(origins: number[], goal: number): Int32Array {
    return this.workspace.measureFrom(goal, origins).map((moves) => (moves === CUT_OFF ? FAR : moves));
  }

  nearestGoal(origin: number, goals: number[]): number {
    return nearestOrigin(this, goals, origin);
  }

  // biome-ignore lint/correctness/useYield: the kernels trace a whole route in one call.
  *routeThrough(stops: number[], length: number): Work<Route> {
    return { start: stops[0], letters: this.workspace.walkThrough(stops, length) };
  }
}

/** There may be very many starts or ends, so where they are a choice, no search sets out from them. */
function listSites({ places: { starts, ends, roundTrip }, cells }: Points): {
  sources: Site[];
  others: Site[];
} {
  const sources: Site[] = [];
  const others: Site[] = [];
  if (!roundTrip)
    for (const cell of starts) (starts.length > 1 ? others : sources).push({ cell, point: START });
  for (let point = +!roundTrip; point < cells.length; point++) sources.push({ cell: cells[point], point });
  for (const cell of ends) (ends.length > 1 ? others : sources).push({ cell, point: cells.length });
  return { sources, others };
}

/** All become FAR, but for a free start or end, which costs nothing to reach from anywhere. */
function clearDistances({ places: { starts, ends, roundTrip }, problem }: Points): void {
  problem.distances.fill(FAR);
  for (let point = 0; point < problem.pointCount; point++) {
    shorten(problem, point, point, 0);
    if (starts.length === 0 && !roundTrip) shorten(problem, point, START, 0);
    if (ends.length === 0) shorten(problem, point, problem.pointCount - 1, 0);
  }
}

function writeRow(problem: TourProblem, sites: Site[], source: number, row: Int32Array): void {
  for (let goal = 0; goal < row.length; goal++) {
    if (row[goal] !== CUT_OFF)
      shorten(problem, sites[source].point, sites[source + 1 + goal].point, row[goal]);
  }
}

function shorten({ pointCount, distances }: TourProblem, one: number, other: number, length: number): void {
  if (length < distances[one * pointCount + other])
    distances[one * pointCount + other] = distances[other * pointCount + one] = length;
}

/** Whether the first site's point lacks a way to another. */
function isCutOff(problem: TourProblem, sites: Site[]): boolean {
  return sites.some(({ point }) => distance(problem, sites[0].point, point) === FAR);
}
