// mixed.jsonl has small rooms with every mixture of rules, and robots.jsonl has more with turns or a radius. Their
// answers come from a separate search over all states.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clean, replay } from '../../src/index.js';
import { Random } from '../../src/puzzle/random.js';
import { jsonLines } from '../support/command.js';
import { flawIn, optimumOf, play, RULES, roomWithRules } from '../support/rules.js';

const MIXED = jsonLines(readFileSync(new URL('mixed.jsonl', import.meta.url), 'utf8'));
const ROBOTS = jsonLines(readFileSync(new URL('robots.jsonl', import.meta.url), 'utf8'));
const SEEDED = Array.from({ length: 500 }, (_, seed) => roomWithRules(seed));

function expectBest(room, best, options) {
  const result = clean(room, options);
  expect(result.status).toBe(best < 0 ? 'infeasible' : 'optimal');
  expect(result.cost ?? result.moves, JSON.stringify(room)).toBe(best);
  if (best >= 0) expect(flawIn(room, result), JSON.stringify(room)).toBeUndefined();
}

test('the oracle and the library both give the known answers', () => {
  expect(MIXED.map(({ room }) => optimumOf(room))).toEqual(MIXED.map(({ best }) => best));
  for (const { room, best } of MIXED) expectBest(room, best);
});

test('so they do with turns and a radius, on both engines and by both methods', () => {
  expect(ROBOTS.map(optimumOf)).toEqual(ROBOTS.map(({ best }) => best));
  for (const options of [{ engine: 'wasm' }, { engine: 'ts' }, { method: 'state-bfs' }])
    for (const { best, ...room } of ROBOTS) expectBest(room, best, options);
});

test('the library agrees with the oracle on seeded rooms, which have every pair of rules', () => {
  for (const room of SEEDED) expectBest(room, optimumOf(room));
  const names = RULES.filter((name) => name !== 'choices');
  const pairs = names.flatMap((one) => names.map((other) => [one, other]));
  expect(pairs.filter((pair) => !SEEDED.some(({ rules }) => pair.every((name) => name in rules)))).toEqual(
    [],
  );
});

test('replay accepts the same routes as the oracle, with the same costs and stops', () => {
  const random = new Random(1);
  const counts = { true: 0, false: 0 };
  for (const room of SEEDED) {
    // With its shortest route in a room that lacks one rule, a route breaks at most that rule.
    const easier = Object.keys(room.rules).map((name) => ({ ...room.rules, [name]: undefined }));
    const laxRules = [room.rules, { ...room.rules, diagonal: 'always' }, ...easier]
      .filter(({ diagonal, diagonalCost }) => diagonal || !diagonalCost)
      .filter(({ turnCost, heading }) => turnCost !== undefined || !heading)
      .map((rules) => ({ ...rules, shelves: true, keys: room.rules.keys }));
    for (const rules of laxRules) {
      const { route: shortest, from } = clean({ ...room, rules });
      if (shortest === undefined) continue;
      const detour = Array.from({ length: 2 }, () => 'UDLRQEZC'[random.between(0, 7)]).join('');
      for (const route of [shortest, shortest.slice(0, -1), shortest + detour]) {
        const expected = play(room, route, from);
        const played = replay(room, { route, from });
        expect(played.valid, `${route} in ${JSON.stringify(room)}`).toBe(expected !== undefined);
        counts[played.valid]++;
        if (!played.valid) continue;
        expect(played.cost).toBe(expected.cost);
        const stops = played.stops.toSorted((one, other) => one.target - other.target);
        expect(stops.map(({ moves }) => moves)).toEqual(expected.servedAt);
      }
    }
  }
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(1000);
});
