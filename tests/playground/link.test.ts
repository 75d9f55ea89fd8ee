import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInputError } from '../../playground/document/errors.js';
import { LEGEND_NAMES } from '../../playground/document/legends.js';
import { fragmentOf, scenarioOfLink } from '../../playground/document/link.js';
import { read } from '../../playground/document/parsing.js';
import { scenarioOf } from '../../playground/document/scenario.js';

// People keep these links: each must open in every release.
test.each([
  ['#v=1&kind=clean&grid=o.x*-....&roundTrip=1', scenarioOf('clean', 'o.x*\n....', true)],
  ['#v=1&kind=clean&grid=*.o*...*', scenarioOf('clean', '*.o*...*')],
  ['#v=1&kind=clean&grid=o*e&roundTrip=1', scenarioOf('clean', 'o*e')],
  ['#v=1&kind=gather&grid=*x*-...&roundTrip=1', scenarioOf('gather', '*x*\n...')],
  [
    '#v=1&kind=gather&grid=*....-.....-.....-.....-.....-.....-.....-.....-.....-....*',
    scenarioOf('gather', `5 10\n*....\n${'.....\n'.repeat(8)}....*`),
  ],
  ['#v=2&kind=clean&roundTrip=1&text=o.%24%2A%0A....&length=9', scenarioOf('clean', 'o.$*\n....', true)],
  [
    '#v=2&kind=clean&legend=aoc&show=2&text=01%0A..%0A%0A0%23%0A.1&length=12',
    { ...scenarioOf('clean', '01\n..\n\n0#\n.1'), legend: 'aoc', shown: 1 },
  ],
  [
    '#v=3&kind=clean&legend=level&diagonal=always&diagonalCost=sqrt2&endIsFinal=1&text=%40.3%21&length=4',
    {
      ...scenarioOf('clean', '@.3!'),
      legend: 'level',
      diagonal: 'always',
      diagonalCost: Math.SQRT2,
      endIsFinal: true,
    },
  ],
  [
    '#v=4&kind=clean&cover=1&turnCost=0&heading=L&radius=0.5&text=o.&length=2',
    { ...scenarioOf('clean', 'o.'), cover: true, turnCost: 0, heading: 'L', radius: 0.5 },
  ],
])('%s opens whole', (fragment, scenario) => {
  expect(scenarioOfLink(fragment)).toEqual(scenario);
  expect(read(scenario).error).toBeUndefined();
});

const anyScenario = fc
  .record({
    text: fc.string({ unit: fc.constantFrom(...'o.*x$#%&=+- \n"é🧹') }),
    legend: fc.constantFrom(...LEGEND_NAMES),
    diagonal: fc.constantFrom(undefined, 'always', 'past-one-wall', 'past-no-wall'),
    diagonalCost: fc.constantFrom(undefined, Math.SQRT2),
    endIsFinal: fc.constantFrom(undefined, true),
    turnCost: fc.constantFrom(undefined, 0, 1.5),
    cover: fc.constantFrom(undefined, true),
    roundTrip: fc.boolean(),
    shown: fc.nat(20),
  })
  .map((fields) => ({ ...scenarioOf('clean', ''), ...fields }));

test('a link carries any scenario, ends in a digit, and has no star', () => {
  fc.assert(
    fc.property(anyScenario, (scenario) => {
      const { hash } = new URL(fragmentOf(scenario), 'http://localhost');
      expect(hash).toMatch(/^[^*]*\d$/);
      expect(scenarioOfLink(hash)).toEqual(scenario);
      expect(scenarioOfLink(`${hash}_).`)).toEqual(scenario);
    }),
  );
});

test('a link cut anywhere says so', () => {
  fc.assert(
    fc.property(anyScenario, (scenario) => {
      const fragment = fragmentOf(scenario);
      for (let end = 2; end < fragment.length; end++) {
        expect(() => scenarioOfLink(fragment.slice(0, end))).toThrow('cut short');
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['#v=5&kind=clean', 'newer playground'],
  ['#v=1&kind=clean&grid=o..*-..', /row/],
  ['#v=3x&kind=clean', 'its version is damaged'],
  ['#v=1&kind=clean&grid=o*&roundTr', 'unknown field "roundTr"'],
  ['#v=1&kind=clean&grid=o*&roundTrip=yes', 'its roundTrip'],
  ['#v=3&kind=clean&roundtrip=1&text=o&length=1', 'unknown field "roundtrip"'],
  ['#v=3&kind=clean&amp;diagonal=always&text=o&length=1', 'unknown field "amp;diagonal"'],
  ['#v=3&kind=clean&roundTrip%3D1&text=o&length=1', 'unknown field "roundTrip=1"'],
  ['#v=3&kind=clean&roundTrip=0&roundTrip=1&text=o&length=1', 'the field "roundTrip" twice'],
  ['#v=3&kind=clean&text=o&length=1roundTrip=1', 'cut short or changed'],
  ['#v=1&kind=sweep&grid=o*', 'its kind'],
  ['#v=2&kind=clean&legend=toString&text=o&length=1', 'its legend'],
  ['#v=3&kind=clean&diagonal=yes&text=o&length=1', 'its diagonal'],
  ['#v=2&kind=clean&show=0&text=o&length=1', 'its "show"'],
  ['#v=2&kind=clean&text=o.&length=3', 'cut short or changed'],
])('%s is refused', (fragment, reason) => {
  expect(() => scenarioOfLink(fragment)).toThrow(reason);
  expect(() => scenarioOfLink(fragment)).toThrow(expect.toSatisfy(isInputError));
});
