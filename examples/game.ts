// Prints the par of a game level, judges a player's moves, and gives a hint from where those moves end.
//
//   npx tsx examples/game.ts LEVEL [MOVES]
import { readFileSync } from 'node:fs';
import { clean, parseQueries, type RoomQuery, replay } from 'gridsolve';

const [path = '', moves = ''] = process.argv.slice(2);
const [drawn] = parseQueries(readFileSync(path), { legend: 'level' });
if (!drawn) throw new Error(`${path} has no level`);
const level = { ...drawn, rules: { ...drawn.rules, endIsFinal: drawn.end !== undefined } };

/** Only a level with mud has a `cost`. In any other, each move costs 1. */
function scoreOf({ moves, cost }: { moves: number; cost?: number }): number {
  return cost ?? moves;
}

function describePar(): string {
  const best = clean(level);
  if (best.status === 'infeasible') return 'this level cannot be finished';
  return best.status === 'optimal' ? `par ${scoreOf(best)}` : `par is at most ${scoreOf(best)}`;
}

function describeMoves(): string {
  const played = replay(level, moves);
  if (played.valid) return `finished in ${scoreOf(played)}`;

  // What is left starts where the legal moves end, with the keys that are held lying on that cell.
  const [start = { x: 0, y: 0 }] = played.path.slice(-1);
  const held = (played.keys ?? []).map((name) => ({ ...start, name }));
  const rest: RoomQuery = {
    ...level,
    start,
    targets: level.targets.filter((_, target) => !played.stops.some((stop) => stop.target === target)),
    rules: { ...level.rules, keys: [...(level.rules.keys ?? []), ...held] },
  };
  const hasLeft =
    played.path.length > 1 && [level.end ?? []].flat().some(({ x, y }) => x === start.x && y === start.y);
  const way = hasLeft ? undefined : clean(rest);
  if (!way || way.status === 'infeasible') return `${played.reason}\nthe level can no longer be finished`;
  return `${played.reason}\nhint: ${way.route[0] ?? 'stop here'}, with ${scoreOf(way)} to go`;
}

console.log(describePar());
if (moves) console.log(describeMoves());
