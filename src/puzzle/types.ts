import type { Grid, Place, Point, Size, Walls } from './grid.js';
import type { RuleName, Rules } from './rules.js';

export type { Grid, Place, Point, Rules, Size, Walls };

/** A room as `parseRooms` gives it: a `RoomQuery` with one point for each place, and no rules. */
export interface Room extends Grid {
  start: Point;
  /** A target may repeat, or lie on the start or the end. */
  targets: readonly Point[];
  /** Where the robot must finish. Left out, it may finish anywhere. */
  end?: Point;
  /** The robot ends where it started, as with the option of this name. */
  roundTrip?: boolean;
}

/** A board as `parseBoards` gives it. */
export interface Board extends Grid {
  pieces: readonly Point[];
}

/** A map from `prepareMap`, which keeps its own copy of the walls. Pass it as `map`, or spread it. */
export interface PreparedMap {
  readonly width: number;
  readonly height: number;
  readonly map: PreparedMap;
}

/** The walls of a puzzle, or its map. The size may be left out only where `walls` is an array of rows. */
export type Layout = { width?: number; height?: number; walls?: Walls } | { map: PreparedMap };

/** A rule belongs under `rules`. Beside it, a rule's name can hold only data of another type. */
export type NoStrayRules = { [Name in RuleName]?: OtherThan<NonNullable<Rules[Name]>> };

type OtherThan<Ours> =
  | Exclude<string | number | boolean | null, Ours extends false ? boolean : Ours>
  | (object & { length?: never });

/** A `clean` puzzle: a robot at `start` must visit every target. With `'anywhere'`, it may start on any floor cell. */
export type RoomQuery = Layout &
  NoStrayRules & {
    start: Place | 'anywhere';
    /** `'all'` is every floor cell that the robot can reach from its start, in reading order. */
    targets: readonly Place[] | 'all';
    end?: Place;
    roundTrip?: boolean;
    rules?: Rules | null;
  };

/** A `gather` puzzle: identical pieces must come to form one edge-connected group. */
export type BoardQuery = Layout & { pieces: readonly Point[] };

/** The rows of a puzzle. Each is a string, or a list of single characters or digits. */
export type Rows = readonly (string | readonly (string | number)[])[];

/** One room: as an object, as text, or as its rows. */
export type RoomInput = RoomQuery | string | Rows;

/** One board: as an object, as text, or as its rows. */
export type BoardInput = BoardQuery | string | Rows;

/**
 * What a stream reads: the bytes or text of a file, whole or in chunks, or puzzles as objects or arrays of rows.
 * A Node stream is an async iterable, and so is a `readline` interface, whose strings are lines.
 */
export type Source<Item> =
  | Uint8Array
  | Iterable<SourcePart<Item>>
  | AsyncIterable<SourcePart<Item>>
  | {
      getReader(): {
        read(): Promise<{ done: boolean; value?: SourcePart<Item> }>;
        cancel?(): unknown;
        releaseLock?(): unknown;
      };
    };

type SourcePart<Item> = Item | (Item & { id?: unknown }) | Uint8Array | string;

/** What the characters of a room mean: a legend's name, or the characters of each part. Keys and doors are paired by position. */
export type Legend =
  | 'judge'
  | 'aoc'
  | 'pacman'
  | 'vault'
  | 'level'
  | {
      floor?: string;
      wall?: string;
      /** Only the legend of a map may leave it out. */
      start?: string;
      target?: string;
      end?: string;
      shelf?: string;
      key?: string;
      door?: string;
      up?: string;
      down?: string;
      left?: string;
      right?: string;
      /** Floor with a cost, by its character: `{ '~': 3 }`. */
      costs?: Readonly<Record<string, number>>;
    };

/** Options for both puzzles. */
export interface Options {
  /** `auto`, the default, takes WebAssembly where it runs. `wasm` throws rather than fall back. */
  engine?: 'auto' | 'wasm' | 'ts';
  /** Solve on both engines, compare, and replay each solution. A fault throws a `CrossCheckError`. */
  crossCheck?: boolean;
  /** The time for solving one puzzle. The default is 30,000. Even with 0, a room gets its first walk. */
  timeLimitMs?: number;
}

/** Options for rooms. */
export interface CleanOptions extends Options {
  /** The robot ends where it started. */
  roundTrip?: boolean;
  /** `state-bfs` searches (cell, set of cleaned targets) directly. It is much slower than `auto`. */
  method?: 'auto' | 'state-bfs';
  /** How to read text and rows. The default is `judge`. */
  legend?: Legend;
  /** A target on a wall is a shelf, and is served from any floor cell beside it. */
  shelves?: boolean;
  /** Rules for every room. A room's own rule overrides the same rule here, which overrides a prepared map's. */
  rules?: Rules;
}

/** What is used of an `AbortSignal`. It is spelt out, so these types compile where that one is not declared. */
export interface Signal {
  readonly aborted?: boolean;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** Options for the asynchronous calls and the streams. */
export interface Watch {
  /** An abort rejects with the signal's reason. */
  signal?: Signal;
  /** Is told whenever a long search narrows the range in which the optimum lies. */
  onProgress?(range: { moves: number; cost?: number; lowerBound: number }): void;
}

/** Options for `parseBoards`, `parseRooms` and `parseQueries`. */
export interface ParseOptions {
  /** Is told of what was left unread, such as a title. `line` counts from 1. */
  onNote?(message: string, line: number): void;
}

/** What every solution carries. */
export interface Solved {
  /** `feasible` means that time ran out: the optimum then lies from `lowerBound` to `moves`, or to a room's `cost`. */
  status: 'optimal' | 'feasible';
  moves: number;
  lowerBound: number;
}

/** The result of a puzzle that has no solution. */
export interface Infeasible {
  status: 'infeasible';
  moves: -1;
  /** The targets (and end) cut off from the start, or the pieces cut off from the first piece. */
  unreachable: Point[];
}

/**
 * The result for a room. `route` has one of `U`, `D`, `L`, `R` for each move, or `Q`, `E`, `Z`, `C` for a
 * diagonal one. `order` lists indices into `targets`, in the order that the route serves them. `from` is there
 * only if the start was a choice, and `cost` only if the room has `costs`, a `diagonalCost` or a `turnCost`.
 */
export type CleanResult =
  (Solved & { cost?: number; route: string; order: number[]; from?: Point; trips?: Trip[] }) | Infeasible;

/** One trip from the start and back, in a room with `capacity` or `range`. `load` is there with `capacity`. */
export interface Trip {
  moves: number;
  cost?: number;
  load?: number;
  route: string;
  order: number[];
}

/** The result for a board. Each step slides one piece by one cell, and is legal when played in order. */
export type GatherResult = (Solved & { steps: Step[] }) | Infeasible;

/** One piece slides by one cell. */
export interface Step {
  from: Point;
  to: Point;
}

/** A wrong solution. `move` is the first bad move, counted from 1, if one is to blame. */
export type Rejected = { valid: false; reason: string; move?: number };

/** Where the robot stands when it first serves a target, and after how many moves. */
export interface Stop extends Point {
  target: number;
  moves: number;
  /** What those moves cost, in a room with costs. */
  cost?: number;
  /** In a room with trips, the one that serves it, from 0. */
  trip?: number;
}

/**
 * `path` and `stops` follow the moves that were legal, so the path of a valid route has `moves + 1` points. In a room
 * with keys, `keys` are the names that are held after those moves.
 */
export type RoomReplay = ({ valid: true; moves: number; cost?: number } | Rejected) & {
  path: Point[];
  stops: Stop[];
  keys?: string[];
};

/** `pieces` are where they finish. */
export type BoardReplay = { valid: true; moves: number; pieces: Point[] } | Rejected;

export type PuzzleKind = 'clean' | 'gather';
/** A checked room, unpacked into points. A target on a wall is a shelf. */
export type OpenRoom = Grid &
  Pick<RoomQuery, 'start' | 'end' | 'roundTrip'> & {
    targets: readonly Place[];
    rules?: Rules & { costs?: Float64Array };
  };
export type Puzzle = OpenRoom | Board;
/** The fields of a result, as a line of JSON gives them, or else an `answer` as people write it: unchecked. */
export type Claim = {
  [Field in 'status' | 'moves' | 'from' | 'route' | 'trips' | 'steps' | 'answer']?: unknown;
};
export type Result = CleanResult | GatherResult;
