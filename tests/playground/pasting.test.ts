// How the playground takes a pasted text, and what it says of a bad one.
import { expect, test } from 'vitest';
import { formatThatReads } from '../../playground/document/formats.js';
import { read } from '../../playground/document/parsing.js';
import { replaced, scenarioOf, typed } from '../../playground/document/scenario.js';

const room = (text, legend = 'judge') => ({ ...scenarioOf('clean', text), legend });
const BOARD = scenarioOf('gather', '**');
const ROOMS = [room('o*'), room('01', 'aoc'), room('P.', 'pacman'), room('@a', 'vault'), room('@*', 'level')];

test.each([
  ['*.*\n...', 'gather', 'judge'],
  ['o.$ee', 'clean', 'judge'],
  ['#####\n#0.1#\n#####', 'clean', 'aoc'],
  ['%%%%%\n%P .%\n%%%%%', 'clean', 'pacman'],
  ['#####\n#@.a#\n#####', 'clean', 'vault'],
  ['@a>A3*!', 'clean', 'level'],
])('%j is read as %s in the legend %s, whatever came before', (text, kind, legend) => {
  for (const before of [...ROOMS, BOARD]) {
    const scenario = replaced(before, text);
    expect(scenario).toMatchObject({ text, kind, legend });
    expect(scenario.sideEffect).toBe(kind === before.kind ? undefined : 'kind');
  }
});

test.each([
  ['4 3\n.o.*\n...\n*..x', 'judge', 3, 'this row has 3 cells'],
  ['....\n...\n.o.*', 'judge', 2, 'this row has 3 cells'],
  ['Room 1\n\no..x\n.q..\n...', 'judge', 4, 'the character "q"'],
  ['o...\n<br>\n....', 'judge', 2, 'the character "<"'],
  ['o.*\n.o.', 'judge', 2, 'a second robot'],
  ['#####\n#0.1#\n####', 'aoc', 3, 'this row has 4 cells'],
  ['%%%%%\n%P .%\n%.%\n%%%%%', 'pacman', 3, 'this row has 3 cells'],
  ['#####\n#@.z#\n####', 'vault', 3, 'this row has 4 cells'],
  ['#####\n#@3*#\n####', 'level', 3, 'this row has 4 cells'],
  ['@z.*#\n.3.a.\n*.A.!', 'level', 1, 'the character "z"'],
])('%j has its real fault marked, whatever came before', (text, legend, line, cause) => {
  for (const before of [...ROOMS, BOARD]) {
    const scenario = replaced(before, text);
    expect(scenario).toMatchObject({ text, kind: 'clean', legend });
    expect(read(scenario).error).toMatchObject({ line, message: expect.stringContaining(cause) });
  }
});

test('a zero typed for the robot is blamed, though another legend reads past it', () => {
  const scenario = replaced(room('o*'), '7 3\n.0...*.\n.......\n.*...*.\n0 0');
  expect(read(scenario).error).toMatchObject({ line: 2, column: 2 });
});

test.each([
  ['#####\n#.1.#\n#####', 'aoc'],
  ['%%%%%\n% ..%\n%%%%%', 'pacman'],
  ['.$.\n..e', 'judge'],
  ['#########\n#b.A...a#\n#########', 'vault'],
  ['#o.O.x.b#\n#.B..a..#', 'vault'],
  ['#a.b#', 'vault'],
  ['#a.A*3!#', 'level'],
])('%j lacks only its robot', (text, legend) => {
  const scenario = replaced(room('@a', 'vault'), text);
  expect([scenario.legend, read(scenario).error.message]).toEqual([
    legend,
    expect.stringContaining('no robot'),
  ]);
});

test.each([
  ['Board one\n\n*..*\n...', 'this row has 3 cells'],
  ['*'.repeat(17), '16'],
])('%j stays a board, with its own fault', (text, cause) => {
  const scenario = replaced(BOARD, text);
  expect([scenario.kind, read(scenario).error.message]).toEqual(['gather', expect.stringContaining(cause)]);
});

test.each([
  room('%P.%'),
  room('o.*\n.@a'),
  room('{"start": {"x": 0, "y": 0}, "targets": []}'),
  room('{"grid": ["o*"], "rules": {"endIsFinal": true}}'),
  room('{"grid": ["o*"], "rules": {"diagonalCost": 2}}'),
  room('{"walls": [[0]], "start": "anywhere", "targets": []}'),
  room('[["o", "*"]]'),
  room('#@.a#'),
  room('o\0.\0*\0'),
  room('{"walls": [[0, 1]], "start": {"x": 0, "y": 0}, "targets": [{"x": 1, "y": 0}]}'),
  scenarioOf('gather', 'o*'),
])('the error in $text names no flag, option or call', (scenario) => {
  expect(read(scenario).error.message).not.toMatch(/--|parse|a Room|option|clean|decode/);
});

test.each([
  ['{"walls": [[0, 0]], "start": {"x": 0, "y": 0}, "targets": []}', 1],
  ['{"grid": ["o*"]}\n[["o", "*"]]', 2],
  ['[\n{"grid": ["o*"]},\n{"grid": [["o", "*"]]}\n]', 3],
])('%s is said to be valid, but not for drawing', (text, line) => {
  const { error } = read(replaced(room('o*'), text));
  expect(error).toMatchObject({ line, message: expect.stringContaining('the page cannot draw it') });
});

test.each([
  ['4 2\no.#*\n.@..', 'judge', 3, 2],
  ['o.x.\n..@.', 'judge', 2, 3],
  ['o...\n...P', 'judge', 2, 4],
  ['o.#*\n3.@.', 'judge', 2, 1],
  ['@..*\n...e', 'judge', 1, 1],
  ['#b.A@a#\n#..3..#', 'vault', 2, 4],
])('%j has its stray character marked, although another legend reads it', (text, legend, line, column) => {
  for (const before of [...ROOMS, BOARD]) {
    const scenario = replaced(before, text);
    expect([scenario.legend, read(scenario).error]).toMatchObject([legend, { line, column }]);
  }
  expect(formatThatReads(text)).toBeDefined();
});

test('a new text inherits no choices, but for those made over an empty box', () => {
  const choices = { roundTrip: true, diagonal: 'always', diagonalCost: Math.SQRT2, endIsFinal: true };
  expect(replaced({ ...room('o*'), ...choices, shown: 3 }, 'o.*')).toEqual({
    ...room('o.*'),
    sideEffect: 'choices',
  });
  expect(replaced({ ...room(''), ...choices }, 'o.*')).toEqual({ ...room('o.*'), ...choices });
});

test('an edit within the text keeps its kind, its choices and the puzzle in view', () => {
  const scenario = { ...room('o.*'), roundTrip: true, shown: 1 };
  expect(typed(scenario, '.*')).toEqual({ ...scenario, text: '.*' });
});
