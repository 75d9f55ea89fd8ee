// What the playground says of a puzzle that has no solution.
import fc from 'fast-check';
import { clean, gather } from 'gridsolve';
import { expect, test } from 'vitest';
import { asked } from '../../playground/document/query.js';
import { scenarioOf } from '../../playground/document/scenario.js';
import { explain } from '../../playground/solving/explanation.js';

const queryOf = (text, choices) => asked({ ...scenarioOf('clean', text), legend: 'level', ...choices }, 0);

function explanationOf(text, choices = {}) {
  const query = queryOf(text, choices);
  return explain(query, clean(query));
}

const WALLS = 'Walls are in the way';
const LOCKED = 'The key to door A is out of reach';
const withRules = (row, rules) => JSON.stringify({ grid: [row], rules });

test.each([
  ['@#*', {}, WALLS, 'the target at (x 2, y 0)'],
  ['@#$.', {}, WALLS, 'the target at (x 2, y 0)'],
  ['@A#*', {}, WALLS, 'the target at (x 3, y 0)'],
  ['@#\n#*', { diagonal: 'past-one-wall' }, WALLS, 'the target at (x 1, y 1)'],
  ['@Aa!', {}, LOCKED, 'the end at (x 3, y 0)'],
  ['@Aa', { legend: 'vault' }, LOCKED, 'key a at (x 2, y 0)'],
  ['Cb@BA$', {}, 'Door A has no key', 'the target at (x 5, y 0)'],
  ['@<*', {}, 'An arrow points the other way', 'the target at (x 2, y 0)'],
  ['@<A*', {}, 'An arrow points the other way, and door A has no key', 'the target at (x 3, y 0)'],
  ['@!*', { endIsFinal: true }, 'A final end is in the way', 'the target at (x 2, y 0)'],
  ['...#...\n.@...*.\n...#...', { radius: 1 }, 'The way is too narrow', 'the target at (x 5, y 1)'],
  [
    '...\n.@*\n...',
    { radius: 1 },
    'A wall or the edge is too near for this radius',
    'the target at (x 2, y 1)',
  ],
  [
    '@#*****',
    {},
    WALLS,
    'the target at (x 2, y 0), the target at (x 3, y 0), the target at (x 4, y 0) and 2 more',
  ],
])('in %j with %j: %s', (text, choices, cause, places) => {
  expect(explanationOf(text, choices)).toBe(`${cause}, so the robot cannot reach ${places}.`);
});

test.each([
  [withRules('@**', { capacity: 2, loads: [1, 5] }), {}, 'A load of 5 is more than the capacity of 2'],
  ['@.*', { capacity: 0.5 }, 'A load of 1 is more than the capacity of 0.5'],
  ['@**', { range: 3 }, 'The range of 3 is too short'],
  ['@>*', { capacity: 1 }, 'An arrow bars the way back'],
  ['@>*', { range: 100 }, 'An arrow bars the way back'],
  ['@#*', { range: 9 }, WALLS],
])('in %s with %j, no trip can serve the last target: %s', (text, choices, cause) => {
  expect(explanationOf(text, choices)).toBe(`${cause}, so no trip can serve the target at (x 2, y 0).`);
});

test('a target that fails only with its group is said to do so', () => {
  expect(explanationOf(withRules('@**', { capacity: 1, together: [7, 7] }))).toContain('must stay together');
  expect(explanationOf(withRules('@*>*', { capacity: 9, together: [7, 7] }))).toMatch(
    /^Some targets must stay together[^.]*x 1[^.]*\. An arrow bars the way back[^.]*x 3[^.]*\.$/,
  );
});

test('each cause gets a sentence of its own', () => {
  expect(explanationOf('*#@<*')).toMatch(/^Walls [^.]*x 0[^.]*\. An arrow [^.]*x 4[^.]*\.$/);
});

test.each([
  ['*@>*', { roundTrip: true }, 'An arrow bars the way back from the target at (x 3, y 0).'],
  ['!*@>*', {}, 'An arrow bars the way to an end from the target at (x 4, y 0).'],
  ['*<@>*', {}, 'Because of the arrows, no single walk visits every place.'],
  ['a<@A*', {}, 'Because of the arrows, no single walk visits every place.'],
  ['!@!', { cover: true, endIsFinal: true }, 'Because of the final ends, no single walk visits every place.'],
])('%j with %j has a dead end', (text, choices, words) => {
  expect(explanationOf(text, choices)).toBe(words);
});

/** How to take away each cause that an explanation may name. */
const REMEDIES = [
  [/arrow/i, (text, choices) => [text.replace(/[<>^v]/g, '.'), choices]],
  [/door A/i, (text, choices) => [text.replaceAll('A', '.'), choices]],
  [/door B/i, (text, choices) => [text.replaceAll('B', '.'), choices]],
  [/final end/, (text, choices) => [text, { ...choices, endIsFinal: undefined }]],
  [/range/, (text, choices) => [text, { ...choices, range: 999 }]],
  [/Walls/, (text, choices) => [text.replaceAll('#', '.'), choices]],
];

test('whatever is blamed is in the room, and nothing is cut off without it', () => {
  const levelsOf = (tiles, choices) =>
    fc.record({
      cells: fc.array(fc.constantFrom(...tiles), { minLength: 12, maxLength: 12 }),
      places: fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 2 }),
      target: fc.constantFrom('*', '$'),
      choices: fc.record({ diagonal: fc.constantFrom(undefined, 'past-one-wall'), ...choices }),
    });
  const walks = levelsOf('..##<>^vabAB!', { roundTrip: fc.boolean(), endIsFinal: fc.boolean() });
  const trips = levelsOf('...#<>^v', { range: fc.constantFrom(2, 6, 999) });
  const solve = (text, choices) => clean(queryOf(text, choices));
  let explained = 0;
  fc.assert(
    fc.property(fc.oneof(walks, trips), ({ cells, places, target, choices }) => {
      const text = cells.with(places[0], '@').with(places[1], target).join('').match(/.{4}/g).join('\n');
      const result = solve(text, choices);
      if (result.status !== 'infeasible') return;
      explained++;
      const words = explanationOf(text, choices);
      const remedies = REMEDIES.filter(([cause]) => cause.test(words)).map(([, remedy]) => remedy);
      expect(remedies, words).not.toEqual([]);
      for (const remedy of remedies) expect(remedy(text, choices), words).not.toEqual([text, choices]);
      let room = [text, choices];
      for (const remedy of remedies) room = remedy(...room);
      const mended = solve(...room);
      // Behind a wall there may be more to blame, and a trip that the arrows allow may still be too long.
      if (/range/.test(words)) expect(mended.status, words).toBe('optimal');
      else if (!/Walls/.test(words) && !choices.range) expect(mended.unreachable ?? [], words).toEqual([]);
    }),
    { numRuns: 1000, seed: 1 },
  );
  expect(explained).toBeGreaterThan(200);
});

test('a board names the pieces outside its largest group', () => {
  const board = asked(scenarioOf('gather', '*x**'), 0);
  expect(explain(board, gather(board))).toBe('Walls cut the piece at (x 0, y 0) off from the rest.');
});
