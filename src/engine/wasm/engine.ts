// The WebAssembly engine. Each method has one rhythm: release the scratch, copy in, call, copy out.
import type { PackedPuzzle } from '../../puzzle/batch.js';
import type { Floor } from '../../puzzle/floor.js';
import { BODY, HEIGHT, HELD_KARP_TARGETS, MARK_COUNT } from '../../puzzle/record.js';
import type {
  DistanceMatrix,
  Engine,
  KeepSearching,
  Order,
  OrderingSearch,
  PlacementSearch,
  SmallRoomAnswers,
} from '../engine.js';
import { Heap } from './heap.js';
import { compileKernels } from './kernels.js';

export function createWasmEngine(): Engine {
  return new WasmEngine();
}

class WasmEngine implements Engine {
  readonly name = 'wasm';
  readonly roomsPerCall = 4096;

  private keepSearching?: KeepSearching;
  private loadedFloor?: Floor;
  private readonly kernels = compileKernels((bestCost) => this.keepSearching?.(bestCost) ?? true);
  private readonly heap = new Heap(this.kernels);

  solveSmallRooms(words: Int32Array, offsets: Int32Array, withOrders: boolean): SmallRoomAnswers {
    const { kernels, heap } = this;
    const first = offsets[0];
    const last = offsets[offsets.length - 1];
    const end = last + BODY + words[last + HEIGHT] + 2 + words[last + MARK_COUNT];
    const orderPlaces = withOrders ? offsets.length * HELD_KARP_TARGETS : 0;

    kernels.releaseScratch();
    // Only these rooms are copied, so the pointer is moved back to where the offsets count from.
    const origin = heap.putWords(words.subarray(first, end)) - 4 * first;
    const moves = heap.reserveWords(offsets.length);
    const orders = heap.reserveWords(orderPlaces);
    kernels.solveSmallRooms(origin, heap.putWords(offsets), offsets.length, moves, withOrders ? orders : 0);
    return { moves: heap.readWords(moves, offsets.length), orders: heap.readWords(orders, orderPlaces) };
  }

  measureFrom(floor: Floor, source: number, goals: Int32Array): Int32Array {
    this.standOn(floor);
    const distances = this.heap.putWords(goals);
    this.kernels.measureFrom(source, distances, goals.length);
    return this.heap.readWords(distances, goals.length);
  }

  walkThrough(floor: Floor, stops: ArrayLike<number>, maxMoves: number): string {
    this.standOn(floor);
    const letters = this.kernels.reserveBytes(maxMoves);
    const moves = this.kernels.walkThrough(this.heap.putWords(stops), stops.length, letters);
    return this.heap.readLetters(letters, moves);
  }

  searchStates({ floor, start, end, marks }: PackedPuzzle): string | undefined {
    const { kernels, heap } = this;
    this.standOn(floor);
    const found = kernels.searchStates(start, end, heap.putWords(marks), marks.length);
    if (found < 0) return undefined;
    const moves = kernels.countMovesTo(found);
    const letters = kernels.reserveBytes(moves);
    kernels.writeMovesTo(found, letters, moves);
    return heap.readLetters(letters, moves);
  }

  heldKarp({ pointCount, distances }: DistanceMatrix): Order {
    const { kernels, heap } = this;
    kernels.releaseScratch();
    const order = heap.reserveWords(pointCount - 2);
    const moves = kernels.heldKarp(heap.putWords(distances), pointCount, order);
    return { moves, points: heap.readWords(order, pointCount - 2) };
  }

  beginOrdering({ pointCount, distances }: DistanceMatrix): OrderingSearch {
    const { kernels, heap } = this;
    kernels.releaseScratch();
    const matrix = heap.putWords(distances);
    const bestOrder = kernels.beginLocalSearch(matrix, pointCount);
    const treeLegs = kernels.beginOneTrees(matrix, pointCount);
    const maxLegs = (pointCount * (pointCount - 1)) / 2;
    const legsAt = heap.reserveWords(maxLegs);
    const uses = heap.reserveWords(maxLegs);
    const slacks = heap.reserveFloats(maxLegs);
    const penaltiesAt = heap.reserveFloats(pointCount);

    return {
      kick: (kicks) => ({
        moves: kernels.kickOrder(kicks),
        points: heap.readWords(bestOrder, pointCount).subarray(1, -1),
      }),
      ascend(legs, penalties, { rounds, stepSize, cutoff }) {
        heap.writeWords(legsAt, legs);
        heap.writeFloats(penaltiesAt, penalties);
        return {
          bound: kernels.ascend(legsAt, legs.length, penaltiesAt, rounds, stepSize, cutoff, uses, slacks),
          penalties: heap.readFloats(penaltiesAt, pointCount),
          treeLegs: heap.readWords(treeLegs, pointCount),
          uses: heap.readWords(uses, legs.length),
          slacks: heap.readFloats(slacks, legs.length),
        };
      },
    };
  }

  judgeBoardMoves(board: number): number {
    for (;;) {
      const moves = this.kernels.lookUpBoard(board);
      if (moves >= 0) return moves;
      this.kernels.extendBoardTable();
    }
  }

  beginPlacement(floor: Floor, pieces: Int32Array, keepSearching: KeepSearching): PlacementSearch {
    const { kernels, heap } = this;
    this.standOn(floor);
    this.keepSearching = keepSearching;
    const goals = heap.reserveWords(pieces.length);
    const totals = kernels.beginPlacement(heap.putWords(pieces), pieces.length, goals);
    return {
      totals: heap.readWords(totals, 32 * floor.open.length),
      placeAround: kernels.placeAround,
      bestGoals: () => heap.readWords(goals, pieces.length),
    };
  }

  /** Releases the scratch, and copies the floor in unless it is there from the last call. */
  private standOn(floor: Floor): void {
    this.kernels.releaseScratch();
    if (floor === this.loadedFloor) return;
    this.loadedFloor = undefined;
    this.heap.writeWords(this.kernels.reserveFloor(floor.stride, floor.open.length), floor.open);
    this.loadedFloor = floor;
  }
}
