import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clean, gather, InputError, parseBoards, parseQueries, parseRooms } from '../../src/index.js';
import { forAll, thrownBy } from '../support/puzzles.js';

test('blank floor is never dropped', () => {
  const cells = (width) =>
    fc.array(fc.constantFrom('', '', 'x', '*'), { minLength: width, maxLength: width });
  const sheet = fc
    .integer({ min: 2, max: 4 })
    .chain((width) => fc.array(cells(width), { minLength: 1, maxLength: 4 }));
  forAll(
    fc.tuple(sheet, fc.constantFrom(',', ';', '\t'), fc.boolean()),
    600,
    ([rows, delimiter, hasHeader]) => {
      fc.pre(rows.flat().includes('') && rows.flat().some(Boolean));
      const lines = rows.map((row) => row.join(delimiter));
      const header = hasHeader ? `${rows[0].length} ${rows.length}\n` : '';
      expect(() => parseBoards(header + lines.join('\n'))).toThrow(InputError);
      expect(() => gather(header + lines.join('\n'))).toThrow(InputError);
      expect(() => gather(lines)).toThrow(InputError);
    },
  );
});

test.each([
  ['o,,,,\n,,x,,\n,,,,*', 1, 4],
  ['o,.,*\n.,,.', 2, 3],
  ['o;.;\n.;.;*', 1, 5],
  ['o,.,\n,.,*', 1, 5],
  ['3 2\no,,*\n.,.,.', 2, 3],
  [',,\no,x,*', 1, 1],
  ['o,x,*\n,,', 2, 1],
  ['o\n,*', 2, 1],
])('%j names the empty cell', (text, line, column) => {
  const error = thrownBy(() => parseRooms(text));
  expect(error).toMatchObject({ line, column, message: expect.stringContaining('empty; type . for floor') });
});

test('a line of JSON is held to the same rule', () => {
  expect(() => parseRooms('{"grid":["o,,*"]}')).toThrow(/row 1, column 3 of "grid": this cell is empty/);
});

test.each([',,o,,.,*,\n,,x,,x,*', 'o.*,,\nxx*,,', '\to.*\n\txx*\t', ',,,\no,.,*\nx,x,*\n,,,'])(
  '%j is spacing',
  (text) => {
    expect(parseRooms(text)).toEqual(parseRooms('o.*\nxx*'));
  },
);

test('a sheet with no floor and no empty cell is whole', () => {
  expect(clean('o,*\nx,*').moves).toBe(2);
});

test.each([
  ['level', '@,25,*\n.,25,.', 1, 3],
  ['level', '@;.;*\n.;25;.', 2, 3],
  ['level', '@\t2.5\t*', 1, 3],
  ['level', '@ 25 *\n. 25 .', 1, 3],
  ['level', '25 @ *', 1, 1],
  ['aoc', '0,12,.', 1, 3],
  ['judge', 'o,xx,*\n.,..,.', 1, 3],
])('under %s, %j has a cell with several tiles', (legend, text, line, column) => {
  const error = { line, column, message: expect.stringContaining('a cell holds one tile') };
  expect(thrownBy(() => parseQueries(text, { legend }))).toMatchObject(error);
  expect(thrownBy(() => clean(text.split('\n'), { legend }))).toMatchObject(error);
});

test('digits side by side in a row with no gaps are cells', () => {
  expect(clean('  @25*  ', { legend: 'level' }).cost).toBe(8);
});
