// The WebAssembly engine for rooms.
import { type RoomKernels, roomModule } from '../../../build/kernels.js';
import { headsLength, solutionLength } from '../../puzzle/answer.js';
import { HELD_KARP_TARGETS, SMALL_HEIGHT, SMALL_WIDTH } from '../../puzzle/record.js';
import type { RoomEngine } from '../engine.js';
import { WasmEngine } from './engine.js';
import { WasmWorkspace } from './workspace.js';

/** No best route takes any edge of the floor more than twice, and a cell has two edges of its own. */
const MAX_SMALL_ROUTE = 4 * SMALL_WIDTH * SMALL_HEIGHT;
/** The kernel reads whole vectors past the last record, and so into the block after it. */
const OVERREAD_WORDS = 16;

export function createWasmRoomEngine(): RoomEngine {
  return new WasmRoomEngine(roomModule(), WasmWorkspace);
}

class WasmRoomEngine extends WasmEngine<RoomKernels, WasmWorkspace> implements RoomEngine {
  readonly roomsPerCall = 4096;

  solveSmallRooms(
    words: Int32Array,
    first: number,
    end: number,
    count: number,
    withRoutes: boolean,
  ): Int32Array {
    const { kernels, heap } = this;
    const solutionsLength = withRoutes ? count * solutionLength(HELD_KARP_TARGETS + 1, MAX_SMALL_ROUTE) : 0;
    kernels.releaseScratch();
    const records = heap.putWords(words.subarray(first, end));
    const block = heap.reserveWords(headsLength(count) + solutionsLength + OVERREAD_WORDS);
    return heap.viewWords(block, kernels.solveSmallRooms(records, count, block, withRoutes));
  }
}
