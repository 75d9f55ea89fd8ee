// The direct method under rules: Dijkstra's search over (cell, heading, targets served, keys held). It reads the rules as
// they were given, one move at a time, so it checks every other file here.
import { TOO_LONG } from '../../../engine/constants.js';
import type { Route } from '../../../engine/engine.js';
import { UNIT_COST } from '../../../puzzle/costs.js';
import { isDiagonal } from '../../../puzzle/floor.js';
import { MinHeap } from '../../../puzzle/heap.js';
import { Moves } from '../../../puzzle/moves.js';
import { eighthsBetween } from '../../../puzzle/points.js';
import type { Problem } from '../../../puzzle/problem.js';
import { keyNamesOf } from '../../../puzzle/rule-values.js';
import { isPauseDue } from '../../pace.js';
import { type Places, usefulStarts } from '../places.js';
import { pricesOf, tooLongError } from './costs.js';

const STEPS_PER_STATE = 100;
const NO_PARENT = -1;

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

/** A state is `(set * area + place) * headings + heading`. The set has a bit for each target served, then the keys. */
class StateSearch {
  private readonly moves: Moves;
  private readonly area: number;
  /** The letter of each heading. Where turns are free, one stands for all. */
  private readonly headings: string;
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
    this.moves = new Moves(problem.floor, problem.rules, problem.errand.ends);
    this.headings = problem.rules?.turnCost ? this.moves.letters : 'U';
    this.area = problem.floor.width * problem.floor.height;
    const stateCount =
      this.headings.length * this.area * 2 ** (places.targets.length + keyNamesOf(problem.rules).length);
    this.lengths = new Int32Array(stateCount);
    this.parents = new Int32Array(stateCount);
    this.letters = new Uint8Array(stateCount);
    for (const [target, cells] of places.targets.entries())
      for (const cell of cells) this.targetsAt.set(cell, [...(this.targetsAt.get(cell) ?? []), target]);
  }

  *run(starts: number[], ends: number[]): Generator<undefined, { route: Route; length: number } | undefined> {
    const { moves, waiting, problem, headings } = this;
    const { unit, straight, diagonal, turn } = pricesOf(problem.floor, problem.rules);
    const targetCount = this.places.targets.length;
    const pricePerEighth = problem.rules?.diagonal ? turn : turn / 2;
    for (const start of starts)
      for (const heading of problem.rules?.heading ?? headings) this.enter(start, heading, 0, 0, NO_PARENT);
    for (let taken = 0; waiting.size > 0; taken++) {
      if (isPauseDue(taken, STEPS_PER_STATE)) yield;
      const length = waiting.leastKey;
      const state = waiting.pop();
      if (length >= this.lengths[state]) continue;
      const set = Math.floor(state / headings.length / this.area);
      const cell = this.cellOf(state);
      const isDone = (~set & ((1 << targetCount) - 1)) === 0;
      if (isDone && (ends.length === 0 || ends.includes(cell))) return { route: this.routeTo(state), length };
      for (const letter of length > 0 && moves.isFinal(cell) ? '' : moves.letters) {
        const next = moves.after(cell, letter);
        if (next === undefined || !moves.isOpen(next, set >> targetCount)) continue;
        const weight = (problem.rules?.costs?.ofCell[next] ?? UNIT_COST) / unit;
        const move = weight * (isDiagonal(letter.charCodeAt(0)) ? diagonal : straight);
        const turning = turn && pricePerEighth * eighthsBetween(headings[state % headings.length], letter);
        this.enter(next, letter, set, Math.min(length + move + turning, TOO_LONG), state);
      }
    }
    return undefined;
  }

  private enter(cell: number, letter: string, before: number, length: number, parent: number): void {
    const { stride, width } = this.problem.floor;
    const { targets, ranks } = this.places;
    let set = before | ((this.moves.keysAt.get(cell) ?? 0) << targets.length);
    const isDue = (target: number): boolean =>
      !ranks?.some((rank, other) => rank < ranks[target] && !(set & (1 << other)));
    for (let last = -1; set !== last; ) {
      last = set;
      for (const target of this.targetsAt.get(cell) ?? []) if (isDue(target)) set |= 1 << target;
    }
    const place = (Math.floor(cell / stride) - 1) * width + (cell % stride);
    const state =
      (set * this.area + place) * this.headings.length + Math.max(0, this.headings.indexOf(letter));
    if (this.lengths[state] !== 0 && this.lengths[state] <= length + 1) return;
    this.lengths[state] = length + 1;
    this.parents[state] = parent;
    this.letters[state] = letter.charCodeAt(0);
    this.waiting.push(length, state);
  }

  private cellOf(state: number): number {
    const { stride, width } = this.problem.floor;
    const place = Math.floor(state / this.headings.length) % this.area;
    return (Math.floor(place / width) + 1) * stride + (place % width);
  }

  private routeTo(last: number): Route {
    const backwards: number[] = [];
    let state = last;
    for (; this.parents[state] !== NO_PARENT; state = this.parents[state])
      backwards.push(this.letters[state]);
    return { start: this.cellOf(state), letters: Uint8Array.from(backwards.reverse()) };
  }
}
