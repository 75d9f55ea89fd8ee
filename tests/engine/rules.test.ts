// The kernels for rules against their twins: the sweep in both widths, and Dijkstra's search where it takes over.

import { expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { FAR } from '../../src/engine/constants.js';
import { clean } from '../../src/index.js';
import { blankCosts, setCost } from '../../src/puzzle/cell-costs.js';
import { cellAt, packFloor } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { Dijkstra } from '../../src/solve/clean/rules/dijkstra.js';
import { moveTableOf } from '../../src/solve/clean/rules/move-table.js';
import { KernelRouter } from '../../src/solve/clean/rules/router.js';
import { finish, Pacer } from '../../src/solve/pace.js';
import { floorPoints, maze } from '../support/floors.js';
import { ENGINES } from '../support/puzzles.js';
import { roomWithRules } from '../support/rules.js';
import { upTo } from '../support/tours.js';

const scattered = (random, width) => {
  const height = random.between(1, 24);
  return { width, height, walls: upTo(width * height).map((cell) => cell > 0 && random.fraction() < 0.2) };
};

test.each([
  ['short lanes', 9, (random) => scattered(random, random.between(1, 70))],
  ['long lanes', 5000, (random) => scattered(random, random.between(1, 70))],
  ['rows that end with their word', 9, (random) => scattered(random, random.between(29, 32))],
  ['a maze, where the sweep gives up', 5000, (_, seed) => maze({ side: 61, gaps: 0, seed })],
])('both engines give the same lengths and routes, with %s', (_, mostCost, draw) => {
  let wayCount = 0;
  for (const seed of upTo(30)) {
    const random = new Random(seed);
    const pick = (list) => list[random.between(0, list.length - 1)];
    const grid = draw(random, seed);
    const floor = packFloor(grid);
    const cells = floorPoints(grid).map(({ x, y }) => cellAt(floor.stride, x, y));
    const some = (least, most) => upTo(random.between(least, most)).map(() => pick(cells));
    const costs = blankCosts(floor);
    for (const cell of cells) setCost(costs, cell, random.between(1, mostCost));
    const table = moveTableOf(floor, {
      diagonal: pick([false, 'always', 'past-one-wall', 'past-no-wall']),
      diagonalCost: pick([1, 1.5]),
      costs,
      oneWay: some(0, seed % 2 === 0 ? 0 : 20).map((cell) => ({ cell, direction: pick('UDLR') })),
    });
    const [goalLists, origins, barriers] = [
      upTo(random.between(1, 20)).map(() => some(1, 2)),
      some(1, 12),
      some(0, 3),
    ];
    const workspace = chooseEngine('wasm').openWorkspace(floor);
    const routers = [new KernelRouter(workspace.loadMoves(table), table), new Dijkstra(table)];
    const [wasm, ts] = routers.map((router) => {
      router.setBarriers(barriers);
      const lengths = [...finish(router.measureTo(goalLists, origins))];
      const [goal] = goalLists[0];
      const toGoal = finish(router.measureTo([[goal]], origins));
      const inReach = origins.filter((_, at) => toGoal[at] < FAR);
      return { lengths, routes: inReach.map((origin) => finish(router.walk(origin, goal, new Pacer()))) };
    });
    workspace.close();
    expect(wasm).toEqual(ts);
    wayCount += wasm.routes.length;
  }
  expect(wayCount).toBeGreaterThan(50);
});

test('both engines find walks of the same length through doors', () => {
  const shape = { width: [6, 12], height: [6, 12], targets: [5, 12], wallChance: 0.1, chance: 0.7 };
  const results = upTo(60).map((seed) => {
    const [wasm, ts] = ENGINES.map((engine) =>
      clean(roomWithRules(seed, { ...shape, rules: ['doors', 'ranks', 'choices'] }), { engine }),
    );
    expect([wasm.status, wasm.moves]).toEqual([ts.status, ts.moves]);
    return wasm;
  });
  expect(results.filter(({ status }) => status === 'optimal').length).toBeGreaterThan(20);
});
