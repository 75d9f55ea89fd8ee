// Where puzzles begin and end, as going on after an error and an editor see it.
import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { cleanStream } from '../../src/index.js';
import { placesOf } from '../../src/input/text/places.js';
import { readChunks } from '../support/inside.js';

/** A letter for each puzzle, failure, and warning of lost puzzles. */
function outline(text, reading) {
  const { items } = readChunks([new TextEncoder().encode(text)], reading);
  return items
    .map(({ type, losesPuzzles }) => (type === 'failure' ? 'F' : losesPuzzles ? 'L' : type ? '' : 'P'))
    .join('');
}

test.each([
  ['a bad character', '3 2\no?*\n...\n2 1\no*\n', 'FP'],
  ['a row broken in two', '3 2\no.\n*\n...\n2 1\no*\n', 'FP'],
  ['a header that fits neither way', '2 1\no.*\n...\n...\n2 1\no*\n', 'FP'],
  ['a bad header', '2 1\no*\n3 ?\no.*\n...\n2 1\no*\n', 'PFP'],
  ['a row too many', '2 1\no*\n..\n2 1\no*\n', 'PFP'],
  ['a row too few', '2 2\no*\n2 1\no*\n', 'FP'],
  ['a bare room', 'o?\n..\n\no*\n..\n', 'FP'],
  ['lone numbers', '2\no?\n..\n2\no*\n..\n', 'FP'],
  ['a room past the limit', `o\n${'.\n'.repeat(9000)}\no*\n..\n`, 'FP'],
  ['rooms that lack their headers', '2 1\no*\no*\n\no*\n2 1\no*\n', 'PFLP'],
  ['a room after the rest of a bad one', '2 1\no.*\no*\n2 1\no*\n', 'FLP'],
  ['JSON among rows', 'o*\n..\n["o*"]\n["o*"]\n', 'FL'],
  ['two rooms with no empty line between them', 'o*\n..\no*\n..\n\no*\n..\n', 'FLP'],
  ['two robots under one header', '2 2\no*\no.\n2 1\no*\n', 'FP'],
  ['a header that takes in the next room', '3 2\n..\n..o\n\n.o..\n', 'FL'],
  ['two objects on one line', '{"grid":["o*"]}{"grid":["o*"]}\n["o*"]\n', 'FLP'],
  ['an array among lines', '["o*"]\n[{"grid":["o*"]},{"grid":["o*"]}]\n', 'PFL'],
  ['an object that is never closed', '{"id": [\n7\n{"grid":["o*"]}\n', 'FL'],
  ['a bracket that is never closed', '[\n["o*"]\n["o*"]\n', 'FL'],
  ['one bad object over several lines', '{\n  "grid": ["o*"],\n}\n["o*"]\n', 'FP'],
  ['an archive', 'PK\x03\x04', 'FL'],
  ['bad lines above JSON', 'what?\nwho?\n["o*"]\n["o*"]\n', 'FPP'],
])('reading goes on after %s', (_, text, expected) => expect(outline(text)).toBe(expected));

test.each([
  ['a bad character', '*?\n..\n..\n\n*.\n..\n', 'FP'],
  ['a short row', '*..\n..\n...\n...\n\n*.\n..\n', 'FP'],
  ['a bad header', '2 1\n*.\n3 ?\n*..\n...\n2 1\n*.\n', 'PFP'],
  ['a number in place of an empty line', '*..\n...\n7\n*..\n...\n', 'FL'],
  ['joined boards of two widths', '*..\n...\n*...\n....\n', 'FL'],
  ['joined judge boards', '*....\n'.repeat(10), 'FL'],
  ['boards that lack their headers', '3 1\n*..\n*..\n\n*..\n', 'PFL'],
])('among boards, which have no robot to count, reading goes on after %s', (_, text, expected) =>
  expect(outline(text, readingFor('gather'))).toBe(expected),
);

test.each([
  ['', '1\n'],
  ['3 3\n', '\n'],
  ['o*\n', ' \n'],
])('after %j, endless lines %j are refused while they are still coming', (head, line) => {
  function* endless() {
    yield head;
    for (let part = 0; part < 20; part++) yield line.repeat(2 ** 15);
    throw new Error('the reader is still waiting');
  }
  return expect(cleanStream(endless()).next()).rejects.toThrow(/^line 1, .* limit of 100,000 lines/);
});

test('a large room passes the packing kernel once, and its first fault is still the one that is reported', () => {
  const reading = readingFor('clean');
  let packedRows = 0;
  const beginPacking = (text, tiles) => {
    const packer = reading.engine.beginPacking(text, tiles);
    const pack = (...args) => {
      const count = packer.pack(...args);
      packedRows += count;
      return count;
    };
    return { words: packer.words, landmarks: packer.landmarks, pack };
  };
  const rows = Array(600).fill('.'.repeat(600));
  rows[1] = `o${'.'.repeat(599)}`;
  rows[599] = `${'.'.repeat(599)}*`;
  const read = (text) =>
    readChunks([new TextEncoder().encode(text)], { ...reading, engine: { beginPacking } }).items;
  expect(read(`${rows.join('\n')}\n`)).toMatchObject([
    { start: { x: 0, y: 1 }, targets: [{ x: 599, y: 599 }] },
  ]);
  expect(packedRows).toBe(600);

  rows[300] = rows[1];
  expect(read(`600 600\n${rows.join('\n')}\n`)).toMatchObject([
    { line: 302, reason: 'a second robot; a room has only one' },
  ]);
  expect(read(`600 5000\n${rows.join('\n')}\n`)[0]).toMatchObject({
    line: 1,
    reason: expect.stringContaining('4096'),
  });
});

test('with keys to keep, every line is JSON', () => {
  const reading = { ...readingFor('clean'), keptKeys: [] };
  expect(outline('junk\no*\n3 1\n,,\n```\n\n["o*"]\n', reading)).toBe('FFFFFP');
});

test('each drawn puzzle has its place, and its rows as they are typed', () => {
  const text = 'Two rooms\n\n2\n3 2\n@.*\n\n2 3 4\n2 1\r\n @*';
  expect(placesOf(text, readingFor('clean', { legend: 'level' }))).toEqual({
    titleLine: 1,
    places: [
      {
        firstLine: 4,
        lastLine: 7,
        rows: [
          { text: '@.*', line: 5 },
          { text: '2 3 4', line: 7 },
        ],
      },
      { firstLine: 8, lastLine: 9, rows: [{ text: ' @*', line: 9 }] },
    ],
  });
});

test('so has each puzzle in JSON', () => {
  const text = '```json\n[ {"grid":["o*"]},\n\n  {"grid":\n["*o"]}\n]\n["o.*"] \n```';
  expect(placesOf(text, readingFor('clean')).places).toEqual([
    { firstLine: 2, lastLine: 2, rows: [], json: '{"grid":["o*"]}' },
    { firstLine: 4, lastLine: 5, rows: [], json: '{"grid":\n["*o"]}' },
    { firstLine: 7, lastLine: 7, rows: [], json: '["o.*"]' },
  ]);
});
