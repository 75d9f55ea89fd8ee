// Seeded families of puzzles. `gridsolve bench` and the project's own benchmark both draw on them.
import { drawPuzzle, drawWinding, preamble, type Recipe } from '../../puzzle/generate.js';
import { Random } from '../../puzzle/random.js';
import type { CleanOptions, Puzzle, PuzzleKind } from '../../puzzle/types.js';

export interface Workload {
  name: string;
  kind: PuzzleKind;
  input: Uint8Array | Puzzle[];
  options?: CleanOptions;
}

const SEED = 4991;
const FULL_ROOM: Recipe = { kind: 'clean', width: 20, height: 20, markCount: 10, walls: 0.15 };

/** Puzzles from one recipe, or from a new one each time. */
export function family(
  count: number,
  recipe: Recipe | ((random: Random) => Recipe),
  draw = drawPuzzle,
): Uint8Array {
  const random = new Random(SEED);
  const parts: Uint8Array[] = [];
  for (let index = 0; index < count; index++) {
    const next = typeof recipe === 'function' ? recipe(random) : recipe;
    parts.push(Buffer.from(preamble(next, index === 0)), draw(random, next));
  }
  return Buffer.concat(parts);
}

export function fullRooms(count: number): Uint8Array {
  return family(count, FULL_ROOM);
}

export function windingRooms(count: number): Uint8Array {
  return family(count, FULL_ROOM, drawWinding);
}

export function mixedRooms(count: number): Uint8Array {
  return family(count, (random) => {
    const width = random.between(1, 20);
    const height = random.between(1, 20);
    const markCount = Math.min(random.between(0, 10), width * height - 1);
    return { kind: 'clean', width, height, markCount, walls: 0.35 * random.fraction() };
  });
}

export function largeRooms(count: number, side: number, markCount: number): Uint8Array {
  return family(count, { kind: 'clean', width: side, height: side, markCount, walls: 0.2, solvable: true });
}

export function largeBoards(count: number, side: number, markCount: number): Uint8Array {
  return family(count, { kind: 'gather', width: side, height: side, markCount, walls: 0.15, solvable: true });
}

export function seededWorkloads(): Workload[] {
  const judgeBoards = family(20_000, { kind: 'gather', width: 5, height: 5, markCount: 5, walls: 0 });
  return [
    { name: 'full rooms: 20 × 20, 10 targets', kind: 'clean', input: fullRooms(1000) },
    { name: 'mixed rooms: up to 20 × 20', kind: 'clean', input: mixedRooms(4000) },
    { name: 'winding rooms: 20 × 20', kind: 'clean', input: windingRooms(500) },
    { name: 'full rooms by state-bfs', kind: 'clean', input: fullRooms(8), options: { method: 'state-bfs' } },
    { name: '512 × 512, 8 targets', kind: 'clean', input: largeRooms(2, 512, 8) },
    { name: '64 × 64, 40 targets', kind: 'clean', input: largeRooms(6, 64, 40) },
    { name: 'judge boards: 5 × 5, 5 pieces', kind: 'gather', input: judgeBoards },
    { name: '16 × 16, 10 pieces', kind: 'gather', input: largeBoards(6, 16, 10) },
  ];
}
