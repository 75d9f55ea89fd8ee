// A game level: its par, a judgement of a player's moves, and a hint from where the player stands.
import { readFileSync } from 'node:fs';
import { clean, parseQueries, replay } from 'gridsolve';

const [level] = parseQueries(readFileSync(new URL('level.txt', import.meta.url)), { legend: 'level' });
const options = { rules: { endIsFinal: true } };

const par = clean(level, options).cost;
console.log(`par ${par}`);

for (const moves of ['RRLLDDRRRRUURRDDR', 'DDRRR']) {
  const played = replay(level, moves, options);
  console.log(played.valid ? `${played.cost - par} over par` : played.reason);
}

// The keys that the player holds are put on the start.
const player = { x: 1, y: 3 };
const keys = [...level.rules.keys, { ...player, name: 'a' }];
const rest = clean({ ...level, start: player, rules: { ...level.rules, keys } }, options);
console.log(`hint: ${rest.route[0]}, with ${rest.cost} to go`);
