// The path data of trails. A trail keeps to the right, like traffic, so a corridor walked there and back
// shows two lines. No shortest route walks one twice in the same direction.
import type { Point } from '../puzzle/types.js';

const LANE_OFFSET = 0.16;
const ARROW_SIZE = 0.15;
const ARROW_SPACING = 3;

/** A straight stretch: its first cell, its direction, and its moves. */
interface Run {
  from: Point;
  heading: Point;
  length: number;
}

export function number(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}

/** `unit` is the size, in cells, that lanes and arrows are drawn for. */
export function trailPaths(trails: Point[][], unit: number): { lines: string; arrows: string } {
  const lane = LANE_OFFSET * unit;
  const size = ARROW_SIZE * unit;
  const lines: string[] = [];
  const arrows: string[] = [];
  for (const trail of trails) {
    const runs = runsOf(trail);
    let sinceArrow = Infinity;
    for (const [index, run] of runs.entries()) {
      if (index === 0) lines.push(`M${along(run, 0, lane)}`);
      // Where two lanes cross at a corner. A turn right round goes across to the other lane instead.
      const next: Run | undefined = runs[index + 1];
      const turn = next ? run.heading.x * next.heading.y - run.heading.y * next.heading.x : 0;
      lines.push(`L${along(run, run.length - turn * lane, lane)}`);
      if (next && turn === 0) lines.push(`L${along(next, 0, lane)}`);

      // Arrows stand between cells, where no marker covers them.
      for (let at = 0.5; at < run.length; at++) {
        if (++sinceArrow < ARROW_SPACING * unit) continue;
        sinceArrow = 0;
        const corners = [
          along(run, at + size, lane),
          along(run, at - size, lane + size),
          along(run, at - size, lane - size),
        ];
        arrows.push(`M${corners.join('L')}z`);
      }
    }
  }
  return { lines: lines.join(''), arrows: arrows.join('') };
}

function runsOf(trail: Point[]): Run[] {
  const runs: Run[] = [];
  for (let move = 1; move < trail.length; move++) {
    const from = trail[move - 1];
    const heading = { x: trail[move].x - from.x, y: trail[move].y - from.y };
    const last = runs.at(-1);
    if (last?.heading.x === heading.x && last.heading.y === heading.y) last.length++;
    else runs.push({ from, heading, length: 1 });
  }
  return runs;
}

/** The coordinates `ahead` of a run's start, and to its `right`. */
function along({ from, heading }: Run, ahead: number, right: number): string {
  const x = from.x + 0.5 + ahead * heading.x - right * heading.y;
  const y = from.y + 0.5 + ahead * heading.y + right * heading.x;
  return `${number(x)} ${number(y)}`;
}
