// Tour problems for the methods in src/solve/tour, and a plain solver of their own.
import { expect } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { FAR } from '../../src/engine/constants.js';
import { packFloor } from '../../src/puzzle/floor.js';
import { Random } from '../../src/puzzle/random.js';
import { direct } from '../../src/solve/tour/directed.js';
import { Incumbent } from '../../src/solve/tour/incumbent.js';
import { problemOf } from '../../src/solve/tour/problem.js';
import { distancesFrom } from './oracles.js';

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Takes a room of `choiceRooms`, and uses the oracle's distances. Implied targets stay in, for their ties. */
export function tourProblemOf(room) {
  const starts = room.starts === 'anywhere' ? [] : room.starts;
  const cellsOf = (points) => points.map((point) => [point]);
  // Each point is a list of cells, of which the nearest counts. An empty list is anywhere.
  const first = room.roundTrip ? cellsOf(starts) : [starts];
  const groups = [first, ...room.targets.map(cellsOf)].filter(({ length }) => length > 0);
  const points = [...groups.flat(), room.roundTrip ? groups[0][0] : room.ends];
  const distances = points.flatMap((cells) => {
    const searches = cells.map((cell) => distancesFrom(room, cell));
    const lengthTo = (others) => Math.min(FAR, ...searches.flatMap((distanceTo) => others.map(distanceTo)));
    return points.map((others) => (cells.length > 0 && others.length > 0 ? lengthTo(others) : 0));
  });
  return problemOf(
    groups.map(({ length }) => length),
    Int32Array.from(distances),
    room.roundTrip,
  );
}

/** The same groups, on random one-way legs, some in ranks. Going by way of another point is still never shorter. */
export function directedProblemOf({ groups, pointCount, isRoundTrip }, seed) {
  const random = new Random(seed);
  const density = random.between(15, 60) / 100;
  const rows = upTo(pointCount).map((from) =>
    upTo(pointCount).map((to) =>
      from === to ? 0 : random.fraction() < density ? random.between(1, 40) : FAR,
    ),
  );
  for (const via of upTo(pointCount - 1).slice(+!isRoundTrip)) {
    for (const row of rows)
      for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + rows[via][to]);
  }
  const problem = problemOf(
    groups.map(({ length }) => length),
    Int32Array.from(rows.flat()),
    isRoundTrip,
  );
  direct(problem, seed % 3 === 0 ? groups.map(() => random.between(0, 2)) : undefined);
  return problem;
}

/** The optimum by memoised recursion, or FAR. */
export function shortestTour({ groups, pointCount, distances, isRoundTrip }) {
  const lengths = groups[0].map((home) => {
    const finish = isRoundTrip ? home : pointCount - 1;
    const known = new Int32Array(pointCount << groups.length).fill(-1);
    const onward = (point, left) => {
      if (left === 0) return distances[point * pointCount + finish];
      const key = left * pointCount + point;
      if (known[key] >= 0) return known[key];
      known[key] = FAR;
      for (let group = 1; group < groups.length; group++) {
        for (const next of left & (1 << group) ? groups[group] : [])
          known[key] = Math.min(
            known[key],
            distances[point * pointCount + next] + onward(next, left ^ (1 << group)),
          );
      }
      return known[key];
    };
    return onward(home, (1 << groups.length) - 2);
  });
  return Math.min(...lengths);
}

/**
 * Runs `method(best, kernels)`, and fails the test if its bound ever passes `optimum`, or its tour is not one.
 * `alter` may replace some of the portable kernels.
 */
export function searched(problem, optimum, method, { engine = 'wasm', alter = () => ({}), mostPauses } = {}) {
  const workspace = chooseEngine(engine).openWorkspace(packFloor({ width: 1, height: 1 }));
  const { portable, memory } = workspace;
  const heldKarp = workspace.heldKarp?.bind(workspace);
  const kernels = { portable: { ...portable, ...alter(portable, memory) }, memory, heldKarp };
  const best = new Incumbent(problem);
  let pauses = 0;
  for (const _ of method(best, kernels)) if (++pauses === mostPauses) break;
  workspace.close();
  expect(best.lowerBound).toBeLessThanOrEqual(optimum);
  if (best.length < FAR) expectTour(problem, best);
  return best;
}

function expectTour({ groups, groupOf, pointCount, distances, isRoundTrip }, { tour, length }) {
  const passed = tour.slice(0, -1).map((point) => groupOf[point]);
  expect(passed.sort((one, other) => one - other)).toEqual([...groups.keys()]);
  expect([tour[0], tour.at(-1)]).toEqual(isRoundTrip ? [tour[0], tour[0]] : [0, pointCount - 1]);
  const legs = tour.slice(1).map((point, place) => distances[tour[place] * pointCount + point]);
  expect(legs.reduce((sum, leg) => sum + leg)).toBe(length);
}

export const provenAt = (length) => ({ length, lowerBound: length });
