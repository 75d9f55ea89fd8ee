import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEGEND_NAMES } from '../../playground/document/legends.js';
import { fragmentOf, sheetOfLink } from '../../playground/document/link.js';
import { read } from '../../playground/document/parsing.js';
import { sheetOf } from '../../playground/document/sheet.js';

// People keep these links: each must open in every release.
test.each([
  ['#v=1&kind=clean&grid=o.x*-....&roundTrip=1', sheetOf('clean', 'o.x*\n....', true)],
  ['#v=1&kind=clean&grid=*.o*...*', sheetOf('clean', '*.o*...*')],
  ['#v=1&kind=clean&grid=o*e&roundTrip=1', sheetOf('clean', 'o*e')],
  ['#v=1&kind=gather&grid=*x*-...&roundTrip=1', sheetOf('gather', '*x*\n...')],
  [
    '#v=1&kind=gather&grid=*....-.....-.....-.....-.....-.....-.....-.....-.....-....*',
    sheetOf('gather', `5 10\n*....\n${'.....\n'.repeat(8)}....*`),
  ],
  ['#v=2&kind=clean&roundTrip=1&text=o.%24%2A%0A....&length=9', sheetOf('clean', 'o.$*\n....', true)],
  [
    '#v=2&kind=clean&legend=aoc&show=2&text=01%0A..%0A%0A0%23%0A.1&length=12',
    { ...sheetOf('clean', '01\n..\n\n0#\n.1'), legend: 'aoc', shown: 1 },
  ],
  [
    '#v=3&kind=clean&legend=level&diagonal=always&diagonalCost=sqrt2&endIsFinal=1&text=%40.3%21&length=4',
    {
      ...sheetOf('clean', '@.3!'),
      legend: 'level',
      diagonal: 'always',
      diagonalCost: Math.SQRT2,
      endIsFinal: true,
    },
  ],
])('%s opens whole', (fragment, sheet) => {
  expect(sheetOfLink(fragment)).toEqual(sheet);
  expect(read(sheet).error).toBeUndefined();
});

const anySheet = fc
  .record({
    text: fc.string({ unit: fc.constantFrom(...'o.*x$#%&=+- \n"é🧹') }),
    legend: fc.constantFrom(...LEGEND_NAMES),
    diagonal: fc.constantFrom(undefined, 'always', 'past-one-wall', 'past-no-wall'),
    diagonalCost: fc.constantFrom(undefined, Math.SQRT2),
    endIsFinal: fc.constantFrom(undefined, true),
    roundTrip: fc.boolean(),
    shown: fc.nat(20),
  })
  .map((fields) => ({ ...sheetOf('clean', ''), ...fields }));

test('a link carries any sheet, ends in a digit, and has no star', () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const { hash } = new URL(fragmentOf(sheet), 'http://localhost');
      expect(hash).toMatch(/^[^*]*\d$/);
      expect(sheetOfLink(hash)).toEqual(sheet);
      expect(sheetOfLink(`${hash}).`)).toEqual(sheet);
    }),
  );
});

test('a link cut anywhere says so', () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const fragment = fragmentOf(sheet);
      for (let end = 2; end < fragment.length; end++) {
        expect(() => sheetOfLink(fragment.slice(0, end))).toThrow('cut short');
      }
    }),
  );
});

test.each([
  ['#v=4&kind=clean', 'newer playground'],
  ['#v=1&kind=clean&grid=o..*-..', /row/],
  ['#v=1&kind=sweep&grid=o*', 'its kind'],
  ['#v=2&kind=clean&legend=toString&text=o&length=1', 'its legend'],
  ['#v=3&kind=clean&diagonal=yes&text=o&length=1', 'its diagonal'],
  ['#v=2&kind=clean&show=0&text=o&length=1', 'its "show"'],
  ['#v=2&kind=clean&text=o.&length=3', 'cut short or changed'],
])('%s is refused', (fragment, reason) => {
  expect(() => sheetOfLink(fragment)).toThrow(reason);
});
