import { expect, test } from 'vitest';
import { run } from '../support/command.js';
import cases from './cases.json' with { type: 'json' };

/** For each `cause` in the cases, the words in which the message gives it. */
const WORDING = {
  'there is no room in the input': /no room in the input/,
  'neither a header nor a row': /neither a header .* nor a row/,
  '3 cells where 4 were expected': /3 cells, but the header asks for 4/,
  'the input ends after 1 of 3 rows': /input ends after 1 of 3 rows/,
  'the character 0 is not in the legend, and what is': /"0" is not in the legend .*start "oO"/,
  'a second robot': /a second robot/,
  'the room has no robot': /no robot/,
  'this line is no header': /a header .* was expected/,
  'the limit': /limit of 4096/,
  'the character a': /character "a"/,
  '5 wide and a multiple of 5 high: add an empty line, or a header': /5 wide and 10 high.*empty line.*header/,
  'a puzzle one row high: remove the empty lines, or add a header':
    /one row high.*remove the empty lines.*header/,
  'boards have no robot; use clean': /robot.*use clean/,
  'not valid JSON': /not valid JSON/,
  'the character ?': /character "\?"/,
  '1 of 3 rows': /1 of 3 rows/,
  'the line holds a row, so it is no title': /holds a row, so it is no title/,
  'an empty cell; type . for floor': /cell is empty; type \. for floor/,
  'line 1 announces 3 rooms, and there are 2': /line 1 announces 3 rooms, and there are 2/,
  'the row has 5 cells': /row has 5 cells/,
  'did you mean roundTrip': /did you mean roundTrip/,
  'this looks like --legend pacman': /looks like the legend pacman, which --legend selects/,
};

test.each(cases)('$name', ({ args, input, exit, stdout, cause, line, note }) => {
  const outcome = run(args, input);
  expect(outcome).toMatchObject({ status: exit, stdout });
  if (note) return expect(outcome.stderr).toMatch(new RegExp(`^<stdin>:1:1: note: ${note} "[^\\n]+"\\n$`));
  if (!cause) return expect(outcome.stderr).toBe('');
  expect(outcome.stderr).toMatch(new RegExp(`^<stdin>:${line ?? '\\d+'}:\\d+: [^\\n]+\\n$`));
  expect(outcome.stderr).toMatch(WORDING[cause]);
});
