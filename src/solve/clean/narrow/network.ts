// Shrinks a floor to the places where a walk has a choice to make, and the corridors between them.
//
//   o . . . . *        o──2──+──3──*       A stop is the start, a target or a fixed end.
//   x x . x x .              3     4       A junction is a stop, or a cell where ways meet.
//   . . . * . .              └──*──┘
//
// A shortest walk never enters a dead end that holds no stop, and never turns round between two
// junctions: either could be cut out. So it is a walk along whole corridors, and nothing is lost.
import { hasBit } from '../../../puzzle/bits.js';
import type { Floor } from '../../../puzzle/floor.js';
import { NO_CELL } from '../../../puzzle/record.js';
import { Pacer } from '../../pace.js';

export interface TableQuery {
  floor: Floor;
  start: number;
  /** `NO_CELL` for a free end. It may be the start. */
  end: number;
  targets: ArrayLike<number>;
}

export interface Junction {
  cell: number;
  isStop: boolean;
  /** The corridors that meet here, as indices. */
  ports: number[];
}

export interface Corridor {
  /** Its two junctions. */
  ends: [number, number];
  length: number;
}

export interface Network {
  /** The start comes first. */
  junctions: Junction[];
  corridors: Corridor[];
}

export const START_JUNCTION = 0;
const STEPS_PER_CELL = 8;
const STEPS_PER_JUNCTION = 100;

/** Returns undefined if a stop is cut off, or if it finds that there are more than `maxLoops`. */
export function* networkOf(query: TableQuery, maxLoops: number): Generator<undefined, Network | undefined> {
  const stopCells = new Set([query.start, ...Array.from(query.targets), query.end]);
  stopCells.delete(NO_CELL);
  const stops = new Int32Array(query.floor.open.length);
  for (const cell of stopCells) flipBit(stops, cell);
  const floor = yield* withoutDeadEnds(query, stops);
  const steps = stepsOn(floor);

  // With no dead ends left, each stop and each loop brings two junctions at most.
  const maxJunctions = 2 * (stopCells.size + maxLoops);
  const junctions: Junction[] = [{ cell: query.start, isStop: true, ports: [] }];
  const junctionAt = new Map([[query.start, START_JUNCTION]]);
  const corridors: Corridor[] = [];
  const pacer = new Pacer();
  for (const [from, { cell: origin }] of junctions.entries()) {
    if (pacer.isDueAfter(STEPS_PER_JUNCTION)) yield;
    for (const step of steps) {
      const mouth = origin + step;
      if (!hasBit(floor.open, mouth)) continue;
      let previous = origin;
      let cell = mouth;
      let length = 1;
      for (; !hasBit(stops, cell) && countWays(floor, cell) === 2; length++) {
        const next = wayOn(floor, cell, previous);
        previous = cell;
        cell = next;
        if (pacer.isDueAfter(STEPS_PER_CELL)) yield;
      }

      const to = junctionAt.get(cell) ?? junctions.length;
      if (to === junctions.length) {
        if (to >= maxJunctions) return undefined;
        junctionAt.set(cell, to);
        junctions.push({ cell, isStop: hasBit(stops, cell), ports: [] });
      }
      // Each corridor is met from both ends. One that comes back to its own junction is of no use.
      if (to <= from) continue;
      junctions[from].ports.push(corridors.length);
      junctions[to].ports.push(corridors.length);
      corridors.push({ ends: [from, to], length });
    }
  }
  return [...stopCells].every((cell) => junctionAt.has(cell)) ? { junctions, corridors } : undefined;
}

/** Floods from the start, and walls up each dead end from its tip back to a stop or a fork. */
function* withoutDeadEnds(query: TableQuery, stops: Int32Array): Generator<undefined, Floor> {
  const floor = { ...query.floor, open: query.floor.open.slice() };
  const steps = stepsOn(floor);
  const unseen = floor.open.slice();
  const waiting = [query.start];
  flipBit(unseen, query.start);
  const pacer = new Pacer();
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    for (let side = 0; side < steps.length; side++) {
      const next = cell + steps[side];
      if (!hasBit(unseen, next)) continue;
      flipBit(unseen, next);
      waiting.push(next);
    }
    for (; countWays(floor, cell) === 1 && !hasBit(stops, cell); cell = wayOn(floor, cell, NO_CELL)) {
      flipBit(floor.open, cell);
      if (pacer.isDueAfter(STEPS_PER_CELL)) yield;
    }
    if (pacer.isDueAfter(STEPS_PER_CELL)) yield;
  }
  return floor;
}

/** The floor cell beside `cell` that is not `previous`. There must be one. */
function wayOn({ open, stride }: Floor, cell: number, previous: number): number {
  if (cell - 1 !== previous && hasBit(open, cell - 1)) return cell - 1;
  if (cell + 1 !== previous && hasBit(open, cell + 1)) return cell + 1;
  return cell - stride !== previous && hasBit(open, cell - stride) ? cell - stride : cell + stride;
}

function countWays({ open, stride }: Floor, cell: number): number {
  const across = +hasBit(open, cell - 1) + +hasBit(open, cell + 1);
  return across + +hasBit(open, cell - stride) + +hasBit(open, cell + stride);
}

function stepsOn({ stride }: Floor): number[] {
  return [-1, 1, -stride, stride];
}

function flipBit(words: Int32Array, index: number): void {
  words[index >> 5] ^= 1 << index;
}
