// Comb tightening: reshapes a comb that the linear program nearly breaks, in the hope that it then does.
//
// The program often slips out of a comb by moving a little weight just past one of its borders. Moving that
// border by a node or two catches it again:
//
//     ( a  b ) c  d     →     ( a  b  c ) d        c has more than half of its weight towards a and b
//
// A move that changes nothing is made too, since a path of whole edges may have a better border at its far end.
import { type Cut, comb } from './cuts.js';
import { across, type Support, TOLERANCE } from './support.js';

const MAX_FRUITLESS_MOVES = 6;
const MAX_LOSS_PER_MOVE = 0.01;

const NO_TOOTH = 0;
const HANDLE = 0;

export class Tightener {
  private readonly inHandle: Uint8Array;
  /** For each node, its tooth, counted from 1. */
  private readonly toothOf: Int32Array;
  // For the set that is being reshaped: who is in it, each node's weight towards it, and who has moved.
  private readonly isInside: Uint8Array;
  private readonly pulls: Float64Array;
  private readonly hasMoved: Uint8Array;
  /** For each tooth, its nodes outside the handle, and then those inside. */
  private halves: number[] = [];

  constructor(private readonly support: Support) {
    this.inHandle = new Uint8Array(support.vertexCount);
    this.toothOf = new Int32Array(support.vertexCount);
    this.isInside = new Uint8Array(support.vertexCount);
    this.pulls = new Float64Array(support.vertexCount);
    this.hasMoved = new Uint8Array(support.vertexCount);
  }

  /** Undefined unless the crossings fall by more than `slack`. */
  tighten(cut: Cut, slack: number): Cut | undefined {
    const sets = [...cut.sets];
    this.halves = new Array(2 * sets.length).fill(0);
    this.inHandle.fill(0);
    this.toothOf.fill(NO_TOOTH);
    for (let index = 0; index < sets.length; index++)
      for (let place = 0; place < sets[index].length; place++) this.toggle(index, sets[index][place]);

    let saved = 0;
    for (let index = 0; index < sets.length; index++) {
      const { moved, saving } = this.reshape(index, sets[index]);
      if (moved.length === 0) continue;
      saved += saving;
      sets[index] = sets[index].concat(moved).filter((node) => this.holds(index, node));
    }
    return saved > slack ? comb(sets[HANDLE], sets.slice(1), this.support.vertexCount) : undefined;
  }

  /** Moves nodes in and out of one set, the best first, and keeps the moves up to the lowest crossings. */
  private reshape(index: number, set: readonly number[]): { moved: number[]; saving: number } {
    const { pulls, isInside, hasMoved } = this;
    const near: number[] = [];
    for (let place = 0; place < set.length; place++) this.cross(set[place], near);
    const fringe = near.filter((node) => !isInside[node] || pulls[node] < 2 - TOLERANCE);
    const moved: number[] = [];
    let saving = 0;
    let bestSaving = 0;
    let bestCount = 0;
    while (moved.length < bestCount + MAX_FRUITLESS_MOVES) {
      let chosen = -1;
      let chosenGain = -MAX_LOSS_PER_MOVE;
      for (let place = 0; place < fringe.length; place++) {
        const node = fringe[place];
        const gain = isInside[node] ? 2 - 2 * pulls[node] : 2 * pulls[node] - 2;
        if (gain <= chosenGain || hasMoved[node] || !this.mayToggle(index, node)) continue;
        chosen = node;
        chosenGain = gain;
      }
      if (chosen < 0) break;
      hasMoved[chosen] = 1;
      moved.push(chosen);
      this.toggle(index, chosen);
      this.cross(chosen, fringe);
      saving += chosenGain;
      if (saving <= bestSaving + TOLERANCE) continue;
      bestSaving = saving;
      bestCount = moved.length;
    }
    while (moved.length > bestCount) this.toggle(index, moved.pop() as number);
    pulls.fill(0);
    isInside.fill(0);
    hasMoved.fill(0);
    return { moved, saving: bestSaving };
  }

  /** Takes a node across the border, and lists the nodes whose gain that changes. */
  private cross(node: number, changed: number[]): void {
    const direction = this.isInside[node] ? -1 : 1;
    this.isInside[node] ^= 1;
    changed.push(node);
    const edges = this.support.edgesAt[node];
    for (let at = 0; at < edges.length; at++) {
      const other = across(edges[at], node);
      if (direction < 0 || this.pulls[other] === 0) changed.push(other);
      this.pulls[other] += direction * edges[at].weight;
    }
  }

  private holds(index: number, node: number): boolean {
    return index === HANDLE ? this.inHandle[node] === 1 : this.toothOf[node] === index;
  }

  /** Teeth must stay apart, and each must keep a node on either side of the handle. */
  private mayToggle(index: number, node: number): boolean {
    const tooth = this.toothOf[node];
    if (tooth === NO_TOOTH) return true;
    return (index === HANDLE || index === tooth) && this.halves[2 * tooth + this.inHandle[node]] > 1;
  }

  private toggle(index: number, node: number): void {
    const { inHandle, toothOf, halves } = this;
    halves[2 * toothOf[node] + inHandle[node]]--;
    if (index === HANDLE) inHandle[node] ^= 1;
    else toothOf[node] = toothOf[node] === index ? NO_TOOTH : index;
    halves[2 * toothOf[node] + inHandle[node]]++;
  }
}
