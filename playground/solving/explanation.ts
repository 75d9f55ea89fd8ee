// Says why a puzzle has no solution. It sets the room's obstacles aside, and puts them back one at a time. Those
// that cut a place off again are to blame.
import type { Infeasible, Point } from 'gridsolve';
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
  ['radius', 'the way is too narrow for its radius'],
  ['oneWay', 'an arrow points the other way'],
  ['endIsFinal', 'a final end is in the way'],
] as const;

export function explain(query: Query, result: Infeasible): string {
  const places = cutOff(query, result);
  if (!isRoom(query)) {
    const pieces = places.map((place) => `the piece at ${spell(place)}`);
    return `Walls cut ${listOf(pieces)} off from the rest.`;
  }
  if (places.length === 0) {
    const { oneWay, endIsFinal } = query.rules ?? {};
    const cause = oneWay && !endIsFinal ? 'the arrows' : 'the rules';
    return `The robot can reach each place, but ${cause} allow no single walk that does it all.`;
  }
  const reach = new Reach(query, places);
  const namesByCause = new Map<string, string[]>();
  for (const place of places) {
    const cause = reach.causeFor(place) || tripCauseFor(query, place);
    if (!namesByCause.has(cause)) namesByCause.set(cause, []);
    namesByCause.get(cause)?.push(`${nameOf(query, place)} at ${spell(place)}`);
  }
  const opening = hasTrips(query.rules) ? 'No trip can serve' : 'The robot cannot reach';
  return [...namesByCause].map(([cause, names]) => `${opening} ${listOf(names)}: ${cause}.`).join(' ');
}

/** For a target that the robot can reach, but that no trip can serve. */
function tripCauseFor({ targets, rules = {} }: RoomToSolve, place: Point): string {
  const { capacity = Infinity, range, loads, together } = rules;
  const target = targets === 'all' ? 0 : targets.findIndex((each) => isSamePoint(each, place));
  const load = loads?.[target] ?? 1;
  if (load > capacity) return `a load of ${load} is more than the capacity of ${capacity}`;
  const label = together?.[target] ?? null;
  if (label !== null && together?.indexOf(label) !== together?.lastIndexOf(label))
    return 'the targets that must stay together do not fit in one trip';
  return range === undefined
    ? 'an arrow bars the way back'
    : `no way there and back is within the range of ${range}`;
}

class Reach {
  private readonly floor: Floor;
  private readonly rules: RuleSet;
  private readonly obstacles: Obstacle[];
  /** For each set of obstacles that has been set aside, the places that are then reached. */
  private readonly reached = new Map<string, Set<Point>>();

  constructor(
    private readonly room: RoomToSolve,
    private readonly places: Point[],
  ) {
    const { diagonal, endIsFinal, radius, oneWay, keys, doors } = room.rules ?? {};
    const onCells = <Thing extends Point>(things?: readonly Thing[]) =>
      things?.map((thing) => ({ ...thing, cell: this.cellOf(thing) }));
    this.floor = packFloor(room);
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
    for (const obstacle of this.obstacles) {
      const others = blamed.filter((other) => other !== obstacle);
      if (this.isReached(place, others)) blamed = others;
    }
    return blamed.map(({ cause }) => cause).join('; ');
  }

  private lockedDoors(): Obstacle[] {
    const { keys = [], doors = [] } = this.rules;
    const isSeen = this.flood(this.rules);
    const names = new Set(doors.map(({ name }) => name));
    for (const { cell, name } of keys) if (isSeen[cell]) names.delete(name);
    return [...names].map((name) => {
      const lack = keys.some((key) => key.name === name) ? 'its key is out of reach' : 'it has no key';
      return {
        cause: `door ${name.toUpperCase()} is in the way, and ${lack}`,
        remove: (rules) => ({ ...rules, doors: rules.doors?.filter((door) => door.name !== name) }),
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

  private flood(rules: RuleSet): Uint8Array {
    const ends = endsOf(this.room).map((end) => this.cellOf(end));
    const moves = new Moves(standingFloor(this.floor, rules.radius), rules, ends);
    const isSeen = new Uint8Array(32 * this.floor.open.length);
    for (const cell of moves.reachedFrom(this.cellOf(this.room.start))) isSeen[cell] = 1;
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
  if (key) return `key ${key.name}`;
  return endsOf(room).some((end) => isSamePoint(end, place)) ? 'the end' : 'the target';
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
