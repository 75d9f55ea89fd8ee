// The shortcut for short lists, against an oracle and against the search that it stands in for.
import { expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { SHORT_LIST_TARGETS } from '../../src/engine/constants.js';
import { orderShortList } from '../../src/engine/tours.js';
import { clean } from '../../src/index.js';
import { packFloor } from '../../src/puzzle/floor.js';
import { matrixOf } from '../support/floors.js';
import { shortestWalk } from '../support/oracles.js';
import { ENGINES, forAll, rooms, solved } from '../support/puzzles.js';

const wideRooms = (targets) => rooms({ width: [32, 40], height: [1, 12], targets, wallPercent: [0, 25] });
/** A start that is a choice keeps a room from the shortcut. */
const bySearch = (room, options) => clean({ ...room, start: [room.start] }, options).moves;

test('agrees with the oracle, whatever the end', () => {
  forAll(wideRooms([1, 10]), 300, ({ room, roundTrip }) => {
    const moves = shortestWalk(room, roundTrip);
    for (const engine of ENGINES) expect(solved(room, { engine, roundTrip }).moves).toBe(moves);
  });
});

test('agrees with the search on both sides of its limit', () => {
  forAll(wideRooms([11, SHORT_LIST_TARGETS + 1]), 400, ({ room, roundTrip }) => {
    const moves = bySearch(room, { roundTrip });
    for (const engine of ENGINES) expect(solved(room, { engine, roundTrip }).moves).toBe(moves);
  });
});

test.each(ENGINES)('on %s, a list that it gives up on is still proven', (engine) => {
  // Many orders tie on a lattice, and with an odd number of points none meets the bound.
  const lattice = Array.from({ length: 21 }, (_, point) => ({
    x: 8 * (point % 7),
    y: 8 * Math.floor(point / 7),
  }));
  const [start, ...targets] = lattice;
  const room = { width: 49, height: 17, start, targets, end: start };
  const workspace = chooseEngine(engine).openWorkspace(packFloor(room));
  expect(orderShortList(workspace, matrixOf(room))).toBeUndefined();
  expect(solved(room, { engine })).toMatchObject({ status: 'optimal', moves: 8 * 22 });
});
