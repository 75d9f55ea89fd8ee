// A caller's options, checked, and split into those for reading and those for solving.
import { ENGINE_NAMES } from '../engine/choose.js';
import type { Reading } from '../input/reading.js';
import { namedTiles, roomTiles } from '../input/rows/legend.js';
import { SharedRules } from '../input/rules/given.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { DEFAULT_TIME_LIMIT_MS } from '../puzzle/limits.js';
import type { CleanOptions, PuzzleKind } from '../puzzle/types.js';
import { oneOf, readBoolean } from '../puzzle/values.js';
import type { Settings, Solver } from '../solve/settings.js';
import { solverOf } from '../solve/solvers.js';

export const METHODS = ['auto', 'state-bfs'] as const;

/** The check of each option of any call. An option that has none here is checked where it is read. */
const CHECKS: Record<string, ((value: unknown, name: string) => unknown) | undefined> = {
  engine: (value, name) => oneOf(name, value, ENGINE_NAMES),
  method: (value, name) => oneOf(name, value, METHODS),
  crossCheck: readBoolean,
  roundTrip: readBoolean,
  shelves: readBoolean,
  weights: readBoolean,
  timeLimitMs: checkTimeLimit,
  signal: checkSignal,
  onProgress: checkCallback,
  onNote: checkCallback,
};

export const OPTION_NAMES: Record<PuzzleKind, readonly string[]> = {
  clean: ['engine', 'crossCheck', 'timeLimitMs', 'roundTrip', 'method', 'legend', 'shelves', 'rules'],
  gather: ['engine', 'crossCheck', 'timeLimitMs'],
};

/** An option that is not among `names` is an error, since a misspelt one would give the answer to another question. */
export function checkOptions<Checked = CleanOptions>(
  given: unknown,
  call: string,
  names: readonly string[],
): Checked {
  if (given === undefined) return {} as Checked;
  if (!isRecord(given)) throw new InputError(`the options must be an object, not ${quote(given)}`);
  const stranger = Object.keys(given).find((name) => !names.includes(name) && given[name] !== undefined);
  if (stranger !== undefined)
    throw new InputError(`${call} has no option ${quote(stranger)}; it has ${names.join(', ')}`);
  for (const name of names) if (given[name] !== undefined) CHECKS[name]?.(given[name], name);
  return given as Checked;
}

function checkTimeLimit(value: unknown, name: string): void {
  if (typeof value !== 'number' || !(value >= 0))
    throw new InputError(`${name} must be a number from 0 up to Infinity, not ${quote(value)}`);
}

function checkSignal(value: unknown, name: string): void {
  if (typeof Object(value).throwIfAborted !== 'function')
    throw new InputError(`${name} must be an AbortSignal, not ${quote(value)}`);
}

function checkCallback(value: unknown, name: string): void {
  if (typeof value !== 'function') throw new InputError(`${name} must be a function, not ${quote(value)}`);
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
