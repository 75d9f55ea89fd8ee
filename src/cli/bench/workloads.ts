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
  /** Bytes go to one call, for their counts. Objects go one to a call, for their solutions too. */
  input: Uint8Array | (RoomInput | BoardInput)[];
}

/** Profiles chose the workloads of the first two comparisons; see docs/performance.md. */
export function seededWorkloads(): Workload[] {
  const rooms = (comparison: Workload['comparison'], name: string, input: Workload['input']): Workload => ({
    name,
    comparison,
    kind: 'clean',
    input,
  });
  const boards: typeof rooms = (...args) => ({ ...rooms(...args), kind: 'gather' });
  return [
    rooms('same code', '30 × 30, 40 targets', largeRooms(6, 30, 40)),
    rooms('simd', '8 × 8, 12 targets', largeRooms(160, 8, 12)),
    boards('simd', '16 × 16, 10 pieces', largeBoards(6, 16, 10)),
    rooms('best', 'full rooms', fullRooms(1000)),
    rooms('best', 'full rooms, one per call', parseRooms(fullRooms(300))),
    rooms('best', '512 × 512, 8 targets', largeRooms(2, 512, 8)),
    boards('best', '5 × 5, 5 pieces', judgeBoards(10_000)),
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
