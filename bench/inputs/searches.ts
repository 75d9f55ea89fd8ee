// Rooms that need a search, as objects for the library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Grid, parseMap, parseRooms, type RoomQuery, type Rules } from 'gridsolve';
import { Random } from '../../src/puzzle/random.js';
import { loadMap, survey } from './maps.js';
import { halls, oneWayWarehouse, scatter, solvable, withMarks } from './terrain.js';

export interface KnownRoom {
  kind: string;
  room: RoomQuery;
  optimum: number;
  /** As tests/proofs/README.md describes it: a number, `>90` or `-`. */
  concordeSeconds: string;
}

/**
 * Each room with a free end, and as a round trip. Some are drawn on maps that are not ours to ship, and
 * PROOF_ROOMS names a folder that has those too, in the form of tests/proofs.
 */
export function knownRooms(): KnownRoom[] {
  const folder = process.env.PROOF_ROOMS ?? 'tests/proofs';
  const [, ...lines] = readFileSync(join(folder, 'optima.tsv'), 'utf8').trim().split('\n');
  return lines.flatMap((line) => {
    const [file, open, round, openSeconds, roundSeconds] = line.split('\t');
    const [room] = parseRooms(readFileSync(join(folder, file)));
    const kind = file.replace(/-[a-z]\.txt$/, '');
    return [
      { kind, room, optimum: Number(open), concordeSeconds: openSeconds },
      { kind, room: { ...room, roundTrip: true }, optimum: Number(round), concordeSeconds: roundSeconds },
    ];
  });
}

/** Each pick may be taken from either side of its rack. */
export function twoFacedPicks(count: number, picks: number): RoomQuery[] {
  const grid = parseMap(loadMap('warehouse').text);
  const { floor, faces } = survey(grid);
  return drawRooms(count, (random) => ({
    ...grid,
    start: sample(random, floor, 1)[0],
    targets: sample(random, faces, picks),
  }));
}

export function oneWayPicks(count: number, picks: number, rankCount = 1): RoomQuery[] {
  return drawRooms(count, (random) => {
    const room = solvable(() => withMarks(oneWayWarehouse(), 0, random));
    const targets = sample(random, survey(room as Grid).faces, picks);
    const ranks = targets.map((_, pick) => pick % rankCount);
    return { ...room, targets, rules: { ...(room.rules as Rules), ranks } };
  });
}

/** Rooms of 128 × 128. */
export function openTerrain(count: number, targets: number, costShare: number, rules?: Rules): RoomQuery[] {
  return drawRooms(count, (random) => {
    const room = solvable(() => withMarks(scatter(128, costShare, random), targets, random));
    return { ...room, rules: { ...(room.rules as Rules), ...rules } };
  });
}

export function hallsWithKeys(count: number, targets: number): RoomQuery[] {
  return drawRooms(count, (random) => solvable(() => withMarks(halls(random), targets, random)));
}

/** Every second one is a round trip. */
function drawRooms(count: number, draw: (random: Random) => RoomQuery): RoomQuery[] {
  const random = new Random(1);
  return Array.from({ length: count }, (_, index) => ({ ...draw(random), roundTrip: index % 2 === 1 }));
}

function sample<Item>(random: Random, items: Item[], count: number): Item[] {
  return Array.from({ length: count }, () => items[random.between(0, items.length - 1)]);
}
