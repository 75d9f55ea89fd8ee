// The methods for problems with groups, each alone, on problems small enough for the oracle.
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { FAR } from '../../../src/engine/constants.js';
import { Random } from '../../../src/puzzle/random.js';
import { comb } from '../../../src/solve/tour/branch-and-cut/cuts.js';
import { formulate } from '../../../src/solve/tour/branch-and-cut/formulation.js';
import { branchAndCut } from '../../../src/solve/tour/branch-and-cut/index.js';
import { farthestGroupBound, nearestNeighbourTour } from '../../../src/solve/tour/first-tour.js';
import { heldKarp } from '../../../src/solve/tour/held-karp.js';
import { LargeNeighbourhood } from '../../../src/solve/tour/large-neighbourhood.js';
import { LazyTargets } from '../../../src/solve/tour/lazy-targets.js';
import {
  arrivalsOf,
  hasChoices,
  isSymmetricTsp,
  lengthOf,
  nearestPointsProblem,
} from '../../../src/solve/tour/problem.js';
import { choiceRooms } from '../../support/choices.js';
import { finish } from '../../support/inside.js';
import { ENGINES, forAll } from '../../support/puzzles.js';
import { directedProblemOf, provenAt, searched, shortestTour, tourProblemOf } from '../../support/tours.js';

const SHAPES = [
  ['a few cells', { side: [3, 24], targets: [4, 11], cells: [1, 4] }, 80],
  ['large targets that overlap', { side: [6, 16], targets: [4, 7], cells: [4, 16], spread: 2 }, 40],
  ['cells in several regions', { side: [6, 10], targets: [4, 7], cells: [3, 8], wallPercent: [35, 50] }, 60],
  ['one-way legs', { side: [4, 4], targets: [5, 11], cells: [1, 1], isDirected: true }, 60],
  ['one-way legs and choices', { side: [4, 4], targets: [4, 9], cells: [1, 3], isDirected: true }, 60],
];

const problems = (shape) =>
  fc
    .tuple(choiceRooms({ wallPercent: [0, 30], ...shape }).map(tourProblemOf), fc.noBias(fc.nat()))
    .map(([problem, seed]) => (shape.isDirected ? directedProblemOf(problem, seed) : problem))
    .filter((problem) => !isSymmetricTsp(problem));
const hasFirstTour = (problem) => lengthOf(problem, finish(nearestNeighbourTour(problem))) < FAR;
const solvable = (shape) => problems(shape).filter(hasFirstTour);

/** A false bound would go unseen if the best tour were known before the proof began, so there are no kicks. */
function* cutsAlone(best, kernels) {
  const localSearch = new LargeNeighbourhood(
    best,
    yield* arrivalsOf(best.problem),
    yield* nearestPointsProblem(best.problem),
  );
  localSearch.restart(yield* nearestNeighbourTour(best.problem));
  yield* best.studyParity();
  yield* branchAndCut(best, { follow: (legs) => localSearch.follow(legs), *kick() {} }, kernels);
}

describe.each(SHAPES)('with %s', (_, shape, numRuns) => {
  let cases;
  beforeAll(() => {
    cases = fc
      .sample(problems(shape), { seed: 4991, numRuns })
      .map((problem) => [problem, shortestTour(problem)]);
  });

  it.each(ENGINES)('Held-Karp finds the optimum, or that there is no tour, on %s', (engine) => {
    for (const [problem, optimum] of cases)
      expect(searched(problem, optimum, heldKarp, { engine })).toMatchObject(provenAt(optimum));
  });

  // The engines run the same method here, so they take the problems in turn.
  it('branch and cut finds the optimum by itself', () => {
    const solvableCases = cases.filter(([problem]) => hasFirstTour(problem));
    expect(solvableCases.length).toBeGreaterThan(numRuns / 4);
    for (const [index, [problem, optimum]] of solvableCases.entries()) {
      const engine = ENGINES[index % ENGINES.length];
      expect(searched(problem, optimum, cutsAlone, { engine })).toMatchObject(provenAt(optimum));
    }
  });

  it.each([2 ** 23, 2000, 0])('lazy targets find it on both engines, with a table of %i steps', (steps) => {
    const lazyAlone = (best, kernels) =>
      new LazyTargets(best, finish(arrivalsOf(best.problem)), kernels, steps).run();
    for (const [problem, optimum] of cases) {
      for (const engine of ENGINES)
        expect(searched(problem, optimum, lazyAlone, { engine })).toMatchObject(provenAt(optimum));
    }
  });

  it('there is a first tour whenever there is any, and the first bounds are true', () => {
    for (const [problem, optimum] of cases) {
      if (!problem.isDirected || !hasChoices(problem)) expect(hasFirstTour(problem)).toBe(optimum < FAR);
      expect(farthestGroupBound(problem)).toBeLessThanOrEqual(optimum);
      expect(shortestTour(finish(nearestPointsProblem(problem)))).toBeLessThanOrEqual(optimum);
    }
  });
});

it('makes cuts that every circuit keeps to, and splits that leave none out', () => {
  const random = new Random(1);
  const pick = (items) => items[random.between(0, items.length - 1)];
  const shuffled = (items) =>
    items
      .map((item) => [random.fraction(), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  forAll(solvable({ side: [4, 8], targets: [6, 7] }), 40, (problem) => {
    const formulation = finish(formulate(problem, finish(nearestNeighbourTour(problem))));
    const { groups } = formulation;
    const numbers = [...groups.keys()];
    for (let trial = 0; trial < 100; trial++) {
      const stops = shuffled(groups).map(pick);
      const crossings = (set) =>
        stops.filter((node, place) => set.includes(node) !== set.includes(stops.at(place - 1))).length;
      const holds = ({ sets, least, most }) => {
        const total = sets.reduce((sum, set) => sum + crossings(set), 0);
        return least <= total && total <= most;
      };
      const share = random.fraction();
      const set = groups.flat().filter(() => random.fraction() < share);
      const order = shuffled(numbers);
      const teeth = [0, 1, 2].map((tooth) => [order[tooth], order[tooth + 3]]);
      const cuts = [
        formulation.cutAt(pick(groups.flat())),
        formulation.cutAround(set),
        formulation.cutBetween(new Set(set), pick(numbers), pick(numbers)),
        formulation.spread(comb(order.slice(0, 3), teeth, groups.length)),
      ];
      expect(cuts.filter((cut) => cut && !holds(cut))).toEqual([]);
      expect(formulation.splitOn(set).filter(holds)).toHaveLength(1);
    }
  });
});
