// A* search through more groups than the table (tours/group-table.ts) has, with that table as a pattern database.
//
// The table runs forwards from point 0, so the search runs backwards from the last point. A state is a point, and
// the set of groups that must come before it:
//
//   0 ── the set, in any order ── point ── the way found so far ── last
//   └─ at least the table's length for those of the set that it has
//
// A step back to `from` is never tried if a point that is still needed lies on a shortest way from there. Stopping
// at that point first costs nothing. This dominance rule leaves a few steps out of hundreds.
import { FAR, NO_STATE, STEPS_PER_ADVANCE, STEPS_PER_STATE } from '../../src/engine/constants';
import { reserve, Span } from '../memory';
import { clear } from '../platform';
import { groupsPassed, INT_LANES } from '../tours/vector-loops';
import {
  beginFrontier,
  countStates,
  isImprovement,
  leastEstimate,
  lengthOfState,
  pointOfState,
  reach,
  setOfState,
  takeLeast,
} from './frontier';

const PAIRS_PER_STEP = 4;

let pointCount = 0;
let distances = changetype<Span<i32>>(0);
let table = changetype<Span<i32>>(0);
let firsts = changetype<Span<i32>>(0);
let tableSet = 0;
/** The bit of each point's group. */
let groupBits = changetype<Span<i32>>(0);
/** For each point, the groups that have a way to it. Ranks and arrows leave some with none. */
let groupsBefore = changetype<Span<i32>>(0);
// For each point, once it has been studied: the distance to it from every other, and the groups on that way.
let isStudied = changetype<Span<bool>>(0);
let arrivals = changetype<Span<i32>>(0);
let groupsOnWay = changetype<Span<i32>>(0);

/** The table must be full, from point 0. Its groups are the first `tableGroups` of these. */
export function beginGroupSearch(
  matrix: Span<i32>,
  count: i32,
  firstPoints: Span<i32>,
  groupCount: i32,
  groupTable: Span<i32>,
  tableGroups: i32,
): void {
  distances = matrix;
  pointCount = count;
  table = groupTable;
  firsts = firstPoints;
  tableSet = (1 << tableGroups) - 1;
  groupBits = reserve<i32>(pointCount + INT_LANES);
  clear(groupBits, 0, pointCount + INT_LANES);
  for (let group = 0; group < groupCount; group++) {
    for (let point = firsts[group]; point < firsts[group + 1]; point++) groupBits[point] = 1 << group;
  }
  groupsBefore = reserve<i32>(pointCount);
  clear(groupsBefore, 0, pointCount);
  for (let from = 0; from < pointCount; from++) {
    for (let to = 0; to < pointCount; to++)
      if (distances[from * pointCount + to] < FAR) groupsBefore[to] |= groupBits[from];
  }
  isStudied = reserve<bool>(pointCount);
  clear(isStudied, 0, pointCount);
  arrivals = reserve<i32>(pointCount * pointCount + INT_LANES);
  groupsOnWay = reserve<i32>(pointCount * pointCount);
  beginFrontier();
  const last = pointCount - 1;
  reach(last, i32(-1 >>> (32 - groupCount)), 0, 0, table[tableSet * pointCount + last], NO_STATE);
}

/** Searches a little further for a way that is shorter than `cutoff`. Returns its first state, or NO_STATE. */
export function advanceGroupSearch(cutoff: i32): i32 {
  for (let steps = 0; steps < STEPS_PER_ADVANCE && leastEstimate() < cutoff; ) {
    const state = takeLeast();
    if (state === NO_STATE) continue;
    const point = pointOfState(state);
    if (setOfState(state) === 0) return state;
    if (!isStudied[point]) {
      study(point);
      steps += i32((pointCount * pointCount) / PAIRS_PER_STEP);
    }
    const statesBefore = countStates();
    stepBack(state, cutoff);
    steps += pointCount + STEPS_PER_STATE * (1 + countStates() - statesBefore);
  }
  return NO_STATE;
}

function stepBack(state: i32, cutoff: i32): void {
  const set = setOfState(state);
  const lengthSoFar = lengthOfState(state);
  const row = pointOfState(state) * pointCount;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const group = ctz(rest);
    const before = set ^ (1 << group);
    const tableRow = (before & tableSet) * pointCount;
    for (let from = firsts[group], end = firsts[group + 1]; from < end; from++) {
      if (groupsOnWay[row + from] & set || before & ~groupsBefore[from]) continue;
      const length = lengthSoFar + arrivals[row + from];
      const estimate = length + table[tableRow + from];
      if (estimate < cutoff && isImprovement(from, before, 0, length))
        reach(from, before, 0, length, estimate, state);
    }
  }
}

function study(to: i32): void {
  const row = to * pointCount;
  for (let from = 0; from < pointCount; from++) arrivals[row + from] = distances[from * pointCount + to];
  for (let from = 0; from < pointCount; from++) {
    groupsOnWay[row + from] =
      arrivals[row + from] < FAR ? groupsPassed(distances, arrivals, groupBits, pointCount, from, to) : 0;
  }
  isStudied[to] = true;
}
