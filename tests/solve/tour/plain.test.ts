// The methods for plain problems, against the oracle and against the narrow table, with which they share no code.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/puzzle/random.js';
import { planTable, solveByTable } from '../../../src/solve/clean/narrow/index.js';
import { branchAndCut } from '../../../src/solve/tour/branch-and-cut/index.js';
import { OneTrees } from '../../../src/solve/tour/one-tree.js';
import { plainProblemOf } from '../../../src/solve/tour/problem.js';
import { closed, matrixOf, packed } from '../../support/floors.js';
import { finish } from '../../support/inside.js';
import { shortestWalk } from '../../support/oracles.js';
import { ENGINES, forAll, rooms } from '../../support/puzzles.js';
import { provenAt, searched, upTo } from '../../support/tours.js';

const intact = () => ({});

// At these sizes local search is nearly always right at once, which would hide a bound that proves too much.
// Without it, the best tour stays too long for most of the search, and a false bound closes on it.
const withoutLocalSearch = (portable) => {
  const length = () => portable.shortenOrder(0, 0);
  return { shortenOrder: length, kickOrder: length };
};

/** Every tree is the path through the points by their numbers, and its bound is 0. */
const linearProgramAlone = (portable, memory) => ({
  ...withoutLocalSearch(portable),
  beginOneTrees(matrix, pointCount, surcharges, parents, order) {
    const points = upTo(pointCount);
    portable.beginOneTrees(matrix, pointCount, surcharges, parents, order);
    memory.writeWords(order, points);
    memory.writeWords(parents, [-1, ...points.slice(0, -1)]);
  },
  ascend: () => 0,
});

/** Changes each entry of each row that the simplex method reads from its inverse. */
const withRowsSpoilt = (spoil) => (portable, memory) => {
  let size = 0;
  return {
    ...linearProgramAlone(portable, memory),
    extendInverse(kept, count) {
      size = count;
      portable.extendInverse(kept, count);
    },
    readInverseRow(row) {
      const block = portable.readInverseRow(row);
      const entries = memory.viewFloats(block, size);
      entries.set(entries.map(spoil));
      return block;
    },
  };
};

/** Rounding errors, a trillion times too large. */
function withFaultyFloats(portable, memory) {
  const random = new Random(1);
  return withRowsSpoilt((entry) => entry * (random.fraction() < 0.01 ? 1.5 : 1))(portable, memory);
}

function* treesAlone(best, kernels) {
  const trees = new OneTrees(best, kernels);
  yield* trees.begin();
  return trees;
}

function* treesThenCuts(best, kernels) {
  const trees = yield* treesAlone(best, kernels);
  yield* trees.run();
  if (!best.isProven) yield* branchAndCut(best, trees.localSearch, kernels);
}

const problemFor = (room) => plainProblemOf(matrixOf(room), room.end === room.start);
const solvable = (shape) =>
  rooms({ ...shape, distinct: true })
    .map(closed)
    .filter(matrixOf);
const movesByTable = (room) => finish(solveByTable(finish(planTable(packed(room), Infinity)))).length;

/** Both engines run the same kernels here, so they share the rooms between them. */
const engineFor = (room) => ENGINES[(room.start.x + room.targets.length) % ENGINES.length];

describe('on either engine', () => {
  function expectProof(room, moves) {
    const problem = problemFor(room);
    for (const alter of [intact, withoutLocalSearch, linearProgramAlone])
      expect(searched(problem, moves, treesThenCuts, { engine: engineFor(room), alter })).toMatchObject(
        provenAt(moves),
      );
  }

  test.each([
    ['crowded rooms', { width: [4, 5], height: [4, 4], targets: [7, 13], wallPercent: [0, 40] }],
    ['roomy rooms', { width: [4, 30], height: [4, 30], targets: [7, 12], wallPercent: [0, 25] }],
    ['corridors', { width: [16, 40], height: [1, 2], targets: [7, 12], wallPercent: [0, 5] }],
  ])('all methods agree with Held-Karp on %s', (name, shape) => {
    forAll(solvable(shape), 80, (room) => {
      const moves = shortestWalk(room);
      expectProof(room, moves);
      if (name !== 'roomy rooms') expect(movesByTable(room)).toBe(moves);
    });
  });

  test.each([
    ['crowded rooms', { width: [8, 12], height: [5, 6], targets: [25, 38], wallPercent: [0, 60] }],
    ['long rooms', { width: [20, 30], height: [4, 5], targets: [30, 55], wallPercent: [10, 30] }],
    ['broken rooms', { width: [10, 12], height: [9, 10], targets: [45, 60], wallPercent: [45, 60] }],
  ])('they agree with the table on %s that are too large for Held-Karp', (_, shape) => {
    forAll(solvable(shape), 12, (room) => expectProof(room, movesByTable(room)));
  });

  test.each([
    ['Held-Karp', shortestWalk, { width: [4, 30], height: [4, 30], targets: [7, 12], wallPercent: [0, 30] }],
    ['the table', movesByTable, { width: [10, 24], height: [4, 5], targets: [13, 32], wallPercent: [0, 40] }],
  ])('branching on legs agrees with %s, and seldom gives up', (_, optimumOf, shape) => {
    const outcomes = [];
    forAll(solvable(shape), 150, (room) => {
      const optimum = optimumOf(room);
      for (const alter of [intact, withoutLocalSearch])
        outcomes.push(
          searched(problemFor(room), optimum, treesAlone, { engine: engineFor(room), alter }).isProven,
        );
    });
    expect(outcomes.filter(Boolean).length).toBeGreaterThan(0.8 * outcomes.length);
  });

  test('faulty floats may lose a proof, but never fake one', () => {
    const shape = { width: [10, 24], height: [4, 5], targets: [15, 35], wallPercent: [0, 30] };
    forAll(fc.noShrink(solvable(shape)), 40, (room) => {
      const optimum = movesByTable(room);
      const options = { engine: engineFor(room), alter: withFaultyFloats, mostPauses: 300 };
      expect(searched(problemFor(room), optimum, treesThenCuts, options).length).toBeGreaterThanOrEqual(
        optimum,
      );
    });
  });

  test('branch and cut ends, unproven, when the simplex method is of no use', () => {
    const alter = withRowsSpoilt(() => 0);
    const shape = { width: [10, 24], height: [4, 5], targets: [15, 25], wallPercent: [0, 30] };
    forAll(fc.noShrink(solvable(shape)), 5, (room) => {
      expect(
        searched(problemFor(room), movesByTable(room), treesThenCuts, { engine: engineFor(room), alter })
          .isProven,
      ).toBe(false);
    });
  });
});
