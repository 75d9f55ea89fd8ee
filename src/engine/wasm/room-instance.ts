// An instance for rooms. Beside the floor it keeps two things for later puzzles on the same map: the distance
// labels, and the table of moves.
import type { Floor } from '../../puzzle/floor.js';
import type { GroundSearch, MoveTable } from '../rules.js';
import { FloorInstance } from './instance.js';
import type { Kernels, Pointer } from './kernels.js';
import { WasmGroundSearch } from './rules.js';

/** A floor that comes again is labelled once its searches have cost about as much as the labels will. */
const SEARCHES_PER_SIDE = 2;

export class RoomInstance extends FloorInstance<Kernels> {
  private hasLabels = false;
  private searchesUntilLabels = 0;
  private groundSearch?: WasmGroundSearch;

  override beginPuzzle(floor: Floor): this {
    super.beginPuzzle(floor);
    if (this.searchesUntilLabels <= 0) {
      // A floor whose labels do not fit is not tried again.
      this.searchesUntilLabels = Infinity;
      this.hasLabels = this.kernels.labelFloor(floor.width, floor.height) !== 0;
    }
    return this;
  }

  /** The table lies in the heap just above the floor, so only loading the floor again makes room for another. */
  layGround(floor: Floor, moves: MoveTable): GroundSearch {
    if (this.groundSearch && this.groundSearch.moves !== moves) this.loadFloor(floor);
    this.groundSearch ??= new WasmGroundSearch(this.kernels, this.heap, floor, moves);
    return this.groundSearch;
  }

  protected override loadFloor(floor: Floor): void {
    super.loadFloor(floor);
    this.groundSearch = undefined;
    this.hasLabels = false;
    this.searchesUntilLabels = SEARCHES_PER_SIDE * (floor.width + floor.height);
  }

  protected override measureInPlace(source: number, goals: Pointer, goalCount: number): void {
    if (this.hasLabels) this.kernels.lookUpFrom(source, goals, goalCount);
    else this.kernels.measureFrom(source, goals, goalCount);
    this.searchesUntilLabels--;
  }
}
