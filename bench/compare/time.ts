// Times a few workloads on both builds. `npm run bench -- --against COMMIT` times them all.
import { formatEstimate } from '../../src/cli/bench/pairs.js';
import { fullRooms, largeBoards, largeRooms, mixedRooms } from '../../src/cli/bench/puzzles.js';
import type { Build } from '../builds.js';
import { batchWorkload } from '../command-workload.js';
import { DEFAULT_SECONDS, isSlower, measure } from '../measure.js';

/** Returns the number of workloads on which this build is slower. */
export function compareTimes(control: Build): number {
  const workloads = [
    ['one room', 'clean', fullRooms(1)],
    ['full rooms', 'clean', fullRooms(80_000)],
    ['mixed rooms with routes', 'clean --format json', mixedRooms(80_000)],
    ['rooms of 40 targets', 'clean', largeRooms(40, 64, 40)],
    ['boards of 10 pieces', 'gather', largeBoards(100, 16, 10)],
  ] as const;
  let slower = 0;
  for (const [name, words, bytes] of workloads) {
    const workload = batchWorkload(name, [Buffer.from(bytes).toString()], { words });
    const measurement = measure(workload, { control, seconds: DEFAULT_SECONDS });
    const verdict = isSlower(measurement) ? ', which is slower' : '';
    console.log(
      `time: ${name}: ${formatEstimate(measurement.overControl)} times as fast as ${control.name}${verdict}`,
    );
    if (verdict) slower++;
  }
  return slower;
}
