// A state is one way to lay pieces of the walk inside a region, as far as the outside can tell: which
// of the ports that it crosses are joined inside. Each such group is a bit mask of ports.
//
//     ┌─────────┐
//   a ┼───┐     │          MOVES  ONE  OTHER  GROUP_COUNT │ groups, as c b a
//   b ┼───┘   *═╪ c         57    120   344        2      │  011   100
//     └─────────┘
//
// ONE and OTHER are the states of the region's two parts that it was made from. A single junction has
// no parts, and keeps its pattern in ONE. The states of all regions lie end to end in one array, and
// each is known by the index of its first word.
import { MAX_PORTS } from './regions.js';

const MOVES = 0;
const ONE = 1;
const OTHER = 2;
const GROUP_COUNT = 3;
const GROUPS = 4;

// Copying cannot be paused, so the array grows in a few large steps. Unused pages take no memory.
const FIRST_WORDS = 2 ** 10;
const GROWTH = 16;
/** Short of 2 ** 26 by more than one pattern's states, so that the array never grows past 256 MiB. */
export const MAX_WORDS = 56_000_000;

export class States {
  /** Where the next state will go. */
  end = 0;
  /** Where `join` leaves its groups, and where `add` takes them from. */
  readonly groups = new Int32Array(2 * MAX_PORTS);
  private words = new Int32Array(FIRST_WORDS);

  /** The moves along corridors that have both ends in the region. */
  movesOf(state: number): number {
    return this.words[state + MOVES];
  }

  sourcesOf(state: number): [number, number] {
    return [this.words[state + ONE], this.words[state + OTHER]];
  }

  after(state: number): number {
    return state + GROUPS + this.words[state + GROUP_COUNT];
  }

  /** Stores a state. Its groups are cut down to the mask `ports`, and dropped if that empties them. */
  add(moves: number, one: number, other: number, groupCount: number, ports: number): void {
    if (this.end + GROUPS + groupCount > this.words.length) this.grow();
    const { words, groups, end: state } = this;
    let kept = 0;
    for (let group = 0; group < groupCount; group++) {
      if (groups[group] & ports) words[state + GROUPS + kept++] = groups[group] & ports;
    }
    words[state + MOVES] = moves;
    words[state + ONE] = one;
    words[state + OTHER] = other;
    words[state + GROUP_COUNT] = kept;
    this.end = this.after(state);
  }

  /** Replaces each group, in the states from `first` up to `end`, with its entry in `newMasks`. */
  renumber(first: number, end: number, newMasks: number[]): void {
    const { words } = this;
    for (let state = first; state < end; state = this.after(state)) {
      for (let word = state + GROUPS; word < this.after(state); word++) words[word] = newMasks[words[word]];
    }
  }

  /** Unites the groups of two states wherever they share a port, and returns how many are left. */
  join(one: number, other: number): number {
    const { words, groups } = this;
    let count = words[one + GROUP_COUNT];
    for (let group = 0; group < count; group++) groups[group] = words[one + GROUPS + group];
    for (let word = other + GROUPS, end = this.after(other); word < end; word++) {
      let united = words[word];
      let apart = 0;
      for (let group = 0; group < count; group++) {
        const ports = groups[group];
        if (ports & united) united |= ports;
        else groups[apart++] = ports;
      }
      groups[apart] = united;
      count = apart + 1;
    }
    return count;
  }

  private grow(): void {
    const words = new Int32Array(GROWTH * this.words.length);
    words.set(this.words);
    this.words = words;
  }
}
