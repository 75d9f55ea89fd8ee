// The path data of trails. A trail keeps to the right, like traffic, so a corridor walked there and back
// shows two lines. No shortest route walks one twice in the same direction.
//
// `unit` is the size, in cells, that lanes and arrows are drawn for.
import type { Point } from '../puzzle/types.js';
import { along, lengthOf } from './svg-markup.js';
import { type Run, runsOf, type Trail } from './trail.js';

const LANE_OFFSET = 0.16;
const ARROW_SIZE = 0.15;
const ARROW_SPACING = 3;

export function* trailLines(trails: Trail[], unit: number): Generator<string> {
  const lane = LANE_OFFSET * unit;
  for (const trail of trails) {
    let last: Run | undefined;
    for (const run of runsOf(trail)) {
      if (last) {
        // Where two lanes cross at a corner. A turn right round goes across to the other lane instead.
        const turn = halfTurnTangent(last.heading, run.heading);
        yield `L${along(last, last.length * lengthOf(last.heading) - turn * lane, lane)}`;
        if (turn === 0) yield `L${along(run, 0, lane)}`;
      } else yield `M${along(run, 0, lane)}`;
      last = run;
    }
    if (last) yield `L${along(last, last.length * lengthOf(last.heading), lane)}`;
  }
}

export function* trailArrows(trails: Trail[], unit: number): Generator<string> {
  const lane = LANE_OFFSET * unit;
  const size = ARROW_SIZE * unit;
  for (const trail of trails) {
    let sinceArrow = Infinity;
    for (const run of runsOf(trail)) {
      // Arrows stand between cells, where no marker covers them.
      for (let move = 0; move < run.length; move++) {
        if (++sinceArrow < ARROW_SPACING * unit) continue;
        sinceArrow = 0;
        const at = (move + 0.5) * lengthOf(run.heading);
        const [left, right] = [along(run, at - size, lane - size), along(run, at - size, lane + size)];
        yield `M${along(run, at + size, lane)}L${right}L${left}z`;
      }
    }
  }
}

/** The tangent of half the angle from one heading to the next. It is taken as 0 for a turn right round. */
function halfTurnTangent(from: Point, to: Point): number {
  const cross = from.x * to.y - from.y * to.x;
  return cross && cross / (lengthOf(from) * lengthOf(to) + from.x * to.x + from.y * to.y);
}
