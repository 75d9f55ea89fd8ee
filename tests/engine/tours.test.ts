// The kernels for orders of many targets: each against what it claims. The two engines compile one source, so a
// difference between them shows arithmetic that means one thing in WebAssembly and another in JavaScript.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { NEIGHBOUR_COUNT, SHORT_LIST_TARGETS, TOO_LONG } from '../../src/engine/constants.js';
import { orderShortList } from '../../src/engine/tours.js';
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
function onBoth(use) {
  const [wasm, ts] = ENGINES.map((engine) => {
    const workspace = chooseEngine(engine).openWorkspace(packFloor({ width: 1, height: 1 }));
    const found = use(workspace);
    workspace.close();
    return found;
  });
  expect(wasm).toEqual(ts);
  return wasm;
}

/** The 1-tree kernel on a matrix, with no surcharges. */
function beginTrees({ portable, memory }, { pointCount, distances }) {
  const [surcharges, parents, order] = upTo(3).map(() => memory.putWords(new Int32Array(pointCount)));
  portable.beginOneTrees(memory.putWords(distances), pointCount, surcharges, parents, order);
  const read = (block) => [...memory.readWords(block, pointCount)];
  return { ...portable, readTree: () => ({ parents: read(parents), order: read(order) }) };
}

test('local search keeps an order of all the points, which is as long as it says and never grows', () => {
  forAll(solvable([7, 60]), 25, (room) => {
    const matrix = matrixOf(room);
    const points = upTo(matrix.pointCount);
    const neighbours = points.flatMap((point) =>
      upTo(NEIGHBOUR_COUNT).map((rank) => (point + rank + 1) % points.length),
    );
    const { lengths, ring } = onBoth(({ portable, memory }) => {
      const [distances, ring] = [memory.putWords(matrix.distances), memory.putWords(points)];
      portable.beginLocalSearch(distances, points.length, ring, memory.putWords(neighbours));
      portable.restartLocalSearch();
      const lengths = [
        portable.kickOrder(0),
        portable.shortenOrder(0, points.length),
        portable.kickOrder(30),
      ];
      return { lengths, ring: [...memory.readWords(ring, points.length)] };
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
    const bounds = onBoth((workspace) => {
      const trees = beginTrees(workspace, matrix);
      return [1, 0.3, 0.1].map((stepSize) => trees.ascend(40, stepSize, optimum + 2));
    });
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
    const { bound, order } = onBoth((workspace) => ({
      bound: beginTrees(workspace, matrix).ascend(60, 1, factor * optimum),
      order: orderShortList(workspace, matrix),
    }));
    expect(bound).toBeLessThanOrEqual(factor * optimum);
    expect(lengthOf(matrix, [...order])).toBe(factor * optimum);
  });
});

test('both engines order a short list alike, or both give up', () => {
  forAll(solvable([12, SHORT_LIST_TARGETS]), 100, (room) => {
    const matrix = matrixOf(room);
    onBoth((workspace) => orderShortList(workspace, matrix));
  });
});

test('the points join a 1-tree once each, after their parents, and the end last', () => {
  forAll(solvable([7, 60]), 40, (room) => {
    const matrix = matrixOf(room);
    const { order, parents } = onBoth((workspace) => {
      const trees = beginTrees(workspace, matrix);
      trees.ascend(15, 1, 400);
      return trees.readTree();
    });
    expect(order.toSorted((one, other) => one - other)).toEqual(upTo(matrix.pointCount));
    expect(order.filter((point, place) => order.indexOf(parents[point]) >= place)).toEqual([0]);
    expect(order.at(-1)).toBe(matrix.pointCount - 1);
  });
});

test('changes take a leg out of the tree or put one in, until they are taken off', () => {
  forAll(solvable([7, 30]), 40, (room) => {
    const matrix = matrixOf(room);
    const [before, without, withIt, after] = onBoth((workspace) => {
      const trees = beginTrees(workspace, matrix);
      return [0, 1000, -2000, 1000].map((change) => {
        trees.addToLeg(1, 2, change);
        const bound = trees.ascend(1, 0, 0);
        const { parents } = trees.readTree();
        return { bound, hasLeg: parents[1] === 2 || parents[2] === 1 };
      });
    });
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
      const { portable, memory } = workspace;
      const places = upTo(size);
      portable.beginInverse(size);
      for (const place of places) portable.extendInverse(place, place + 1);
      const floats = (block) => [...memory.viewFloats(block, size)].slice(0, size);
      const read = () => places.map((row) => floats(portable.readInverseRow(row)));
      // Each column of the basis is the list of rows in which it has a 1.
      const pivotIn = (basis) => {
        for (let pivots = 0; pivots < 2 * size; pivots++) {
          const column = places.filter(() => random.fraction() < 0.3);
          const place = random.between(0, size - 1);
          portable.readInverseRow(place);
          const sums = floats(portable.sumInverseColumns(memory.putWords(column), column.length, 1));
          if (Math.abs(sums[place]) < 0.1) continue;
          portable.pivotInverse(place);
          basis[place] = column;
        }
        return basis;
      };

      const basis = pivotIn(places.map((row) => [row]));
      const rows = read();
      portable.beginInverseTrial();
      pivotIn([...basis]);
      portable.undoInverseTrial();
      expect(read()).toEqual(rows);
      for (const [place, row] of rows.entries()) {
        const errors = basis.map((column, other) =>
          column.reduce((sum, at) => sum + row[at], -Number(other === place)),
        );
        expect(Math.hypot(...errors)).toBeCloseTo(0, 6);
        expect(floats(portable.readInverseNorms())[place]).toBeCloseTo(Math.hypot(...row) ** 2, 4);
      }
      workspace.close();
    });
  },
);
