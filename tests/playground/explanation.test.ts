// What the playground says of a puzzle that has no solution.
import { clean, gather } from 'gridsolve';
import { expect, test } from 'vitest';
import { asked } from '../../playground/document/query.js';
import { scenarioOf } from '../../playground/document/scenario.js';
import { explain } from '../../playground/solving/explanation.js';

function explanationOf(text, choices = {}) {
  const query = asked({ ...scenarioOf('clean', text), legend: 'level', ...choices }, 0);
  return explain(query, clean(query));
}

test.each([
  ['@#*', {}, 'the target at (x 2, y 0): walls are in the way'],
  ['@#$.', {}, 'the target at (x 2, y 0): walls are in the way'],
  ['@A#*', {}, 'the target at (x 3, y 0): walls are in the way'],
  ['@Aa!', {}, 'the end at (x 3, y 0): door A is in the way, and its key is out of reach'],
  ['@Aa', { legend: 'vault' }, 'key a at (x 2, y 0): door A is in the way, and its key is out of reach'],
  ['Cb@BA$', {}, 'the target at (x 5, y 0): door A is in the way, and it has no key'],
  ['@<*', {}, 'the target at (x 2, y 0): an arrow points the other way'],
  [
    '@<A*',
    {},
    'the target at (x 3, y 0): an arrow points the other way; door A is in the way, and it has no key',
  ],
  ['@!*', { endIsFinal: true }, 'the target at (x 2, y 0): a final end is in the way'],
  [
    '...#...\n.@...*.\n...#...',
    { radius: 1 },
    'the target at (x 5, y 1): the way is too narrow for its radius',
  ],
  ['@#\n#*', { diagonal: 'past-one-wall' }, 'the target at (x 1, y 1): walls are in the way'],
  [
    '@#*****',
    {},
    'the target at (x 2, y 0), the target at (x 3, y 0), the target at (x 4, y 0) and 2 more: walls are in the way',
  ],
])('in %j with %j, the robot cannot reach %s', (text, choices, words) => {
  expect(explanationOf(text, choices)).toBe(`The robot cannot reach ${words}.`);
});

const withRules = (row, rules) => JSON.stringify({ grid: [row], rules });

test.each([
  [withRules('@**', { capacity: 2, loads: [1, 5] }), {}, 'a load of 5 is more than the capacity of 2'],
  ['@.*', { capacity: 0.5 }, 'a load of 1 is more than the capacity of 0.5'],
  ['@**', { range: 3 }, 'no way there and back is within the range of 3'],
  ['@>*', { capacity: 1 }, 'an arrow bars the way back'],
  ['@#*', { range: 9 }, 'walls are in the way'],
])('in %s with %j, no trip can serve the last target: %s', (text, choices, cause) => {
  expect(explanationOf(text, choices)).toBe(`No trip can serve the target at (x 2, y 0): ${cause}.`);
});

test('targets that are too heavy only together are said to be so', () => {
  expect(explanationOf(withRules('@**', { capacity: 1, together: [7, 7] }))).toContain('must stay together');
});

test('each cause gets a sentence of its own', () => {
  expect(explanationOf('*#@<*')).toMatch(
    /^[^.]*x 0.*walls are in the way\. [^.]*x 4.*an arrow points the other way\.$/,
  );
});

test('where each place can be reached, the arrows are blamed', () => {
  expect(explanationOf('*<@>*')).toContain('the arrows allow no single walk');
});

test('a board names the pieces outside its largest group', () => {
  const board = asked(scenarioOf('gather', '*x**'), 0);
  expect(explain(board, gather(board))).toBe('Walls cut the piece at (x 0, y 0) off from the rest.');
});
