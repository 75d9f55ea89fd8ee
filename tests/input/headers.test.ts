import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanMany, parseBoards, parseRooms } from '../../src/index.js';
import { run, scratchFolder } from '../support/command.js';
import { forAll, thrownBy } from '../support/puzzles.js';

const file = scratchFolder();

const side = fc.integer({ min: 2, max: 6 });
const boardOf = (width, height) =>
  fc.array(fc.stringMatching(new RegExp(`^[.x]{${width}}$`)), { minLength: height, maxLength: height });
const board = fc.tuple(side, side).chain(([width, height]) => boardOf(width, height));
const square = side.chain((length) => boardOf(length, length));

const HEADERS = {
  'width first': [board, (width, height) => `${width} ${height}\n`],
  'height first': [board, (width, height) => `${height} ${width}\n`],
  'two lines': [board, (width, height) => `${width}\n${height}\n`],
  'two lines, height first': [board, (width, height) => `${height}\n\n${width}\n`],
  'the side of a square': [square, (width) => `${width}\n`],
};

test.each(Object.entries(HEADERS))('%s reads as the rows alone do, counted or not', (_, [boards, header]) => {
  const ending = fc.constantFrom('', '\n', '0\n', '0 0\n');
  forAll(
    fc.tuple(fc.array(boards, { minLength: 1, maxLength: 6 }), fc.boolean(), ending),
    60,
    ([grids, isCounted, end]) => {
      const body = grids.map((rows) => `${header(rows[0].length, rows.length)}${rows.join('\n')}\n`).join('');
      const text = `${isCounted ? `${grids.length}\n` : ''}${body}${end}`;
      const expected = grids.flatMap((grid) => parseBoards(JSON.stringify({ grid })));
      expect(parseBoards(text)).toEqual(expected);
      expect(parseBoards(text + text)).toEqual([...expected, ...expected]);
    },
  );
});

test.each([
  ['the height alone', '2\no..*\n....\n1\n*o*\n', [3, 3]],
  ['a count of bare rooms', '3\no*\n..\n\no.\n.*\n\no.*\n...\n', [1, 2, 2]],
  ['a count of one', '1\no.\n.*\n', [2]],
  ['a count of none', '0\n', []],
  ['a count that is also the height', '2\n5\no....\n.....\n.....\n.....\n....*\n2\no.\n.*\n', [8, 2]],
  ['double spacing under two lines', '3\n\n2\n\no..\n\n..*\n', [3]],
])('%s', (_, text, moves) => expect([...cleanMany(text)]).toEqual(moves));

test.each([
  [
    'a square that lacks a row',
    '3\no..\n..*\n\n',
    [],
    1,
    /"3" is neither the height nor the number.*2 rows of 3 cells/,
  ],
  ['a later square that lacks a row', '2\no.\n.*\n3\no..\n..*\n1\no\n', [2], 4, /"3" is neither/],
  ['two lines that fit neither way', '4\n3\no..\n..*\n', [], 1, /"4 3" is not the size/],
  ['counted rooms that run together', '2\no.\n..\n.*\n..\n', [], 1, /"2" is neither/],
  ['four numbers', '1\n1\n2\n2\no.\n.*\n', [], 1, /is not the size/],
  ['digits among bare rows', 'o.*\n...\n101\n..*\n', [], 3, /character "1"/],
  ['digits under a header', '3 2\no.*\n101\n', [], 3, /character "1"/],
  ['too many rooms', '1\n2 1\no*\n2 1\no*\n', [1, 1], 1, /announces 1 room, and there are 2/],
  [
    'too few before the next count',
    '\n2\n2 1\no*\n1\n2 1\no*\n',
    [1],
    2,
    /line 2 announces 2 rooms, and there is 1/,
  ],
])('%s is refused', (_, text, solved, line, cause) => {
  const error = thrownBy(() => cleanMany(text));
  expect(error).toMatchObject({ line, message: expect.stringMatching(cause) });
  expect([...error.solved]).toEqual(solved);
});

test('a count holds for its own file, across chunks and threads', () => {
  const rooms = (count) => `${count}\n${'2 1\no*\n'.repeat(90_000)}`;
  const paths = [
    file('right.txt', rooms(90_000)),
    file('wrong.txt', rooms(90_001)),
    file('plain.txt', 'o.*\n'),
  ];
  expect(run(['clean', '--jobs', '2', '--keep-going', ...paths])).toEqual({
    status: 2,
    stdout: `${'1\n'.repeat(180_000)}2\n`,
    stderr: `${paths[1]}:1:1: line 1 announces 90001 rooms, and there are 90000\n`,
  });
});

test('a map keeps its named sides, and a number does not hide JSON Lines', () => {
  const map = file('turned.map', 'type octile\nheight 3\nwidth 2\nmap\n...\n...\n');
  expect(run(['clean', '--map', map]).stderr).toMatch(
    /:5:3: this row has 3 cells, but the header asks for 2\n/,
  );
  expect(run(['clean', '--keep-going'], '42\n{"grid":["o*"]}\n').stdout).toBe('error\n1\n');
  expect(parseRooms('```json\n["o*"]\n```\n')).toHaveLength(1);
});
