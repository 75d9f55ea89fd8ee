// Where puzzles begin and end, as going on after an error and an editor see it.
import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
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
  ['bad lines above JSON', 'what?\nwho?\n["o*"]\n["o*"]\n', 'FPP'],
])('reading goes on after %s', (_, text, expected) => expect(outline(text)).toBe(expected));

test('with keys to keep, every line is JSON', () => {
  const reading = { ...readingFor('clean'), keptKeys: [] };
  expect(outline('junk\no*\n3 1\n["o*"]\n', reading)).toBe('FFFP');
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
