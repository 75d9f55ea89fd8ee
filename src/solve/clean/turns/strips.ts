// The targets of a room as strips, which are straight runs of targets, and the lengths between them.
//
// A point is a target with a heading. A matrix of all the points would be too large, but only the ends of strips are
// ever looked up. So the lengths to a point are measured when they are first wanted.
import { FAR } from '../../../engine/constants.js';
import { finish, Pacer } from '../../pace.js';
import { poseOf } from './pose.js';
import type { PoseRouter } from './pose-router.js';

export const NO_POINT = -1;
/** The rows that are kept hold this many lengths, which is 128 MiB. */
const MAX_LENGTHS = 2 ** 25;

export class Strip {
  readonly back: Strip;
  /** A don't-look bit: no reversal was found to gain by breaking the leg from here to that strip. */
  settledNext?: Strip;

  constructor(
    readonly first: number,
    readonly last: number,
    readonly length: number,
    reverse: (strip: Strip) => Strip,
  ) {
    this.back = reverse(this);
  }
}

export class Strips {
  readonly headingCount: number;
  /** For each point, the point of the target that lies one move ahead, or NO_POINT. */
  readonly ahead: Int32Array;
  /** It is the first and the last of every tour: the starts as an origin, and the ends as a goal. */
  readonly home: Strip;
  /** Its users add their own work. */
  readonly pacer = new Pacer();
  private readonly poses: number[];
  /** For each point, the price of the move onto it. */
  private readonly prices: number[];
  /** For each point as a goal, the length from every other. */
  private readonly rows: (Int32Array | undefined)[];
  private readonly keptRows: number[] = [];
  private readonly origins: number[];

  /** The cells must all differ. */
  constructor(
    readonly cells: number[],
    starts: number[],
    private readonly ends: number[],
    private readonly router: PoseRouter,
  ) {
    const { directions, table } = router;
    const targetAt = new Map(cells.map((cell, target) => [cell, target]));
    this.headingCount = directions.length;
    this.poses = cells.flatMap((cell) => directions.map((_, heading) => poseOf(cell, heading)));
    this.prices = cells.flatMap((cell) => directions.map((direction) => router.priceOf(cell, direction)));
    this.ahead = Int32Array.from(this.poses, (_, point) => {
      const heading = point % directions.length;
      const target = targetAt.get(cells[this.targetOf(point)] + table.changes[directions[heading]]);
      if (target === undefined) return NO_POINT;
      const next = target * directions.length + heading;
      return Math.min(this.prices[next], this.prices[this.reversed(point)]) < FAR ? next : NO_POINT;
    });
    this.origins = [...this.poses, ...starts];
    this.rows = new Array(this.poses.length + 1).fill(undefined);
    this.home = new Strip(this.poses.length, this.poses.length, 0, (home) => home);
  }

  targetOf(point: number): number {
    return (point / this.headingCount) | 0;
  }

  reversed(point: number): number {
    return point ^ (this.headingCount >> 1);
  }

  stripOf(first: number, last: number): Strip {
    const [backFirst, backLast] = [this.reversed(last), this.reversed(first)];
    const reverse = (strip: Strip): Strip =>
      new Strip(backFirst, backLast, this.lengthAlong(backFirst, backLast), () => strip);
    return new Strip(first, last, this.lengthAlong(first, last), reverse);
  }

  pointsOf({ first, last }: Strip): number[] {
    const points = [first];
    for (let point = first; point !== last; point = this.ahead[point]) points.push(this.ahead[point]);
    return points;
  }

  posesAlong(tour: Strip[]): number[] {
    return tour.slice(1, -1).flatMap((strip) => this.pointsOf(strip).map((point) => this.poses[point]));
  }

  leg(from: Strip, to: Strip): number {
    return (this.rows[to.first] ?? this.measureTo(to.first))[from.last];
  }

  lengthOf(tour: Strip[]): number {
    let length = 0;
    for (let place = 1; place < tour.length; place++)
      length += this.leg(tour[place - 1], tour[place]) + tour[place].length;
    return length;
  }

  private lengthAlong(first: number, last: number): number {
    let length = 0;
    for (let point = first; point !== last; point = this.ahead[point])
      length += this.prices[this.ahead[point]];
    return Math.min(length, FAR);
  }

  private measureTo(point: number): Int32Array {
    const { poses, origins, keptRows, rows, router } = this;
    const stepsBefore = router.steps;
    const goals = point < poses.length ? [poses[point]] : this.ends;
    const row =
      goals.length > 0 ? finish(router.measureTo([goals], origins)) : new Int32Array(origins.length);
    row[poses.length] = row.subarray(poses.length).reduce((one, other) => Math.min(one, other));
    if (keptRows.push(point) * row.length > MAX_LENGTHS) rows[keptRows.shift() as number] = undefined;
    this.pacer.steps += router.steps - stepsBefore;
    rows[point] = row;
    return row;
  }
}
