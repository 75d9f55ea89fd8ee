// The sections that time calls of the library, with their solutions.
import { parseBoards, parseRooms } from 'gridsolve';
import { fullRooms, largeBoards, largeRooms } from '../../src/cli/bench/puzzles.js';
import { baselineOn } from '../baseline.js';
import { splitRooms } from '../inputs/rooms.js';
import { roomOf, warehousesOf } from '../inputs/scattered.js';
import { hallsWithKeys, knownRooms, openTerrain, twoFacedPicks } from '../inputs/searches.js';
import { libraryWorkload } from '../library-workload.js';
import type { Workload } from '../measure.js';

/** The second pass of each process is timed. */
export function* calls(): Generator<Workload> {
  const [text, copies] = [fullRooms(2000), 5];
  const puzzles = Array(copies).fill(parseRooms(text)).flat();
  const baseline = baselineOn('clean', splitRooms(text), copies);
  yield libraryWorkload('10,000 calls of `clean` on full rooms', { call: 'clean', puzzles }, baseline);
  yield libraryWorkload('`cleanMany` on those objects', { call: 'cleanMany', puzzles });
  yield libraryWorkload('`cleanStream` on those objects', { call: 'cleanStream', puzzles });
  yield libraryWorkload('10,000 calls for one step, on a prepared 1024 × 1024 map', {
    call: 'clean',
    map: { width: 1024, height: 1024 },
    puzzles: Array(10_000).fill({ start: { x: 500, y: 500 }, targets: [{ x: 501, y: 500 }] }),
  });
  yield libraryWorkload('50 calls of `gather`: 10 pieces on 16 × 16', {
    call: 'gather',
    puzzles: parseBoards(largeBoards(50, 16, 10)),
  });
}

/** Cold, since a pass to warm up would leave time for only half as many pairs. */
export function* proofs(): Generator<Workload> {
  const known = (...kinds: string[]): object[] =>
    knownRooms().flatMap(({ kind, room }) => (kinds.includes(kind) ? [room] : []));
  const families = {
    'of 20 targets on 128 × 128': () => parseRooms(largeRooms(100, 128, 20)),
    'of 100 targets on 128 × 128': () => parseRooms(largeRooms(2, 128, 100)),
    'of corridors and mazes, with 50 targets or more': () => known('corridor-100', 'tree-50', 'dots-31x15'),
    'of 30 picks with two faces each': () => twoFacedPicks(4, 30),
    'of 15 articles on several shelves each': () => warehousesOf(15).slice(0, 8).map(roomOf),
    'of 50 targets on 128 × 128, with costs': () => openTerrain(4, 50, 0.2),
    'of 3 keys and 20 targets in four halls': () => hallsWithKeys(2, 20),
  };
  for (const [name, draw] of Object.entries(families)) {
    const puzzles = draw();
    yield libraryWorkload(`${puzzles.length} rooms ${name}`, { call: 'clean', puzzles, isCold: true });
  }
}
