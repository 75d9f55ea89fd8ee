// The linear programming relaxation of a formulation, in which a leg may be used in part.
//
//                     a column for each of a few legs
//   a row for each    ┌───────────────────────────┐
//     node           │ 1 . 1 . . 1 . . . . . . . │  = 2
//     cut             │ . 1 . 2 . . 1 1 . . 1 . . │  from its least to its most
//                     └───────────────────────────┘
//
// There are far too many legs and cuts to hold, so it takes those that it is given, and drops those that it
// does not need. That cannot harm a proof: exact-bound.ts takes only its multipliers, and weighs every leg.
import type { TourKernels } from '../../../engine/tours.js';
import { Random } from '../../../puzzle/random.js';
import { isPauseDue } from '../../pace.js';
import type { Leg } from '../legs.js';
import type { Parity } from '../parity.js';
import type { Cut } from './cuts.js';
import type { WeightedCut } from './exact-bound.js';
import type { Formulation } from './formulation.js';
import { Simplex } from './simplex.js';
import { type Edge, Support, TOLERANCE } from './support.js';

const LEGS_PER_NODE = 12;
// There is a row for each node, as many again for cuts, and these. A directed problem gets more, while memory allows.
const EXTRA_ROWS = 150;
const MAX_DIRECTED_ROWS = 3500;
const ROWS_KEPT_FOR_SPLITS = 20;
const MAX_IDLE_ROUNDS = 1;
/** A grid is full of ties, among which pivots go round in circles. So each cost gets up to this much noise. */
const NOISE = 1e-5;

interface HeldLeg extends Leg {
  column: number;
  noise: number;
}

interface HeldCut {
  cut: Cut;
  row: number;
  /** A narrower range for the same set, in the part of the search that is being solved. */
  decision: Cut | undefined;
  idleRounds: number;
}

export class Relaxation {
  readonly simplex: Simplex;
  /** A cost that is this far above a length is not there by noise alone. */
  readonly margin: number;
  /** Node p has row p, which therefore lists the columns of its legs. */
  private readonly nodeCuts: Cut[];
  private readonly cuts = new Map<number, HeldCut>();
  private readonly legs = new Map<number, HeldLeg>();
  private readonly legOfColumn: Leg[] = [];
  private readonly isInside: Uint8Array;
  private readonly random = new Random(1);

  constructor(
    private readonly formulation: Formulation,
    /** Its surcharges are part of the costs. */
    public parity: Parity,
    kernels: TourKernels,
  ) {
    const { nodeCount } = formulation;
    const directedRows = formulation.problem.isDirected ? Math.min(3 * nodeCount, MAX_DIRECTED_ROWS) : 0;
    const rowCapacity = Math.max(2 * nodeCount, directedRows) + EXTRA_ROWS;
    this.simplex = new Simplex(kernels, rowCapacity, LEGS_PER_NODE * nodeCount);
    this.margin = 2 * NOISE * rowCapacity;
    this.isInside = new Uint8Array(nodeCount);
    this.nodeCuts = Array.from(this.isInside, (_, node) => formulation.cutAt(node));
  }

  /** Makes the row of each node, and the first columns. It comes before any other call. */
  *begin(legs: Leg[]): Generator<undefined> {
    for (const [node, { least, most }] of this.nodeCuts.entries()) {
      this.simplex.addRow([], least, most);
      if (isPauseDue(node, this.simplex.rowCapacity)) yield;
    }
    yield* this.addLegs(legs);
  }

  get cost(): number {
    return this.simplex.cost;
  }

  multipliers(): WeightedCut[] {
    const weighted = this.nodeCuts.map((cut, row) => ({ cut, multiplier: this.simplex.multiplierOf(row) }));
    for (const { row, cut, decision = cut } of this.cuts.values()) {
      const multiplier = this.simplex.multiplierOf(row);
      if (multiplier !== 0) weighted.push({ cut: decision, multiplier });
    }
    return weighted;
  }

  support(): Support {
    const edges: Edge[] = [];
    for (const { lower, higher, column } of this.legs.values()) {
      const weight = this.simplex.valueOf(column);
      if (weight > TOLERANCE) edges.push({ one: lower, other: higher, weight });
    }
    return new Support(
      this.nodeCuts.map(({ sets }) => sets[0]),
      edges,
    );
  }

  /** The legs that it holds: the most used first, and then the cheapest to bring in. */
  rankedLegs(): HeldLeg[] {
    const { simplex } = this;
    const legs = [...this.legs.values()];
    const ranks = new Float64Array(this.legOfColumn.length);
    for (const { column } of legs)
      ranks[column] = Math.max(0, simplex.reducedCostOf(column)) - simplex.valueOf(column);
    return legs.sort((one, other) => ranks[one.column] - ranks[other.column]);
  }

  hasLeg(leg: Leg): boolean {
    return this.legs.has(this.keyOf(leg));
  }

  *addLegs(legs: Leg[]): Generator<undefined> {
    const { simplex } = this;
    const excess = legs.length - simplex.roomForColumns;
    if (excess > 0) this.dropLegs(this.rankedLegs().slice(-excess));

    const rows = legs.map(({ lower, higher }) => [lower, higher]);
    const legsAt = this.nodeCuts.map((): number[] => []);
    for (const [index, nodes] of rows.entries()) for (const node of nodes) legsAt[node].push(index);
    for (const { cut, row } of this.cuts.values()) {
      for (const index of this.crossing(cut, legs, legsAt)) rows[index].push(row);
      if (isPauseDue(row, legs.length)) yield;
    }
    for (const [index, { lower, higher }] of legs.entries()) {
      const leg = { lower, higher, column: 0, noise: NOISE * this.random.fraction() };
      if (this.hasLeg(leg) || simplex.roomForColumns === 0) continue;
      leg.column = simplex.addColumn(rows[index], this.costOf(leg));
      this.legOfColumn[leg.column] = leg;
      this.legs.set(this.keyOf(leg), leg);
      if (isPauseDue(index, this.formulation.nodeCount)) yield;
    }
  }

  heldLegs(): HeldLeg[] {
    return [...this.legs.values()];
  }

  /** Those that the basis needs are kept. */
  dropLegs(legs: HeldLeg[]): void {
    for (const leg of legs) {
      if (!this.simplex.isColumnIdle(leg.column)) continue;
      this.simplex.removeColumn(leg.column);
      this.legs.delete(this.keyOf(leg));
    }
  }

  charge(parity: Parity): void {
    if (parity === this.parity) return;
    this.parity = parity;
    this.simplex.setCosts(Array.from(this.legs.values(), (leg) => [leg.column, this.costOf(leg)]));
  }

  heldCuts(): Cut[] {
    return Array.from(this.cuts.values(), ({ cut }) => cut);
  }

  /** Returns false if it has the cut already, or has no room for it. */
  addCut(cut: Cut): boolean {
    if (this.cuts.has(cut.key) || this.simplex.roomForRows <= ROWS_KEPT_FOR_SPLITS) return false;
    return this.hold(cut) !== undefined;
  }

  /** Call it once a round. It returns the cuts that it drops. */
  dropIdleCuts(maxIdleRounds = MAX_IDLE_ROUNDS): Cut[] {
    const dropped: Cut[] = [];
    for (const held of this.cuts.values()) {
      held.idleRounds = this.simplex.isRowIdle(held.row) && !held.decision ? held.idleRounds + 1 : 0;
      if (held.idleRounds <= maxIdleRounds) continue;
      this.simplex.removeRow(held.row);
      this.cuts.delete(held.cut.key);
      dropped.push(held.cut);
    }
    return dropped;
  }

  /** Keeps to these decisions, each on one set, instead of the last ones. Returns false if it has no room for them. */
  decide(decisions: Cut[]): boolean {
    for (const held of this.cuts.values()) held.decision = undefined;
    for (const decision of decisions) {
      if (this.simplex.roomForRows === 0) this.dropIdleCuts(0);
      const held = this.holdSetOf(decision);
      if (!held) return false;
      held.decision = decision;
    }
    for (const { row, cut, decision = cut } of this.cuts.values()) {
      this.simplex.setRange(row, decision.least, decision.most);
    }
    return true;
  }

  /** How high a few pivots lift the cost with one more decision, up to `ceiling`. */
  *tryDecision(decision: Cut, ceiling: number, pivots: number): Generator<undefined, number> {
    const held = this.holdSetOf(decision);
    return held ? yield* this.simplex.tryRange(held.row, decision, ceiling, pivots) : this.cost;
  }

  private holdSetOf(decision: Cut): HeldCut | undefined {
    return this.hold(this.formulation.cutAround(decision.sets[0]));
  }

  private hold(cut: Cut): HeldCut | undefined {
    const { simplex } = this;
    if (!this.cuts.has(cut.key) && simplex.roomForRows > 0) {
      const row = simplex.addRow(
        this.crossing(cut, this.legOfColumn, simplex.columnsOf),
        cut.least,
        cut.most,
      );
      this.cuts.set(cut.key, { cut, row, decision: undefined, idleRounds: 0 });
    }
    return this.cuts.get(cut.key);
  }

  /** Indices into `legs`, once for each border of the cut that the leg crosses. */
  private crossing({ sets }: Cut, legs: Leg[], legsAt: number[][]): number[] {
    const { isInside } = this;
    const indices: number[] = [];
    for (const set of sets) {
      for (const node of set) isInside[node] = 1;
      for (const node of set) {
        for (const index of legsAt[node]) {
          if (isInside[legs[index].lower] !== isInside[legs[index].higher]) indices.push(index);
        }
      }
      for (const node of set) isInside[node] = 0;
    }
    return indices;
  }

  private costOf(leg: HeldLeg): number {
    const { end, points } = this.formulation;
    const surcharge = leg.higher === end ? this.parity.surcharges[points[leg.lower]] : 0;
    return this.formulation.lengthOf(leg) + surcharge + leg.noise;
  }

  private keyOf({ lower, higher }: Leg): number {
    return lower * this.formulation.nodeCount + higher;
  }
}
