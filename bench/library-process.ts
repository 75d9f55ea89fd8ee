// Times library calls of one build in a process of their own. The job comes on standard input.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deserialize } from 'node:v8';
import type * as gridsolve from 'gridsolve';
import type { Board, CleanOptions, CleanResult, GatherResult, Grid, RoomQuery } from 'gridsolve';

export interface Job {
  call: 'clean' | 'gather' | 'cleanMany' | 'cleanStream';
  puzzles: object[];
  options?: CleanOptions;
  /** It is prepared before the timing, and the puzzles are queries on it. */
  map?: Grid;
  /** Without this, one pass warms up and the second is timed. */
  isCold?: boolean;
}

export interface Report {
  ms: number;
  /** Each puzzle's count or cost, and its lower bound. */
  ranges: { best: number; lowerBound: number }[];
}

/** A replay takes longer than solving a small room. */
const MAX_REPLAYS = 1000;

type Outcome = CleanResult | GatherResult | number;

const library: typeof gridsolve = await import(pathToFileURL(process.argv[2]).href);
const { call, options, isCold, ...job }: Job = deserialize(readFileSync(0));
const map = job.map && library.prepareMap(job.map);
const rooms = job.puzzles.map((puzzle) => (map ? { map, ...puzzle } : puzzle)) as RoomQuery[];
const boards = job.puzzles as Board[];

async function solveAll(): Promise<Outcome[]> {
  if (call === 'clean') return rooms.map((room) => library.clean(room, options));
  if (call === 'gather') return boards.map((board) => library.gather(board, options));
  if (call === 'cleanMany') return [...library.cleanMany(rooms, options)];
  const results: Outcome[] = [];
  for await (const result of library.cleanStream(rooms, options)) results.push(result);
  return results;
}

function rangeOf(outcome: Outcome): Report['ranges'][number] {
  if (typeof outcome === 'number') return { best: outcome, lowerBound: outcome };
  if (outcome.status === 'infeasible') return { best: -1, lowerBound: -1 };
  return { best: (outcome as { cost?: number }).cost ?? outcome.moves, lowerBound: outcome.lowerBound };
}

function checkSolution(outcome: Outcome, index: number): void {
  if (typeof outcome === 'number' || outcome.status === 'infeasible') return;
  const replay =
    'steps' in outcome
      ? library.replay(boards[index], outcome)
      : library.replay(rooms[index], outcome, options);
  if (!replay.valid) throw new Error(`puzzle ${index + 1}: ${replay.reason}`);
}

if (!isCold) await solveAll();
const startedAt = performance.now();
const outcomes = await solveAll();
const ms = performance.now() - startedAt;
outcomes.slice(0, MAX_REPLAYS).forEach(checkSolution);
console.log(JSON.stringify({ ms, ranges: outcomes.map(rangeOf) } satisfies Report));
