// Says why a puzzle has no solution. It sets the room's obstacles aside, and puts them back one at a time. Those
// that cut a place off again are to blame.
import type { Infeasible, Point } from 'gridsolve';
import { hasBit } from '../../src/puzzle/bits.js';
import { standingFloor } from '../../src/puzzle/clearance.js';
import { cellAt, type Floor, packFloor } from '../../src/puzzle/floor.js';
import { Moves } from '../../src/puzzle/moves.js';
import { hasTrips, type RuleSet } from '../../src/puzzle/rules.js';
import { endsOf, isRoom, isSamePoint, type Query, type RoomToSolve } from '../document/puzzle.js';
import { cutOff } from './playback.js';

interface Obstacle {
  cause: string;
  /** The rules without it. */
  remove(rules: RuleSet): RuleSet;
}

const MAX_NAMED_PLACES = 3;
const RULE_CAUSES = [
  ['radius', 'the way is too narrow'],
  ['oneWay', 'an arrow points the other way'],
  ['endIsFinal', 'a final end is in the way'],
] as const;
const OPPOSITES = { U: 'D', D: 'U', L: 'R', R: 'L' } as const;

/** Each sentence opens with its cause, since the page shows only the first lines until one scrolls. */
export function explain(query: Query, result: Infeasible): string {
  const places = cutOff(query, result);
  if (!isRoom(query)) {
    const pieces = places.map((place) => `the piece at ${spell(place)}`);
    return `Walls cut ${listOf(pieces)} off from the rest.`;
  }
  if (places.length === 0) return explainDeadEnd(query);
  const reach = new Reach(query, places);
  const namesByCause = new Map<string, string[]>();
  for (const place of places) {
    const cause = reach.causeFor(place) || tripCauseFor(query, place, reach);
    if (!namesByCause.has(cause)) namesByCause.set(cause, []);
    namesByCause.get(cause)?.push(nameOf(query, place));
  }
  const outcome = hasTrips(query.rules) ? 'no trip can serve' : 'the robot cannot reach';
  return [...namesByCause]
    .map(([cause, names]) => `${cause[0].toUpperCase()}${cause.slice(1)}, so ${outcome} ${listOf(names)}.`)
    .join(' ');
}

/** For a room in which the library finds no place cut off, and yet no walk. */
function explainDeadEnd(room: RoomToSolve): string {
  const targets = room.targets === 'all' ? [] : room.targets;
  const reach = new Reach(room, targets);
  const trapped = targets.filter((target) => reach.isTrap(target)).map((target) => nameOf(room, target));
  if (trapped.length > 0)
    return `An arrow bars the way ${room.roundTrip ? 'back' : 'to an end'} from ${listOf(trapped)}.`;
  const { oneWay, endIsFinal } = room.rules ?? {};
  const causes = [...(oneWay ? ['the arrows'] : []), ...(endIsFinal ? ['the final ends'] : [])];
  return `Because of ${listOf(causes)}, no single walk visits every place.`;
}

/** For a target that the robot can reach, but that no trip can serve. */
function tripCauseFor({ targets, rules = {} }: RoomToSolve, place: Point, reach: Reach): string {
  const { capacity = Infinity, range, loads, together } = rules;
  const target = targets === 'all' ? 0 : targets.findIndex((each) => isSamePoint(each, place));
  const load = loads?.[target] ?? 1;
  if (load > capacity) return `a load of ${load} is more than the capacity of ${capacity}`;
  if (reach.isTrap(place)) return 'an arrow bars the way back';
  const label = together?.[target] ?? null;
  const isInGroup = label !== null && together?.indexOf(label) !== together?.lastIndexOf(label);
  return isInGroup
    ? 'some targets must stay together, and cannot all be served at once'
    : `the range of ${range} is too short`;
}

class Reach {
  private readonly floor: Floor;
  private readonly standing: Floor;
  private readonly rules: RuleSet;
  private readonly obstacles: Obstacle[];
  /** For each set of obstacles that has been set aside, the places that are then reached. */
  private readonly reached = new Map<string, Set<Point>>();
  private traps?: Set<Point>;

  constructor(
    private readonly room: RoomToSolve,
    private readonly places: Point[],
  ) {
    const { diagonal, endIsFinal, radius, oneWay, keys, doors } = room.rules ?? {};
    const onCells = <Thing extends Point>(things?: readonly Thing[]) =>
      things?.map((thing) => ({ ...thing, cell: this.cellOf(thing) }));
    this.floor = packFloor(room);
    this.standing = standingFloor(this.floor, radius);
    this.rules = {
      diagonal,
      endIsFinal,
      radius,
      oneWay: onCells(oneWay),
      keys: onCells(keys),
      doors: onCells(doors),
    };
    const inForce = RULE_CAUSES.filter(([name]) => this.rules[name]).map(
      ([name, cause]): Obstacle => ({ cause, remove: (rules) => ({ ...rules, [name]: undefined }) }),
    );
    this.obstacles = [...inForce, ...(doors ? this.lockedDoors() : [])];
  }

  /** It is empty where nothing is in the way. */
  causeFor(place: Point): string {
    let blamed = this.obstacles;
    if (!this.isReached(place, blamed)) return 'walls are in the way';
    if (!this.cellsServing(place).some((cell) => hasBit(this.standing.open, cell)))
      return 'a wall or the edge is too near for this radius';
    for (const obstacle of this.obstacles) {
      const others = blamed.filter((other) => other !== obstacle);
      if (this.isReached(place, others)) blamed = others;
    }
    return blamed.map(({ cause }) => cause).join(', and ');
  }

  /** Whether the walk could not be finished after a visit to this place, even with every door open. */
  isTrap(place: Point): boolean {
    this.traps ??= this.findTraps();
    return this.traps.has(place);
  }

  /** The cells that lead to the finish are those that it reaches with the arrows reversed. */
  private findTraps(): Set<Point> {
    const { room } = this;
    const finishes = room.roundTrip || hasTrips(room.rules) ? [room.start] : endsOf(room);
    if (finishes.length === 0) return new Set();
    const { diagonal, radius, oneWay } = this.rules;
    const reversed = oneWay?.map((arrow) => ({ ...arrow, direction: OPPOSITES[arrow.direction] }));
    const [isSeen, leadsOn] = [
      this.flood(this.rules),
      this.flood({ diagonal, radius, oneWay: reversed }, finishes),
    ];
    const isOnTheWay = (cell: number): boolean => Boolean(isSeen[cell] && leadsOn[cell]);
    return new Set(this.places.filter((place) => !this.cellsServing(place).some(isOnTheWay)));
  }

  private lockedDoors(): Obstacle[] {
    const { keys = [], doors = [] } = this.rules;
    const isSeen = this.flood(this.rules);
    const names = new Set(doors.map(({ name }) => name));
    for (const { cell, name } of keys) if (isSeen[cell]) names.delete(name);
    return [...names].map((name) => {
      const door = `door ${name.toUpperCase()}`;
      return {
        cause: keys.some((key) => key.name === name)
          ? `the key to ${door} is out of reach`
          : `${door} has no key`,
        remove: (rules) => ({ ...rules, doors: rules.doors?.filter((each) => each.name !== name) }),
      };
    });
  }

  private isReached(place: Point, setAside: Obstacle[]): boolean {
    const key = setAside.map(({ cause }) => cause).join();
    let reached = this.reached.get(key);
    if (!reached) {
      const isSeen = this.flood(setAside.reduce((rules, { remove }) => remove(rules), this.rules));
      reached = new Set(this.places.filter((each) => this.cellsServing(each).some((cell) => isSeen[cell])));
      this.reached.set(key, reached);
    }
    return reached.has(place);
  }

  private flood(rules: RuleSet, sources = [this.room.start]): Uint8Array {
    const ends = endsOf(this.room).map((end) => this.cellOf(end));
    const moves = new Moves(rules.radius ? this.standing : this.floor, rules, ends);
    const isSeen = new Uint8Array(32 * this.floor.open.length);
    for (const source of sources.map((point) => this.cellOf(point))) {
      if (!isSeen[source]) for (const cell of moves.reachedFrom(source)) isSeen[cell] = 1;
    }
    return isSeen;
  }

  private cellsServing(place: Point): number[] {
    const [cell, { stride }] = [this.cellOf(place), this.floor];
    const isShelf = this.room.walls?.[place.y * this.room.width + place.x];
    return isShelf ? [cell - 1, cell + 1, cell - stride, cell + stride] : [cell];
  }

  private cellOf({ x, y }: Point): number {
    return cellAt(this.floor.stride, x, y);
  }
}

function nameOf(room: RoomToSolve, place: Point): string {
  const key = room.rules?.keys?.find((each) => isSamePoint(each, place));
  const isEnd = endsOf(room).some((end) => isSamePoint(end, place));
  return `${key ? `key ${key.name}` : isEnd ? 'the end' : 'the target'} at ${spell(place)}`;
}

function spell({ x, y }: Point): string {
  return `(x ${x}, y ${y})`;
}

function listOf(names: string[]): string {
  const more = names.length - MAX_NAMED_PLACES;
  return new Intl.ListFormat('en-GB').format(
    more > 0 ? [...names.slice(0, MAX_NAMED_PLACES), `${more} more`] : names,
  );
}
