// Solves a batch in order, and picks the method for each puzzle. Both walks yield often, so that a caller
// can print, watch the clock or stop.
import type { Engine } from '../engine/engine.js';
import { type Batch, puzzleAt } from '../puzzle/batch.js';
import { JUDGE } from '../puzzle/limits.js';
import {
  BODY,
  CUT_OFF,
  HEIGHT,
  HELD_KARP_TARGETS,
  MARK_COUNT,
  NO_CELL,
  SMALL_HEIGHT,
  SMALL_WIDTH,
  START,
  WIDTH,
} from '../puzzle/record.js';
import type { Result } from '../puzzle/types.js';
import { countBoard, solveBoard, solveJudgeBoard } from './board.js';
import { crossCheck } from './cross-check.js';
import type { Range } from './outcome.js';
import { countRoom, solveRoom, walkTour } from './room.js';
import type { Settings } from './settings.js';

/** The proven counts of a run of puzzles, or the range of one that time cut short. */
export type Counts = Int32Array | Range;

const NOT_A_JUDGE_BOARD = -1;
const BOARDS_PER_RUN = 4096;

/** The fast path: counts alone, with no routes and no object for a contest-size puzzle. */
export function* countBatch(batch: Batch, settings: Settings): Generator<Counts> {
  if (settings.twin) {
    for (const result of solveBatch(batch, settings)) {
      yield result.status === 'feasible' ? result : Int32Array.of(result.moves);
    }
    return;
  }
  for (let index = 0; index < batch.offsets.length; ) {
    const counts = countNext(batch, index, settings);
    index += 'length' in counts ? counts.length : 1;
    yield counts;
  }
}

/** Full results. */
export function* solveBatch(batch: Batch, settings: Settings): Generator<Result> {
  const results = solveOnOneEngine(batch, settings);
  if (!settings.twin) return yield* results;
  yield* crossCheck(batch, results, solveOnOneEngine(batch, { ...settings, engine: settings.twin }));
}

function countNext(batch: Batch, index: number, settings: Settings): Counts {
  const { engine } = settings;
  const isRoom = holdsRooms(batch);
  const run = isRoom ? smallRoomsFrom(batch, index, settings) : countJudgeBoards(batch, index, engine);
  if (run.length > 0) return isRoom ? engine.solveSmallRooms(batch.words, run, false).moves : run;

  const { moves, lowerBound } = (isRoom ? countRoom : countBoard)(puzzleAt(batch, index), settings);
  return moves === lowerBound ? Int32Array.of(moves) : { moves, lowerBound };
}

function* solveOnOneEngine(batch: Batch, settings: Settings): Generator<Result> {
  const { engine } = settings;
  for (let index = 0; index < batch.offsets.length; ) {
    if (!holdsRooms(batch)) {
      const judgeBoard = judgeBoardAt(batch, index);
      const isTabled = judgeBoard !== NOT_A_JUDGE_BOARD;
      yield isTabled ? solveJudgeBoard(judgeBoard, engine) : solveBoard(puzzleAt(batch, index), settings);
      index++;
      continue;
    }
    const run = smallRoomsFrom(batch, index, settings);
    if (run.length === 0) yield solveRoom(puzzleAt(batch, index++), settings);
    else {
      yield* solveSmallRooms(batch, index, run, engine);
      index += run.length;
    }
  }
}

function* solveSmallRooms(batch: Batch, first: number, run: Int32Array, engine: Engine): Generator<Result> {
  const answers = engine.solveSmallRooms(batch.words, run, true);
  for (let place = 0; place < run.length; place++) {
    const room = puzzleAt(batch, first + place);
    const moves = answers.moves[place];
    const targets: number[] = [];
    for (let stop = 0; moves !== CUT_OFF && stop < room.marks.length; stop++) {
      targets.push(room.marks[answers.orders[place * HELD_KARP_TARGETS + stop] - 1]);
    }
    yield walkTour(room, moves === CUT_OFF ? undefined : { moves, lowerBound: moves, targets }, engine);
  }
}

function holdsRooms({ words }: Batch): boolean {
  return words[START] !== NO_CELL;
}

/** The offsets of the small rooms that stand side by side from `first` on, up to one call's worth. */
function smallRoomsFrom({ words, offsets, map }: Batch, first: number, settings: Settings): Int32Array {
  const limit =
    map || settings.stateBfs ? first : Math.min(offsets.length, first + settings.engine.roomsPerCall);
  let end = first;
  while (
    end < limit &&
    words[offsets[end] + WIDTH] <= SMALL_WIDTH &&
    words[offsets[end] + HEIGHT] <= SMALL_HEIGHT &&
    words[offsets[end] + MARK_COUNT] <= HELD_KARP_TARGETS
  ) {
    end++;
  }
  return offsets.subarray(first, end);
}

function countJudgeBoards(batch: Batch, first: number, engine: Engine): Int32Array {
  const counts: number[] = [];
  // One board is searched sooner than the table is built.
  if (batch.offsets.length === 1) return new Int32Array(0);
  for (let index = first; index < batch.offsets.length && counts.length < BOARDS_PER_RUN; index++) {
    const board = judgeBoardAt(batch, index);
    if (board === NOT_A_JUDGE_BOARD) break;
    counts.push(engine.judgeBoardMoves(board));
  }
  return new Int32Array(counts);
}

/** The board in the form of puzzle/judge-board.ts. */
function judgeBoardAt({ words, offsets }: Batch, index: number): number {
  const side = JUDGE.boardSide;
  const record = offsets[index];
  const pieceCount = words[record + MARK_COUNT];
  if (words[record + WIDTH] !== side || words[record + HEIGHT] !== side || pieceCount > JUDGE.pieces) {
    return NOT_A_JUDGE_BOARD;
  }
  for (let row = 1; row <= side; row++) {
    if (words[record + BODY + row] !== (1 << side) - 1) return NOT_A_JUDGE_BOARD;
  }
  let board = 0;
  for (let piece = 0; piece < pieceCount; piece++) {
    const cell = words[record + BODY + side + 2 + piece];
    board |= 1 << (((cell >> 5) - 1) * side + (cell & 31));
  }
  return board;
}
