// What `gridsolve bench` and the playground's race solve on both engines, and what each result shows.
import {
  type BoardInput,
  CrossCheckError,
  clean,
  cleanMany,
  gather,
  gatherMany,
  parseRooms,
  type RoomInput,
} from 'gridsolve';
import type { PuzzleKind } from '../../puzzle/types.js';
import { fullRooms, judgeBoards, largeBoards, largeRooms } from './puzzles.js';

export const COMPARISONS = {
  'same code': 'The same code: most of the work is in scalar kernels that both engines take from one source.',
  simd: 'What SIMD adds: both engines use the same method, and WebAssembly runs it on vectors.',
  best: "Each engine's best: each uses its own fastest methods, which may be different algorithms.",
};

export type Engine = 'wasm' | 'ts';

export interface Workload {
  name: string;
  comparison: keyof typeof COMPARISONS;
  kind: PuzzleKind;
  /** Bytes go to one call, for their counts. Each object gets a call of its own, for its solution too. */
  input: Uint8Array | (RoomInput | BoardInput)[];
}

/** Profiles chose the workloads of the first two comparisons; see docs/performance.md. */
export function seededWorkloads(): Workload[] {
  return [
    { comparison: 'same code', kind: 'clean', name: '30 × 30, 40 targets', input: largeRooms(6, 30, 40) },
    { comparison: 'simd', kind: 'clean', name: '8 × 8, 12 targets', input: largeRooms(160, 8, 12) },
    { comparison: 'simd', kind: 'gather', name: '16 × 16, 10 pieces', input: largeBoards(6, 16, 10) },
    { comparison: 'best', kind: 'clean', name: 'full rooms', input: fullRooms(1000) },
    { comparison: 'best', kind: 'clean', name: 'full rooms, one by one', input: parseRooms(fullRooms(300)) },
    { comparison: 'best', kind: 'clean', name: '512 × 512, 8 targets', input: largeRooms(2, 512, 8) },
    { comparison: 'best', kind: 'gather', name: '5 × 5, 5 pieces', input: judgeBoards(10_000) },
  ];
}

/** Returns the answer to each puzzle. */
export function solveWorkload({ kind, input }: Workload, engine: Engine): Int32Array | number[] {
  if (!Array.isArray(input)) return (kind === 'clean' ? cleanMany : gatherMany)(input, { engine });
  return input.map((puzzle) => {
    const result =
      kind === 'clean' ? clean(puzzle as RoomInput, { engine }) : gather(puzzle as BoardInput, { engine });
    return 'cost' in result ? Number(result.cost) : result.moves;
  });
}

/** Returns the number of puzzles. */
export function checkAgreement(workload: Workload): number {
  const [wasm, ts] = [solveWorkload(workload, 'wasm'), solveWorkload(workload, 'ts')];
  const index = wasm.findIndex((answer, puzzle) => answer !== ts[puzzle]);
  if (index < 0) return wasm.length;
  throw new CrossCheckError(
    `${workload.name}: on puzzle ${index + 1}, wasm gives ${wasm[index]} and ts gives ${ts[index]}`,
  );
}
