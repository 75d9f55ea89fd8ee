// Distances and routes on large floors: the search by detours, its twin, and a search that shares nothing with either.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { cellAt, packFloor } from '../../src/puzzle/floor.js';
import { drawPuzzle } from '../../src/puzzle/generate.js';
import { Random } from '../../src/puzzle/random.js';
import { CUT_OFF } from '../../src/puzzle/record.js';
import { faultIn } from '../../src/puzzle/replay.js';
import { LINE_END, WALL } from '../../src/puzzle/row-buffer.js';
import { distancesFrom } from '../support/oracles.js';
import { corridor, ENGINES, forAll } from '../support/puzzles.js';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Scattered walls, or a maze with that share of its walls knocked out to make loops. */
function gridOf({ width, height, shape, percent }, random) {
  const recipe = { kind: 'gather', width, height, shape, markCount: 1, walls: percent / 100 };
  const tiles = drawPuzzle(random, recipe).filter((tile) => tile !== LINE_END);
  const staysUp = () => shape === 'scatter' || random.fraction() >= percent / 200;
  return { width, height, walls: Array.from(tiles, (tile) => tile === WALL && staysUp()) };
}

/** A workspace that takes points, and gives Infinity for a goal that is cut off. */
function open(engine, grid) {
  const floor = packFloor(grid);
  const workspace = chooseEngine(engine).openWorkspace(floor);
  const cellOf = ({ x, y }) => cellAt(floor.stride, x, y);
  return {
    measure: (source, goals) =>
      [...workspace.measureFrom(cellOf(source), Int32Array.from(goals, cellOf))].map((moves) =>
        moves === CUT_OFF ? Infinity : moves,
      ),
    walk: (from, to, moves) => String.fromCharCode(...workspace.walkThrough([from, to].map(cellOf), moves)),
    close: () => workspace.close(),
  };
}

const pointsOf = ({ width, walls }) =>
  Array.from(walls, (_, cell) => ({ x: cell % width, y: Math.floor(cell / width) }));

test('both engines give the true distances and the same shortest routes, query after query', () => {
  const shapes = fc.record({
    width: between(1, 70),
    height: between(1, 50),
    shape: fc.constantFrom('scatter', 'maze'),
    percent: between(0, 42),
  });
  forAll(fc.tuple(shapes, fc.nat()), 150, ([shape, seed]) => {
    const random = new Random(seed);
    const pick = (list) => list[random.between(0, list.length - 1)];
    const grid = gridOf(shape, random);
    const points = pointsOf(grid);
    const floorPoints = points.filter((_, cell) => !grid.walls[cell]);
    const workspaces = ENGINES.map((engine) => open(engine, grid));

    for (const goalCount of [1, 12, 0, 2, 5]) {
      const start = pick(floorPoints);
      const distanceTo = distancesFrom(grid, start);
      // Goals may be walls, repeats, or the source itself.
      const goals = Array.from({ length: goalCount }, () =>
        pick(random.fraction() < 0.2 ? points : floorPoints),
      );
      for (const { measure } of workspaces) expect(measure(start, goals)).toEqual(goals.map(distanceTo));

      for (const end of goals.filter((goal) => distanceTo(goal) < Infinity)) {
        const moves = distanceTo(end);
        const [route, twinRoute] = workspaces.map(({ walk }) => walk(start, end, moves));
        expect(route).toBe(twinRoute);
        const result = { status: 'optimal', moves, lowerBound: moves, route, order: [] };
        expect(faultIn({ ...grid, start, end, targets: [] }, result)).toBeUndefined();
      }
    }
    for (const { close } of workspaces) close();
  });
});

test('a floor that comes again and again keeps its distances once it is labelled', () => {
  const shapes = fc.record({
    width: between(1, 70),
    height: between(1, 50),
    shape: fc.constantFrom('scatter', 'maze'),
    percent: between(0, 50),
  });
  forAll(fc.tuple(shapes, fc.nat()), 60, ([shape, seed]) => {
    const random = new Random(seed);
    const grid = gridOf(shape, random);
    const floor = packFloor(grid);
    const points = pointsOf(grid);
    const cells = points.map(({ x, y }) => cellAt(floor.stride, x, y));
    const sources = [...points.keys()].filter((point) => !grid.walls[point]);
    const first = chooseEngine('wasm').openWorkspace(floor);
    for (let search = 0; search < 300; search++) first.measureFrom(cells[sources[0]], []);
    first.close();

    const workspace = chooseEngine('wasm').openWorkspace(floor);
    expect(workspace.hasLabels).toBe(true);
    for (let query = 0; query < 8; query++) {
      const source = sources[random.between(0, sources.length - 1)];
      const expected = points
        .map(distancesFrom(grid, points[source]))
        .map((moves) => (moves < Infinity ? moves : CUT_OFF));
      expect([...workspace.measureFrom(cells[source], cells)]).toEqual(expected);
    }
    workspace.close();
  });
});

describe.each(ENGINES)('%s', (engine) => {
  test('every cell may be a goal at once', () => {
    const grid = gridOf({ width: 95, height: 62, shape: 'scatter', percent: 30 }, new Random(3));
    const points = pointsOf(grid);
    const source = points[grid.walls.indexOf(false, 3000)];
    expect(open(engine, grid).measure(source, points)).toEqual(points.map(distancesFrom(grid, source)));
  });

  test('a corridor has more detours than 16 bits count', () => {
    const { grid, cells } = corridor(600, 601);
    const last = cells.length - 1;
    expect(open(engine, grid).measure(cells[7], [cells[last], cells[0]])).toEqual([last - 7, 7]);
  });
});
