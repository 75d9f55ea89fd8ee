// Separation: chooses the cuts for the next round of the linear program. The cheap sources come first:
//
//   subtours  →  the pool of cuts that were dropped  →  if those are few: new combs, and reshaped old ones
//
// Any cut is true of every circuit, so these choices set only the speed.
import { Random } from '../../../puzzle/random.js';
import { isPauseDue } from '../../pace.js';
import type { Cut } from './cuts.js';
import { findCombs } from './find-combs.js';
import { findSubtours } from './find-subtours.js';
import { MIN_SHORTFALL, type Support } from './support.js';
import { Tightener } from './tighten.js';

const POOL_SIZE = 1000;
const MIN_CUTS_WANTED = 30;
const CUTS_WANTED_PER_NODE = 0.125;
// A small problem is mostly proven sooner if its first rounds spend little on combs.
const LIGHT = { levels: 1, maxSlackToReshape: 0.1, shareWanted: 1 / 3 };
const THOROUGH = { levels: 4, maxSlackToReshape: 0.5, shareWanted: 1 };
const MAX_LIGHT_NODES = 150;
const LIGHT_ROUNDS = 40;
// For one cut, for each node (see pace.ts).
const STEPS_TO_WEIGH = 3;
const STEPS_TO_RESHAPE = 20;

export interface Separator {
  /** Some cuts that `support` breaks. It breaks none of those `held`. */
  find(support: Support, held: Cut[]): Generator<undefined, Cut[]>;
  /** Keeps cuts that are not needed now. Another part of the search often needs them again. */
  shelve(cuts: Cut[]): void;
}

/** For a circuit that passes every node. */
export class PlainSeparator implements Separator {
  /** The oldest first. */
  private readonly pool = new Map<number, Cut>();
  private readonly random = new Random(1);
  private rounds = 0;

  shelve(cuts: Cut[]): void {
    for (const cut of cuts) this.pool.set(cut.key, cut);
    for (const key of this.pool.keys()) if (this.pool.size > POOL_SIZE) this.pool.delete(key);
  }

  *find(support: Support, held: Cut[]): Generator<undefined, Cut[]> {
    const broken = new BrokenCuts(support, ({ least }) => Math.sqrt(least));
    for (const cut of yield* findSubtours(support)) broken.offer(cut);
    for (const [index, cut] of [...this.pool.values()].entries()) {
      broken.offer(cut);
      if (isPauseDue(index, STEPS_TO_WEIGH * support.vertexCount)) yield;
    }

    const wanted = Math.max(MIN_CUTS_WANTED, CUTS_WANTED_PER_NODE * support.vertexCount);
    const effort = ++this.rounds <= LIGHT_ROUNDS && support.vertexCount <= MAX_LIGHT_NODES ? LIGHT : THOROUGH;
    if (broken.size < effort.shareWanted * wanted) {
      const tightener = new Tightener(support);
      const combs = [
        ...(yield* findCombs(support, this.random, effort.levels)),
        ...held.filter(({ sets }) => sets.length > 1),
      ];
      for (const [index, comb] of combs.entries()) {
        if (isPauseDue(index, STEPS_TO_RESHAPE * support.vertexCount)) yield;
        const slack = support.slackOf(comb);
        const tighter =
          slack < effort.maxSlackToReshape && tightener.tighten(comb, Math.max(0, slack) + MIN_SHORTFALL);
        if (tighter) broken.offer(tighter);
        else broken.offer(comb, slack);
      }
    }
    const deepest = broken.deepestFirst().slice(0, wanted);
    for (const cut of deepest) this.pool.delete(cut.key);
    return deepest;
  }
}

/** The cuts that a support breaks. The linear program may lack room for all, so it gets the deepest first. */
export class BrokenCuts {
  private readonly found = new Map<number, { cut: Cut; depth: number }>();

  /** A cut's depth is how far it is broken, for its `normOf`. */
  constructor(
    private readonly support: Support,
    private readonly normOf: (cut: Cut) => number,
  ) {}

  get size(): number {
    return this.found.size;
  }

  offer(cut: Cut, slack = this.support.slackOf(cut)): void {
    if (slack < -MIN_SHORTFALL) this.found.set(cut.key, { cut, depth: -slack / this.normOf(cut) });
  }

  deepestFirst(): Cut[] {
    return [...this.found.values()].sort((one, other) => other.depth - one.depth).map(({ cut }) => cut);
  }
}
