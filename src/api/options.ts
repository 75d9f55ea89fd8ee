// A caller's options, checked, and split into those for reading and those for solving.
import { ENGINE_NAMES } from '../engine/choose.js';
import type { Reading } from '../input/reading.js';
import { namedTiles, roomTiles } from '../input/rows/legend.js';
import { SharedRules } from '../input/rules/given.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { DEFAULT_TIME_LIMIT_MS } from '../puzzle/limits.js';
import type { CleanOptions, PuzzleKind, Watch } from '../puzzle/types.js';
import { oneOf } from '../puzzle/values.js';
import type { Settings, Solver } from '../solve/settings.js';
import { solverOf } from '../solve/solvers.js';

export const METHODS = ['auto', 'state-bfs'] as const;

const BOARD_OPTIONS = ['engine', 'crossCheck', 'timeLimitMs'];
const ROOM_OPTIONS = [
  'engine',
  'crossCheck',
  'timeLimitMs',
  'roundTrip',
  'method',
  'legend',
  'shelves',
  'rules',
];

/** A misspelt option would otherwise give the answer to another question. */
export function checkOptionNames(options: unknown, call: string, names: string[]): Record<string, unknown> {
  if (!isRecord(options)) throw new InputError(`the options must be an object, not ${quote(options)}`);
  const stranger = Object.keys(options).find((name) => !names.includes(name) && options[name] !== undefined);
  if (stranger === undefined) return options;
  throw new InputError(`${call} has no option ${quote(stranger)}; it has ${names.join(', ')}`);
}

export function checkWatchedOptions(kind: PuzzleKind, given: unknown, call: string): CleanOptions & Watch {
  const options: CleanOptions & Watch = checkOptions(kind, given, call, ['signal', 'onProgress']);
  const { signal, onProgress } = options;
  checkCallback('onProgress', onProgress);
  if (signal === undefined || typeof signal?.throwIfAborted === 'function') return options;
  throw new InputError(`signal must be an AbortSignal, not ${quote(signal)}`);
}

export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function')
    throw new InputError(`${name} must be a function, not ${quote(value)}`);
}

export function checkOptions(
  kind: PuzzleKind,
  given: unknown,
  call: string = kind,
  moreNames: string[] = [],
): CleanOptions {
  if (given === undefined) return {};
  const options = checkOptionNames(given, call, [
    ...(kind === 'clean' ? ROOM_OPTIONS : BOARD_OPTIONS),
    ...moreNames,
  ]);
  const {
    engine = 'auto',
    method = 'auto',
    crossCheck = false,
    roundTrip = false,
    shelves = false,
    timeLimitMs = 0,
  } = options;
  oneOf('engine', engine, ENGINE_NAMES);
  oneOf('method', method, METHODS);
  oneOf('crossCheck', crossCheck, [true, false]);
  oneOf('roundTrip', roundTrip, [true, false]);
  oneOf('shelves', shelves, [true, false]);
  if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
    throw new InputError(`timeLimitMs must be a number from 0 up to Infinity, not ${quote(timeLimitMs)}`);
  }
  return options;
}

/** For the command, which learns the kind only as it runs. Its bundle holds the engines of both. */
export function readingFor(kind: PuzzleKind, options: CleanOptions = {}): Reading {
  return {
    ...readingOn(solverOf(kind).chooseEngine(options.engine ?? 'auto'), kind, options),
    isCommand: true,
  };
}

export function readingOn(engine: Reading['engine'], kind: PuzzleKind, options: CleanOptions): Reading {
  const { legend, roundTrip, shelves, method } = options;
  const rules =
    options.rules === undefined || options.rules === null ? undefined : new SharedRules(options.rules);
  if (shelves !== undefined && rules?.general.shelves === !shelves)
    throw new InputError('the options shelves and rules.shelves disagree; keep to one');
  return {
    kind,
    tiles: kind === 'clean' ? roomTiles(legend) : namedTiles('board'),
    engine,
    roundTrip: roundTrip ?? false,
    shelves: shelves ?? rules?.general.shelves,
    rules,
    stateBfs: method === 'state-bfs',
  };
}

export function settingsFor(solver: Solver, options: CleanOptions, withSolutions: boolean): Settings {
  const { engine: name = 'auto', crossCheck } = options;
  const engine = solver.chooseEngine(name);
  return {
    solver,
    engine,
    twin: crossCheck ? solver.chooseEngine(engine.name === 'ts' ? 'wasm' : 'ts') : undefined,
    mayFallBack: name === 'auto' && !crossCheck,
    withSolutions,
    stateBfs: options.method === 'state-bfs',
    timeLimitMs: options.timeLimitMs ?? DEFAULT_TIME_LIMIT_MS,
  };
}
