// The direct method under rules: Dijkstra's search over (cell, targets served, keys held). It reads the rules as
// they were given, one move at a time, so it checks every other file here.
import {
  acrossOf,
  downOf,
  letterOfDirection,
  STRAIGHT_DIRECTIONS,
  TOO_LONG,
} from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import { hasBit } from '../../../puzzle/bits.js';
import { MinHeap } from '../../../puzzle/heap.js';
import { DIRECTIONS } from '../../../puzzle/points.js';
import type { Problem } from '../../../puzzle/problem.js';
import { keyNamesOf } from '../../../puzzle/rule-values.js';
import { UNIT_COST, WALLS_PASSED } from '../../../puzzle/terrain.js';
import type { Point } from '../../../puzzle/types.js';
import { isPauseDue } from '../../pace.js';
import { type Places, usefulStarts } from '../places.js';
import { pricesOf, tooLongError } from './costs.js';

const STEPS_PER_STATE = 100;

/** What lies on each cell, and so which moves are legal. */
class Moves {
  readonly directions: number[];
  readonly keysAt = new Map<number, number>();
  private readonly doors: Map<number, number>;
  private readonly arrows: Map<number, Point>;
  private readonly finalEnds: Set<number>;

  constructor(private readonly problem: Problem) {
    const { rules, errand } = problem;
    const names = keyNamesOf(rules);
    const bitOf = (name: string): number => (names.includes(name) ? 1 << names.indexOf(name) : 0);
    this.directions = [...Array(rules?.diagonal ? 2 * STRAIGHT_DIRECTIONS : STRAIGHT_DIRECTIONS).keys()];
    for (const { cell, name } of rules?.keys ?? [])
      this.keysAt.set(cell, (this.keysAt.get(cell) ?? 0) | bitOf(name));
    this.doors = new Map(rules?.doors?.map(({ cell, name }) => [cell, bitOf(name)]));
    this.arrows = new Map(
      rules?.oneWay?.map(({ cell, direction }) => [cell, DIRECTIONS[direction] as Point]),
    );
    this.finalEnds = new Set(rules?.endIsFinal ? errand.ends : []);
  }

  /** The cell that the move leads to, if it is legal but for a door there. */
  after(cell: number, direction: number): number | undefined {
    const { floor, rules } = this.problem;
    const [across, down] = [acrossOf(direction), downOf(direction)];
    const next = cell + across + floor.stride * down;
    const isAgainst = (arrow?: Point): boolean =>
      arrow !== undefined && arrow.x * across + arrow.y * down < 0;
    if (next < 0 || !hasBit(floor.open, next)) return undefined;
    if (isAgainst(this.arrows.get(cell)) || isAgainst(this.arrows.get(next))) return undefined;
    if (direction < STRAIGHT_DIRECTIONS || !rules?.diagonal) return next;
    const walls = [cell + across, next - across].filter(
      (corner) => !hasBit(floor.open, corner) || this.doors.has(corner),
    );
    return walls.length <= WALLS_PASSED[rules.diagonal] ? next : undefined;
  }

  isOpen(cell: number, keys: number): boolean {
    const key = this.doors.get(cell);
    return key === undefined || (keys & key) !== 0;
  }

  isFinal(cell: number): boolean {
    return this.finalEnds.has(cell);
  }
}

/** Those of the goals that legal moves reach. Where arrows part the ways to two keys, it takes both as held. */
export function cellsInReach(problem: Problem, source: number, goals: number[]): Set<number> {
  const moves = new Moves(problem);
  const isSeen = new Uint8Array(32 * problem.floor.open.length);
  const reached = [source];
  let shut: number[] = [];
  let keys = 0;
  isSeen[source] = 1;
  for (const cell of reached) {
    if (cell !== source && moves.isFinal(cell)) continue;
    for (const direction of moves.directions) {
      const next = moves.after(cell, direction);
      if (next === undefined || isSeen[next]) continue;
      isSeen[next] = 1;
      (moves.isOpen(next, keys) ? reached : shut).push(next);
    }
    if (!moves.keysAt.has(cell)) continue;
    keys |= moves.keysAt.get(cell) as number;
    for (const door of shut) if (moves.isOpen(door, keys)) reached.push(door);
    shut = shut.filter((door) => !moves.isOpen(door, keys));
  }
  for (const door of shut) isSeen[door] = 0;
  return new Set(goals.filter((cell) => isSeen[cell]));
}

export function* routeByRuleStates(
  problem: Problem,
  places: Places,
): Generator<undefined, Route | undefined> {
  const starts = usefulStarts(problem, places);
  let best: { route: Route; length: number } | undefined;
  for (const from of places.roundTrip ? starts.map((home) => [home]) : [starts]) {
    const walk = yield* new StateSearch(problem, places).run(from, places.roundTrip ? from : places.ends);
    if (walk && (!best || walk.length < best.length)) best = walk;
  }
  if (best && best.length >= TOO_LONG) throw tooLongError(problem);
  return best?.route;
}

/** A state is `set * area + place`. The set has a bit for each target that is served, and above those the keys. */
class StateSearch {
  private readonly moves: Moves;
  private readonly area: number;
  private readonly targetsAt = new Map<number, number[]>();
  // For each state that has been reached: one more than its length, the state before it, and the move from there.
  private readonly lengths: Int32Array;
  private readonly parents: Int32Array;
  private readonly letters: Uint8Array;
  private readonly waiting = new MinHeap();

  constructor(
    private readonly problem: Problem,
    private readonly places: Places,
  ) {
    this.moves = new Moves(problem);
    this.area = problem.floor.width * problem.floor.height;
    const stateCount = this.area * 2 ** (places.targets.length + keyNamesOf(problem.rules).length);
    this.lengths = new Int32Array(stateCount);
    this.parents = new Int32Array(stateCount);
    this.letters = new Uint8Array(stateCount);
    for (const [target, cells] of places.targets.entries())
      for (const cell of cells) this.targetsAt.set(cell, [...(this.targetsAt.get(cell) ?? []), target]);
  }

  *run(starts: number[], ends: number[]): Generator<undefined, { route: Route; length: number } | undefined> {
    const { moves, waiting, problem } = this;
    const { unit, straight, diagonal } = pricesOf(problem.floor, problem.rules);
    const targetCount = this.places.targets.length;
    for (const start of starts) this.enter(start, 0, 0, 0, 0);
    for (let taken = 0; waiting.size > 0; taken++) {
      if (isPauseDue(taken, STEPS_PER_STATE)) yield;
      const length = waiting.leastKey;
      const state = waiting.pop();
      if (length >= this.lengths[state]) continue;
      const set = Math.floor(state / this.area);
      const cell = this.cellOf(state);
      const isDone = (~set & ((1 << targetCount) - 1)) === 0;
      if (isDone && (ends.length === 0 || ends.includes(cell))) return { route: this.routeTo(state), length };
      for (const direction of length > 0 && moves.isFinal(cell) ? [] : moves.directions) {
        const next = moves.after(cell, direction);
        if (next === undefined || !moves.isOpen(next, set >> targetCount)) continue;
        const weight = (problem.rules?.costs?.ofCell[next] ?? UNIT_COST) / unit;
        const total = Math.min(
          length + weight * (direction < STRAIGHT_DIRECTIONS ? straight : diagonal),
          TOO_LONG,
        );
        this.enter(next, set, total, state, letterOfDirection(direction));
      }
    }
    return undefined;
  }

  private enter(cell: number, before: number, length: number, parent: number, letter: number): void {
    const { stride, width } = this.problem.floor;
    const { targets, ranks } = this.places;
    let set = before | ((this.moves.keysAt.get(cell) ?? 0) << targets.length);
    const isDue = (target: number): boolean =>
      !ranks?.some((rank, other) => rank < ranks[target] && !(set & (1 << other)));
    for (let last = -1; set !== last; ) {
      last = set;
      for (const target of this.targetsAt.get(cell) ?? []) if (isDue(target)) set |= 1 << target;
    }
    const state = set * this.area + (Math.floor(cell / stride) - 1) * width + (cell % stride);
    if (this.lengths[state] !== 0 && this.lengths[state] <= length + 1) return;
    this.lengths[state] = length + 1;
    this.parents[state] = parent;
    this.letters[state] = letter;
    this.waiting.push(length, state);
  }

  private cellOf(state: number): number {
    const { stride, width } = this.problem.floor;
    return (Math.floor((state % this.area) / width) + 1) * stride + (state % width);
  }

  private routeTo(last: number): Route {
    const backwards: number[] = [];
    let state = last;
    for (; this.letters[state] !== 0; state = this.parents[state]) backwards.push(this.letters[state]);
    return { start: this.cellOf(state), letters: Uint8Array.from(backwards.reverse()) };
  }
}
