// Finds how often a shortest walk crosses each corridor, with one table for each region.
//
// Crossings make a walk exactly when they reach every stop, hang together, and are even at every junction
// but the walk's two ends. The rest of the floor meets a region only at its ports. So of the ways to
// cross inside it that look the same from there, only the cheapest can be part of a shortest walk.
//
//     ┌───────┬───────┐         Two states fit if they cross the shared ports, s and t, equally often.
//   a ┼───────s───┐   │         Their moves add up, with those along s and t, and their groups unite.
//   b ┼───────t───┘ *═╪ c       Here  a s | b t  and  s t | c  make  a b | c.
//     └───────┴───────┘
//
// Every pair that fits is tried, or is beaten by one that was. The whole floor has no ports, so its
// table has one state: the shortest walk. All the arithmetic is in whole numbers.
import { countBits } from '../../../puzzle/bits.js';
import { NO_CELL } from '../../../puzzle/record.js';
import { Pacer } from '../../pace.js';
import { Front } from './front.js';
import { type Junction, type Network, START_JUNCTION } from './network.js';
import { crossedPorts, crossingsAt, holdsEnd, PLACE_VALUES, weightedSums } from './patterns.js';
import { type Merge, outerPorts, type Region, sharedPorts } from './regions.js';
import { MAX_WORDS, States } from './states.js';

interface Table {
  ports: number[];
  /** A pattern's states run from its entry here up to the next entry, cheapest first. */
  firstStates: number[];
  stopCount: number;
  holdsStart: boolean;
}

const STEPS_PER_MERGE = 600;
const STEPS_PER_PAIR = 12;

/** Returns the crossings of each corridor, or undefined if the states need more than `maxWords`. */
export function* findCrossings(
  network: Network,
  merges: Merge[],
  end: number,
  maxWords = MAX_WORDS,
): Generator<undefined, Uint8Array | undefined> {
  const maker = new TableMaker(network, end, maxWords);
  const unmerged = new Map<Region, Table>();
  const take = (region: Region): Table => {
    const table = unmerged.get(region) ?? maker.ofJunction(region as Junction);
    unmerged.delete(region);
    return table;
  };
  for (const merge of merges) {
    const table = yield* maker.ofMerge(take(merge.parts[0]), take(merge.parts[1]));
    if (!table) return undefined;
    unmerged.set(merge, table);
  }

  // Follow the one state of the whole floor back to the pattern of each junction.
  const whole = merges[merges.length - 1] ?? network.junctions[START_JUNCTION];
  const chosen: [Region, number][] = [[whole, take(whole).firstStates[0]]];
  const crossings = new Uint8Array(network.corridors.length);
  for (const [region, state] of chosen) {
    const [one, other] = maker.states.sourcesOf(state);
    if ('parts' in region) {
      chosen.push([region.parts[0], one], [region.parts[1], other]);
    } else {
      for (const [place, port] of region.ports.entries()) crossings[port] = crossingsAt(one, place);
    }
  }
  return crossings;
}

class TableMaker {
  readonly states = new States();
  private readonly stopCount: number;
  private readonly pacer = new Pacer();

  constructor(
    private readonly network: Network,
    private readonly end: number,
    private readonly maxWords: number,
  ) {
    this.stopCount = network.junctions.filter(({ isStop }) => isStop).length;
  }

  /** A junction joins all the ports that are crossed, so each pattern has one state at most. */
  ofJunction(junction: Junction): Table {
    const { states, end } = this;
    const { cell, ports, isStop } = junction;
    const holdsStart = junction === this.network.junctions[START_JUNCTION];
    const firstStates = [states.end];
    for (let pattern = 0; pattern < PLACE_VALUES[ports.length]; pattern++) {
      const crossed = crossedPorts(pattern);
      const isEnd = holdsEnd(pattern, holdsStart);
      // A shortest walk neither ends nor turns round where there is no stop.
      const endFits = end === NO_CELL ? isStop || !isEnd : isEnd === (cell === end);
      const visitFits = isStop ? crossed !== 0 || this.stopCount === 1 : countBits(crossed) !== 1;
      states.groups[0] = crossed;
      if (endFits && visitFits) states.add(0, pattern, 0, 1, crossed);
      firstStates.push(states.end);
    }
    return { ports, firstStates, stopCount: +isStop, holdsStart };
  }

  /** Uses up both tables. */
  *ofMerge(one: Table, other: Table): Generator<undefined, Table | undefined> {
    const { states } = this;
    const shared = sharedPorts(one, other);
    const ports = outerPorts(one, other);
    const allPorts = [...ports, ...shared];
    this.renumber(one, allPorts);
    this.renumber(other, allPorts);
    // A part's pattern is the sum of what the outer ports and the shared ports give to it.
    const outerOfOne = patternsIn(one, ports);
    const outerOfOther = patternsIn(other, ports);
    const sharedOfOne = patternsIn(one, shared);
    const sharedOfOther = patternsIn(other, shared);
    const lengths = shared.map((port) => this.network.corridors[port].length);
    const sharedMoves = weightedSums(lengths, 3);

    const stopCount = one.stopCount + other.stopCount;
    const front = new Front(states, (1 << ports.length) - 1, stopCount === this.stopCount);
    const firstStates = [states.end];
    if (this.pacer.isDueAfter(STEPS_PER_MERGE)) yield;
    for (let outer = 0; outer < outerOfOne.length; outer++) {
      for (let inner = 0; inner < sharedMoves.length; inner++) {
        const onePattern = outerOfOne[outer] + sharedOfOne[inner];
        const otherPattern = outerOfOther[outer] + sharedOfOther[inner];
        const pairs = this.offerPairs(front, one, onePattern, other, otherPattern, sharedMoves[inner]);
        if (this.pacer.isDueAfter(STEPS_PER_PAIR * (pairs + 1))) yield;
      }
      front.store();
      if (states.end > this.maxWords) return undefined;
      firstStates.push(states.end);
    }
    return { ports, firstStates, stopCount, holdsStart: one.holdsStart || other.holdsStart };
  }

  /** Returns how many it tried. */
  private offerPairs(
    front: Front,
    one: Table,
    onePattern: number,
    other: Table,
    otherPattern: number,
    sharedMoves: number,
  ): number {
    if (holdsEnd(onePattern, one.holdsStart) && holdsEnd(otherPattern, other.holdsStart)) return 0;
    let pairs = 0;
    const { states } = this;
    const oneEnd = one.firstStates[onePattern + 1];
    const otherEnd = other.firstStates[otherPattern + 1];
    for (let state = one.firstStates[onePattern]; state < oneEnd; state = states.after(state)) {
      const moves = states.movesOf(state) + sharedMoves;
      for (let mate = other.firstStates[otherPattern]; mate < otherEnd; mate = states.after(mate)) {
        pairs++;
        // The mates only get longer, so once one is over the ceiling the rest are too.
        if (!front.offer(moves + states.movesOf(mate), state, mate)) break;
      }
    }
    return pairs;
  }

  /** Gives each port the bit of its place in `allPorts`, so that the groups of two tables can meet. */
  private renumber({ ports, firstStates }: Table, allPorts: number[]): void {
    const bits = ports.map((port) => 1 << allPorts.indexOf(port));
    this.states.renumber(firstStates[0], firstStates[firstStates.length - 1], weightedSums(bits, 2));
  }
}

/** For each pattern of `ports`, the same crossings as a pattern of the table. Ports that it lacks add 0. */
function patternsIn(table: Table, ports: number[]): number[] {
  const placeValues = ports.map((port) =>
    table.ports.includes(port) ? PLACE_VALUES[table.ports.indexOf(port)] : 0,
  );
  return weightedSums(placeValues, 3);
}
