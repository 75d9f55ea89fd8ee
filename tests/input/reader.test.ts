import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanMany, gatherMany, InputError, parseBoards, parseRooms } from '../../src/index.js';
import { CHUNK_BYTES } from '../../src/input/text/splitter.js';
import { readChunks } from '../support/inside.js';
import { forAll, thrownBy } from '../support/puzzles.js';
import { damagedInput } from '../support/texts.js';

test('any bytes give puzzles or an InputError with a place', () => {
  const seen = new Set();
  forAll(
    fc.tuple(fc.constantFrom(cleanMany, gatherMany), fc.oneof(damagedInput, fc.uint8Array())),
    800,
    ([solve, bytes]) => {
      fc.pre(bytes.length < 1000); // the longer samples are long searches
      try {
        seen.add(solve(bytes).constructor);
      } catch (error) {
        seen.add(error.constructor);
        expect(error.line).toBeGreaterThan(0);
      }
    },
  );
  expect(seen).toEqual(new Set([Int32Array, InputError]));
});

describe.each([
  ['rooms', parseRooms, ['o..*', '.xx.', '*...']],
  ['boards', parseBoards, ['*..*', '.xx.', '*...']],
])('%s as people save them', (_, parse, rows) => {
  const tidy = { judge: ['4 3', ...rows, '4 3', ...rows, '0 0'], bare: [...rows, '', ...rows] };
  const spaced = (gap) => (lines) =>
    lines.map((line) => (/\d/.test(line) ? line.replace(' ', gap) : [...line].join(gap))).join('\n');
  const HABITS = {
    CRLF: (lines) => `${lines.join('\r\n')}\r\n`,
    'CR alone': (lines) => lines.join('\r'),
    'a byte order mark on every line': (lines) => lines.map((line) => `\ufeff${line}\n`).join(''),
    'indents and trailing blanks': (lines) => lines.map((line) => `\t ${line}\u00a0\u200b \n`).join(''),
    'empty lines around': (lines) => `\n \n${lines.join('\n')}\n\n\n`,
    'a title': (lines) => `Sample input 1:\n${lines.join('\n')}`,
    'a line that names the delimiter': (lines) => `sep=;\n${spaced(';')(lines)}`,
    'that line above a title': (lines) => `\ufeff"sep=,"\nTest\n${spaced(',')(lines)}`,
    'a title and a gap': (lines) => `Test\n\n${lines.join('\n')}`,
    capitals: (lines) => lines.join('\n').toUpperCase(),
    spaces: spaced(' '),
    tabs: spaced('\t'),
    semicolons: spaced(';'),
    'every cell in quotes': (lines) => spaced(',')(lines).replace(/[^,\n]/g, '"$&"'),
    'a spreadsheet with spare columns': (lines) => spaced(',')(lines).replace(/$/gm, ',,'),
  };
  describe.each(Object.entries(tidy))('%s', (_, lines) => {
    test.each(Object.entries(HABITS))('%s', (_, save) => {
      const [puzzle] = parse(JSON.stringify({ grid: rows }));
      expect(parse(save(lines))).toEqual([puzzle, puzzle]);
    });
  });

  test('UTF-16 is refused with the remedy', () => {
    expect(() => parse(Buffer.from(`\ufeff${rows.join('\n')}`, 'utf16le'))).toThrow(/save the file as UTF-8/);
    expect(() => parse(Buffer.from(rows.join('\n'), 'utf16le'))).toThrow(/save the file as UTF-8/);
  });
});

test.each([
  ['o.*\n.?.', 2, 2, /character "\?"/],
  ['o, ., *\n., ., o', 2, 7, /second robot/],
  ['o.*\n....', 2, 4, /4 cells, but the first row has 3/],
  ['....\n.o..*\n.....\n*....', 1, 5, /4 cells, but the other rows have 5/],
  ['.o...*\n.....\n.....', 1, 6, /6 cells, but the other rows have 5/],
  ['{"grid":["..",".o*","..."]}', 1, 1, /row 1, column 3 .* the other rows have 3/],
  ['o.*\n3\n7', 2, 1, /character "3"/],
  ['2 1\no*\n..\n', 3, 1, /header above may ask for too few rows/],
  ['0 3\n', 1, 1, /at least 1/],
  ['3 2\no.*\n0 0\n', 1, 1, /after 1 of 2 rows/],
  ['o.ab\n...*', 1, 3, /character "a"/],
  ['Title\nSecond title\no*', 2, 1, /character "S"/],
  ['Title\n0 0\n', 1, 1, /no room/],
  ['o.\n.*\n\no*\n', 4, 1, /one row high/],
  ['o*\n2 1\no*\n', 1, 1, /one row high/],
  ['o\x1b*', 1, 2, /"\\u\{1b\}"/],
  ['["o*"]\n[{"grid":["o*"]}]', 2, 1, /one object to a line/],
  ['{"grid":["o*"]}\n[1]', 2, 1, /must be a JSON object/],
  ['"id":1,"grid":["o*"]}\n{"grid":["o*"]}', 1, 1, /not valid JSON/],
  ['{"grid":"o*"}', 1, 1, /array of rows/],
  ['{"grid":[]}', 1, 1, /no rows/],
  ['{"grid":["o*", ".?"]}', 1, 1, /row 2, column 2/],
  ['{"grid":["o\\n*"]}', 1, 1, /line end/],
  ['{"grid":["o*"],"end":{"x":0,"y":0}}', 1, 1, /"end" would be ignored/],
  ['{"start":{"x":0,"y":0},"targets":[]}', 1, 1, /no "grid"/],
  ['{"id":9007199254740993,"grid":["o*"]}', 1, 1, /too large to keep exactly/],
  ['{"id":{"a":[1e999]},"grid":["o*"]}', 1, 1, /too large to keep exactly/],
  [`{"id":${'['.repeat(50_000)}${']'.repeat(50_000)},"grid":["o*"]}`, 1, 1, /nested/],
])('bad input %#', (text, line, column, cause) => {
  const error = thrownBy(() => parseRooms(text));
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ line, column, message: expect.stringMatching(cause) });
});

test.each([
  ['%%%%%%%\n%P  .%\n%.%% .%\n%%%%%%%', 2],
  ['%%%%%\n%P .\n%%%%%', 2],
  ['%%%%\n%P .%\n%.  %\n%%%%%', 1],
])('the short row of the layout %j is on line %i', (text, line) => {
  expect(thrownBy(() => parseRooms(text, { legend: 'pacman' })).line).toBe(line);
});

describe('limits', () => {
  const rows = (width, height, marks) =>
    `${marks.padEnd(width, '.')}\n${`${'.'.repeat(width)}\n`.repeat(height - 1)}`;

  test.each([
    [parseRooms, rows(4096, 2, 'o'), rows(4097, 2, 'o'), /4096 cells/],
    [parseRooms, rows(2, 4096, 'o'), rows(2, 4097, 'o'), /4096 rows/],
    [
      parseRooms,
      rows(2100, 2, `o${'*'.repeat(2000)}`),
      rows(2100, 2, `o${'*'.repeat(2001)}`),
      /limit of 2000/,
    ],
    [parseRooms, rows(4096, 1024, `o${'*'.repeat(256)}`), rows(4096, 1024, `o${'*'.repeat(257)}`), /2\^30/],
    [parseBoards, rows(64, 2, ''), rows(65, 2, ''), /64 cells/],
    [parseBoards, rows(2, 64, ''), rows(2, 65, ''), /64 rows/],
    [parseBoards, rows(20, 2, '*'.repeat(16)), rows(20, 2, '*'.repeat(17)), /limit of 16/],
  ])('just within and just past limit %#', (parse, within, past, cause) => {
    expect(parse(within)).toHaveLength(1);
    expect(() => parse(past)).toThrow(cause);
  });

  test('state-bfs has its own', () => {
    const options = { method: 'state-bfs' };
    expect([...cleanMany(rows(64, 64, `o${'*'.repeat(12)}`), options)]).toEqual([12]);
    expect(() => cleanMany(rows(64, 64, `o${'*'.repeat(13)}`), options)).toThrow(/2\^24 states/);
  });

  test('many judge boards joined still get the remedy', () => {
    expect(() => parseBoards(rows(5, 5, '*****').repeat(9))).toThrow(/empty line between boards/);
    expect(() => parseBoards(rows(5, 5, '*').repeat(14))).toThrow(/empty line between boards/);
  });

  test('a line past 32 MiB is one failure, and the count of lines goes on', () => {
    const encode = (text) => new TextEncoder().encode(text);
    const blanks = Array(2 ** 25 / CHUNK_BYTES).fill(encode(' '.repeat(CHUNK_BYTES)));
    expect(readChunks([...blanks, encode('\n1 1\no\n')]).items).toMatchObject([{ line: 2 }]);
    expect(readChunks([...blanks, encode(' \n1 1\no\n')]).items).toMatchObject([
      { line: 1, reason: expect.stringContaining('32 MiB') },
      { line: 2, width: 1 },
    ]);
  });
});
