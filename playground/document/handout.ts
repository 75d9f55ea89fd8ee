// The puzzle in view as a file, with the command line that gives the page's answer for it.
import { flagOf, spellRule } from '../../src/puzzle/rules.js';
import { CHOICES, isOn } from './choices.js';
import { legendOf, read } from './parsing.js';
import { isRoom, NOUNS, type Query } from './puzzle.js';
import { areEndsSetAside, asked } from './query.js';
import { respelt, withoutEdgeBlanks } from './rows.js';
import type { Scenario } from './scenario.js';
import { textOf } from './writing.js';

/** No row has an underscore, and a line of JSON opens with a brace, so no puzzle can end the script early. */
const END_MARK = 'END_OF_PUZZLE';

/** The name of the puzzle's files, less their endings. */
export function nameOf(scenario: Scenario, index: number): string {
  return read(scenario).puzzles.length > 1 ? `${NOUNS[scenario.kind]}-${index + 1}` : NOUNS[scenario.kind];
}

/** It holds only the page's own words, and nothing that the user typed. */
export function commandOf(scenario: Scenario, index: number): string {
  const legend = scenario.legend === 'judge' ? [] : ['--legend', scenario.legend];
  return ['npx', 'gridsolve', scenario.kind, ...legend, ...flagsOf(asked(scenario, index))].join(' ');
}

/** The command with its input, to be pasted into a shell. The quoted mark keeps the shell out of the text. */
export function scriptOf(scenario: Scenario, index: number): string {
  return `${commandOf(scenario, index)} <<'${END_MARK}'\n${fileOf(scenario, index)}${END_MARK}\n`;
}

export function fileOf(scenario: Scenario, index: number): string {
  const { rows, entry } = read(scenario).sections[index];
  const legend = legendOf(scenario);
  // The command refuses a round trip in a room with an end.
  const grid = areEndsSetAside(scenario, index)
    ? respelt(rows, legend, legend, (tile) => (tile === 'end' ? 'floor' : tile))
    : withoutEdgeBlanks(rows);
  return `${entry ? printableJson({ ...entry.fields, grid }) : textOf(scenario, grid)}\n`;
}

function flagsOf(puzzle: Query): string[] {
  if (!isRoom(puzzle)) return [];
  const flags = CHOICES.flatMap(({ name, placeholder }) => {
    const value = puzzle.rules?.[name];
    return isOn(value) ? [`--${flagOf(name)}`, ...(placeholder ? [spellRule(name, value)] : [])] : [];
  });
  return [
    ...(puzzle.roundTrip ? ['--round-trip'] : []),
    ...(puzzle.targets === 'all' ? ['--cover'] : []),
    ...flags,
  ];
}

/** `JSON.stringify` leaves some characters as they are that a terminal would act on. */
function printableJson(value: object): string {
  return JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
