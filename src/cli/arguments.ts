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
  /** Left out, the value is the text as it was typed. */
  read?: ValueReader<unknown>;
  /** The option may be given several times. Its reader returns a list, and the lists are joined. */
  repeats?: boolean;
  /** The commands that take it, such as `verify clean`. Left out, all that use the table do. */
  commands?: readonly string[];
  /** Another option that must be given too. */
  needs?: string;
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
  const misuse = (cause: string): InputError => new InputError(`${cause}; see gridsolve ${command} --help`);

  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName: flag, value: text, inlineValue } = token;
    const name = names.get(flag);
    if (!name) throw misuse(`there is no option ${printable(flag)}`);
    const { value, read, repeats } = table[name];
    if (!value && text !== undefined) throw misuse(`${flag} takes no value`);
    if (value && (text === undefined || (text.startsWith('--') && !inlineValue)))
      throw misuse(`${flag} needs a value, as in ${flag}=${value}`);
    const given = text === undefined || (read ? read(flag, text) : text);
    values[name] = repeats ? [values[name] ?? [], given].flat() : given;
  }
  return { values: values as ValuesOf<Table>, positionals };
}

/** Refuses an option that this command does not take, or that does not go with the others. */
export function checkOptions(command: string, values: object, table: OptionTable): void {
  for (const name of Object.keys(values)) {
    const { commands, needs, excludes } = table[name];
    const excluded = excludes?.find((other) => other in values);
    if (commands && !commands.includes(command))
      throw new InputError(`--${flagOf(name)} is an option of ${commands.join(' and ')}, not of ${command}`);
    if (needs && !(needs in values)) throw new InputError(`--${flagOf(name)} needs --${flagOf(needs)}`);
    if (excluded) throw new InputError(`--${flagOf(name)} cannot be used with --${flagOf(excluded)}`);
  }
}

export function onlyKind(command: string, [kind, ...extra]: string[]): PuzzleKind {
  if (kind !== 'clean' && kind !== 'gather') {
    throw new InputError(`${command} needs a puzzle, clean or gather${kind ? `, not ${quote(kind)}` : ''}`);
  }
  if (extra.length > 0)
    throw new InputError(`${quote(extra[0])} is one argument too many; see gridsolve ${command} --help`);
  return kind;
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
