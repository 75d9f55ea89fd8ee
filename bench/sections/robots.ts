// Rooms with a cost for turns or a radius. The last release has neither, so each workload runs once, with no control.
import { parseRooms, replay } from 'gridsolve';
import { fullRooms } from '../../src/cli/bench/puzzles.js';
import { THIS_BUILD } from '../builds.js';
import { flat } from '../inputs/flats.js';
import { lanes } from '../inputs/lanes.js';
import type { Job } from '../library-process.js';
import { jobRunner } from '../library-workload.js';
import { formatCount, formatMs, markdownTable } from '../tables.js';

const COVER_TIME_LIMIT_MS = 5000;
const MAP_SIDE = 2000;

export function robots(): string {
  const rooms = parseRooms(fullRooms(200));
  const map = { width: MAP_SIDE, height: MAP_SIDE };
  const query = { start: { x: 500, y: 500 }, targets: [{ x: 600, y: 600 }] };
  const proofs = markdownTable(
    ['Workload', 'Time for each'],
    [
      prove('20 × 20, with 10 targets and turns', { puzzles: rooms, options: { rules: { turnCost: 1 } } }),
      prove('The same with diagonals', {
        puzzles: rooms,
        options: { rules: { turnCost: 1, diagonal: 'always' } },
      }),
      ...[2, 64].map((radius) =>
        prove(`A radius of ${radius} on 2,000 × 2,000`, {
          puzzles: [{ ...map, ...query }],
          options: { rules: { radius } },
        }),
      ),
      prove('The same on a prepared map', {
        map,
        puzzles: Array(100).fill(query),
        options: { rules: { radius: 64 } },
      }),
    ],
  );
  const tours = markdownTable(
    ['Cells to cover', 'Turn cost', 'Cost', 'Lower bound', 'Cost of lanes', 'Time'],
    [flat(1, 23, 22), flat(1, 48, 50)].flatMap((walls) =>
      [1.5, 50].map((turnCost) => cover(walls, turnCost)),
    ),
  );
  return `${proofs}\n\n${tours}`;
}

function prove(name: string, job: Omit<Job, 'call'>): string[] {
  const { ms, ranges } = jobRunner({ call: 'clean', ...job })(THIS_BUILD);
  if (ranges.some(({ best, lowerBound }) => best !== lowerBound))
    throw new Error(`${name}: a room is not proven`);
  return [name, formatMs(ms / ranges.length)];
}

function cover(walls: number[][], turnCost: number): string[] {
  const room = {
    walls,
    start: { x: 0, y: 0 },
    targets: 'all' as const,
    roundTrip: true,
    rules: { turnCost },
  };
  const options = { timeLimitMs: COVER_TIME_LIMIT_MS };
  const { ms, ranges } = jobRunner({ call: 'clean', puzzles: [room], options, isCold: true })(THIS_BUILD);
  const laneCosts = (['RL', 'DU'] as const).map((axis) => {
    const walked = replay(room, lanes(walls, axis));
    if (!walked.valid) throw new Error(`the lanes do not cover the floor: ${walked.reason}`);
    return walked.cost as number;
  });
  const cellCount = walls.flat().filter((wall) => !wall).length;
  const figures = [cellCount, turnCost, ranges[0].best, ranges[0].lowerBound, Math.min(...laneCosts)];
  return [...figures.map(formatCount), formatMs(ms)];
}
