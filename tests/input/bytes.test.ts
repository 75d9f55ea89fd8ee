// Input that is not UTF-8 text.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseQueries, parseRooms } from '../../src/index.js';
import { run } from '../support/command.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['PK\x03\x04\x14\0', /a workbook .* save the sheet as CSV/],
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', /an old \.xls workbook.* save the sheet as CSV/],
  ['\x89PNG\r\n\x1a\n', /an image/],
  ['\xff\xd8\xff\xe0\0\x10JFIF', /an image/],
  ['GIF89a', /an image/],
  ['BM6\0\0\0\0\0\0\0', /an image/],
  ['P5\n4 3\n255\n', /an image/],
  ['%PDF-1.7\n', /a PDF/],
  [gzipSync('2 1\no*\n').toString('latin1'), /gzip archive.* unpack it/],
])('a file that starts with %j is named', (head, message) => {
  expect(() => parseRooms(latin1(`${head}\0\n2 1\no*\n`))).toThrow(message);
});

test('such a file is one error, however long it is', () => {
  const workbook = latin1(`PK\x03\x04\n${'2 1\no*\n\xff\n'.repeat(200_000)}`);
  expect(run(['clean', '--exit-zero'], workbook)).toMatchObject({
    status: 2,
    stdout: 'error\n',
    stderr: expect.stringMatching(/^<stdin>:1:1: this is a workbook.*\n.*may hold more puzzles\n$/),
  });
});

test.each([
  latin1('{"id":"é","grid":["o*"]}'),
  latin1('[{"grid":["o*"],\n"name":"é"}]'),
  latin1('{"grid":["o.*"],"rules":{"keys":[{"x":0,"y":0,"name":"é"}],"doors":[{"x":1,"y":0,"name":"è"}]}}'),
  latin1('o·*'),
  latin1('2 1\no*\nPièce'),
  utf16('{"grid":["o*"]}'),
  utf16('\ufeff2 1\no*'),
])('text in another encoding is refused, case %#', (bytes) => {
  expect(() => parseQueries(bytes)).toThrow(/not UTF-8 text; save the file as UTF-8, or decode it/);
});

test('the command names its option', () => {
  expect(run(['clean'], latin1('o·*')).stderr).toMatch(/^<stdin>:1:2: this is not UTF-8 .* --encoding\n$/);
});

test('bad bytes are not the replacement character, though that may be typed', () => {
  const legend = { start: 'o', target: '\ufffd' };
  expect(parseRooms('o\ufffd', { legend })[0].targets).toEqual([{ x: 1, y: 0 }]);
  expect(() => parseRooms(latin1('o\xe9'), { legend })).toThrow(/not UTF-8/);
});

test.each(['\ufffd', '\uffff', '\u{1f3ff}'])('valid UTF-8 is never taken for bad bytes, case %#', (id) => {
  const { stdout } = run(['clean', '--format', 'json'], JSON.stringify({ id, grid: ['o*'] }));
  expect(JSON.parse(stdout)).toMatchObject({ id, moves: 1 });
});
