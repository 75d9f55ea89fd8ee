import { expect, test } from 'vitest';
import { cleanMany, parseMap } from '../../src/index.js';
import { thrownBy } from '../support/puzzles.js';

const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n';

test.each([
  MAP,
  MAP.replaceAll('\n', '\r\n'),
  `\ufeff${MAP}\n\n`,
  MAP.trimEnd(),
  MAP.replace('type octile\n', ''),
])('reads %j', (text) => {
  expect(parseMap(text)).toEqual({ width: 4, height: 2, walls: Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 1) });
});

test.each([
  ['', 1, /ends before/],
  ['4 2\n....', 1, /Moving AI/],
  [MAP.replace('4', '4.5'), 3, /whole number/],
  [MAP.replace('4', '5000'), 3, /limit/],
  [MAP.replace('height 2\n', ''), 3, /must come before/],
  [MAP.replace('GS', 'G?'), 5, /character "\?"/],
  [MAP.replace('TW', 'T'), 6, /3 cells/],
  [MAP.replace('@OTW\n', ''), 5, /1 of 2 rows/],
  [`${MAP}....\n`, 7, /only 2 rows/],
])('refuses %j', (text, line, cause) => {
  expect(thrownBy(() => parseMap(text))).toMatchObject({
    name: 'InputError',
    line,
    message: expect.stringMatching(cause),
  });
});

test('rooms that share walls, or seem to, each get their own answer', () => {
  const walls = new Uint8Array(80);
  const room = { width: 40, height: 2, walls, start: { x: 0, y: 0 }, targets: [{ x: 2, y: 0 }] };
  function* changing() {
    for (const wall of [1, 41]) {
      yield room;
      walls[wall] = 1;
    }
    yield room;
  }
  expect([...cleanMany([room, { ...room, targets: [{ x: 9, y: 1 }] }, ['o*'], room])]).toEqual([2, 10, 1, 2]);
  expect([...cleanMany(changing())]).toEqual([2, 4, -1]);
});
