// The workspace of a room. Beside the floor it keeps two things for later puzzles on the same map: the distance
// labels, and the table of moves.
import type { RoomKernels } from '../../../build/kernels.js';
import type { Floor } from '../../puzzle/floor.js';
import type { Route, StateQuery, Workspace } from '../engine.js';
import type { MoveSearch, MoveTable } from '../rules.js';
import type { DistanceMatrix } from '../tours.js';
import { WasmFloorWorkspace } from './floor-workspace.js';
import type { Pointer } from './heap.js';
import { WasmMoveSearch } from './rules.js';

/** A floor that comes again is labelled once its searches have cost about as much as the labels will. */
const SEARCHES_PER_SIDE = 2;

// What `expandStates` returns, besides the place of a finished state.
const NOT_FOUND = -1;
const NOT_YET = -2;

export class WasmWorkspace extends WasmFloorWorkspace<RoomKernels> implements Workspace {
  private hasLabels = false;
  private searchesUntilLabels = 0;
  private moveSearch?: WasmMoveSearch;

  override open(floor: Floor): void {
    super.open(floor);
    if (this.searchesUntilLabels > 0) return;
    // A floor whose labels do not fit is not tried again.
    this.searchesUntilLabels = Infinity;
    this.hasLabels = Boolean(this.kernels.labelFloor(floor.width, floor.height));
  }

  /** The table lies in the heap just above the floor, so only loading the floor again makes room for another. */
  loadMoves(moves: MoveTable): MoveSearch {
    this.memory.beginLasting();
    if (this.moveSearch && this.moveSearch.moves !== moves) this.loadFloor(this.floor);
    this.moveSearch ??= new WasmMoveSearch(this.kernels, this.memory, this.floor, moves);
    return this.moveSearch;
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

  private routeTo(state: number): Route {
    const { kernels, memory } = this;
    const moves = kernels.countMovesTo(state);
    const letters = kernels.reserveBytes(moves);
    const start = kernels.writeMovesTo(state, letters, moves);
    return { start, letters: memory.readBytes(letters, moves) };
  }

  protected override loadFloor(floor: Floor): void {
    super.loadFloor(floor);
    this.moveSearch = undefined;
    this.hasLabels = false;
    this.searchesUntilLabels = SEARCHES_PER_SIDE * (floor.width + floor.height);
  }

  protected override measureInPlace(source: number, goals: Pointer, goalCount: number): void {
    if (this.hasLabels) this.kernels.lookUpFrom(source, goals, goalCount);
    else this.kernels.measureFrom(source, goals, goalCount);
    this.searchesUntilLabels--;
  }
}
