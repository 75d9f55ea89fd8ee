// Breadth-first search with a queue, for floors of any size. It is the plain twin of the search by detours in
// assembly/distances/flood-search.ts, and gives the same distances and the same routes.
//
// `unvisited` starts as a copy of the floor, so one bit answers both "is it a wall?" and "was it seen?". `steps`
// means something only where that bit has been cleared. The next search sets those bits again from the queue,
// which still lists their cells, so the size of the floor costs it nothing.
import { createStaircases } from '../../../../build/portable-staircase.js';
import { hasBit } from '../../../puzzle/bits.js';
import { type Floor, letterCode } from '../../../puzzle/floor.js';
import { CUT_OFF } from '../../../puzzle/record.js';
import type { Pooled } from '../../pool.js';

export class Flood implements Pooled {
  floor!: Floor;
  private readonly kernels = createStaircases();
  /** The floor that `unvisited` has. A room with rules never needs it there. */
  private loaded?: Floor;
  private unvisited = new Int32Array(0);
  private staircases = new Int32Array(0);
  private queue = new Int32Array(0);
  private queueLength = 0;
  private longestQueue = 0;
  private steps = new Int32Array(0);

  constructor(private readonly release: () => void) {}

  open(floor: Floor): void {
    this.floor = floor;
  }

  close(): void {
    this.release();
  }

  measureFrom(source: number, cells: ArrayLike<number>): Int32Array {
    const { open, stride } = this.loadFloor();
    const goals = new Int32Array(cells);
    const distances = new Int32Array(goals.length);
    this.kernels.measureStaircases(open, stride, source, goals, goals.length, distances, this.staircases);
    const unsettled = goals.filter((cell, goal) => distances[goal] === CUT_OFF && hasBit(open, cell));
    this.search(source, unsettled);
    return distances.map((distance, goal) => (distance === CUT_OFF ? this.stepsTo(goals[goal]) : distance));
  }

  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array {
    const { open, stride } = this.loadFloor();
    const changes = [-1, 1, -stride, stride];
    const letters = new Uint8Array(maxMoves);
    let moves = 0;
    for (let leg = 0; leg + 1 < stops.length; leg++) {
      let cell = stops[leg];
      const straightMoves = this.kernels.walkStraight(open, stride, cell, stops[leg + 1], letters, moves);
      if (straightMoves !== CUT_OFF) {
        moves += straightMoves;
        continue;
      }
      this.search(stops[leg + 1], Int32Array.of(cell));
      for (let left = this.steps[cell] - 1, side = 0; left >= 0; left--) {
        if (this.stepsTo(cell + changes[side]) !== left)
          for (side = 0; this.stepsTo(cell + changes[side]) !== left; ) side++;
        letters[moves++] = letterCode(changes[side]);
        cell += changes[side];
      }
    }
    return letters.subarray(0, moves);
  }

  /** About the bytes that it holds on to between calls. The parts of an array that were never written take none. */
  get byteLength(): number {
    return this.longestQueue * (this.queue.BYTES_PER_ELEMENT + this.steps.BYTES_PER_ELEMENT);
  }

  /** Copies the floor in, unless it is there from the last call. */
  private loadFloor(): Floor {
    const { floor } = this;
    if (floor === this.loaded) return floor;
    const { open } = floor;
    if (this.unvisited.length < open.length) {
      this.queue = new Int32Array(32 * open.length);
      this.steps = new Int32Array(32 * open.length);
      this.unvisited = new Int32Array(open.length);
      this.staircases = new Int32Array(open.length);
    }
    this.unvisited.set(open);
    this.queueLength = 0;
    this.loaded = floor;
    return floor;
  }

  /** Searches from `source` until it has seen every goal, or all that it can reach. */
  private search(source: number, goals: Int32Array): void {
    const { open, stride } = this.floor;
    const { unvisited, queue, steps, queueLength } = this;
    // Whichever is less work.
    if (queueLength > open.length) unvisited.set(open);
    else for (let place = 0; place < queueLength; place++) unvisited[queue[place] >> 5] |= 1 << queue[place];

    let head = 0;
    let tail = visit(unvisited, queue, 0, source);
    let goalsSeen = 0;
    for (let level = 0; head < tail; level++) {
      while (goalsSeen < goals.length && !hasBit(unvisited, goals[goalsSeen])) goalsSeen++;
      for (const levelEnd = tail; head < levelEnd; head++) {
        const cell = queue[head];
        steps[cell] = level;
        if (goalsSeen === goals.length) continue;
        tail = visit(unvisited, queue, tail, cell - stride);
        tail = visit(unvisited, queue, tail, cell - 1);
        tail = visit(unvisited, queue, tail, cell + 1);
        tail = visit(unvisited, queue, tail, cell + stride);
      }
    }
    this.queueLength = tail;
    this.longestQueue = Math.max(this.longestQueue, tail);
  }

  private stepsTo(cell: number): number {
    return hasBit(this.floor.open, cell) && !hasBit(this.unvisited, cell) ? this.steps[cell] : CUT_OFF;
  }
}

/** Queues the cell if it is new, and returns the queue's tail. */
function visit(unvisited: Int32Array, queue: Int32Array, tail: number, cell: number): number {
  const word = unvisited[cell >> 5];
  if ((word & (1 << cell)) === 0) return tail;
  unvisited[cell >> 5] = word ^ (1 << cell);
  queue[tail] = cell;
  return tail + 1;
}
