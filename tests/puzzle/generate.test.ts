// The generator's fast paths, each against a plain way to do the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect } from '../../src/puzzle/connect.js';
import { drawInto } from '../../src/puzzle/generate.js';
import { Random } from '../../src/puzzle/random.js';
import { FLOOR, MARK, newRowBuffer, WALL } from '../../src/puzzle/row-buffer.js';
import { distancesFrom } from '../support/oracles.js';
import { forAll } from '../support/puzzles.js';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

test('scattering takes the numbers that `fraction` would', () => {
  const bytes = fc.uint8Array({ max: 2, maxLength: 200, size: 'max' });
  forAll(fc.tuple(fc.nat(), bytes, between(0, 10)), 200, ([seed, before, tenths]) => {
    const [fast, plain, after] = [new Random(seed), new Random(seed), before.slice()];
    fast.scatter(after, after.length, 1, 7, tenths / 10);
    expect(after).toEqual(before.map((byte) => (byte === 1 && plain.fraction() < tenths / 10 ? 7 : byte)));
    expect(fast.fraction()).toBe(plain.fraction());
  });
});

/** Searches afresh before it digs from each point. */
function connectPlainly(rows, { width, height }, cells) {
  const [first, ...others] = cells.map((cell) => ({
    x: cell % (width + 1),
    y: Math.floor(cell / (width + 1)),
  }));
  for (let { x, y } of others) {
    const walls = [...rows.filter((_, cell) => cell % (width + 1) < width)].map((tile) => tile === WALL);
    const distanceTo = distancesFrom({ width, height, walls }, first);
    while (distanceTo({ x, y }) === Infinity) {
      if (rows[y * (width + 1) + x] === WALL) rows[y * (width + 1) + x] = FLOOR;
      if (x !== first.x) x += Math.sign(first.x - x);
      else y += Math.sign(first.y - y);
    }
  }
}

test('connecting by words digs what a search by cells does', () => {
  const recipes = fc.record({ width: between(2, 100), height: between(3, 16), percent: between(20, 70) });
  forAll(fc.tuple(recipes, fc.nat()), 200, ([{ percent, ...size }, seed]) => {
    const rowBuffer = newRowBuffer(size);
    drawInto(rowBuffer, new Random(seed), { kind: 'gather', ...size, markCount: 5, walls: percent / 100 });
    const cells = [...rowBuffer.rows.keys()].filter((cell) => rowBuffer.rows[cell] === MARK);
    if (seed % 2) cells.reverse();
    const expected = rowBuffer.rows.slice();
    connectPlainly(expected, size, cells);
    connect(rowBuffer, size, cells);
    expect(rowBuffer.rows.join()).toBe(expected.join());
  });
});
