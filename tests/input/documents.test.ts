import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { clean } from '../../src/index.js';
import { CHUNK_BYTES } from '../../src/input/text/splitter.js';
import { lines, run, scratchFolder } from '../support/command.js';
import { readChunks } from '../support/inside.js';
import { forAll } from '../support/puzzles.js';

const file = scratchFolder();
const encode = (text) => new TextEncoder().encode(text);
const ROOMS = [
  { id: 'a "],{" b', grid: ['o.*', '...'] },
  { id: [1, { n: 2 }], grid: ['*o*'], roundTrip: true },
];

test.each([
  JSON.stringify(ROOMS),
  JSON.stringify(ROOMS, null, 2),
  JSON.stringify(ROOMS, null, 2).replaceAll(',\n', '\n,\n'),
  `\ufeff${JSON.stringify(ROOMS, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  `[\n${ROOMS.map((room) => JSON.stringify(room)).join(',\n\n')}\n]`,
  `Two rooms\n\`\`\`json\n${JSON.stringify(ROOMS, null, 2)}\n\`\`\`\n`,
  ROOMS.map((room) => JSON.stringify(room, null, 2)).join('\n'),
])('%j reads as its lines would, wherever it is cut', (text) => {
  const puzzlesIn = (chunks) =>
    readChunks(chunks).items.flatMap(({ line, ...item }) => (item.type === 'note' ? [] : item));
  const bytes = encode(text);
  const expected = puzzlesIn([encode(lines(...ROOMS))]);
  forAll(fc.nat(bytes.length), 50, (at) =>
    expect(puzzlesIn([bytes.subarray(0, at), bytes.subarray(at)])).toEqual(expected),
  );
});

test('so do one room, queries on a map, and claims', () => {
  const pretty = (value) => JSON.stringify(value, null, 2);
  expect(clean(pretty(ROOMS[1])).moves).toBe(4);
  expect(clean(pretty(ROOMS[0].grid)).moves).toBe(2);
  const query = { start: { x: 0, y: 0 }, targets: [{ x: 1, y: 0 }] };
  expect(run(['clean', '--map', file('map.csv', '0,0')], pretty([query, query])).stdout).toBe('1\n1\n');
  expect(run(['verify', 'clean'], pretty({ grid: ['o*'], route: 'R' })).stdout).toContain('"valid":true');
});

test.each([[['0', '1']], [['01', '23']], [[['0', '1']]]])(
  'the rows %j are JSON, and no cells of a spreadsheet in quotes',
  (grid) => {
    const { moves } = clean(JSON.stringify({ grid }, null, '\t'), { legend: 'aoc' });
    expect(moves).toBe(grid.flat().join('').length - 1);
  },
);

test('an entry keeps its line, and the numbers of its id', () => {
  const text = '[\n  {"id": 1.50, "grid": ["o*"]},\n\n  {\n    "grid": ["o?"]\n  }, 7\n]';
  expect(readChunks([encode(text)]).items).toMatchObject([
    { line: 2, id: '1.50' },
    { line: 4, reason: expect.stringContaining('"?"') },
    { line: 6, reason: expect.stringContaining('must be a JSON object') },
  ]);
});

test('a first line that broke off is still one bad line', () => {
  expect(run(['clean', '--exit-zero'], `{"grid":["o*",\n${lines(...ROOMS)}`)).toMatchObject({
    status: 0,
    stdout: 'error\n2\n4\n',
  });
});

test.each(['\n', ' '])('past 32 MiB, with %j between entries, the remedy is JSON Lines', (gap) => {
  const entries = encode(`{"grid":["o*"]},${' '.repeat(CHUNK_BYTES - 17)}${gap}`);
  const chunks = [
    encode(`[${gap}`),
    ...Array(2 ** 25 / CHUNK_BYTES + 1).fill(entries),
    encode('{"grid":["o*"]}]'),
  ];
  expect(readChunks(chunks, readingFor('clean')).items).toMatchObject([
    { line: 1, reason: expect.stringMatching(/32 MiB; write one object to a line/) },
    { losesPuzzles: true },
  ]);
});
