// Strong branching: chooses how to split a part of the search that cuts cannot close.
//
// A circuit crosses a border an even number of times. So where the linear program crosses one about 3 times,
// there are two sides, which between them hold every circuit, and neither of which holds its solution:
//
//                 ┌── entered once:   2 crossings
//   a set, at 3 ──┤
//                 └── entered again:  4 or more
//
// A set of two groups is entered once exactly when a leg joins them. A larger set does better among ties, where
// forbidding one leg only brings in its equal. A node that is partly used is split into skipped and passed.
// A few sets of each kind are tried, for a few pivots a side.
import type { Cut } from './cuts.js';
import { enteredOnce } from './cuts.js';
import type { Formulation } from './formulation.js';
import type { Relaxation } from './relaxation.js';
import { isWhole, type Support, TOLERANCE } from './support.js';

const TRIALS_PER_KIND = 4;
const PIVOTS_PER_TRIAL = 15;
/** A set is worth trying if its crossings are within this of 3. */
const MAX_OFF_CENTRE = 0.7;
/** Keeps a split that lifts only one side from counting for nothing. */
const MIN_RISE = 1e-3;

export interface Side {
  decision: Cut;
  /** About how high the decision lifts the bound. It is no proof. */
  estimate: number;
}

interface Candidate {
  set: readonly number[];
  promise: number;
}

/** The two sides that lift the bound most, the lower last. None if there is no new set to split on. */
export function* chooseSplit(
  formulation: Formulation,
  relaxation: Relaxation,
  decided: Cut[],
  ceiling: number,
): Generator<undefined, Side[]> {
  const riseOf = ({ estimate }: Side): number => Math.max(0, estimate - relaxation.cost) + MIN_RISE;
  let best = { merit: 0, sides: [] as Side[] };
  for (const { set } of listCandidates(formulation, relaxation)) {
    const decisions = formulation.splitOn(set);
    // Only rounding errors bring a decided set back, and splitting on it again would never end.
    if (decided.some(({ key }) => key === decisions[0].key)) continue;
    const sides: Side[] = [];
    for (const decision of decisions) {
      sides.push({ decision, estimate: yield* relaxation.tryDecision(decision, ceiling, PIVOTS_PER_TRIAL) });
    }
    const merit = riseOf(sides[0]) * riseOf(sides[1]);
    if (merit > best.merit) best = { merit, sides };
    if (sides.every(({ estimate }) => estimate >= ceiling)) break;
  }
  return best.sides.sort((one, other) => other.estimate - one.estimate);
}

function listCandidates(formulation: Formulation, relaxation: Relaxation): Candidate[] {
  const support = relaxation.support();
  return [
    partlyUsedNodes(support),
    partlyUsedLegs(formulation, support),
    setsOfCuts(relaxation, support).filter(({ set }) => formulation.isAlwaysCrossed(set)),
  ].flatMap((kind) => kind.sort((one, other) => other.promise - one.promise).slice(0, TRIALS_PER_KIND));
}

function partlyUsedNodes(support: Support): Candidate[] {
  return support.members
    .map((set) => ({ set, promise: 1 - Math.abs(support.crossings(set) - 1) }))
    .filter(({ promise }) => promise > TOLERANCE);
}

/** A leg between two groups promises more the nearer it is to half used, and the longer it is. */
function partlyUsedLegs(formulation: Formulation, support: Support): Candidate[] {
  const { groups } = formulation;
  return support
    .contracted(groups)
    .edges.filter((edge) => !isWhole(edge))
    .map(({ one, other, weight }) => {
      const length = formulation.lengthOf({ lower: groups[one][0], higher: groups[other][0] });
      return {
        set: [...groups[one], ...groups[other]],
        promise: Math.min(weight, 1 - weight) * Math.sqrt(length + 1),
      };
    });
}

/** A set promises more the nearer it is to 3, and the more the bound leans on the cuts that have it. */
function setsOfCuts(relaxation: Relaxation, support: Support): Candidate[] {
  const candidates = new Map<number, Candidate>();
  for (const { cut, multiplier } of relaxation.multipliers()) {
    for (const set of cut.sets.filter(({ length }) => length > 2)) {
      const offCentre = Math.abs(support.crossings(set) - 3);
      if (offCentre > MAX_OFF_CENTRE) continue;
      const { key } = enteredOnce(set);
      candidates.set(key, {
        set,
        promise: (candidates.get(key)?.promise ?? 0) + (1 - offCentre) * multiplier,
      });
    }
  }
  return [...candidates.values()];
}
