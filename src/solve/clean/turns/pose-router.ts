// Shortest ways where turns have a cost. A state is a cell and a heading. From each, the robot can move ahead, or turn on
// the spot to the next heading on either side.
import { FAR } from '../../../engine/constants.js';
import type { Problem } from '../../../puzzle/problem.js';
import { Dijkstra } from '../rules/dijkstra.js';
import type { PricedMoves } from '../rules/move-table.js';
import { cellOfPose, headingOfPose, NO_HEADING, poseOf } from './pose.js';

const CLOCKWISE = 'UERCDZLQ';

export class PoseRouter extends Dijkstra {
  /** The direction of each heading. */
  readonly directions: number[];
  private readonly headings: number[];
  private readonly headingMask: number;
  private readonly firstHeading: number;
  /** It is undefined where the walk may start anywhere. */
  private readonly starts?: Set<number>;

  constructor({ errand, rules }: Problem, table: PricedMoves) {
    super(table, Math.log2(table.directionCount) | 0);
    const letters = [...CLOCKWISE].filter((letter) => table.letters.includes(letter));
    this.directions = letters.map((letter) => table.letters.indexOf(letter));
    this.headings = [...letters.keys()];
    this.headingMask = letters.length - 1;
    this.firstHeading = rules?.heading ? letters.indexOf(rules.heading) : NO_HEADING;
    if (errand.starts.length > 0) this.starts = new Set(errand.starts);
  }

  /** The poses in which a walk can be on the cell. Only on a start can it face a way in which no move arrives. */
  readonly posesOn = (cell: number): number[] => {
    const arrivals = this.headings.filter((heading) => this.priceOf(cell, this.directions[heading]) < FAR);
    const isEntered = arrivals.length > 0 && this.starts?.has(cell) === false;
    return (isEntered ? arrivals : this.headings).map((heading) => poseOf(cell, heading));
  };

  /** A start that may face any way takes the best heading that is known so far. */
  protected override stateOf(origin: number): number {
    const first = cellOfPose(origin) << this.headingBits;
    const heading = headingOfPose(origin) === NO_HEADING ? this.firstHeading : headingOfPose(origin);
    if (heading !== NO_HEADING) return first + heading;
    return this.headings.reduce((best, other) => this.nearerOf(best, first + other), first);
  }

  protected override statesOf(goal: number): number[] {
    const headings = headingOfPose(goal) === NO_HEADING ? this.headings : [headingOfPose(goal)];
    return headings.map((heading) => (cellOfPose(goal) << this.headingBits) | heading);
  }

  protected override expand(state: number, length: number): void {
    const { unmoved } = this;
    const turned = length + this.table.turn;
    this.lower(this.turnedBy(state, 1), turned, unmoved);
    this.lower(this.turnedBy(state, -1), turned, unmoved);
    if (this.isPassable(state)) this.moveBack(state, this.directionOf(state), length);
  }

  protected override directionsFrom(first: number): number[] {
    const directions: number[] = [];
    for (let state = first; this.lengthFrom(state) > 0; ) {
      const direction = this.directionOf(state);
      if (this.leadsOn(state, direction)) {
        directions.push(direction);
        state = this.ahead(state, direction);
      } else state = this.nearerOf(this.turnedBy(state, 1), this.turnedBy(state, -1));
    }
    return directions;
  }

  private directionOf(state: number): number {
    return this.directions[state & this.headingMask];
  }

  private turnedBy(state: number, steps: number): number {
    return state ^ ((state ^ (state + steps)) & this.headingMask);
  }

  private nearerOf(one: number, other: number): number {
    return this.lengthFrom(other) < this.lengthFrom(one) ? other : one;
  }
}
