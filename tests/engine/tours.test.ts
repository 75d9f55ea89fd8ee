// The kernels for orders of many targets: each against what it claims. The two engines compile one source, so a
// difference between them shows arithmetic that means one thing in WebAssembly and another in JavaScript.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { NEIGHBOUR_COUNT, SHORT_LIST_TARGETS, TOO_LONG } from '../../src/engine/constants.js';
import { packFloor } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { closed, lengthOf, matrixOf } from '../support/floors.js';
import { shortestWalk } from '../support/oracles.js';
import { ENGINES, forAll, rooms } from '../support/puzzles.js';
import { upTo } from '../support/tours.js';

const solvable = (targets) =>
  rooms({ width: [10, 30], height: [10, 30], targets, wallPercent: [0, 20], distinct: true })
    .map(closed)
    .filter(matrixOf);

/** Fails the test unless both engines return the same. */
function onBoth(matrix, use) {
  const [wasm, ts] = ENGINES.map((engine) => {
    const workspace = chooseEngine(engine).openWorkspace(packFloor({ width: 1, height: 1 }));
    const found = use(workspace.beginOrdering(matrix), workspace);
    workspace.close();
    return found;
  });
  expect(wasm).toEqual(ts);
  return wasm;
}

test('local search keeps an order of all the points, which is as long as it says and never grows', () => {
  forAll(solvable([7, 60]), 25, (room) => {
    const matrix = matrixOf(room);
    const points = upTo(matrix.pointCount);
    const neighbours = points.flatMap((point) =>
      upTo(NEIGHBOUR_COUNT).map((rank) => (point + rank + 1) % points.length),
    );
    const { lengths, ring } = onBoth(matrix, ({ localSearch }) => {
      localSearch.restart(Int32Array.from(points), Int32Array.from(neighbours));
      const lengths = [localSearch.kick(0), localSearch.shorten(0, points.length), localSearch.kick(30)];
      return { lengths, ring: [...localSearch.readRing()] };
    });
    const rest = [...ring, ...ring].slice(ring.indexOf(0) + 1).slice(0, ring.length - 1);
    const order = rest[0] === points.at(-1) ? rest.toReversed() : rest;
    expect(order.at(-1)).toBe(points.at(-1));
    expect(new Set(ring)).toEqual(new Set(points));
    expect(lengths).toEqual(lengths.toSorted((one, other) => other - one));
    expect(lengths.at(-1)).toBe(lengthOf(matrix, order.slice(0, -1)));
  });
});

test('1-trees rise towards the optimum, and never pass it', () => {
  forAll(solvable([7, 11]), 50, (room) => {
    const matrix = matrixOf(room);
    const optimum = shortestWalk(room);
    const surcharges = new Int32Array(matrix.pointCount);
    const bounds = onBoth(matrix, ({ oneTrees }) =>
      [1, 0.3, 0.1].map((stepSize) =>
        oneTrees.ascend({ rounds: 40, stepSize, cutoff: optimum + 2, surcharges, changes: [] }),
      ),
    );
    expect(Math.max(...bounds)).toBeLessThanOrEqual(optimum);
    expect(Math.max(...bounds)).toBeGreaterThan(0.9 * optimum);
  });
});

/** The same shortest order, with legs near the longest that a tour may have in all. */
function stretched({ pointCount, distances }, optimum) {
  const factor = Math.floor(TOO_LONG / (2 * Math.max(optimum, ...distances)));
  return { factor, matrix: { pointCount, distances: distances.map((length) => factor * length) } };
}

test('1-trees and short lists stay exact with the longest legs', () => {
  forAll(solvable([7, 11]), 50, (room) => {
    const optimum = shortestWalk(room);
    const { factor, matrix } = stretched(matrixOf(room), optimum);
    const surcharges = new Int32Array(matrix.pointCount);
    const { bound, order } = onBoth(matrix, ({ oneTrees }, workspace) => ({
      bound: oneTrees.ascend({ rounds: 60, stepSize: 1, cutoff: factor * optimum, surcharges, changes: [] }),
      order: workspace.orderShortList(matrix),
    }));
    expect(bound).toBeLessThanOrEqual(factor * optimum);
    expect(lengthOf(matrix, [...order])).toBe(factor * optimum);
  });
});

test('both engines order a short list alike, or both give up', () => {
  forAll(solvable([12, SHORT_LIST_TARGETS]), 100, (room) => {
    const matrix = matrixOf(room);
    onBoth(matrix, (_, workspace) => workspace.orderShortList(matrix));
  });
});

test('the points join a 1-tree once each, after their parents, and the end last', () => {
  forAll(solvable([7, 60]), 40, (room) => {
    const matrix = matrixOf(room);
    const surcharges = new Int32Array(matrix.pointCount);
    const { order, parents } = onBoth(matrix, ({ oneTrees }) => {
      oneTrees.ascend({ rounds: 15, stepSize: 1, cutoff: 400, surcharges, changes: [] });
      return { order: [...oneTrees.readOrder()], parents: oneTrees.readParents() };
    });
    expect(order.toSorted((one, other) => one - other)).toEqual(upTo(matrix.pointCount));
    expect(order.filter((point, place) => order.indexOf(parents[point]) >= place)).toEqual([0]);
    expect(order.at(-1)).toBe(matrix.pointCount - 1);
  });
});

test('changes take a leg out of the tree or put one in, for one ascent', () => {
  forAll(solvable([7, 30]), 40, (room) => {
    const matrix = matrixOf(room);
    const surcharges = new Int32Array(matrix.pointCount);
    const [before, without, withIt, after] = onBoth(matrix, ({ oneTrees }) =>
      [0, 1000, -1000, 0].map((change) => {
        const changes = [{ lower: 1, higher: 2, change }];
        const bound = oneTrees.ascend({ rounds: 1, stepSize: 0, cutoff: 0, surcharges, changes });
        const parents = oneTrees.readParents();
        return { bound, hasLeg: parents[1] === 2 || parents[2] === 1 };
      }),
    );
    expect([without.hasLeg, withIt.hasLeg, after]).toEqual([false, true, before]);
    expect(Math.min(without.bound, withIt.bound + 1000)).toBe(before.bound);
  });
});

test.each(ENGINES)(
  '%s: the inverse stays the inverse through pivots, and a trial leaves no trace',
  (engine) => {
    forAll(fc.tuple(fc.integer({ min: 1, max: 13 }), fc.nat()), 60, ([size, seed]) => {
      const random = new Random(seed);
      const workspace = chooseEngine(engine).openWorkspace(packFloor({ width: 1, height: 1 }));
      const inverse = workspace.beginInverse(size);
      const places = upTo(size);
      for (const _ of places) inverse.grow();
      const read = () => places.map((row) => [...inverse.readRow(row)]);
      // Each column of the basis is the list of rows in which it has a 1.
      const pivotIn = (basis) => {
        for (let pivots = 0; pivots < 2 * size; pivots++) {
          const column = places.filter(() => random.fraction() < 0.3);
          const place = random.between(0, size - 1);
          inverse.readRow(place);
          if (Math.abs(inverse.sumColumns(column, 1)[place]) < 0.1) continue;
          inverse.pivot(place);
          basis[place] = column;
        }
        return basis;
      };

      const basis = pivotIn(places.map((row) => [row]));
      const rows = read();
      inverse.beginTrial();
      pivotIn([...basis]);
      inverse.undoTrial();
      expect(read()).toEqual(rows);
      for (const [place, row] of rows.entries()) {
        const errors = basis.map((column, other) =>
          column.reduce((sum, at) => sum + row[at], -Number(other === place)),
        );
        expect(Math.hypot(...errors)).toBeCloseTo(0, 6);
        expect(inverse.norms()[place]).toBeCloseTo(Math.hypot(...row) ** 2, 4);
      }
      workspace.close();
    });
  },
);
