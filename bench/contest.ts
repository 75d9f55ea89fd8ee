// Contest-size puzzles, whole process against whole process.
import { readFileSync } from 'node:fs';
import { fullRooms, mixedRooms, windingRooms } from '../src/cli/bench/workloads.js';
import {
  baseline,
  type Figure,
  FOLDER,
  gridsolve,
  median,
  type Program,
  race,
  save,
  time,
} from './harness.js';

const START_UP_RUNS = 41;

export function contest(): Figure[] {
  const solve = (path: string, ...flags: string[]): Program =>
    gridsolve('clean', '--jobs', '1', ...flags, path);
  const full = save('full.txt', fullRooms(300_000));
  const mixed = save('mixed.txt', mixedRooms(500_000));
  const winding = save('winding.txt', windingRooms(100_000));
  const boards = save('boards.txt', [1, 2, 3, 4, 5].flatMap((count) => judgeBoards(count)).join('\n'));
  return [
    ...race(baseline('clean', full), {
      '300,000 full rooms': solve(full),
      'The same, with every route as JSON': solve(full, '--format', 'json'),
      'The same, on the TypeScript engine': solve(full, '--engine', 'ts'),
    }),
    ...race(baseline('clean', mixed), { '500,000 mixed rooms': solve(mixed) }),
    ...race(baseline('clean', winding), { '100,000 winding rooms': solve(winding) }),
    ...race(baseline('gather', boards), {
      'All 68,405 judge boards': gridsolve('gather', '--jobs', '1', boards),
    }),
  ];
}

/** Against `node -e 0`. */
export function startUp(): Figure[] {
  const programs = [
    { command: [process.execPath, '-e', '0'] },
    gridsolve('clean', save('room.txt', fullRooms(1))),
    gridsolve('gather', save('board.txt', '*...*\n.....\n..*..\n.....\n*...*\n')),
  ];
  const runs = Array.from({ length: START_UP_RUNS }, () => programs.map(time));
  const [baselineMs, room, board] = programs.map((_, index) => median(runs.map((times) => times[index])));
  return Object.entries({ 'One room': room, 'One board': board }).map(([name, ms]) => ({
    name,
    ms,
    note: `${(ms / baselineMs).toFixed(2)} times \`node -e 0\``,
  }));
}

/** Ten times the rooms, and then a second thread. */
export function growth(): Figure[] {
  const peakFile = `${FOLDER}/peak.txt`;
  const hook = `process.on('exit', () => require('node:fs').writeFileSync('${peakFile}', '' + process.resourceUsage().maxRSS));`;
  const measured = (count: number, jobs: number): Program => {
    const [node, ...args] = gridsolve('clean', '--jobs', `${jobs}`, `${FOLDER}/${count}.txt`).command;
    // Through a shell, since a process started straight from this one inherits its peak.
    return {
      command: ['sh', '-c', '"$@"; exit $?', 'sh', node, '-r', `./${save('peak.cjs', hook)}`, ...args],
    };
  };
  const peakOf = (program: Program): string => {
    time(program);
    return `peak memory ${Math.round(Number(readFileSync(peakFile, 'utf8')) / 1024)} MiB`;
  };
  for (const count of [100_000, 1_000_000]) save(`${count}.txt`, fullRooms(count));

  const [small, large, shared] = [measured(100_000, 1), measured(1_000_000, 1), measured(1_000_000, 2)];
  const [{ ms, baselineMs = 0 }] = race(large, { 'two threads': shared });
  const gain = `${(baselineMs / ms).toFixed(2)} times as fast as one thread`;
  return [
    { name: '100,000 full rooms', ms: median([small, small, small].map(time)), note: peakOf(small) },
    { name: '1,000,000 full rooms', ms: baselineMs, note: peakOf(large) },
    { name: '1,000,000 full rooms, `--jobs 2`', ms, note: `${peakOf(shared)}; ${gain}` },
  ];
}

function judgeBoards(pieces: number, cells = ''): string[] {
  if (pieces === 0) return [cells.padEnd(25, '.').replace(/.{5}/g, '$&\n')];
  if (cells.length + pieces > 25) return [];
  return [...judgeBoards(pieces - 1, `${cells}*`), ...judgeBoards(pieces, `${cells}.`)];
}
