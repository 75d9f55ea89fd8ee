// A solution does not depend on the way that the puzzle came.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clean, cleanStream } from '../src/index.js';
import { run, scratchFolder } from './support/command.js';
import { shortestWalk } from './support/oracles.js';
import { ENGINES, rooms, solved } from './support/puzzles.js';

const file = scratchFolder();
const asLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

function rowsOf({ width, height, walls }, wall) {
  const cells = Array.from({ length: width * height }, (_, cell) => (walls?.[cell] ? wall : '.'));
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

function commandResults(args, input) {
  const lines = run(['clean', '--format', 'json', ...args], input).stdout.trim();
  return lines.split('\n').map((line) => JSON.parse(line));
}

function resultsOnMap(grid, queries, engine) {
  const rows = rowsOf(grid, '@').map((row) => `${row.join('')}\n`);
  const map = file(
    'grid.map',
    `type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n${rows.join('')}`,
  );
  const points = queries.map(({ start, targets, end }) => ({ start, targets, end }));
  return commandResults(['--engine', engine, '--map', map], asLines(points));
}

function textRowsOf(room) {
  const rows = rowsOf(room, 'x');
  for (const { x, y } of room.targets) rows[y][x] = '*';
  rows[room.start.y][room.start.x] = 'o';
  if (room.end) rows[room.end.y][room.end.x] = 'e';
  return rows.map((row) => row.join(''));
}

describe.each(ENGINES)('%s', (engine) => {
  test('--map and clean() agree where many routes tie', () => {
    const [start, ...targets] = [33, 31, 13, 12, 33].map((xy) => ({ x: Math.floor(xy / 10), y: xy % 10 }));
    const room = { width: 4, height: 4, start, targets };
    expect(solved(room, { engine }).moves).toBe(6);
    expect(resultsOnMap(room, [room], engine)).toEqual([clean(room, { engine })]);
  });

  test.each([
    ['small rooms', { width: [4, 31], height: [4, 32], targets: [0, 12] }],
    ['larger rooms', { width: [32, 70], height: [4, 40], targets: [0, 12] }],
    ['rooms of many targets', { width: [6, 40], height: [6, 12], targets: [13, 15] }],
  ])('%s get one solution by every way in', async (_, shape) => {
    const drawn = fc.sample(rooms({ ...shape, wallPercent: [0, 25], distinct: true }), {
      seed: 4991,
      numRuns: 6,
    });
    const twenty = (value) => Array.from({ length: 20 }, () => value);
    const [paths, expected] = [[], []];
    for (const [index, { room: unsorted }] of drawn.entries()) {
      // Text can give its targets only in reading order.
      const targets = unsorted.targets.toSorted((one, other) => one.y - other.y || one.x - other.x);
      const room = { ...unsorted, targets };
      const result = solved(room, { engine });
      expect(result.moves).toBe(shortestWalk(room));

      const rows = textRowsOf(room);
      const judgeText = `${room.width} ${room.height}\n${rows.join('\n')}\n`;
      for (const input of [rows, judgeText]) expect(clean(input, { engine })).toEqual(result);
      const streamed = [];
      for await (const each of cleanStream(twenty(room), { engine })) streamed.push(each);
      expect(streamed).toEqual(twenty(result));
      expect(resultsOnMap(room, twenty(room), engine)).toEqual(twenty(result));
      paths.push(
        file(`${index}.txt`, judgeText.repeat(19)),
        file(`${index}.jsonl`, asLines([{ grid: rows }])),
      );
      expected.push(...twenty(result));
    }
    expect(commandResults(['--engine', engine, ...paths])).toEqual(expected);
  });
});
