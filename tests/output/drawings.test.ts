import { describe, expect, test } from 'vitest';
import { clean, gather, InputError, parseBoards, parseRooms, toSvg } from '../../src/index.js';
import { picture } from '../../src/output/picture.js';
import { trailLines } from '../../src/output/svg-trail.js';
import { drawn } from '../support/puzzles.js';

const [room] = parseRooms('*.o.x*\n.x....');
const [cutOff] = parseRooms('o*x*');
const [board] = parseBoards('**..*\n.x...');
const markers = (svg) =>
  [...svg.matchAll(/class="(\w+)" transform="translate\((\S+) (\S+)\)".*?>([^<]*)<\/text>/g)].map((match) =>
    match.slice(1).join(' '),
  );

describe('pictures', () => {
  test('a route, with a corridor walked both ways', () => {
    expect(picture(room, clean(room), false, 'a\x1b')).toBe(
      ['a\\u{1b}: 9 moves', ' 1──↔──S──┐ ███ 2', ' · ███ ·  └──→──┘', 'L2 R3 D R2 U', ''].join('\n'),
    );
  });

  test('a target that is cut off', () => {
    expect(picture(cutOff, clean(cutOff), false)).toBe('no solution: 1 cut off\n S  * ███ !\n');
  });

  test.each([{ range: 3 }, { capacity: 1, loads: [2] }])('a target in reach that is past %j', (rules) => {
    const far = { ...parseRooms('o.*')[0], rules };
    const headline = 'no solution: 1 that no trip can serve';
    expect(picture(far, clean(far), false)).toBe(`${headline}\n S  ·  !\n`);
    expect(toSvg(far, clean(far))).toContain(headline);
  });

  test('a board, before and after', () => {
    expect(picture(board, gather(board), false)).toBe(
      [
        '2 moves',
        ' A  B  ╶──←──C       A  B  C  ·  ·',
        ' · ███ ·  ·  ·   ⇒   · ███ ·  ·  ·',
        'C: L2',
        '',
      ].join('\n'),
    );
  });
});

describe('SVG', () => {
  test('targets are numbered in the order of the route', () => {
    expect(markers(toSvg(room, clean(room)))).toEqual([
      'target 5.5 0.5 2',
      'target 0.5 0.5 1',
      'start 2.5 0.5 S',
    ]);
  });

  test('unreachable targets are marked', () => {
    expect(markers(toSvg(cutOff, clean(cutOff)))).toContain('unreachable 3.5 0.5 !');
  });

  test('a piece shows where it starts and ends', () => {
    expect(markers(toSvg(board, gather(board)))).toEqual(
      expect.arrayContaining(['origin 4.5 0.5 C', 'piece 2.5 0.5 C']),
    );
  });

  test('there and back take different lanes', () => {
    const trail = { start: { x: 0, y: 0 }, route: 'RL' };
    expect([...trailLines([trail], 1)].join('')).toBe('M0.5 0.66L1.5 0.66L1.5 0.34L0.5 0.34');
  });

  test('a 1024 × 1024 map has few elements', () => {
    const [large] = parseRooms(drawn('clean', 1024, 5));
    const svg = toSvg(large, clean(large));
    expect(svg.match(/<\w/g).length).toBeLessThan(50);
    expect(svg.length).toBeLessThan(1_500_000);
  });

  test('a result that is not of this puzzle is refused', () => {
    expect(() => toSvg(room, clean('o*'))).toThrow(InputError);
    expect(() => toSvg(room, { ...clean(room), lowerBound: '<script>' })).toThrow(InputError);
  });
});
