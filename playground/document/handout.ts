// The puzzle in view as a file, with the command line that gives the page's answer for it.
import { flagOf, spellRule } from '../../src/puzzle/rules.js';
import { CHOICES, isOn } from './choices.js';
import { legendOf, read } from './parsing.js';
import { isRoom, NOUNS, type Puzzle } from './puzzle.js';
import { areEndsSetAside, asked } from './query.js';
import { respelt, withoutEdgeBlanks } from './rows.js';
import type { Sheet } from './sheet.js';
import { textOf } from './writing.js';

/** No row has an underscore, and a line of JSON opens with a brace, so no puzzle can end the script early. */
const END_MARK = 'END_OF_PUZZLE';

/** The name of the puzzle's files, less their endings. */
export function nameOf(sheet: Sheet, index: number): string {
  return read(sheet).puzzles.length > 1 ? `${NOUNS[sheet.kind]}-${index + 1}` : NOUNS[sheet.kind];
}

/** It holds only the page's own words, and nothing that the user typed. */
export function commandOf(sheet: Sheet, index: number): string {
  const legend = sheet.legend === 'judge' ? [] : ['--legend', sheet.legend];
  return ['gridsolve', sheet.kind, ...legend, ...flagsOf(asked(sheet, index))].join(' ');
}

/** The command with its input, to be pasted into a shell. The quoted mark keeps the shell out of the text. */
export function scriptOf(sheet: Sheet, index: number): string {
  return `${commandOf(sheet, index)} <<'${END_MARK}'\n${fileOf(sheet, index)}${END_MARK}\n`;
}

export function fileOf(sheet: Sheet, index: number): string {
  const { rows, entry } = read(sheet).sections[index];
  const legend = legendOf(sheet);
  // The command refuses a round trip in a room with an end.
  const grid = areEndsSetAside(sheet, index)
    ? respelt(rows, legend, legend, (tile) => (tile === 'end' ? 'floor' : tile))
    : withoutEdgeBlanks(rows);
  return `${entry ? printableJson({ ...entry.fields, grid }) : textOf(sheet, grid)}\n`;
}

function flagsOf(puzzle: Puzzle): string[] {
  if (!isRoom(puzzle)) return [];
  const flags = CHOICES.flatMap(({ name, placeholder }) => {
    const value = puzzle.rules?.[name];
    return isOn(value) ? [`--${flagOf(name)}`, ...(placeholder ? [spellRule(name, value)] : [])] : [];
  });
  return puzzle.roundTrip ? ['--round-trip', ...flags] : flags;
}

/** `JSON.stringify` leaves some characters as they are that a terminal would act on. */
function printableJson(value: object): string {
  return JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
