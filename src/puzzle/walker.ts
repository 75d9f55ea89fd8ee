// A robot that follows a route one move at a time, and says which rule a move would break.

import { roundCost, totalCost, UNIT_COST, WALLS_PASSED } from './costs.js';
import { quote } from './errors.js';
import { type Fault, fault, type Walked } from './fault.js';
import { DIRECTIONS, isFloor, isSamePoint, pointsOf } from './points.js';
import { hasCosts, hasTrips } from './rules.js';
import type { OpenRoom, Point, Stop } from './types.js';

const ITSELF = [{ x: 0, y: 0 }];
const FACES = [DIRECTIONS.U, DIRECTIONS.D, DIRECTIONS.L, DIRECTIONS.R] as Point[];
const NONE: never[] = [];

/** Queries on one map share its lists of arrows, keys and doors, so each is indexed once. */
const indexes = /* @__PURE__ */ new WeakMap<readonly Point[], Map<number, Point[]>>();

export class Walker {
  /** The legal moves so far. */
  readonly walked: Walked;

  private readonly rules: NonNullable<OpenRoom['rules']>;
  private readonly isServed: Uint8Array;
  // The rest describes the route in hand, which may be one trip of several.
  private readonly targetsAt = new Map<number, number[]>();
  /** Its targets from the lowest rank to the highest, so the count of those served shows which rank is due. */
  private dueInOrder: number[] = NONE;
  private servedCount = 0;
  /** What the cells cost that were entered straight and diagonally, in thousandths. Turns count as straight. */
  private straightSum = 0;
  private diagonalSum = 0;
  private heading?: Point;

  constructor(
    private readonly room: OpenRoom,
    from: Point,
  ) {
    this.rules = room.rules ?? {};
    this.isServed = new Uint8Array(room.targets.length);
    this.walked = {
      valid: true,
      moves: 0,
      cost: this.routeCost,
      from,
      to: from,
      route: '',
      stops: [],
      heldKeys: [],
    };
    if (hasTrips(this.rules)) this.walked.trips = [];
  }

  /** Of the route in hand, in a room with costs. */
  get routeCost(): number | undefined {
    const { rules } = this;
    return hasCosts(rules) ? totalCost(this.straightSum, this.diagonalSum, rules.diagonalCost) : undefined;
  }

  get isOnAStart(): boolean {
    const { start } = this.room;
    const here = this.walked.to;
    if (start !== 'anywhere') return pointsOf(start).some((point) => isSamePoint(point, here));
    return this.canStandOn(here) && this.listedAt(this.rules.doors, here).length === 0;
  }

  /** Follows the whole route, or the next trip, as far as it is legal. It must serve `targets`, and no others count. */
  follow(route: string, targets: number[]): Fault | undefined {
    const { walked } = this;
    this.setOut(targets);
    let legalCount = 0;
    let cause: string | undefined;
    while (legalCount < route.length && !cause) {
      cause = this.move(route[legalCount]);
      if (!cause) legalCount++;
    }
    const legalRoute = route.slice(0, legalCount);
    walked.route += legalRoute;
    walked.cost = this.cost;
    walked.trips?.push({ route: legalRoute, moves: walked.moves, cost: walked.cost });
    return cause
      ? fault('illegal-move', `move ${walked.moves + 1} ${cause}`, walked.moves + 1)
      : this.whatIsLeft(targets);
  }

  /** Of the earlier trips and the route in hand. */
  private get cost(): number | undefined {
    const { routeCost } = this;
    return routeCost === undefined ? undefined : roundCost((this.walked.cost as number) + routeCost);
  }

  private setOut(targets: number[]): void {
    const byRank = this.rules.ranks
      ? [...targets].sort((one, other) => this.rankOf(one) - this.rankOf(other))
      : targets;
    this.straightSum = this.diagonalSum = 0;
    this.heading = this.rules.heading && DIRECTIONS[this.rules.heading];
    this.dueInOrder = byRank;
    this.servedCount = 0;
    this.targetsAt.clear();
    for (const target of byRank)
      for (const given of pointsOf(this.room.targets[target])) this.noteTarget(target, given);
    this.arrive();
  }

  /** What a legal route has left undone. */
  private whatIsLeft(targets: number[]): Fault | undefined {
    const { room, rules } = this;
    const { from, to, trips } = this.walked;
    const missed = targets.find((target) => !this.isServed[target]);
    if (missed !== undefined)
      return fault(
        'missed-target',
        `the route misses target ${missed}${rules.ranks ? ', or passes it out of turn' : ''}`,
      );
    const ends = pointsOf(room.end);
    const mustReturn = room.roundTrip || trips || (ends.length === 1 && isSamePoint(ends[0], from));
    if (mustReturn && !isSamePoint(to, from))
      return fault('wrong-end', 'the route does not return to its start');
    if (room.end && !ends.some((end) => isSamePoint(end, to)))
      return fault('wrong-end', 'the route does not finish at the end');
    return undefined;
  }

  /** Makes the move, or else says why it is illegal. */
  private move(letter: string): string | undefined {
    const { room, rules, walked } = this;
    const step = DIRECTIONS[letter];
    const isDiagonal = step?.x !== 0 && step?.y !== 0;
    if (!step || (isDiagonal && !rules.diagonal))
      return `is not U, D, L${rules.diagonal ? ', R, Q, E, Z or C' : ' or R'}`;
    const to = { x: walked.to.x + step.x, y: walked.to.y + step.y };
    const cause = isFloor(room, to) ? room.rules && this.brokenRule(step, to) : 'leaves the floor';
    if (cause) return cause;

    const cost = rules.costs ? Math.round(UNIT_COST * rules.costs[to.y * room.width + to.x]) : UNIT_COST;
    if (isDiagonal) this.diagonalSum += cost;
    else this.straightSum += cost;
    if (rules.turnCost && this.heading)
      this.straightSum += Math.round(UNIT_COST * rules.turnCost) * quarterTurns(this.heading, step);
    this.heading = step;
    walked.moves++;
    walked.to = to;
    this.arrive();
    return undefined;
  }

  private brokenRule(step: Point, to: Point): string | undefined {
    const { room } = this;
    const { to: here, moves, heldKeys } = this.walked;
    const { diagonal, oneWay, doors, endIsFinal } = this.rules;
    const isOnAnEnd = endIsFinal && pointsOf(room.end).some((end) => isSamePoint(end, here));
    if (isOnAnEnd && moves > 0) return `leaves the end at ${spell(here)}, which is final`;
    if (!this.canStandOn(to)) return `brings the robot too near a wall or the edge at ${spell(to)}`;
    for (const arrow of [...this.listedAt(oneWay, here), ...this.listedAt(oneWay, to)]) {
      const heading = DIRECTIONS[arrow.direction] as Point;
      if (heading.x * step.x + heading.y * step.y < 0) return `goes against the arrow at ${spell(arrow)}`;
    }
    const [door] = this.listedAt(doors, to);
    if (door && !heldKeys.includes(door.name))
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
    const { to: here, moves, stops, heldKeys, trips } = this.walked;
    if (this.rules.keys) {
      for (const { name } of this.listedAt(this.rules.keys, here))
        if (!heldKeys.includes(name)) heldKeys.push(name);
    }
    const targets = this.targetsAt.get(here.y * this.room.width + here.x);
    if (!targets) return;
    for (const target of targets) {
      if (this.isServed[target] || this.rankOf(target) !== this.rankOf(this.dueInOrder[this.servedCount]))
        continue;
      this.isServed[target] = 1;
      this.servedCount++;
      const { cost } = this;
      const stop: Stop = { x: here.x, y: here.y, target, moves };
      if (cost !== undefined) stop.cost = cost;
      if (trips) stop.trip = trips.length;
      stops.push(stop);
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
