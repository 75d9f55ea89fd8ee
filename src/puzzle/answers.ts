// Answers as they leave the solvers: a packed block of quick ones (see answer.ts), or the outcome of one search.
import { costOf, lettersIndex, listIndex, listLengthOf, movesOf, NO_COST } from './answer.js';
import { type Batch, problemAt } from './batch.js';
import { UNIT_COST } from './costs.js';
import { pointAt, strideOf } from './floor.js';
import { costOfRoute, type Problem } from './problem.js';
import { CUT_OFF, NO_CELL, widthOf } from './record.js';
import { hasCosts, hasTrips } from './rules.js';
import type { Point, Result, Step, Trip } from './types.js';

/**
 * The optimum lies from `lowerBound` to `cost`, or to `moves` in a room with no costs.
 * Where there is no solution, `moves` and `lowerBound` are CUT_OFF.
 */
export interface Range {
  moves: number;
  cost?: number;
  lowerBound: number;
}

/** One walk of a room's solution. */
export interface Walk {
  start: number;
  /** An ASCII letter for each move. */
  letters: Uint8Array;
  /** The targets that it serves, in turn. */
  order: number[];
}

/** One answer. It is only a range unless solutions are wanted. */
export interface Outcome extends Range {
  /** A room's solution is these in a row. */
  walks?: Walk[];
  /** The two cells of each step of a board or, where there is no solution, the cells that are cut off. */
  list?: ArrayLike<number>;
}

let decoder: TextDecoder | undefined;

/** The answers to `count` puzzles of a batch, from `first` on. */
export class Answers {
  constructor(
    readonly batch: Batch,
    readonly first: number,
    readonly count: number,
    /** The block, or else an outcome for each puzzle. */
    readonly source: Int32Array | Outcome[],
  ) {}

  rangeAt(answer: number): Range {
    const { source } = this;
    if (!Array.isArray(source)) return unpackRange(source, answer);
    const { moves, cost, lowerBound } = source[answer];
    return cost === undefined ? { moves, lowerBound } : { moves, cost, lowerBound };
  }

  /** One answer as the library returns it. Solutions must have been wanted. */
  resultAt(answer: number): Result {
    const { batch, source } = this;
    const index = this.first + answer;
    const outcome = Array.isArray(source) ? source[answer] : unpackAnswer(source, answer);
    const { moves, cost, lowerBound, walks, list = [] } = outcome;
    const stride = strideOf(widthOf(batch.words, batch.records[index]));
    const pointOf = (cell: number): Point => pointAt(stride, cell);
    if (moves === CUT_OFF) return { status: 'infeasible', moves, unreachable: Array.from(list, pointOf) };
    const status = bestOf(outcome) === lowerBound ? 'optimal' : 'feasible';
    if (!walks) {
      const steps: Step[] = [];
      for (let at = 0; at < list.length; at += 2)
        steps.push({ from: pointOf(list[at]), to: pointOf(list[at + 1]) });
      return { status, moves, lowerBound, steps };
    }

    decoder ??= new TextDecoder();
    let route = '';
    for (const { letters } of walks) route += decoder.decode(letters);
    const order = walks.length === 1 ? walks[0].order : walks.flatMap((walk) => walk.order);
    if (hasTrips(batch.rules[index]))
      return {
        status,
        ...this.rangeAt(answer),
        route,
        order,
        trips: tripsOf(walks, problemAt(batch, index), route),
      };
    if (batch.errands[index]?.tellsStart)
      return { status, ...this.rangeAt(answer), from: pointOf(walks[0].start), route, order };
    if (cost !== undefined) return { status, moves, cost, lowerBound, route, order };
    return { status, moves, lowerBound, route, order };
  }
}

function unpackRange(words: Int32Array, answer: number): Range {
  const moves = movesOf(words, answer);
  const cost = costOf(words, answer);
  return cost === NO_COST ? proven(moves) : { moves, cost, lowerBound: cost };
}

/** `route` has the letters of all the walks. */
function tripsOf(walks: Walk[], problem: Problem, route: string): Trip[] {
  const { capacity, loads } = problem.rules ?? {};
  let end = 0;
  return walks.map(({ start, letters, order }) => {
    const thousandths = order.reduce(
      (sum, target) => sum + Math.round(UNIT_COST * (loads?.[target] ?? 1)),
      0,
    );
    end += letters.length;
    return {
      moves: letters.length,
      ...(hasCosts(problem.rules) && { cost: costOfRoute(problem, start, letters) }),
      ...(capacity !== undefined && { load: thousandths / UNIT_COST }),
      route: route.slice(end - letters.length, end),
      order,
    };
  });
}

/** Only small rooms are answered in blocks. Their start is no choice, so the block does not have it. */
function unpackAnswer(words: Int32Array, answer: number): Outcome {
  const { moves, cost, lowerBound } = unpackRange(words, answer);
  const list: number[] = [];
  for (let at = listIndex(words, answer), left = listLengthOf(words, answer); left > 0; left--)
    list.push(words[at++]);
  if (moves === CUT_OFF) return { moves, lowerBound, list };
  const letters = new Uint8Array(words.buffer, words.byteOffset + lettersIndex(words, answer), moves);
  return { moves, cost, lowerBound, walks: [{ start: NO_CELL, letters, order: list }] };
}

/** What the best walk so far comes to, in the units of the lower bound. */
export function bestOf({ moves, cost }: { moves: number; cost?: number }): number {
  return cost ?? moves;
}

export function proven(moves: number): Range {
  return { moves, lowerBound: moves };
}
