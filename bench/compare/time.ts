// Times whole processes of both builds, in alternating pairs.
import { formatEstimate, speedRatio, type Timer, timePairs } from '../../src/cli/bench/pairs.js';
import { fullRooms, largeRooms, mixedRooms } from '../../src/cli/bench/workloads.js';
import type { Build } from '../builds.js';
import { prepare, save, time } from '../harness.js';

const PAIRS = 9;

/** Returns the number of workloads on which the first build is clearly slower. */
export function compareTimes([one, other]: [Build, Build]): number {
  prepare();
  const workloads = {
    'one room': fullRooms(1),
    'full rooms': fullRooms(80_000),
    'mixed rooms': mixedRooms(200_000),
    'rooms of 40 targets': largeRooms(20, 64, 40),
  };
  return Object.entries(workloads).filter(([name, text]) => {
    const path = save('compare.txt', text);
    const timer =
      ({ command }: Build): Timer =>
      () =>
        time({ command: [process.execPath, command, 'clean', '--jobs', '1', path] });
    const ratio = speedRatio(timePairs(timer(one), timer(other), PAIRS));
    console.log(`time: ${name}: ${formatEstimate(ratio)} times as fast as ${other.name}`);
    return ratio.high < 0.97;
  }).length;
}
