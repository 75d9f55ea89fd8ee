// The legal moves of a room, read from its rules one move at a time, and the cells that they reach.
import { hasBit } from './bits.js';
import { WALLS_PASSED } from './costs.js';
import type { Floor } from './floor.js';
import type { Point } from './grid.js';
import { DIRECTIONS } from './points.js';
import { keyNamesOf } from './rule-values.js';
import type { RuleSet } from './rules.js';

export class Moves {
  readonly letters: string;
  readonly keysAt = new Map<number, number>();
  private readonly doors: Map<number, number>;
  private readonly arrows: Map<number, Point>;
  private readonly finalEnds: Set<number>;

  /** The floor must be the one on which the robot can stand. */
  constructor(
    private readonly floor: Floor,
    private readonly rules: RuleSet = {},
    ends: number[] = [],
  ) {
    const names = keyNamesOf(rules);
    const bitOf = (name: string): number => (names.includes(name) ? 1 << names.indexOf(name) : 0);
    this.letters = rules.diagonal ? 'LRUDQEZC' : 'LRUD';
    for (const { cell, name } of rules.keys ?? [])
      this.keysAt.set(cell, (this.keysAt.get(cell) ?? 0) | bitOf(name));
    this.doors = new Map(rules.doors?.map(({ cell, name }) => [cell, bitOf(name)]));
    this.arrows = new Map(rules.oneWay?.map(({ cell, direction }) => [cell, DIRECTIONS[direction] as Point]));
    this.finalEnds = new Set(rules.endIsFinal ? ends : []);
  }

  /** The cell that the move leads to, if it is legal but for a door there. */
  after(cell: number, letter: string): number | undefined {
    const { open, stride } = this.floor;
    const { diagonal } = this.rules;
    const { x: across, y: down } = DIRECTIONS[letter] as Point;
    const next = cell + across + stride * down;
    const isAgainst = (arrow?: Point): boolean =>
      arrow !== undefined && arrow.x * across + arrow.y * down < 0;
    if (next < 0 || !hasBit(open, next)) return undefined;
    if (isAgainst(this.arrows.get(cell)) || isAgainst(this.arrows.get(next))) return undefined;
    if (across === 0 || down === 0 || !diagonal) return next;
    const walls = [cell + across, next - across].filter(
      (corner) => !hasBit(open, corner) || this.doors.has(corner),
    );
    return walls.length <= WALLS_PASSED[diagonal] ? next : undefined;
  }

  isOpen(cell: number, keys: number): boolean {
    const key = this.doors.get(cell);
    return key === undefined || (keys & key) !== 0;
  }

  isFinal(cell: number): boolean {
    return this.finalEnds.has(cell);
  }

  /** The cells that legal moves reach, as they are found. Where arrows part the ways to two keys, both count as held. */
  *reachedFrom(source: number): Generator<number> {
    const isSeen = new Uint8Array(32 * this.floor.open.length);
    const reached = [source];
    let shut: number[] = [];
    let keys = 0;
    isSeen[source] = 1;
    for (const cell of reached) {
      yield cell;
      if (cell !== source && this.isFinal(cell)) continue;
      for (const letter of this.letters) {
        const next = this.after(cell, letter);
        if (next === undefined || isSeen[next]) continue;
        isSeen[next] = 1;
        (this.isOpen(next, keys) ? reached : shut).push(next);
      }
      if (!this.keysAt.has(cell)) continue;
      keys |= this.keysAt.get(cell) as number;
      for (const door of shut) if (this.isOpen(door, keys)) reached.push(door);
      shut = shut.filter((door) => !this.isOpen(door, keys));
    }
  }
}
