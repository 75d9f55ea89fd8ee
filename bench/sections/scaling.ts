// How the command uses threads and memory on long runs of full rooms.
import {
  alternate,
  estimate,
  formatEstimate,
  formatFigure,
  MIN_PAIRS,
  speedRatios,
} from '../../src/cli/bench/pairs.js';
import { fullRooms } from '../../src/cli/bench/puzzles.js';
import { type Build, THIS_BUILD } from '../builds.js';
import type { Plan } from '../measure.js';
import { readOutput, save, scratchPath, time } from '../programs.js';
import { formatCount, formatMs, markdownTable } from '../tables.js';

/** Half a million rooms, which are given as often as needed. */
const [ROOMS, COPIES] = [100_000, 5];
const PEAK_MEBIBYTES = 'process.resourceUsage().maxRSS / 1024';
/** Linux gives the nanoseconds that a thread has run first in its schedstat. */
const MAIN_THREAD_PERCENT = `parseInt(fs.readFileSync('/proc/thread-self/schedstat', 'utf8'))
  / (10 * (process.cpuUsage().user + process.cpuUsage().system))`;

function clean({ command }: Build, jobs: number, path: string, times: number): string[] {
  return [process.execPath, command, 'clean', '--jobs', `${jobs}`, ...Array(times).fill(path)];
}

export function threads({ control }: Plan): string {
  const half = save('puzzles', fullRooms(ROOMS), COPIES);
  const twice = '"$@" & first=$!; "$@" && wait $first';
  const [controlMs, ms, processesMs] = alternate(
    [
      () => time(clean(control, 2, half, 2), 'control-output'),
      () => time(clean(THIS_BUILD, 2, half, 2)),
      () => time(['sh', '-c', twice, 'sh', ...clean(THIS_BUILD, 1, half, 1)], 'mixed-output'),
    ],
    MIN_PAIRS,
  );
  if (readOutput() !== readOutput('control-output'))
    throw new Error(`the answers differ from those of ${control.name}`);
  const share = (build: Build): string =>
    process.platform === 'linux'
      ? `${formatFigure(readAtExit(clean(build, 4, half, 4), MAIN_THREAD_PERCENT))}%`
      : 'measured only on Linux';
  return [
    markdownTable(
      ['Workload', 'Time', `Against ${control.name}`, 'Against two processes that each take half'],
      [
        [
          '1,000,000 full rooms, `--jobs 2`',
          formatMs(estimate(ms).median),
          ...[controlMs, processesMs].map((otherMs) => formatEstimate(estimate(speedRatios(ms, otherMs)))),
        ],
      ],
    ),
    markdownTable(
      ["The main thread's share of the CPU time, in one run", 'This build', control.name],
      [['2,000,000 full rooms, `--jobs 4`', share(THIS_BUILD), share(control)]],
    ),
  ].join('\n\n');
}

export function memory(): string {
  const path = save('puzzles', fullRooms(ROOMS), COPIES);
  const rows = [2, 20].map((times) => [
    `${formatCount(ROOMS * COPIES * times)} full rooms, \`--jobs 1\``,
    `${Math.round(readAtExit(clean(THIS_BUILD, 1, path, times), PEAK_MEBIBYTES))} MiB`,
  ]);
  return markdownTable(['Workload', 'Peak memory, in one run'], rows);
}

/** Runs the command, and returns what `expression` comes to as its main thread exits. */
function readAtExit([node, ...args]: string[], expression: string): number {
  const hook = `const fs = require('node:fs');
    if (require('node:worker_threads').isMainThread)
      process.on('exit', () => fs.writeFileSync(${JSON.stringify(scratchPath('reading'))}, String(${expression})));`;
  // Through a shell, since a process started straight from this one inherits its peak memory.
  time(['sh', '-c', '"$@"; exit $?', 'sh', node, '-r', save('hook.cjs', hook), ...args]);
  return Number(readOutput('reading'));
}
