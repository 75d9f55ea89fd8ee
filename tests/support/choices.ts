// Rooms with choices of cells: how to draw them, solve them, check a route, and find the answer by brute force.
import fc from 'fast-check';
import { expect } from 'vitest';
import { settingsFor } from '../../src/api/options.js';
import { cellAt, packFloor, pointAt } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { solveRoom } from '../../src/solve/clean/room.js';
import { ROOMS } from '../../src/solve/solvers.js';
import { floorPoints } from './floors.js';
import { toEnd } from './inside.js';
import { distancesFrom } from './oracles.js';

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const isAmong = (points, { x, y }) => points.some((point) => point.x === x && point.y === y);

/**
 * `{ width, height, walls, starts, targets, ends, roundTrip }`, with every kind of start and end.
 * A target's cells lie within `spread` of one cell, across and down.
 */
export function choiceRooms({ side, targets, cells = [1, 3], wallPercent = [0, 40], spread = Infinity }) {
  return fc.noBias(fc.nat()).map((seed) => {
    const random = new Random(seed);
    const draw = ([least, most]) => random.between(least, most);
    const [width, height, percent] = [draw(side), draw(side), draw(wallPercent)];
    const walls = Array.from({ length: width * height }, () => random.fraction() < percent / 100);
    walls[draw([0, walls.length - 1])] = false;
    const floor = floorPoints({ width, height, walls });
    const some = (range, from = floor) =>
      Array.from({ length: draw(range) }, () => from[draw([0, from.length - 1])]);
    const near = (centre) =>
      floor.filter(({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= spread);
    const roundTrip = draw([0, 2]) === 0;
    return {
      width,
      height,
      walls,
      starts: draw([0, 3]) === 0 ? 'anywhere' : some([1, 3]),
      targets: some(targets).map((centre) => some(cells, near(centre))),
      ends: roundTrip || draw([0, 1]) ? [] : some([1, 3]),
      roundTrip,
    };
  });
}

export function searchOf(room, options = {}, withSolutions = true) {
  const floor = packFloor(room);
  const cellsOf = (points) => points.map(({ x, y }) => cellAt(floor.stride, x, y));
  const errand = {
    starts: room.starts === 'anywhere' ? [] : cellsOf(room.starts),
    tellsStart: true,
    targets: room.targets.map((points) => ({ given: cellsOf(points), cells: cellsOf(points) })),
    ends: cellsOf(room.ends),
    roundTrip: room.roundTrip,
  };
  const settings = settingsFor(ROOMS, options, withSolutions);
  const workspace = settings.engine.openWorkspace(floor);
  return { floor, workspace, search: solveRoom({ floor, errand }, workspace, settings) };
}

/** Solves a room, and fails the test unless its route, or its list of what is cut off, is right. */
export function solvedChoices(room, options = {}) {
  const { floor, workspace, search } = searchOf(room, options);
  const { found, pauses } = toEnd(search);
  workspace.close();
  if (found.moves < 0) expect(found.list.map((cell) => pointAt(floor.stride, cell))).toEqual(cutOff(room));
  else {
    expect(found.walks).toHaveLength(1);
    const [{ start, letters, order }] = found.walks;
    expect(order).toEqual(replayed(room, pointAt(floor.stride, start), { moves: found.moves, letters }));
  }
  return { ...found, ranges: pauses.filter(Boolean) };
}

/** Walks the route, and returns the targets as they are first served. */
function replayed(room, start, { moves, letters }) {
  const path = [start];
  for (const letter of new TextDecoder().decode(letters))
    path.push({ x: path.at(-1).x + STEPS[letter][0], y: path.at(-1).y + STEPS[letter][1] });
  const isFloor = ({ x, y }) =>
    x >= 0 && x < room.width && y >= 0 && y < room.height && !room.walls[y * room.width + x];
  const ends = room.roundTrip ? [start] : room.ends;
  expect(letters.length).toBe(moves);
  expect(path.every(isFloor)).toBe(true);
  expect(room.starts === 'anywhere' || isAmong(room.starts, start)).toBe(true);
  expect(ends.length === 0 || isAmong(ends, path.at(-1))).toBe(true);
  const servedAfter = room.targets.map((points) => path.findIndex((point) => isAmong(points, point)));
  expect(servedAfter).not.toContain(-1);
  return [...servedAfter.keys()].sort((one, other) => servedAfter[one] - servedAfter[other]);
}

function cutOff(room) {
  const source = room.starts === 'anywhere' ? room.targets.flat()[0] : room.starts[0];
  const distanceTo = source ? distancesFrom(room, source) : () => Infinity;
  return [...room.targets, room.ends]
    .filter((points) => points.every((to) => distanceTo(to) === Infinity))
    .flat();
}

/** Tries every start, every order and every choice. Good for 5 targets or so. */
export function bruteForce(room) {
  const floor = floorPoints(room);
  const from = new Map(floor.map((point) => [`${point.x},${point.y}`, distancesFrom(room, point)]));
  let best = Infinity;
  const go = (at, left, ends, moves) => {
    if (moves >= best) return;
    const distanceTo = from.get(`${at.x},${at.y}`);
    if (left.length === 0) best = Math.min(best, moves + Math.min(...ends.map(distanceTo)));
    for (const [index, points] of left.entries())
      for (const next of points) go(next, left.toSpliced(index, 1), ends, moves + distanceTo(next));
  };
  const ends = room.ends.length > 0 ? room.ends : floor;
  for (const start of room.starts === 'anywhere' ? floor : room.starts)
    go(start, room.targets, room.roundTrip ? [start] : ends, 0);
  return best === Infinity ? -1 : best;
}
