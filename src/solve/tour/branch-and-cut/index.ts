// Branch and cut, with column generation: the shortest tour of a long list, with a proof.
//
// A heuristic supplies a short tour, and lower bounds rule out every shorter one. They come from a linear
// program, which grows in rounds. A part of the search that the rounds cannot close is split in two.
//
//      ┌──────── cuts that its solution breaks ────────┐
//      ▼                                               │
//   linear program ── multipliers ──▶ exact bound ──▶ closed, or another round, or split
//      ▲                                   │
//      └──── legs that pull the bound down ┘
//
// Why it is exact: the two sides of a split hold every circuit of the part (formulation.ts), and a part is closed
// only when a bound in whole numbers (exact-bound.ts), rounded by parity (../parity.ts), meets the best tour.
// The simplex method and the search for cuts only steer.
//
// Why it ends: rounds and pivots are capped, and no set is split on twice. A part that can be neither closed nor
// split is set aside, and its bound stays in force.

import { FAR, NEIGHBOUR_COUNT } from '../../../engine/constants.js';
import type { TourKernels } from '../../../engine/tours.js';
import type { Work } from '../../pace.js';
import type { Incumbent } from '../incumbent.js';
import { type Arc, type Leg, legBetween, listNearest } from '../legs.js';
import type { TourProblem } from '../problem.js';
import { chooseSplit } from './branching.js';
import type { Cut } from './cuts.js';
import { LiveLegs, type PricedLeg, type Proof } from './exact-bound.js';
import { type Formulation, formulate } from './formulation.js';
import { GroupSeparator } from './group-separator.js';
import { Relaxation } from './relaxation.js';
import { PlainSeparator, type Separator } from './separator.js';
import { isWhole } from './support.js';

/** The linear program needs memory in the square of this. */
const MAX_NODES = 2002;
const MAX_ROUNDS = 2000;

// These set the speed, and never the answer.
const NEW_LEGS_PER_NODE = 3;
/** A leg is brought in if its reduced length is below 0 by this much. */
const MIN_GAIN = 1e-4;
/** Legs are ruled out again once the gap is down to this share of what it was. */
const GAP_SHRINKAGE = 0.8;
/** Cuts have stalled once so many rounds lift the cost by less. All parts gain from those of the whole. */
const PATIENCE_FOR_WHOLE = { rounds: 4, minRise: 0.16 };
const PATIENCE_FOR_PART = { rounds: 1, minRise: 0.15 };
/** Where the mean leg is longer than this, as it is with costs, the rises must be larger too. */
const USUAL_LEG = 50;
/** The heuristic gets this many kicks for each millisecond of pivots. */
const KICKS_PER_MS = 1.5;
const MS_PER_PIVOT_AND_NODE = 0.001;

/** A local search that offers its tours to the incumbent. */
export interface Heuristic {
  /** Starts again from these legs, of which the best come first. */
  follow(rankedArcs: Arc[]): Work;
  kick(kicks: number): Work;
}

interface Part {
  decisions: Cut[];
  /** No tour of this part that is shorter than the best is shorter than this. */
  lowerBound: number;
  /** A guess at what `lowerBound` will be. */
  estimate: number;
  /** How often it has been taken up and could not be split. */
  failures: number;
}

export function suitsBranchAndCut({ pointCount, isDirected }: TourProblem): boolean {
  return (isDirected ? 2 : 1) * pointCount <= MAX_NODES;
}

/** The incumbent must have a tour. */
export function* branchAndCut(best: Incumbent, heuristic: Heuristic, kernels: TourKernels): Work {
  yield* new BranchAndCut(yield* formulate(best.problem, best.tour), best, heuristic, kernels).run();
}

class BranchAndCut {
  private readonly relaxation: Relaxation;
  private readonly liveLegs: LiveLegs;
  private readonly separator: Separator;
  private readonly whole: Part;
  private parts: Part[];
  /** The last proof for the whole, and its gap when legs were last ruled out. */
  private wholeProof?: Proof;
  private ruledOutAtGap = Infinity;
  private kicks = 0;
  private reportedCost = 0;

  constructor(
    private readonly formulation: Formulation,
    private readonly best: Incumbent,
    private readonly heuristic: Heuristic,
    kernels: TourKernels,
  ) {
    const { lowerBound, parity } = best;
    this.relaxation = new Relaxation(formulation, parity, kernels);
    this.liveLegs = new LiveLegs(formulation);
    this.separator = formulation.hasOneNodePerGroup ? new PlainSeparator() : new GroupSeparator(formulation);
    this.whole = { decisions: formulation.demands, lowerBound, estimate: lowerBound, failures: 0 };
    this.parts = [this.whole];
  }

  *run(): Work {
    yield* this.relaxation.begin(yield* this.firstLegs());
    for (let part = this.nextPart(); part; part = this.nextPart()) {
      if (!this.relaxation.decide(part.decisions)) part.failures = Infinity;
      else {
        yield* this.raiseBound(part);
        if (this.isOpen(part)) yield* this.split(part);
      }
    }
    this.shareBound();
  }

  private isOpen({ lowerBound }: Part): boolean {
    return lowerBound < this.best.length;
  }

  private shareBound(): void {
    this.best.raiseBound(this.parts.reduce((least, { lowerBound }) => Math.min(least, lowerBound), FAR));
  }

  /** A linear program that costs more than this closes its part. */
  private get ceiling(): number {
    return this.best.parity.cutoffBelow(this.best.length) + this.relaxation.margin;
  }

  private get pivotCost(): number {
    return MS_PER_PIVOT_AND_NODE * this.relaxation.simplex.pivots * this.formulation.nodeCount;
  }

  private *firstLegs(): Generator<undefined, Leg[]> {
    const { formulation } = this;
    const nearest = yield* listNearest(formulation.matrix);
    const nearLegs = Array.from(nearest, (other, at) => legBetween(Math.floor(at / NEIGHBOUR_COUNT), other));
    return [
      ...formulation.legsOf(this.best.tour),
      ...nearLegs.filter((leg) => leg.lower < leg.higher && formulation.lengthOf(leg) < FAR),
    ];
  }

  /** The lowest part. Among equals it is the newest, whose linear program is most like the last. */
  private nextPart(): Part | undefined {
    this.parts = this.parts.filter((part) => this.isOpen(part));
    let lowest: Part | undefined;
    for (const part of this.parts) {
      if (part.failures < 2 && (!lowest || part.estimate <= lowest.estimate)) lowest = part;
    }
    return lowest;
  }

  private *split(part: Part): Generator<undefined> {
    const { relaxation } = this;
    const sides = yield* chooseSplit(this.formulation, relaxation, part.decisions, this.ceiling);
    if (sides.length === 0) {
      // Only rounding errors leave a part open with nothing to split on, so it is solved afresh once.
      part.failures++;
      return yield* relaxation.simplex.rebuild();
    }
    this.parts.splice(this.parts.indexOf(part), 1);
    for (const { decision, estimate } of sides) {
      this.parts.push({
        decisions: [...part.decisions, decision],
        lowerBound: part.lowerBound,
        estimate: Math.max(part.lowerBound, this.best.parity.leastLength(estimate - relaxation.margin)),
        failures: 0,
      });
    }
  }

  /** Goes on in rounds until the part is closed, or they no longer pay. */
  private *raiseBound(part: Part): Work {
    const { relaxation, separator } = this;
    const isWholeSearch = part === this.whole;
    const patience = isWholeSearch ? PATIENCE_FOR_WHOLE : PATIENCE_FOR_PART;
    const scale = Math.max(1, this.best.length / this.formulation.groups.length / USUAL_LEG);
    const costs: number[] = [];
    for (let hasChanged = true; hasChanged && this.isOpen(part) && costs.length < MAX_ROUNDS; ) {
      yield this.pivotCost - this.reportedCost;
      this.reportedCost = this.pivotCost;
      // Another method may have found a shorter tour, even during that pause.
      const { length, parity } = this.best;
      relaxation.charge(parity);
      const isSolved = yield* relaxation.simplex.solve(this.ceiling);
      const support = relaxation.support();
      const isIntegral = isSolved && support.edges.every(isWhole);
      costs.push(relaxation.cost);

      // The whole is proved in every round, so that a short time limit has a bound.
      let newLegs = isWholeSearch ? yield* this.prove(part) : [];
      if (!this.isOpen(part)) return;
      let newCuts: Cut[] = [];
      if (isSolved) separator.shelve(relaxation.dropIdleCuts());
      if (isIntegral || (isSolved && !hasStalled(costs, patience.rounds, patience.minRise * scale))) {
        newCuts = yield* separator.find(support, relaxation.heldCuts());
      }
      if (!isWholeSearch && newCuts.length === 0) newLegs = yield* this.prove(part);

      if (isSolved) yield* this.searchLocally(isIntegral && newCuts.length === 0);
      if (!this.isOpen(part)) return;
      yield* this.fixByReducedCost();
      if (newLegs.length > 0) yield* relaxation.addLegs(newLegs);
      hasChanged = this.best.length < length || newLegs.length > 0;
      for (const cut of newCuts) {
        if (relaxation.addCut(cut)) hasChanged = true;
        yield;
      }
    }
  }

  /** Raises the part's bound, and returns the legs that the linear program should have had. */
  private *prove(part: Part): Generator<undefined, Leg[]> {
    const { relaxation } = this;
    const proof = yield* this.liveLegs.prove(relaxation.multipliers(), relaxation.parity);
    part.lowerBound = Math.max(part.lowerBound, proof.parity.leastLength(proof.bound));
    this.shareBound();
    if (part === this.whole) this.wholeProof = proof;
    yield;
    const missing = proof.negativeLegs.filter(
      (leg) => leg.reducedLength < -MIN_GAIN && !relaxation.hasLeg(leg),
    );
    return bestFewAtEachNode(missing, this.formulation.nodeCount);
  }

  /** Gives the heuristic its share of the work, and the linear program's solution if that is a circuit. */
  private *searchLocally(isCircuit: boolean): Work {
    const { heuristic, formulation } = this;
    // A turn is one kick for each node, and is due once half of it has been earned.
    const isDue = this.kicks + formulation.nodeCount / 2 <= KICKS_PER_MS * this.pivotCost;
    if (!isDue && !isCircuit) return;
    yield* heuristic.follow(formulation.arcsOf(this.relaxation.rankedLegs()));
    if (!isDue) return;
    this.kicks += formulation.nodeCount;
    yield* heuristic.kick(formulation.nodeCount);
  }

  private *fixByReducedCost(): Generator<undefined> {
    const { wholeProof, liveLegs, relaxation } = this;
    if (!wholeProof) return;
    const { length } = this.best;
    const gap = wholeProof.parity.cutoffBelow(length) - wholeProof.bound;
    if (gap >= GAP_SHRINKAGE * this.ruledOutAtGap) return;
    this.ruledOutAtGap = gap;
    yield* liveLegs.ruleOut(wholeProof, length);
    relaxation.dropLegs(relaxation.heldLegs().filter((leg) => !liveLegs.has(leg)));
  }
}

function hasStalled(costs: number[], rounds: number, minRise: number): boolean {
  return (
    costs.length > rounds && Math.abs(costs[costs.length - 1] - costs[costs.length - 1 - rounds]) < minRise
  );
}

function bestFewAtEachNode(legs: PricedLeg[], nodeCount: number): Leg[] {
  const counts = new Uint8Array(nodeCount);
  const chosen: Leg[] = [];
  for (const leg of legs.sort((one, other) => one.reducedLength - other.reducedLength)) {
    if (Math.max(counts[leg.lower], counts[leg.higher]) === NEW_LEGS_PER_NODE) continue;
    counts[leg.lower]++;
    counts[leg.higher]++;
    chosen.push(leg);
  }
  return chosen;
}
