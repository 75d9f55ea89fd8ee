// Keeps, of all the states with one pattern, only those that a shortest walk may need.
//
//   moves   groups
//    40     a | b | c      kept: the cheapest
//    42     a b | c        kept: longer, but it links a to b
//    44     a b c          kept
//    46     a | b c        dropped: the one above is no longer, and links all that this one does
//
// Dropping is exact. Whatever completes the dropped state to a walk completes the better one too,
// since the crossings are the same and more links can only help the pieces to hang together.
import { MAX_PORTS } from './regions.js';
import type { States } from './states.js';

interface Candidate {
  moves: number;
  /** A bit for each pair of ports that are in one group. The 55 pairs take two words. */
  lowLinks: number;
  highLinks: number;
  one: number;
  other: number;
}

const LINKS_PER_WORD = 28;
/** More moves than any walk has. */
const NO_CEILING = 2 ** 29;

/** The links within each group, for the word that begins at `firstLink`. */
function linksFrom(firstLink: number): Int32Array {
  const links = new Int32Array(1 << MAX_PORTS);
  // A group has the links of the group without its top port, and one from that port to each other.
  for (let top = 1, shift = -firstLink; top < MAX_PORTS; shift += top++) {
    const isInWord = shift >= 0 && shift < LINKS_PER_WORD;
    for (let rest = 0; rest < 1 << top; rest++) {
      links[(1 << top) + rest] = links[rest] | (isInWord ? rest << shift : 0);
    }
  }
  return links;
}

/** They are made on first use, since a bundler would keep a call that runs on import. */
let lowLinksOf: Int32Array;
let highLinksOf: Int32Array;

export class Front {
  /** The first `count` are in use, cheapest first. */
  private readonly candidates: Candidate[] = [];
  private count = 0;
  /** The moves of a candidate that links every port. It beats all that are as long. */
  private ceiling = NO_CEILING;

  /** `outerMask` has the ports that stay open in the merged region. */
  constructor(
    private readonly states: States,
    private readonly outerMask: number,
    private readonly holdsEveryStop: boolean,
  ) {
    lowLinksOf ??= linksFrom(0);
    highLinksOf ??= linksFrom(LINKS_PER_WORD);
  }

  /** Considers the state that `one` and `other` make together. Returns false if it is over the ceiling. */
  offer(moves: number, one: number, other: number): boolean {
    if (moves >= this.ceiling) return false;
    const { states } = this;
    const groupCount = states.join(one, other);
    let lowLinks = 0;
    let highLinks = 0;
    for (let group = 0; group < groupCount; group++) {
      const ports = states.groups[group] & this.outerMask;
      // A piece with no port left can never be joined to another, so it must be the whole walk.
      // Later merges may lay stray pieces beside it, but those only add moves, and so never win.
      if (ports === 0 && !(this.holdsEveryStop && groupCount === 1)) return true;
      lowLinks |= lowLinksOf[ports];
      highLinks |= highLinksOf[ports];
    }
    if (groupCount <= 1) this.ceiling = moves;
    if (!this.isBeaten(moves, lowLinks, highLinks)) this.insert({ moves, lowLinks, highLinks, one, other });
    return true;
  }

  /** Stores the candidates as states, cheapest first, and starts afresh for the next pattern. */
  store(): void {
    const { states } = this;
    for (let place = 0; place < this.count; place++) {
      const { moves, one, other } = this.candidates[place];
      states.add(moves, one, other, states.join(one, other), this.outerMask);
    }
    this.count = 0;
    this.ceiling = NO_CEILING;
  }

  private isBeaten(moves: number, lowLinks: number, highLinks: number): boolean {
    for (let place = 0; place < this.count && this.candidates[place].moves <= moves; place++) {
      if (hasLinks(this.candidates[place], lowLinks, highLinks)) return true;
    }
    return false;
  }

  private insert(added: Candidate): void {
    const { candidates } = this;
    let kept = 0;
    for (let place = 0; place < this.count; place++) {
      const old = candidates[place];
      if (old.moves < added.moves || !hasLinks(added, old.lowLinks, old.highLinks)) candidates[kept++] = old;
    }
    this.count = kept + 1;
    let place = kept;
    for (; place > 0 && candidates[place - 1].moves > added.moves; place--) {
      candidates[place] = candidates[place - 1];
    }
    candidates[place] = added;
  }
}

function hasLinks(candidate: Candidate, lowLinks: number, highLinks: number): boolean {
  return ((lowLinks & ~candidate.lowLinks) | (highLinks & ~candidate.highLinks)) === 0;
}
