// A robot that follows a route one move at a time, and says which rule a move would break.

import { totalCost, UNIT_COST, WALLS_PASSED } from './costs.js';
import { quote } from './errors.js';
import { DIRECTIONS, isFloor, isSamePoint, pointsOf } from './points.js';
import { hasCosts } from './rules.js';
import type { OpenRoom, Point, Stop } from './types.js';

const ITSELF = [{ x: 0, y: 0 }];
const FACES = [DIRECTIONS.U, DIRECTIONS.D, DIRECTIONS.L, DIRECTIONS.R] as Point[];
const NONE: never[] = [];

/** Queries on one map share its lists of arrows, keys and doors, so each is indexed once. */
const indexes = /* @__PURE__ */ new WeakMap<readonly Point[], Map<number, Point[]>>();

export class Walker {
  moves = 0;
  readonly stops: Stop[] = [];
  readonly isServed: Uint8Array;
  readonly heldKeys: string[] = [];

  private readonly rules: NonNullable<OpenRoom['rules']>;
  private readonly targetsAt = new Map<number, number[]>();
  /** The targets from the lowest rank to the highest. */
  private readonly byRank: number[];
  /** What the cells cost that were entered straight and diagonally, in thousandths. Turns count as straight. */
  private straightSum = 0;
  private diagonalSum = 0;
  private heading?: Point;

  constructor(
    private readonly room: OpenRoom,
    public here: Point,
    targets: number[],
  ) {
    this.rules = room.rules ?? {};
    this.heading = DIRECTIONS[this.rules.heading ?? ''];
    this.isServed = new Uint8Array(room.targets.length);
    this.byRank = [...targets];
    if (this.rules.ranks) this.byRank.sort((one, other) => this.rankOf(one) - this.rankOf(other));
    for (const target of this.byRank)
      for (const given of pointsOf(room.targets[target])) this.noteTarget(target, given);
    this.arrive();
  }

  /** Of the moves so far, in a room with costs. */
  get cost(): number | undefined {
    const { rules } = this;
    return hasCosts(rules) ? totalCost(this.straightSum, this.diagonalSum, rules.diagonalCost) : undefined;
  }

  /** Whether a start of `'anywhere'` may be here. */
  get isOnFreeFloor(): boolean {
    return this.canStandOn(this.here) && this.listedAt(this.rules.doors, this.here).length === 0;
  }

  /** Makes the move, or else says why it is illegal. */
  move(letter: string): string | undefined {
    const { room, rules } = this;
    const step = DIRECTIONS[letter];
    const isDiagonal = step?.x !== 0 && step?.y !== 0;
    if (!step || (isDiagonal && !rules.diagonal))
      return `is not U, D, L${rules.diagonal ? ', R, Q, E, Z or C' : ' or R'}`;
    const to = { x: this.here.x + step.x, y: this.here.y + step.y };
    const fault = isFloor(room, to) ? room.rules && this.brokenRule(step, to) : 'leaves the floor';
    if (fault) return fault;

    const cost = rules.costs ? Math.round(UNIT_COST * rules.costs[to.y * room.width + to.x]) : UNIT_COST;
    if (isDiagonal) this.diagonalSum += cost;
    else this.straightSum += cost;
    if (rules.turnCost && this.heading)
      this.straightSum += Math.round(UNIT_COST * rules.turnCost) * quarterTurns(this.heading, step);
    this.heading = step;
    this.moves++;
    this.here = to;
    this.arrive();
    return undefined;
  }

  private brokenRule(step: Point, to: Point): string | undefined {
    const { room, here } = this;
    const { diagonal, oneWay, doors, endIsFinal } = this.rules;
    const isOnAnEnd = endIsFinal && pointsOf(room.end).some((end) => isSamePoint(end, here));
    if (isOnAnEnd && this.moves > 0) return `leaves the end at ${spell(here)}, which is final`;
    if (!this.canStandOn(to)) return `brings the robot too near a wall or the edge at ${spell(to)}`;
    for (const arrow of [...this.listedAt(oneWay, here), ...this.listedAt(oneWay, to)]) {
      const heading = DIRECTIONS[arrow.direction] as Point;
      if (heading.x * step.x + heading.y * step.y < 0) return `goes against the arrow at ${spell(arrow)}`;
    }
    const [door] = this.listedAt(doors, to);
    if (door && !this.heldKeys.includes(door.name))
      return `enters the door ${quote(door.name)} at ${spell(door)} without its key`;
    if (!diagonal || step.x === 0 || step.y === 0) return undefined;

    const corners = [
      { x: here.x, y: to.y },
      { x: to.x, y: here.y },
    ].filter((corner) => !this.canStandOn(corner) || this.listedAt(doors, corner).length > 0);
    if (corners.length <= WALLS_PASSED[diagonal]) return undefined;
    return `cuts the corner at ${spell(corners[0])}, and diagonal is ${diagonal}`;
  }

  /** The robot is a disc, which may touch a wall's square but not overlap it. */
  private canStandOn({ x, y }: Point): boolean {
    const { radius = 0 } = this.rules;
    const reach = Math.round(radius);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        if (isFloor(this.room, { x: x + across, y: y + down })) continue;
        const [gapX, gapY] = [across, down].map((offset) => Math.max(Math.abs(offset) - 0.5, 0));
        if (reach === 0 || gapX * gapX + gapY * gapY < radius * radius) return false;
      }
    }
    return true;
  }

  private arrive(): void {
    const { here, stops, isServed, moves } = this;
    if (this.rules.keys) {
      for (const { name } of this.listedAt(this.rules.keys, here))
        if (!this.heldKeys.includes(name)) this.heldKeys.push(name);
    }
    const targets = this.targetsAt.get(here.y * this.room.width + here.x);
    if (!targets) return;
    for (const target of targets) {
      // Targets are served rank by rank, so the count of stops shows which rank is due.
      if (isServed[target] || this.rankOf(target) > this.rankOf(this.byRank[stops.length])) continue;
      isServed[target] = 1;
      const { cost } = this;
      const { x, y } = here;
      stops.push(cost === undefined ? { x, y, target, moves } : { x, y, target, moves, cost });
    }
  }

  private rankOf(target: number): number {
    return this.rules.ranks?.[target] ?? 0;
  }

  /** A target on a wall is a shelf, and is served from the floor beside it. */
  private noteTarget(target: number, given: Point): void {
    const { room } = this;
    for (const step of isFloor(room, given) ? ITSELF : FACES) {
      const face = { x: given.x + step.x, y: given.y + step.y };
      if (isFloor(room, face)) addTo(this.targetsAt, face.y * room.width + face.x, target);
    }
  }

  private listedAt<Entry extends Point>(list: readonly Entry[] | undefined, { x, y }: Point): Entry[] {
    if (!list) return NONE;
    const { width } = this.room;
    let index = indexes.get(list);
    if (!index) {
      index = new Map();
      for (const entry of list) addTo(index, entry.y * width + entry.x, entry);
      indexes.set(list, index);
    }
    return (index.get(y * width + x) as Entry[] | undefined) ?? NONE;
  }
}

/** The smaller angle between two moves. An eighth of a turn is 0.5. */
function quarterTurns(from: Point, to: Point): number {
  const angle = Math.atan2(Math.abs(from.x * to.y - from.y * to.x), from.x * to.x + from.y * to.y);
  return Math.round((4 * angle) / Math.PI) / 2;
}

function addTo<Entry>(lists: Map<number, Entry[]>, cell: number, entry: Entry): void {
  const list = lists.get(cell);
  if (list) list.push(entry);
  else lists.set(cell, [entry]);
}

function spell({ x, y }: Point): string {
  return `(x ${x}, y ${y})`;
}
