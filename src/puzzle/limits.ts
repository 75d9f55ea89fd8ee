import { InputError } from './errors.js';
import type { PuzzleKind, Size } from './types.js';

/** What each kind of puzzle and its marks are called in messages, and how large they may be. */
export const KINDS = {
  clean: { noun: 'room', mark: 'target', maxSide: 4096, maxMarks: 2000 },
  gather: { noun: 'board', mark: 'piece', maxSide: 64, maxMarks: 16 },
} as const;

const MAX_CELLS_TIMES_TARGETS = 2 ** 30;
const MAX_TRIP_TARGETS = 10_000;
export const MAX_TRIP_CELLS = 4096;
export const MAX_STATES = 2 ** 24;
export const MAX_LINE_BYTES = 32 * 2 ** 20;
/** A puzzle's text is held until it is whole. */
export const MAX_PUZZLE_BYTES = 256 * 2 ** 20;
export const DEFAULT_TIME_LIMIT_MS = 30_000;

/** The limits of the two contest problems. */
export const JUDGE = { roomSide: 20, targets: 10, boardSide: 5, pieces: 5 } as const;

/** Says which limit a puzzle of this size is past, if any. */
export function exceededLimit(
  kind: PuzzleKind,
  width: number,
  height: number,
  markCount: number,
): string | undefined {
  const { noun, mark, maxSide, maxMarks } = KINDS[kind];
  if (width > maxSide) return `this ${noun} is wider than the limit of ${maxSide} cells`;
  if (height > maxSide) return `this ${noun} is higher than the limit of ${maxSide} rows`;
  if (markCount > maxMarks) return `this ${noun} has more ${mark}s than the limit of ${maxMarks}`;
  if (width * height * markCount > MAX_CELLS_TIMES_TARGETS) {
    return `${width} × ${height} cells × ${markCount} targets is past the limit of 2^30`;
  }
  return undefined;
}

/** With trips, many targets may share a cell. `cellCount` counts the different cells, where that is known already. */
export function exceededTripLimit(targetCount: number, cellCount = 0, size?: Size): string | undefined {
  if (targetCount > MAX_TRIP_TARGETS)
    return `this room has more targets than the limit of ${MAX_TRIP_TARGETS} for trips`;
  if (cellCount > MAX_TRIP_CELLS)
    return `this room has targets on more cells than the limit of ${MAX_TRIP_CELLS} for trips`;
  if (!size || size.width * size.height * cellCount <= MAX_CELLS_TIMES_TARGETS) return undefined;
  return `${size.width} × ${size.height} cells × ${cellCount} cells with targets is past the limit of 2^30`;
}

/** Refuses a puzzle of this size if it is past a limit. */
export function checkLimits(
  kind: PuzzleKind,
  width: number,
  height: number,
  markCount: number,
  line?: number,
): void {
  const problem = exceededLimit(kind, width, height, markCount);
  if (problem) throw new InputError(problem, line);
}
