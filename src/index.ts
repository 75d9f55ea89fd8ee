import { solveAsync, solveStream } from './api/async.js';
import { countMany, parseAll, solveOne } from './api/library.js';
import { parseGrid, prepare } from './api/maps.js';
import { drawSolution, replaySolution } from './api/solutions.js';
import { chooseBoardEngine, chooseEngine } from './engine/choose.js';
import type {
  Board,
  BoardInput,
  BoardQuery,
  BoardReplay,
  CleanOptions,
  CleanResult,
  GatherResult,
  Grid,
  Layout,
  Legend,
  NoStrayRules,
  OpenRoom,
  Options,
  ParseOptions,
  Place,
  PreparedMap,
  Room,
  RoomInput,
  RoomQuery,
  RoomReplay,
  Rows,
  Rules,
  Source,
  Step,
  Watch,
} from './puzzle/types.js';
import { BOARDS, ROOMS } from './solve/solvers.js';

export { CrossCheckError, GridsolveError, InputError, TimeLimitError } from './puzzle/errors.js';
export type {
  Board,
  BoardInput,
  BoardQuery,
  BoardReplay,
  CleanOptions,
  CleanResult,
  GatherResult,
  Grid,
  Infeasible,
  Legend,
  Options,
  Place,
  Point,
  PreparedMap,
  Rejected,
  Room,
  RoomInput,
  RoomQuery,
  RoomReplay,
  Rules,
  Solved,
  Source,
  Step,
  Stop,
  Trip,
  Walls,
  Watch,
} from './puzzle/types.js';

/**
 * Finds the fewest moves for the robot to visit every target, and a route that takes them. In a room with costs,
 * it finds the cheapest walk.
 *
 * @example clean(['o.x*', '....']) // { status: 'optimal', moves: 5, route: 'RDRRU', … }
 * @throws InputError if the room or an option is malformed, or past a limit.
 */
export function clean(room: RoomInput, options?: CleanOptions): CleanResult {
  return solveOne(ROOMS, room, options) as CleanResult;
}

/**
 * Finds the fewest moves that bring the pieces into one connected group, and steps that take them.
 *
 * @example gather('*.*\n...') // { status: 'optimal', moves: 1, steps: [ … ], … }
 * @throws InputError if the board or an option is malformed, or past a limit.
 */
export function gather(board: BoardInput, options?: Options): GatherResult {
  return solveOne(BOARDS, board, options) as GatherResult;
}

/**
 * The fast path for rooms: the proven move count or whole cost of each, or -1. Bytes are the quickest input.
 *
 * @throws InputError or TimeLimitError, whose `solved` holds the counts before the room that failed.
 */
export function cleanMany(
  rooms: Uint8Array | string | Iterable<RoomQuery | Rows>,
  options?: CleanOptions,
): Int32Array {
  return countMany(ROOMS, rooms, options);
}

/**
 * The fast path for boards: the proven move count of each, or -1. Bytes are the quickest input.
 *
 * @throws InputError or TimeLimitError, whose `solved` holds the counts before the board that failed.
 */
export function gatherMany(
  boards: Uint8Array | string | Iterable<BoardQuery | Rows>,
  options?: Options,
): Int32Array {
  return countMany(BOARDS, boards, options);
}

/** Like `clean`, but it gives the event loop a turn every 20 ms or so, and can be watched and aborted. */
export function cleanAsync(room: RoomInput, options?: CleanOptions & Watch): Promise<CleanResult> {
  return solveAsync(ROOMS, room, options) as Promise<CleanResult>;
}

/** Like `gather`, but it gives the event loop a turn every 20 ms or so, and can be watched and aborted. */
export function gatherAsync(board: BoardInput, options?: Options & Watch): Promise<GatherResult> {
  return solveAsync(BOARDS, board, options) as Promise<GatherResult>;
}

/** The result of each room of a source, in order. A bad room throws after the results before it. */
export function cleanStream(
  source: Source<RoomInput>,
  options?: CleanOptions & Watch,
): AsyncIterable<CleanResult & { id?: unknown }> {
  return solveStream(ROOMS, source, options) as AsyncIterable<CleanResult>;
}

/** The result of each board of a source, in order. A bad board throws after the results before it. */
export function gatherStream(
  source: Source<BoardInput>,
  options?: Options & Watch,
): AsyncIterable<GatherResult & { id?: unknown }> {
  return solveStream(BOARDS, source, options) as AsyncIterable<GatherResult>;
}

/** Reads rooms in the judge, bare or JSON Lines form. Targets are in reading order. */
export function parseRooms(input: Uint8Array | string, options?: ParseOptions & { legend?: Legend }): Room[] {
  return parseAll('parseRooms', chooseEngine('auto'), input, options) as Room[];
}

/** Like `parseRooms`, but it reads any drawn room: with rules, shelves or several ends, and with its `id`. */
export function parseQueries(
  input: Uint8Array | string,
  options?: ParseOptions & { legend?: Legend },
): (RoomQuery & { id?: unknown; targets: readonly Place[]; rules?: Rules })[] {
  return parseAll('parseQueries', chooseEngine('auto'), input, options) as OpenRoom[];
}

/** Reads boards in the judge, bare or JSON Lines form. Pieces are in reading order. */
export function parseBoards(input: Uint8Array | string, options?: ParseOptions): Board[] {
  return parseAll('parseBoards', chooseBoardEngine('auto'), input, options) as Board[];
}

/** Reads a Moving AI `.map`. Spread it into a room: `clean({ ...map, start, targets })`. */
export function parseMap(input: Uint8Array | string): Grid {
  return parseGrid(input);
}

/**
 * Packs a map once, for many queries: `clean({ map, start, targets })`. Text is a Moving AI map or a matrix
 * of whole numbers, or is drawn in `legend`. `floor` lists the values that are floor. A grid's `rules` hold for
 * every query.
 */
export function prepareMap(
  grid: (Layout & NoStrayRules & { rules?: Rules | null }) | Uint8Array | string,
  options?: { floor?: readonly (number | string)[]; legend?: Legend; weights?: boolean },
): PreparedMap {
  return prepare(grid, options);
}

/**
 * Plays a solution by the rules, and gives its path and its stops, or the reason why it is wrong.
 *
 * @example replay('o.*', 'RR') // { valid: true, moves: 2, path: [ … ], stops: [ … ] }
 * @throws InputError only if the puzzle or an option is malformed.
 */
export function replay(room: RoomInput, solution: string | CleanResult, options?: CleanOptions): RoomReplay;
export function replay(board: BoardInput, solution: readonly Step[] | GatherResult): BoardReplay;
export function replay(puzzle: unknown, solution: unknown, options?: unknown): RoomReplay | BoardReplay {
  return replaySolution(puzzle, solution, options);
}

/**
 * Draws a puzzle as an SVG document, with its solution if `result` is given.
 *
 * @throws InputError if the puzzle is malformed, or the result does not solve it.
 */
export function toSvg(
  puzzle: RoomInput | BoardInput,
  result?: CleanResult | GatherResult,
  options?: CleanOptions,
): string {
  return drawSolution(puzzle, result, options);
}

/** The engine that `auto` takes here: `wasm` wherever WebAssembly with SIMD may be compiled. */
export function defaultEngine(): 'wasm' | 'ts' {
  return chooseEngine('auto').name;
}
