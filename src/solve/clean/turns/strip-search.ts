// Ruin and recreate with simulated annealing, on a tour of strips. It proves nothing.
//
// Where turns have a cost, a good tour is a few long strips, and to change one target at a time seldom gains. So a
// kick frees all the targets in a rectangle, or on the strips that touch it, and covers them again by whole strips:
//
//   ──────────────┐          ────── · · · ·          ──────┐ ┌─┐ │
//   ┌─────────────┘    ──▶   ┌───── · · · ·    ──▶   ┌─────┘ │ │ │
//   └──────────────          └───── · · · ·          └───────┘ └─┘
//
// Each new strip goes where it adds least, and 2-opt then mends the order. A stretch that is turned round has the
// same turns as before.
import { FAR, TOO_LONG } from '../../../engine/constants.js';
import { Random } from '../../../puzzle/random.js';
import type { Work } from '../../pace.js';
import { NO_POINT, type Strip, type Strips } from './strips.js';

const KICKS_PER_TARGET = 6;
const MAX_RUNS = 1000;
/** Annealing seldom changes the axis of a whole room, so only one run in so many starts from the best tour. */
const RUNS_PER_RETURN = 3;
/** The temperatures, as shares of the price of a quarter turn and a move. */
const HOTTEST = 0.3;
const COLDEST = 0.05;
/** How far the rectangle reaches from its centre, in cells. */
const MAX_RUIN_REACH = 3;
const WHOLE_STRIP_CHANCE = 0.7;
/** How much more a kick may like one axis than another. */
const MAX_BIAS = 4;
const STEPS_PER_LEG = 3;

interface Insertion {
  strip: Strip;
  /** The strip goes before the one that is now at this place. */
  place: number;
  detour: number;
}

export class StripSearch {
  private best: Strip[] = [];
  private length = TOO_LONG;
  private readonly random = new Random(1);
  private readonly isFree: Uint8Array;
  private readonly columns: number[];
  private readonly rows: number[];

  constructor(
    private readonly strips: Strips,
    stride: number,
    private readonly cornerPrice: number,
    private readonly onGain: (tour: Strip[], length: number) => void,
  ) {
    this.isFree = new Uint8Array(strips.cells.length);
    this.columns = strips.cells.map((cell) => cell % stride);
    this.rows = strips.cells.map((cell) => Math.floor(cell / stride));
  }

  /** Makes the first tour. It is no gain if it breaks a rule or is too long. */
  *begin(): Work {
    yield* this.newTour(new Array(this.strips.headingCount / 2).fill(1));
  }

  /** Anneals again and again, from the best tour or from a new one. */
  *anneal(): Work {
    const { strips, random } = this;
    const kicks = KICKS_PER_TARGET * strips.cells.length;
    for (let run = 0; run < MAX_RUNS; run++) {
      let current = run % RUNS_PER_RETURN === 0 ? this.best : yield* this.newTour(this.drawBiases());
      let currentLength = strips.lengthOf(current);
      for (let kick = 0; kick < kicks; kick++) {
        const temperature = this.cornerPrice * (HOTTEST + ((COLDEST - HOTTEST) * kick) / kicks);
        const tour = this.kicked(current);
        const length = this.offer(tour);
        if (length <= currentLength - temperature * Math.log(1 - random.fraction()))
          [current, currentLength] = [tour, length];
        yield* this.strips.pacer.spend();
      }
    }
  }

  private *newTour(biases: number[]): Work<Strip[]> {
    const { home, cells } = this.strips;
    const tour = [home, home];
    this.isFree.fill(1);
    for (const target of cells.keys()) {
      if (this.isFree[target]) this.cover(tour, target, biases);
      yield* this.strips.pacer.spend();
    }
    while (this.reverseOnce(tour)) yield* this.strips.pacer.spend();
    this.offer(tour);
    return tour;
  }

  /** A factor on the price of each axis. */
  private drawBiases(): number[] {
    return Array.from(
      { length: this.strips.headingCount / 2 },
      () => 1 + MAX_BIAS * this.random.fraction() ** 2,
    );
  }

  /** Keeps the tour if it is the shortest so far. Returns its length either way. */
  private offer(tour: Strip[]): number {
    const length = this.strips.lengthOf(tour);
    if (length >= this.length) return length;
    [this.best, this.length] = [tour, length];
    this.onGain(tour, length);
    return length;
  }

  private kicked(current: Strip[]): Strip[] {
    const { random } = this;
    const freed: number[] = [];
    const tour = this.ruined(current, freed);
    const biases = this.drawBiases();
    for (let left = freed.length; left > 0; left--) {
      const drawn = random.between(0, left - 1);
      if (this.isFree[freed[drawn]]) this.cover(tour, freed[drawn], biases);
      freed[drawn] = freed[left - 1];
    }
    while (this.reverseOnce(tour));
    return this.joined(tour);
  }

  /** The tour without the targets near a random one, which go into `freed`. */
  private ruined(tour: Strip[], freed: number[]): Strip[] {
    const { strips, random, columns, rows } = this;
    const centre = random.between(0, columns.length - 1);
    const takesWhole = random.fraction() < WHOLE_STRIP_CHANCE;
    const across = MAX_RUIN_REACH * random.fraction() ** 2;
    const down = MAX_RUIN_REACH * random.fraction() ** 2;
    const spans = (coordinates: number[], reach: number, one: number, other: number): boolean =>
      Math.min(coordinates[one], coordinates[other]) <= coordinates[centre] + reach &&
      Math.max(coordinates[one], coordinates[other]) >= coordinates[centre] - reach;
    const touches = (first: number, last: number): boolean =>
      spans(columns, across, strips.targetOf(first), strips.targetOf(last)) &&
      spans(rows, down, strips.targetOf(first), strips.targetOf(last));

    const kept: Strip[] = [];
    for (const strip of tour) {
      if (strip === strips.home || !touches(strip.first, strip.last)) {
        kept.push(strip);
        continue;
      }
      const points = strips.pointsOf(strip);
      for (let at = 0, first = 0; at <= points.length; at++) {
        if (at < points.length && !takesWhole && !touches(points[at], points[at])) continue;
        if (first < at) kept.push(strips.stripOf(points[first], points[at - 1]));
        if (at < points.length) freed.push(strips.targetOf(points[at]));
        first = at + 1;
      }
    }
    for (const target of freed) this.isFree[target] = 1;
    return kept;
  }

  /** Inserts a strip of free targets through this one, on the axis that adds least for each target. */
  private cover(tour: Strip[], target: number, biases: number[]): void {
    const { strips } = this;
    let chosen: Insertion | undefined;
    let leastScore = Infinity;
    for (let heading = 0; heading < biases.length; heading++) {
      const point = target * strips.headingCount + heading;
      const strip = strips.stripOf(
        strips.reversed(this.lastFree(strips.reversed(point))),
        this.lastFree(point),
      );
      const insertion = this.cheapestInsertion(tour, strip);
      const score = (insertion.detour * biases[heading]) / strips.pointsOf(strip).length;
      if (score >= leastScore) continue;
      chosen = insertion;
      leastScore = score;
    }
    const { strip, place } = chosen as Insertion;
    tour.splice(place, 0, strip);
    for (const point of strips.pointsOf(strip)) this.isFree[strips.targetOf(point)] = 0;
  }

  private lastFree(from: number): number {
    const { strips } = this;
    let point = from;
    while (strips.ahead[point] !== NO_POINT && this.isFree[strips.targetOf(strips.ahead[point])])
      point = strips.ahead[point];
    return point;
  }

  private cheapestInsertion(tour: Strip[], given: Strip): Insertion {
    const { strips } = this;
    const cheapest = { strip: given, place: 1, detour: 4 * FAR - 1 };
    for (let place = 1; place < tour.length; place++) {
      const before = tour[place - 1];
      const after = tour[place];
      const saved = strips.leg(before, after);
      for (let way = 0, strip = given; way < 2; way++, strip = strip.back) {
        const detour = strips.leg(before, strip) + strip.length + strips.leg(strip, after) - saved;
        if (detour >= cheapest.detour) continue;
        cheapest.strip = strip;
        cheapest.place = place;
        cheapest.detour = detour;
      }
    }
    strips.pacer.steps += 5 * STEPS_PER_LEG * tour.length;
    return cheapest;
  }

  /** Makes one move of 2-opt that breaks a new leg. Returns false if none gains. */
  private reverseOnce(tour: Strip[]): boolean {
    for (let place = 1; place < tour.length; place++) {
      if (tour[place - 1].settledNext === tour[place]) continue;
      this.strips.pacer.steps += 4 * STEPS_PER_LEG * tour.length;
      for (let other = 1; other < tour.length; other++)
        if (other !== place && this.tryReversal(tour, Math.min(place, other), Math.max(place, other)))
          return true;
      tour[place - 1].settledNext = tour[place];
      tour[place].back.settledNext = tour[place - 1].back;
    }
    return false;
  }

  /** Turns the strips from `first` up to `end` round, if that gains. Costs and arrows may make them longer backwards. */
  private tryReversal(tour: Strip[], first: number, end: number): boolean {
    const { strips } = this;
    let gain = strips.leg(tour[first - 1], tour[first]) + strips.leg(tour[end - 1], tour[end]);
    gain -= strips.leg(tour[first - 1], tour[end - 1].back);
    if (gain > 0) gain -= strips.leg(tour[first].back, tour[end]);
    if (gain <= 0) return false;
    const stretch = tour.slice(first, end);
    const turned = stretch.map(({ back }) => back).reverse();
    gain += stretch[0].length + strips.lengthOf(stretch) - turned[0].length - strips.lengthOf(turned);
    strips.pacer.steps += 4 * STEPS_PER_LEG * stretch.length;
    if (gain > 0) tour.splice(first, turned.length, ...turned);
    return gain > 0;
  }

  /** The same tour, with each strip that runs straight on from the last made one with it. */
  private joined(tour: Strip[]): Strip[] {
    const { strips } = this;
    const joined = [strips.home];
    for (let place = 1; place < tour.length; place++) {
      const last = joined[joined.length - 1];
      if (last === strips.home || strips.ahead[last.last] !== tour[place].first) joined.push(tour[place]);
      else joined[joined.length - 1] = strips.stripOf(last.first, tour[place].last);
    }
    return joined;
  }
}
