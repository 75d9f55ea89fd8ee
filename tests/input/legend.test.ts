import { expect, test } from 'vitest';
import { clean, cleanMany, InputError, parseQueries, parseRooms } from '../../src/index.js';
import { thrownBy } from '../support/puzzles.js';

test.each([
  ['aoc', '#######\n#1.0.2#\n#######', 6],
  ['aoc', '0 1', 1],
  ['pacman', '%%%%%%%\n%. P G%\n%o%%% %\n%.   1%\n%%%%%%%', 4],
  [{ wall: '#%', start: 'S', end: 'G', target: '@' }, 'G.S@\n#%#%', 4],
  [{ floor: '_', start: 'S', target: '.' }, 'S_.', 2],
  [{ floor: '⬜', wall: '⬛', start: '🤖', target: '💩' }, '🤖⬛💩\n⬜⬜⬜', 4],
  [{ floor: ' ', wall: ',', start: 'S', target: 'T' }, 'S,T\n,  ', -1],
  [{ floor: ' ', wall: '#', start: 'S', target: 'T' }, '#S#\n T ', 1],
  [{ floor: '⬜\ufe0f', wall: '⬛\ufe0f', start: '🤖', target: '🍎' }, '🤖⬜\ufe0f⬜🍎', 3],
  [{ start: '{', target: '}' }, '{.}', 2],
])('legend %j reads %j', (legend, text, moves) => {
  expect(clean(text, { legend }).moves).toBe(moves);
  expect(clean(text.split('\n'), { legend }).moves).toBe(moves);
  expect([...cleanMany(text, { legend })]).toEqual([moves]);
});

test.each([
  ['aoc', '1 2\n0 .', ['2x2']],
  ['aoc', '2 2\n0.\n.1', ['2x3']],
  ['aoc', '0 1', ['2x1']],
  ['aoc', '1 2\n3 4\n5 6\n7 8\n9 0\n\n1\n0', ['2x5', '1x2']],
  ['aoc', '3 2\n0.1\n...\n2 2\n01\n23\n0 0', ['3x2', '2x2']],
  ['aoc', '3 1\n\n0.1', ['3x1']],
  ['aoc', '0.1\n...\n3 1\n0.1', ['3x2', '3x1']],
  ['aoc', '2\n3\n1\n0.1\n3\n2\n123\n0..', ['3x1', '3x2']],
  ['level', '3 2\n234\n@.*\n2 2\n2 2\n@ *\n', ['3x2', '2x2']],
  ['level', 'Level one\n2 3\n@.*\n999', ['3x2']],
  ['level', '10 1\n@........*', ['10x1']],
  ['pacman', '4 2\n%P.%\n1 2%', ['4x2']],
])('under %s, a line of numbers in %j is a row only if it can be one', (legend, text, sizes) => {
  expect(parseQueries(text, { legend }).map(({ width, height }) => `${width}x${height}`)).toEqual(sizes);
});

test.each([
  ['o   *', 2],
  ['o *\nx\u00a0\u00a0*', 2],
])('the spaces in %j may be the floor', (text, column) => {
  expect(thrownBy(() => clean(text))).toMatchObject({
    column,
    message: expect.stringMatching(/type \. for floor/),
  });
  expect(() => clean(text.split('\n'))).toThrow(/type \. for floor/);
});

test.each(['o  .  *', 'o   *\n..', '  o *  ', 'o,  *'])('the spaces in %j are only spacing', (text) => {
  expect(clean(text).moves).toBe(clean(text.replaceAll(' ', '')).moves);
});

test.each([
  ['klingon', /unknown/],
  ['map', /unknown/],
  [null, /unknown/],
  [{ target: 'T' }, /needs a character for the start/],
  [{ start: 'S', target: 'TS' }, /"S" twice/],
  [{ start: 'S', target: 'T', lava: 'L' }, /no "lava"/],
  [{ start: 'S', key: 'ab', door: 'A' }, /2 keys and 1 door/],
  [{ start: 'S', key: 'a', door: 'a' }, /"a" twice/],
  [{ start: 'S', target: 'a', key: 'aa' }, /"a" twice/],
  [{ start: 'S', up: '^', costs: { '^': 2 } }, /"\^" twice/],
  [{ start: 'S', costs: { '~': 0 } }, /cost for "~" must be a number above 0/],
  [{ start: 'S', costs: '~' }, /costs must be an object/],
  [{ start: 'S', target: 7 }, /must be characters/],
])('legend %j is refused', (legend, cause) => {
  expect(() => clean('ST', { legend })).toThrow(InputError);
  expect(() => clean('ST', { legend })).toThrow(cause);
});

test.each([5, 31, 32])('a Pac-Man border of %i walls may have one too many, above or below', (width) => {
  const [border, row] = ['%'.repeat(width), `%P${'.'.padStart(width - 3)}%`];
  const read = (...rows) => parseRooms(rows.join('\n'), { legend: 'pacman' });
  const tidy = read(border, row, row.replace('P', ' '), border);
  expect(read(`${border}%`, row, row.replace('P', ' '), border)).toEqual(tidy);
  expect(read(border, row, row.replace('P', '\u00a0'), `${border}%`)).toEqual(tidy);
  expect(() => read(border, row, `${border}%%`)).toThrow(/cells, but the first row has/);
  expect(() => read(border, `${row}%`, border)).toThrow(/cells, but the first row has/);
});

test.each([
  ['%%%\n%P.', 'judge', 'pacman'],
  ['####\n#01#', 'judge', 'aoc'],
  ['4 2\no..*\n....', 'pacman', 'judge'],
  ['%%%\n%P.', 'aoc', 'pacman'],
  ['#a.@.A#', 'judge', 'vault or level'],
  ['@9>*', 'judge', 'level'],
])('%j under %s names %s', (text, legend, other) => {
  expect(() => parseRooms(text, { legend })).toThrow(
    `this looks like the legend ${other}, which the option legend selects`,
  );
});
