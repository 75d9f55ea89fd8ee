// Picks the method for each puzzle: a quick one where that serves, and else a search in a workspace.
import { chooseBoardEngine, chooseEngine, giveUpWasm } from '../engine/choose.js';
import type { BoardEngine, Engine, FloorWorkspace, RoomEngine, Workspace } from '../engine/engine.js';
import { Answers, type Outcome } from '../puzzle/answers.js';
import { type Batch, problemAt, puzzleAt } from '../puzzle/batch.js';
import { standingFloor } from '../puzzle/clearance.js';
import { NoInstance } from '../puzzle/errors.js';
import type { Floor } from '../puzzle/floor.js';
import { judgeBoardOf, NOT_A_JUDGE_BOARD } from '../puzzle/judge-board.js';
import { type Problem, withoutRadius } from '../puzzle/problem.js';
import { isSmallRoom, nextRecord } from '../puzzle/record.js';
import { BOARD_REPLAYER, ROOM_REPLAYER } from '../puzzle/replay.js';
import { hasTrips } from '../puzzle/rules.js';
import type { PuzzleKind } from '../puzzle/types.js';
import { solveByTrips } from './clean/by-trips.js';
import { solveRoom } from './clean/room.js';
import { isShortList, solveShortList } from './clean/short-list.js';
import { solveBoard } from './gather/board.js';
import { solveJudgeBoard } from './gather/judge-board.js';
import type { Search } from './search.js';
import type { Settings, Solver } from './settings.js';

const BOARDS_PER_BLOCK = 1024;
/** A room with costs has a longer record, and takes longer too, so fewer of those make a call. */
const WORDS_PER_CALL = 2 ** 18;

export const ROOMS: Solver<RoomEngine> = {
  kind: 'clean',
  replayer: ROOM_REPLAYER,
  chooseEngine,
  isQuick: isQuickRoom,
  solveNext: solveNextRooms,
};

export const BOARDS: Solver<BoardEngine> = {
  kind: 'gather',
  replayer: BOARD_REPLAYER,
  chooseEngine: chooseBoardEngine,
  isQuick: isQuickBoard,
  solveNext: solveNextBoards,
};

/** A bundle that calls this holds both solvers. */
export function solverOf(kind: PuzzleKind): Solver {
  return kind === 'clean' ? ROOMS : BOARDS;
}

function isQuickRoom({ words, records }: Batch, index: number, { stateBfs }: Settings): boolean {
  return !stateBfs && isSmallRoom(words, records[index]);
}

function* solveNextRooms(
  batch: Batch,
  first: number,
  end: number,
  settings: Settings<RoomEngine>,
): Search<Answers> {
  if (isQuickRoom(batch, first, settings)) return solveSmallRooms(batch, first, end, settings);
  const room = puzzleAt(batch, first);
  const floor = standingFloor(room.floor, room.rules?.radius);
  const workspace = openWorkspace(floor, settings);
  const mayBeShort = !settings.stateBfs && isShortList(room);
  const shortcut = mayBeShort ? solveShortList(room, workspace, settings.withSolutions) : undefined;
  const outcome =
    shortcut ?? (yield* searchRoom(withoutRadius(problemAt(batch, first), floor), workspace, settings));
  workspace.close();
  return new Answers(batch, first, 1, [outcome]);
}

function searchRoom(problem: Problem, workspace: Workspace, settings: Settings<RoomEngine>): Search<Outcome> {
  if (!hasTrips(problem.rules)) return solveRoom(problem, workspace, settings);
  return solveByTrips(problem, workspace, settings, (floor) => openWorkspace(floor, settings));
}

function solveSmallRooms(batch: Batch, first: number, end: number, settings: Settings<RoomEngine>): Answers {
  const { words, records } = batch;
  const { engine, twin = engine, withSolutions } = settings;
  // In a cross-check, both engines must take the same rooms.
  const maxCount = Math.min(end - first, engine.roomsPerCall, twin.roomsPerCall);
  let count = batch.hasOnlySmallRooms ? maxCount : 1;
  while (count < maxCount && isSmallRoom(words, records[first + count])) count++;
  // A run with too many words is halved until it fits.
  while (records[first + count - 1] >= records[first] + WORDS_PER_CALL) count >>= 1;

  const endWord = nextRecord(words, records[first + count - 1]);
  const block = engine.solveSmallRooms(words, records[first], endWord, count, withSolutions);
  return new Answers(batch, first, count, block);
}

function isQuickBoard({ words, records }: Batch, index: number, { withSolutions }: Settings): boolean {
  // The count of a lone board is found sooner by a search than by building the table.
  return (records.length > 1 || withSolutions) && judgeBoardOf(words, records[index]) !== NOT_A_JUDGE_BOARD;
}

function* solveNextBoards(
  batch: Batch,
  first: number,
  end: number,
  settings: Settings<BoardEngine>,
): Search<Answers> {
  if (isQuickBoard(batch, first, settings)) return solveJudgeBoards(batch, first, end, settings);
  const board = puzzleAt(batch, first);
  const workspace = openWorkspace(board.floor, settings);
  const outcome = yield* solveBoard(board, workspace, settings);
  workspace.close();
  return new Answers(batch, first, 1, [outcome]);
}

function solveJudgeBoards(
  batch: Batch,
  first: number,
  end: number,
  settings: Settings<BoardEngine>,
): Answers {
  const { words, records } = batch;
  const outcomes: Outcome[] = [];
  for (let index = first; index < end && outcomes.length < BOARDS_PER_BLOCK; index++) {
    const board = judgeBoardOf(words, records[index]);
    if (board === NOT_A_JUDGE_BOARD) break;
    outcomes.push(solveJudgeBoard(board, settings));
  }
  return new Answers(batch, first, outcomes.length, outcomes);
}

/** A limit on address space may leave room for the engine's own instance, and none for a workspace's. */
function openWorkspace<Space extends FloorWorkspace>(floor: Floor, settings: Settings<Engine<Space>>): Space {
  try {
    return settings.engine.openWorkspace(floor);
  } catch (error) {
    if (!(error instanceof NoInstance && settings.mayFallBack)) throw error;
    giveUpWasm();
    settings.engine = settings.solver.chooseEngine('ts') as Engine<Space>;
    return settings.engine.openWorkspace(floor);
  }
}
