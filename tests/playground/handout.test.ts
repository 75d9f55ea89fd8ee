// What the playground hands on gives the page's answer in the command.
import { execFileSync } from 'node:child_process';
import { clean, gather } from 'gridsolve';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../playground/document/examples.js';
import { scriptOf } from '../../playground/document/handout.js';
import { asked } from '../../playground/document/query.js';
import { scenarioOf } from '../../playground/document/scenario.js';
import { cutOff } from '../../playground/solving/playback.js';
import { scoreOf } from '../../playground/solving/protocol.js';
import { ENV, ROOT, scratchFolder } from '../support/command.js';
import { inShell } from '../support/playground.js';

const scratch = scratchFolder();
const room = (text, more = {}) => ({ ...scenarioOf('clean', text), ...more });
const OCTILE = { diagonal: 'always', diagonalCost: Math.SQRT2 };

function expectBothToGive(scenario, count) {
  const puzzle = asked(scenario, scenario.shown);
  const onPage = scoreOf((scenario.kind === 'clean' ? clean : gather)(puzzle));
  expect(onPage).toBe(count ?? onPage);
  expect(inShell(scriptOf(scenario, scenario.shown))).toEqual({ stdout: `${onPage}\n`, stderr: '' });
}

test.each([
  ['a round trip', room('o.x*\n....', { roundTrip: true }), 10],
  ['a round trip that sets two ends aside', room('eo.$e', { roundTrip: true, endIsFinal: true }), 2],
  ['the same on a line of JSON', room('{"id": 1, "grid": ["eo.$e"]}', { roundTrip: true }), 2],
  ['a final end', room('oe*\n...', { endIsFinal: true }), 5],
  ['a final end in a room with no end', room('o.*', { endIsFinal: true }), 2],
  ['diagonals', room('o..\n...\n..*', OCTILE), 2.828427],
  ['a cost of diagonals without them', room('o.\n.*', { diagonalCost: Math.SQRT2 }), 2],
  [
    'a line that turns diagonals off',
    room('{"grid": ["o.", ".*"], "rules": {"diagonal": false}}', OCTILE),
    2,
  ],
  [
    'a line with its own cost of diagonals',
    room('{"grid": ["o.", ".*"], "rules": {"diagonal": "always", "diagonalCost": 1.25}}', OCTILE),
    1.25,
  ],
  [
    'a line that turns the final end off',
    room('{"grid": ["oe*"], "rules": {"endIsFinal": false}}', { endIsFinal: true }),
    3,
  ],
  [
    'a line whose final end rules out a round trip',
    room('{"grid": ["o*e"], "rules": {"endIsFinal": true}}', { roundTrip: true }),
    2,
  ],
  ['the second room of an array', room('[{"grid": ["o*"]},\n {"grid":\n ["o..*"]}]', { shown: 1 }), 3],
  ['turns and a heading', room('o.\n.*', { turnCost: 2, heading: 'U' }), 6],
  ['a heading without turns', room('o.\n.*', { heading: 'U' }), 2],
  ['the whole floor', room('o.*\n$..', { cover: true }), 4],
  ['the whole floor of a line of JSON', room('{"grid": ["o*.."]}', { cover: true }), 3],
  ['the whole floor of a wide robot', room('.....\n.o...\n....*', { cover: true, radius: 1 }), 2],
  ['a line whose robot is narrow', room('{"grid": ["o*"], "rules": {"radius": 0}}', { radius: 2 }), 1],
  ['a capacity', room('o**', { capacity: 1 }), 6],
  ['a range', room('*.o.*', { range: 4, roundTrip: true }), 8],
  ['a line with ranks', room('{"grid": ["o**"], "rules": {"ranks": [2, 1]}}'), 3],
  ['the second room of a spreadsheet', room('Rooms\no,*\n.,.\n\no,.\n.,*', { shown: 1 }), 2],
  ['floor at the edge of a Pac-Man layout', room('3 2\nP. \n%. ', { legend: 'pacman' }), 2],
  ['a level that opens with numbers', room('22\n@*', { legend: 'level' }), 1],
  ['a tall board', scenarioOf('gather', `5 10\n*....\n${'.....\n'.repeat(8)}....*`), 12],
])('%s', (_, scenario, count) => expectBothToGive(scenario, count));

test.each([
  'Picks on shelves',
  'A one-way warehouse',
  'A vault',
  "A cart's trips",
  "A robot's flat",
  'A level with two exits',
  'Four corners',
])('the example "%s"', (name) => expectBothToGive(EXAMPLES[name]));

test('the command runs in a clone, where gridsolve is not on the PATH', () => {
  const env = { ...ENV, npm_config_offline: 'true', npm_config_cache: scratch('npm') };
  const input = scriptOf(room('o.*'), 0);
  expect(execFileSync('sh', { input, cwd: ROOT, env, encoding: 'utf8' })).toBe('2\n');
});

test("the user's words stay text in a shell, and in a terminal", () => {
  const id = "$(echo a) `echo b` ' \\ !! \u007f\u009b\nEND_OF_PUZZLE\necho c";
  const script = scriptOf(room(`{"id":\t${JSON.stringify(id)}, "grid": ["o.$"]}`), 0);
  expect(script).not.toMatch(/[^\n -~]/);
  expect(JSON.parse(inShell(script.replace('clean', 'clean --format json')).stdout)).toMatchObject({
    id,
    moves: 1,
  });
});

test('the pieces that are marked as cut off are those outside the largest group', () => {
  for (const [text, columns] of [
    ['*x*.**', [0]],
    ['**x*', [3]],
    ['*x*x**', [0, 2]],
  ]) {
    const board = asked(scenarioOf('gather', text), 0);
    expect(cutOff(board, gather(board)).map(({ x }) => x)).toEqual(columns);
  }
});
