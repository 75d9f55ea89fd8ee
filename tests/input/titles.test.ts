import { expect, test } from 'vitest';
import { parseBoards, parseRooms } from '../../src/index.js';
import { thrownBy } from '../support/puzzles.js';

const ROOM = 'o....*\n......\n';

test.each([
  'Room 1',
  '# room',
  '# box',
  '[Sample]',
  'Sample',
  '[Test]',
  '***** Board *****',
  'Loading......',
  '== Case #1 ==',
  'Größe',
])('%s is a title, and is noted', (title) => {
  const notes = [];
  const rooms = parseRooms(`\n${title}\n${ROOM}`, { onNote: (...note) => notes.push(note) });
  expect(rooms).toEqual(parseRooms(ROOM));
  expect(notes).toEqual([[`skipped the title "${title}"`, 2]]);
});

test.each([
  'Input: *.....',
  'Input:..x...',
  'grid = ["......",',
  '..xx.. first',
  'Input: . . x . . .',
  '*..ab..',
  'Input: *.....\n',
])('%j holds a row, but may stand above a header', (line) => {
  for (const parse of [parseRooms, parseBoards]) {
    const rows = parse === parseRooms ? ROOM : ROOM.replace('o', '*');
    const error = thrownBy(() => parse(`${line}\n${rows}`));
    expect(error).toMatchObject({ line: 1, message: expect.stringContaining('holds a row') });
    expect(parse(`${line}\n6 2\n${rows}`)).toEqual(parse(rows));
  }
});

test('a spaced row that starts with a wall stays a row', () => {
  expect(parseRooms('# o *\n. . .')).toEqual(parseRooms('#o*\n...'));
  expect(() => parseRooms('# a *\no . .')).toThrow(/character "a"/);
});

test('onNote must be a function', () => {
  expect(() => parseBoards('*', { onNote: true })).toThrow(/onNote must be a function/);
});

test('a title that is not UTF-8 is skipped, and is not quoted', () => {
  const notes = [];
  const rooms = parseRooms(Buffer.from(`Pièce numéro 1\n${ROOM}`, 'latin1'), {
    onNote: (note) => notes.push(note),
  });
  expect([rooms, notes]).toEqual([parseRooms(ROOM), ['skipped the title']]);
});
