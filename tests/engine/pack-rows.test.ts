// The packing kernels, held against the reader's general path.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { chooseEngine } from '../../src/engine/choose.js';
import { heightOf } from '../../src/puzzle/record.js';
import { readChunks } from '../support/inside.js';
import { drawn, ENGINES, forAll } from '../support/puzzles.js';
import { damagedInput, readings } from '../support/texts.js';

const DECLINING = { beginPacking: () => ({ pack: () => 0 }) };

const drawnRows = (...shape) =>
  drawn('clean', ...shape)
    .trim()
    .split('\n');
const SMALL_ROOMS = Array.from({ length: 1200 }, (_, seed) => drawnRows(4 + (seed % 27), seed % 13, seed));
const retiled = (rows, tiles) =>
  rows.map((row, y) => row.replace(/./g, (tile) => tiles['.xo*'.indexOf(tile)]) + tiles[y === 0 ? 4 : 1]);

/** Reads with and without the kernel, and returns how many rows the kernel took. */
function compare(engine, kind, options, bytes, taken = { puzzles: 0 }) {
  // The reader may pack a row twice, so rows are told apart by where they start.
  const rowStarts = new Set();
  let rowsTaken = 0;
  const counting = {
    beginPacking(text, tiles) {
      const packer = chooseEngine(engine).beginPacking(text, tiles);
      const pack = (at, width, maxRows, gap) => {
        const rows = packer.pack(at, width, maxRows, gap);
        const gapBytes = 4 - (Math.clz32(gap) >> 3);
        for (let row = 0; row < rows; row++) rowStarts.add(text.byteOffset + at + row * (width + gapBytes));
        return rows;
      };
      const packPuzzles = (...args) => {
        const run = packer.packPuzzles?.(...args);
        for (let index = 0; index < run?.count; index++)
          rowsTaken += heightOf(run.words, run.starts[2 * index]);
        taken.puzzles += run?.count ?? 0;
        return run;
      };
      return Object.assign(Object.create(packer), { pack, packPuzzles });
    },
  };
  const read = (packing) => readChunks([bytes], { ...readingFor(kind, options), engine: packing }).items;
  const [fast, general] = [read(counting), read(DECLINING)];
  // `toEqual` is far slower, but shows the difference.
  if (!isDeepStrictEqual(fast, general)) expect(fast).toEqual(general);
  return rowsTaken + rowStarts.size;
}

describe.each(ENGINES)('%s', (engine) => {
  test('reads damaged input just as the general path does', () => {
    let rowsTaken = 0;
    forAll(fc.tuple(readings, damagedInput), 1500, ([[kind, options], bytes]) => {
      rowsTaken += compare(engine, kind, options, bytes);
    });
    expect(rowsTaken).toBeGreaterThan(6000);
  });

  test('takes every row where floor and walls each have many characters', () => {
    const options = { legend: { floor: '.:AZaz', wall: '#;BYby', start: '@', target: '*' } };
    const rowsOf = (width) =>
      fc.array(fc.string({ unit: fc.constantFrom(...'.:AZaz#;BYby'), minLength: width, maxLength: width }));
    forAll(fc.integer({ min: 1, max: 70 }).chain(rowsOf), 200, ([first = '.', ...rest]) => {
      const rows = [`@${first.slice(1)}`, ...rest];
      const text = `${first.length} ${rows.length}\n${rows.join('\n')}\n`;
      expect(compare(engine, 'clean', options, new TextEncoder().encode(text))).toBe(rows.length);
    });
  });

  const FORMS = {
    judge: (rows) => `${rows[0].length} ${rows.length}\n${rows.join('\n')}\n`,
    CRLF: (rows) => FORMS.judge(rows).replaceAll('\n', '\r\n'),
    CR: (rows) => FORMS.judge(rows).replaceAll('\n', '\r'),
    bare: (rows) => `${rows.join('\n')}\n\n`,
    JSON: (rows) => `${JSON.stringify({ id: 1, grid: rows })}\n`,
  };
  // The options, and what stands for floor, wall, robot, target and the last cell of the first row.
  const WAYS = {
    plain: [{}, '.xo*x'],
    'an end': [{}, '.xo*e'],
    'a round trip': [{ roundTrip: true }, '.#O*#'],
    'spaces as floor': [{ legend: { floor: ' ', wall: '%', start: 'P', target: '.' } }, ' %P.%'],
    'a legend of its own': [
      { legend: { floor: '_', wall: ',', start: '@', target: '~', end: 'Z' } },
      '_,@~Z',
    ],
  };
  const runForms = engine === 'wasm' ? ['judge', 'CRLF', 'bare', 'JSON'] : [];
  test.each(runForms.flatMap((form) => Object.keys(WAYS).map((way) => [form, way])))(
    'takes runs of whole puzzles, over many windows: %s, %s',
    (form, way) => {
      const [options, tiles] = WAYS[way];
      const text = SMALL_ROOMS.map((rows) => FORMS[form](retiled(rows, tiles)));
      const taken = { puzzles: 0 };
      compare(engine, 'clean', options, new TextEncoder().encode(text.join('')), taken);
      expect(taken.puzzles).toBe(SMALL_ROOMS.length - 1); // the first shows the file's form
    },
  );

  test.each(Object.keys(FORMS).flatMap((form) => Object.keys(WAYS).map((way) => [form, way])))(
    'takes rows by the fast path: %s, %s',
    (form, way) => {
      const [options, tiles] = WAYS[way];
      const sides = form === 'JSON' ? [5, 15, 16, 30] : [5, 15, 16, 30, 31, 32, 63, 64, 200];
      const text = sides.map((side) => FORMS[form](retiled(drawnRows(side, 4), tiles)));
      const rowCount = sides.reduce((sum, side) => sum + side);
      expect(compare(engine, 'clean', options, new TextEncoder().encode(text.join('')))).toBe(rowCount);
    },
  );
});

test('the kernel takes more of the smallest puzzles than one call has room for', () => {
  const taken = { puzzles: 0 };
  compare('wasm', 'clean', {}, new TextEncoder().encode('1 1\no\n'.repeat(10_000)), taken);
  expect(taken.puzzles).toBe(9999);
});

test('it goes on after a room with too many targets, and after a change of line end', () => {
  const [small, large] = [12, 13].map((targets) => `9 9\n${drawnRows(9, targets).join('\n')}\n`);
  const text = [small, small, large, small, small.replaceAll('\n', '\r\n'), small].join('');
  const taken = { puzzles: 0 };
  compare('wasm', 'clean', {}, new TextEncoder().encode(text), taken);
  expect(taken.puzzles).toBe(4);
});
