// Reads a command's arguments by its table of options. Whatever is wrong with them is an InputError that names the option.
import { parseArgs } from 'node:util';
import { InputError, printable, quote } from '../puzzle/errors.js';
import { flagOf } from '../puzzle/rules.js';
import type { PuzzleKind } from '../puzzle/types.js';
import { oneOf } from '../puzzle/values.js';

export type ValueReader<Value> = (flag: string, text: string) => Value;

export interface Option {
  help: string;
  /** What stands for the value in the help, such as FILE. A switch has none. */
  value?: string;
  /** Left out, the value is the text as it was typed. If it gives a list, the option may be repeated to add to that. */
  read?: ValueReader<unknown>;
  /** The section of the help that lists it. */
  heading?: string;
  /** The commands that take it, such as `verify clean`. Left out, all that use the table do. */
  commands?: readonly string[];
  /** Other options that must be given too. */
  needs?: readonly string[];
  /** Other options that must not be given too. */
  excludes?: readonly string[];
}

/** The entry `keepGoing` is the flag `--keep-going`. */
export type OptionTable = Record<string, Option>;

export type ValuesOf<Table> = {
  -readonly [Name in keyof Table]?: Table[Name] extends { read: ValueReader<infer Value> }
    ? Value
    : Table[Name] extends { value: string }
      ? string
      : boolean;
};

/** Gives each of these options the fields that they share. */
export function group<Table extends OptionTable>(shared: Partial<Option>, table: Table): Table {
  const entries = Object.entries(table).map(([name, option]) => [name, { ...shared, ...option }]);
  return Object.fromEntries(entries);
}

/** For a command that is a kind of puzzle, or whose first argument is one. */
export function readArguments<Table extends OptionTable>(
  command: string,
  args: string[],
  table: Table,
  takesFiles = false,
): { kind: PuzzleKind; values: ValuesOf<Table>; files: string[] } {
  const { values, positionals } = parseArguments(command, args, table);
  const [kind, ...files] = isKind(command) ? [command, ...positionals] : positionals;
  if (!isKind(kind))
    throw new InputError(`${command} needs a puzzle, clean or gather${kind ? `, not ${quote(kind)}` : ''}`);
  if (files.length > 0 && !takesFiles) throw misuse(command, `${quote(files[0])} is one argument too many`);
  checkOptions(kind === command ? kind : `${command} ${kind}`, values, table);
  return { kind, values, files };
}

export function isKind(word: string): word is PuzzleKind {
  return word === 'clean' || word === 'gather';
}

export function parseArguments<Table extends OptionTable>(
  command: string,
  args: string[],
  table: Table,
): { values: ValuesOf<Table>; positionals: string[] } {
  // Loading the parser takes longer than solving a small puzzle.
  if (!args.some((word) => word.startsWith('-'))) return { values: {}, positionals: [...args] };

  const names = new Map(Object.keys(table).map((name) => [`--${flagOf(name)}`, name]));
  const takingValues = [...names].filter(([, name]) => table[name].value);
  const options = Object.fromEntries(
    takingValues.map(([flag]) => [flag.slice(2), { type: 'string' as const }]),
  );
  // The strict mode would refuse a value that starts with a minus, so the tokens are checked here.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });

  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName: flag, value: text, inlineValue } = token;
    const name = names.get(flag);
    if (!name) throw misuse(command, `there is no option ${printable(flag)}`);
    const { value, read } = table[name];
    if (!value && text !== undefined) throw misuse(command, `${flag} takes no value`);
    if (value && (text === undefined || (text.startsWith('--') && !inlineValue)))
      throw misuse(command, `${flag} needs a value, as in ${flag}=${value}`);
    const given = text === undefined || (read ? read(flag, text) : text);
    values[name] = Array.isArray(given) ? [values[name] ?? [], given].flat() : given;
  }
  return { values: values as ValuesOf<Table>, positionals };
}

/** Refuses an option that this command does not take, or that does not go with the others. */
function checkOptions(command: string, values: object, table: OptionTable): void {
  for (const name of Object.keys(values)) {
    const { commands, needs, excludes } = table[name];
    const missing = needs?.find((other) => !(other in values));
    const excluded = excludes?.find((other) => other in values);
    if (commands && !commands.includes(command))
      throw new InputError(`--${flagOf(name)} is an option of ${commands.join(' and ')}, not of ${command}`);
    if (missing) throw new InputError(`--${flagOf(name)} needs --${flagOf(missing)}`);
    if (excluded) throw new InputError(`--${flagOf(name)} cannot be used with --${flagOf(excluded)}`);
  }
}

function misuse(command: string, cause: string): InputError {
  return new InputError(`${cause}; see gridsolve ${command} --help`);
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): ValueReader<number> {
  return (flag, text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InputError(`${flag} must be a whole number from ${min} to ${max}, not ${quote(text)}`);
  };
}

export function decimal(max = Infinity): ValueReader<number> {
  return (flag, text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= 0 && value <= max) return value;
    throw new InputError(`${flag} must be a number from 0 to ${max}, not ${quote(text)}`);
  };
}

export function positive(flag: string, text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InputError(`${flag} must be a number above 0, not ${quote(text)}`);
}

export function choice<const Choice>(choices: readonly Choice[]): ValueReader<Choice> {
  return (flag, text) => oneOf(flag, text, choices);
}

export function commaList(_flag: string, text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

/** For an option that repeats, and whose values can only be read together. */
export function asTyped(_flag: string, text: string): string[] {
  return [text];
}
