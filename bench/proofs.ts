// Rooms of many targets whose optima are known, against Concorde's recorded times. Then rooms at the limit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clean, parseRooms, type Room } from 'gridsolve';
import { fullRooms, largeRooms } from '../src/cli/bench/workloads.js';
import { faultIn } from '../src/puzzle/replay.js';
import type { Result } from '../src/puzzle/types.js';
import { baseline, type Figure, formatMs, median, save, sum, time } from './harness.js';

/** What the baseline took for a full room on the machine that timed Concorde. */
const RECORDED_BASELINE_MS = 0.04;
const BASELINE_ROOMS = 20_000;
/** A case is run again until it has had this long, so that a quick one is timed warm. */
const MIN_MS_PER_CASE = 200;

interface Case {
  kind: string;
  room: Room;
  optimum: number;
  /** A run that was stopped counts as its time so far, and one with no time as 0. */
  concordeMs: number;
}

interface Run {
  ms: number;
  result: Result;
}

/**
 * Some rooms are drawn on maps that are not ours to ship. PROOF_ROOMS names a folder that has them too,
 * in the form of tests/proofs. PROOF_KINDS is a pattern that picks some of the kinds.
 */
export function proofs(): Figure[] {
  const wanted = new RegExp(process.env.PROOF_KINDS ?? '');
  const cases = readCases(process.env.PROOF_ROOMS ?? 'tests/proofs').filter(({ kind }) => wanted.test(kind));
  const slowdown = baselineSlowdown();
  console.log(`\nConcorde's times are scaled by ${slowdown.toFixed(2)}, from the baseline's speed.`);
  return [...new Set(cases.map(({ kind }) => kind))].map((name) => {
    const ofKind = cases.filter(({ kind }) => kind === name);
    const runs = ofKind.map(timeCase);
    return {
      name: `\`${name}\`, ${runs.length} cases`,
      ms: sum(runs.map(({ ms }) => ms)),
      baselineMs: slowdown * sum(ofKind.map(({ concordeMs }) => concordeMs)),
      note: describe(runs),
    };
  });
}

/** One run each, within the default time limit. */
export function mostTargets(): Figure[] {
  const rooms = {
    'A whole 40 × 40 floor': `o${'*'.repeat(39)}\n${`${'*'.repeat(40)}\n`.repeat(39)}`,
    '2,000 targets on 256 × 256': largeRooms(1, 256, 2000),
  };
  return Object.entries(rooms).map(([name, text]) => {
    const run = timeRoom(parseRooms(text)[0]);
    const mebibytes = Math.round(process.resourceUsage().maxRSS / 1024);
    return { name, ms: run.ms, note: `${describe([run])}; the process has peaked at ${mebibytes} MiB` };
  });
}

/** Each room with a free end, and as a round trip. */
function readCases(folder: string): Case[] {
  const [, ...lines] = readFileSync(join(folder, 'optima.tsv'), 'utf8').trim().split('\n');
  const msOf = (seconds: string): number => 1000 * (Number(seconds.replace('>', '')) || 0);
  return lines.flatMap((line) => {
    const [file, open, round, openSeconds, roundSeconds] = line.split('\t');
    const [room] = parseRooms(readFileSync(join(folder, file)));
    const kind = file.replace(/-[a-z]\.txt$/, '');
    return [
      { kind, room, optimum: Number(open), concordeMs: msOf(openSeconds) },
      { kind, room: { ...room, end: room.start }, optimum: Number(round), concordeMs: msOf(roundSeconds) },
    ];
  });
}

function baselineSlowdown(): number {
  const program = baseline('clean', save('full.txt', fullRooms(BASELINE_ROOMS)));
  return median([1, 2, 3].map(() => time(program))) / BASELINE_ROOMS / RECORDED_BASELINE_MS;
}

/** The median of its runs. */
function timeCase({ kind, room, optimum }: Case): Run {
  const { ms, result } = timeRoom(room);
  const times = [ms];
  while (sum(times) < MIN_MS_PER_CASE) times.push(timeRoom(room).ms);
  if (result.status === 'infeasible' || result.lowerBound > optimum || result.moves < optimum) {
    throw new Error(`${kind}: the answer leaves out the known optimum, ${optimum}`);
  }
  return { ms: median(times), result };
}

function timeRoom(room: Room): Run {
  const startedAt = performance.now();
  const result = clean(room);
  const ms = performance.now() - startedAt;
  const fault = faultIn(room, result);
  if (fault) throw new Error(fault);
  return { ms, result };
}

function describe(runs: Run[]): string {
  const gaps = runs.flatMap(({ result }) =>
    result.status === 'feasible' ? [(100 * (result.moves - result.lowerBound)) / result.lowerBound] : [],
  );
  if (gaps.length > 0) return `${gaps.length} unproven, within ${Math.max(...gaps).toFixed(2)}% of the bound`;
  return runs.length > 1
    ? `all proven; slowest ${formatMs(Math.max(...runs.map(({ ms }) => ms)))}`
    : 'proven';
}
