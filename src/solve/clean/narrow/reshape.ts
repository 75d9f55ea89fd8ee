// Improves a tree of merges by simulated annealing. Its one move swaps a part with that part's uncle:
//
//         outer                  outer
//         ╱   ╲                  ╱   ╲
//      inner  uncle    →      inner  moved         Only `inner` gets new ports, so a move is
//      ╱   ╲                  ╱   ╲                priced from two merges alone.
//   kept   moved           kept   uncle
//
// Every junction stays in the tree just once, so each tree on the way is valid. On a maze with many
// loops, the last is often a hundred times as cheap as the greedy one.
import { Random } from '../../../puzzle/random.js';
import { isPauseDue } from '../../pace.js';
import { mergeCost, totalCost } from './cost.js';
import { countOuterPorts, MAX_PLANNED_PORTS, type Merge, outerPorts, type Region } from './regions.js';

/** The first merges, up to one that leaves more ports than this, are too cheap to move. */
const FEW_PORTS = 3;
const FIRST_SWEEPS = 16;
/** At the start of a round, a move may add up to this many times the cost of its two merges. */
const FIRST_TOLERANCE = 6;
/** The part of the tables' cost that may go into lowering it. */
const EFFORT = 0.25;
const MS_PER_MOVE = 0.00015;
const STEPS_PER_MOVE = 20;

/** Anneals in ever longer rounds, for as long as that is likely to pay. It uses up the given merges. */
export function* reshape(given: Merge[], budget: number): Generator<undefined, Merge[]> {
  const firstMovable = given.findIndex(({ ports }) => ports.length > FEW_PORTS);
  if (firstMovable < 0) return given;
  const tree = new Tree(given.slice(firstMovable));
  let best = tree.copy();
  let moves = 0;
  for (let sweeps = FIRST_SWEEPS; ; sweeps *= 2) {
    for (let left = sweeps - 1; left >= 0; left--) {
      for (const merge of tree.merges) {
        tree.tryMove(merge, (FIRST_TOLERANCE * left) / sweeps);
        if (isPauseDue(moves++, STEPS_PER_MOVE)) yield;
      }
    }
    if (totalCost(tree.merges) < totalCost(best)) best = tree.copy();
    const cost = totalCost(best);
    // The further a tree is over the budget, the less hope there is for it.
    const stake = cost <= budget ? cost : budget * Math.sqrt(budget / cost);
    if (2 * moves * MS_PER_MOVE > EFFORT * stake) return [...given.slice(0, firstMovable), ...best];
  }
}

class Tree {
  private readonly movable: Set<Region>;
  private readonly random = new Random(1);

  /** The last of the `merges` is the root, and stays so. */
  constructor(readonly merges: Merge[]) {
    this.movable = new Set(merges);
  }

  tryMove(outer: Merge, tolerance: number): void {
    const innerSide = +(this.random.fraction() < 0.5);
    const movedSide = +(this.random.fraction() < 0.5);
    const inner = outer.parts[innerSide];
    if (!this.isMovable(inner)) return;
    const uncle = outer.parts[1 - innerSide];
    const moved = inner.parts[movedSide];
    const kept = inner.parts[1 - movedSide];
    const innerPorts = countOuterPorts(kept, uncle);
    if (innerPorts > MAX_PLANNED_PORTS) return;

    const before =
      mergeCost(kept.ports.length, moved.ports.length, inner.ports.length) +
      mergeCost(inner.ports.length, uncle.ports.length, outer.ports.length);
    const after =
      mergeCost(kept.ports.length, uncle.ports.length, innerPorts) +
      mergeCost(innerPorts, moved.ports.length, outer.ports.length);
    // Cubing makes a large rise much rarer than a small one.
    const luck = this.random.fraction();
    if (after > before * (1 + tolerance * luck * luck * luck)) return;
    inner.parts[movedSide] = uncle;
    inner.ports = outerPorts(kept, uncle);
    outer.parts[1 - innerSide] = moved;
  }

  /** The merges as they are now, each after its parts. */
  copy(): Merge[] {
    const copies = [{ ...this.merges[this.merges.length - 1] }];
    const copyOf = (part: Region): Region => {
      if (!this.isMovable(part)) return part;
      const copy = { ...part };
      copies.push(copy);
      return copy;
    };
    for (const copy of copies) copy.parts = [copyOf(copy.parts[0]), copyOf(copy.parts[1])];
    return copies.reverse();
  }

  private isMovable(region: Region): region is Merge {
    return this.movable.has(region);
  }
}
