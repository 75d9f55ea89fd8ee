// The workspace of a room. It has an instance to itself until it is closed.
import type { Floor } from '../../puzzle/floor.js';
import type { Route, StateQuery, Workspace } from '../engine.js';
import type { Pool } from '../pool.js';
import type { GroundSearch, MoveTable } from '../rules.js';
import { SearchWorkspace } from '../search-workspace.js';
import type { DistanceMatrix } from '../tours.js';
import type { Heap } from './heap.js';
import type { Kernels } from './kernels.js';
import type { RoomInstance } from './room-instance.js';

// What `expandStates` returns, besides the place of a finished state.
const NOT_FOUND = -1;
const NOT_YET = -2;

export class WasmWorkspace extends SearchWorkspace implements Workspace {
  protected readonly kernels: Kernels;
  protected readonly memory: Heap;
  private readonly instance: RoomInstance;

  constructor(
    private readonly floor: Floor,
    private readonly instances: Pool<RoomInstance>,
  ) {
    super();
    this.instance = instances.acquire(floor).beginPuzzle(floor);
    this.kernels = this.instance.kernels;
    this.memory = this.instance.heap;
  }

  measureFrom(source: number, goals: ArrayLike<number>): Int32Array {
    return this.instance.measureFrom(source, goals);
  }

  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array {
    return this.instance.walkThrough(stops, maxMoves);
  }

  layGround(moves: MoveTable): GroundSearch {
    this.lastSearch = undefined;
    return this.instance.layGround(this.floor, moves);
  }

  heldKarp({ pointCount, distances }: DistanceMatrix): Int32Array {
    const { kernels, memory } = this;
    const order = memory.reserveWords(pointCount - 2);
    kernels.heldKarp(memory.putWords(distances), pointCount, order);
    memory.rewindTo(order);
    return memory.readWords(order, pointCount - 2);
  }

  *searchStates(query: StateQuery): Generator<undefined, Route | undefined> {
    const { kernels, memory } = this;
    const starts = memory.putWords(query.starts);
    const ends = memory.putWords(query.ends);
    kernels.beginStates(starts, ends, memory.putWords(query.targetBits), query.targetCount);
    let found = kernels.expandStates();
    for (; found === NOT_YET; found = kernels.expandStates()) yield;
    const route = found === NOT_FOUND ? undefined : this.routeTo(found);
    memory.rewindTo(starts);
    return route;
  }

  close(): void {
    this.instances.release(this.floor, this.instance);
  }

  private routeTo(state: number): Route {
    const { kernels, memory } = this;
    const moves = kernels.countMovesTo(state);
    const letters = kernels.reserveBytes(moves);
    const start = kernels.writeMovesTo(state, letters, moves);
    return { start, letters: memory.readBytes(letters, moves) };
  }
}
