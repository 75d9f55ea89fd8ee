// Rooms with trips. Each is solved once on each engine, and compared with the best solution that is known.
//
// In trips/loads.jsonl, `best` is from HGS-CVRP. In trips/batches.jsonl it is from a ruin-and-recreate prototype.
// Neither is proven. A pick is written there as 100 × its aisle + its row.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { clean, type Point, parseRooms, type RoomQuery } from 'gridsolve';
import { Random } from '../../src/puzzle/random.js';
import { THIS_BUILD } from '../builds.js';
import { formatCount, formatMs, markdownTable } from '../tables.js';

const ENGINES = ['wasm', 'ts'] as const;
const AISLES = 10;
const AISLES_APART = 10;
const LAST_ROW = 94;
const DEPOT = LAST_ROW;

/** It runs in a process of its own, so that the peak memory is that of one room. */
const SOLVER = `
  const { clean, replay } = await import(process.argv[1]);
  const { room, options } = JSON.parse((await import('node:fs')).readFileSync(0, 'utf8'));
  const startedAt = performance.now();
  const result = clean(room, options);
  const [ms, mebibytes] = [performance.now() - startedAt, process.resourceUsage().maxRSS / 1024];
  if (!replay(room, result).valid) throw new Error('the trips are not valid');
  console.log(JSON.stringify({ ms, mebibytes, moves: result.moves, lowerBound: result.lowerBound }));`;

interface Case {
  id: string;
  best: number;
  room: RoomQuery;
}

export function trips(): string {
  const loads = linesOf('loads').map((line): Case => {
    const { id, best, grid, rules } = JSON.parse(line);
    const [room] = parseRooms(grid.join('\n'));
    return { id, best, room: { ...room, walls: Array.from(room.walls ?? [], Number), rules } };
  });
  const batches = linesOf('batches').map((line): Case => {
    const { id, best, orders, capacity } = JSON.parse(line);
    return { id, best, room: warehouse(orders, capacity) };
  });
  const orders = drawOrders(1000);
  const large = {
    id: '1,000 orders, against savings',
    best: bySavings(orders, 45),
    room: warehouse(orders, 45),
  };
  return [tableOf(loads, 5000), tableOf(batches, 5000), tableOf([large], 30_000)].join('\n\n');
}

function tableOf(cases: Case[], timeLimitMs: number): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = ENGINES.flatMap((engine) => {
    let sum = 0;
    const ofCases = cases.map(({ id, best, room }) => {
      const args = ['--input-type=module', '-e', SOLVER, pathToFileURL(THIS_BUILD.library).href];
      const input = JSON.stringify({ room, options: { engine, timeLimitMs } });
      const { ms, mebibytes, moves, lowerBound } = JSON.parse(
        execFileSync(process.execPath, args, { input, encoding: 'utf8' }),
      );
      if (lowerBound > best) throw new Error(`${id}: the lower bound is above a known solution`);
      sum += moves / best - 1;
      const gap = moves === lowerBound ? 'proven' : percent(moves / lowerBound - 1);
      return [
        id,
        engine,
        formatCount(moves),
        percent(moves / best - 1),
        gap,
        formatMs(ms),
        `${Math.round(mebibytes)} MiB`,
      ];
    });
    return cases.length > 1
      ? [...ofCases, ['Mean', engine, '', percent(sum / cases.length), '', '', '']]
      : ofCases;
  });
  return markdownTable(
    ['Workload', 'Engine', 'Moves', 'Above the best known', 'Above the bound', 'Time', 'Peak memory'],
    rows,
  );
}

function linesOf(name: string): string[] {
  return readFileSync(`bench/trips/${name}.jsonl`, 'utf8').trim().split('\n');
}

function pointOf(pick: number): Point {
  return { x: AISLES_APART * Math.floor(pick / 100), y: pick % 100 };
}

/** Without a capacity, it is one round trip. */
function warehouse(orders: number[][], capacity?: number): RoomQuery {
  const walls = Array.from({ length: LAST_ROW + 1 }, (_, y) =>
    Array.from(
      { length: AISLES_APART * (AISLES - 1) + 1 },
      (_, x) => +(x % AISLES_APART > 0 && y % LAST_ROW > 0),
    ),
  );
  const together = orders.flatMap((picks, order) => picks.map(() => order));
  const rules = capacity ? { capacity, together } : {};
  return { walls, start: pointOf(DEPOT), targets: orders.flat().map(pointOf), roundTrip: true, rules };
}

/** Each two orders have 20 picks between them. */
function drawOrders(count: number): number[][] {
  const random = new Random(1);
  const pick = (): number => 100 * random.between(0, AISLES - 1) + 1 + 2 * random.between(1, 45);
  return Array.from({ length: count / 2 }, () => random.between(5, 15))
    .flatMap((size) => [size, 20 - size])
    .map((size) => Array.from({ length: size }, pick));
}

/**
 * Clarke and Wright's savings method, in the stronger form that works out the savings anew after each merge. It
 * estimates a batch by cheapest insertion, and the final batches get their best routes.
 */
function bySavings(orders: number[][], capacity: number): number {
  interface Batch {
    tour: number[];
    length: number;
    savings: Map<Batch, number>;
  }
  const batches = new Set<Batch>();
  const merged = (batch: Omit<Batch, 'savings'>, picks: number[]): Batch => {
    const tour = [...batch.tour];
    return {
      tour,
      length: picks.reduce((sum, pick) => sum + insert(tour, pick), batch.length),
      savings: new Map(),
    };
  };
  const picksOf = ({ tour }: Batch): number[] => tour.slice(1, -1);
  const add = (batch: Batch): void => {
    for (const other of batches)
      if (picksOf(batch).length + picksOf(other).length <= capacity)
        batch.savings.set(other, batch.length + other.length - merged(batch, picksOf(other)).length);
    batch.savings = new Map([...batch.savings].sort((one, other) => other[1] - one[1]));
    batches.add(batch);
  };
  for (const picks of orders) add(merged({ tour: [DEPOT, DEPOT], length: 0 }, picks));
  for (;;) {
    let best: { pair: Batch[]; saving: number } = { pair: [], saving: 0 };
    for (const batch of batches) {
      const [partner, saving = 0] = batch.savings.entries().next().value ?? [];
      if (partner && saving > best.saving) best = { pair: [batch, partner], saving };
    }
    if (best.pair.length === 0) break;
    for (const gone of best.pair) {
      batches.delete(gone);
      for (const batch of batches) batch.savings.delete(gone);
    }
    add(merged(best.pair[0], picksOf(best.pair[1])));
  }
  return [...batches].reduce((sum, batch) => sum + clean(warehouse([picksOf(batch)])).moves, 0);
}

/** Returns the detour. */
function insert(tour: number[], pick: number): number {
  let best = { turn: 0, detour: Infinity };
  for (let turn = 1; turn < tour.length; turn++) {
    const detour =
      movesBetween(tour[turn - 1], pick) +
      movesBetween(pick, tour[turn]) -
      movesBetween(tour[turn - 1], tour[turn]);
    if (detour < best.detour) best = { turn, detour };
  }
  tour.splice(best.turn, 0, pick);
  return best.detour;
}

function movesBetween(one: number, other: number): number {
  const [from, to] = [pointOf(one), pointOf(other)];
  if (from.x === to.x) return Math.abs(from.y - to.y);
  return Math.abs(from.x - to.x) + Math.min(from.y + to.y, 2 * LAST_ROW - from.y - to.y);
}
