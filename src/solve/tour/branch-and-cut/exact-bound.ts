// The proof: a Lagrangian lower bound on every circuit that keeps to some cuts, worked out in whole numbers.
//
// Give each cut any multiplier at all, and take it off a leg for each border of the cut that the leg crosses.
// What is left of a leg's length is its reduced length. For every circuit:
//
//   length  =  Σ multiplier × crossings     +  Σ reduced lengths of its legs
//           ≥  Σ multiplier × least         +  Σ all the reduced lengths below 0
//              (most, if it is below 0)
//
// So poor multipliers give a weak bound, and never a false one. They are rounded to fixed point, and floats add
// whole numbers exactly below 2^53, which is checked. A part of the search with no circuit needs no proof of its
// own: it has multipliers that lift the bound as far as is wanted.
//
// A circuit that uses a leg of positive reduced length is longer by that much. That rules out most legs, which
// is known as reduced-cost fixing.

import { Pacer } from '../../pace.js';
import type { Leg } from '../legs.js';
import type { Parity } from '../parity.js';
import { distancesFrom } from '../problem.js';
import type { Cut } from './cuts.js';
import type { Formulation } from './formulation.js';

/** Fixed-point units to a length of 1. The first is used whose sums stay exact. */
const SCALES = [2 ** 20, 2 ** 10, 1];
/** A length is below 2^31, so with sums below this no step on the way reaches 2^53. */
const MAX_SUM = 2 ** 50;
const STEPS_PER_LEG = 2;

export interface WeightedCut {
  cut: Cut;
  multiplier: number;
}

export interface PricedLeg extends Leg {
  reducedLength: number;
}

interface Prices {
  cuts: WeightedCut[];
  parity: Parity;
  scale: number;
}

export interface Proof extends Prices {
  /** On the length with the surcharges of `parity`. */
  bound: number;
  /** The legs that pull the bound down. */
  negativeLegs: PricedLeg[];
}

/** The legs that a tour shorter than the best may still use, and bounds over all of them. */
export class LiveLegs {
  /** For each node, the higher nodes that it has a leg to. */
  private readonly partners: Int32Array[];

  constructor(private readonly formulation: Formulation) {
    const nodes = new Int32Array(formulation.nodeCount).map((_, node) => node);
    this.partners = Array.from(nodes, (node) => nodes.subarray(node + 1));
  }

  has({ lower, higher }: Leg): boolean {
    return this.partners[lower].includes(higher);
  }

  *prove(cuts: WeightedCut[], parity: Parity): Generator<undefined, Proof> {
    for (const scale of SCALES) {
      let sum = 0;
      let magnitude = 0;
      for (const { cut, multiplier } of cuts) {
        const weight = Math.round(multiplier * scale);
        sum += weight * (weight > 0 ? cut.least : cut.most);
        magnitude += Math.abs(weight) * Math.max(cut.least, cut.most, 2);
      }
      const negativeLegs: PricedLeg[] = [];
      yield* this.price({ cuts, parity, scale }, (lower, partners, reduced) => {
        for (let index = 0; index < partners.length; index++) {
          if (reduced[index] >= 0) continue;
          sum += reduced[index];
          magnitude -= reduced[index];
          negativeLegs.push({ lower, higher: partners[index], reducedLength: reduced[index] / scale });
        }
      });
      if (magnitude < MAX_SUM) return { cuts, parity, scale, bound: sum / scale, negativeLegs };
    }
    return { cuts: [], parity, scale: 1, bound: 0, negativeLegs: [] };
  }

  /** Drops each leg that no tour shorter than `length` uses. The proof must be one for the whole search. */
  *ruleOut(proof: Proof, length: number): Generator<undefined> {
    if (proof.bound <= 0) return;
    const spare = (proof.parity.cutoffBelow(length) - proof.bound) * proof.scale;
    yield* this.price(proof, (lower, partners, reduced) => {
      const kept: number[] = [];
      for (let index = 0; index < partners.length; index++) {
        if (reduced[index] <= spare) kept.push(partners[index]);
      }
      if (kept.length < partners.length) this.partners[lower] = new Int32Array(kept);
    });
  }

  /**
   * Hands over the reduced lengths of each node's legs, in fixed point. A leg crosses the border of each set
   * that holds one of its nodes, unless the set holds both.
   */
  private *price(
    { cuts, parity, scale }: Prices,
    visit: (lower: number, partners: Int32Array, reduced: Float64Array) => void,
  ): Generator<undefined> {
    const { nodeCount, end, matrix, points } = this.formulation;
    const { weights, changes } = tabulate(cuts, scale, nodeCount);
    // For each node, the weight of the sets that hold both it and `lower`.
    const shared = new Float64Array(nodeCount);
    const reduced = new Float64Array(nodeCount);
    const pacer = new Pacer();
    for (let lower = 0; lower < nodeCount; lower++) {
      for (const { set, weight } of changes[lower]) addTo(shared, set, weight);
      const partners = this.partners[lower];
      reduceLengths(distancesFrom(matrix, lower), scale, partners, weights[lower], weights, shared, reduced);
      if (partners[partners.length - 1] === end)
        reduced[partners.length - 1] += parity.surcharges[points[lower]] * scale;
      visit(lower, partners, reduced);
      if (pacer.isDueAfter(STEPS_PER_LEG * partners.length)) yield;
    }
  }
}

function reduceLengths(
  lengths: Int32Array,
  scale: number,
  partners: Int32Array,
  ownWeight: number,
  weights: Float64Array,
  shared: Float64Array,
  reduced: Float64Array,
): void {
  for (let index = 0; index < partners.length; index++) {
    const higher = partners[index];
    reduced[index] = lengths[higher] * scale - ownWeight - weights[higher] + 2 * shared[higher];
  }
}

interface Change {
  set: readonly number[];
  weight: number;
}

/** For each node: the weight of all the sets that hold it, and how those differ from the last node's. */
function tabulate(
  cuts: WeightedCut[],
  scale: number,
  nodeCount: number,
): { weights: Float64Array; changes: Change[][] } {
  const weights = new Float64Array(nodeCount);
  const changes = Array.from({ length: nodeCount + 1 }, (): Change[] => []);
  for (const { cut, multiplier } of cuts) {
    const weight = Math.round(multiplier * scale);
    for (const set of cut.sets) {
      addTo(weights, set, weight);
      // No leg has both of its nodes in a set of one.
      if (set.length === 1) continue;
      for (let place = 0; place < set.length; place++) {
        const node = set[place];
        if (place === 0 || set[place - 1] !== node - 1) changes[node].push({ set, weight });
        if (place === set.length - 1 || set[place + 1] !== node + 1)
          changes[node + 1].push({ set, weight: -weight });
      }
    }
  }
  return { weights, changes };
}

function addTo(totals: Float64Array, set: readonly number[], weight: number): void {
  for (let place = 0; place < set.length; place++) totals[set[place]] += weight;
}
