// Feeds the packing kernel. It sees the text through a window that stays in the processor's cache.
import {
  BYTE_COUNT,
  ID_BYTE_COUNT,
  LINE_COUNT,
  PACKED_ID_BYTES,
  PACKED_LANDMARKS,
  PACKED_WORDS,
  WORD_COUNT,
} from '../../puzzle/tile.js';
import type { PackedRun, RowPacker } from '../engine.js';
import type { CommonKernels, Heap, Pointer } from './heap.js';

const WINDOW_BYTES = 2 ** 17;
/** The kernels read whole vectors past the end of a row, and the keys of a line of JSON before they check its end. */
const OVERREAD_BYTES = 128;
/** More than the text of any small puzzle. */
const PUZZLE_BYTES = 2 ** 11;
const MAX_GAP_BYTES = 4;

export class WasmPacker implements RowPacker {
  words: Int32Array = new Int32Array(0);
  landmarks: Int32Array = new Int32Array(0);

  private text: Uint8Array = new Uint8Array(0);
  private tiles?: Uint8Array;
  private window: Pointer = 0;
  private wordsPointer: Pointer = 0;
  private landmarksPointer: Pointer = 0;
  private idsPointer: Pointer = 0;
  /** The part of the text that is in the window. */
  private first = 0;
  private end = 0;

  constructor(
    private readonly kernels: CommonKernels,
    private readonly heap: Heap,
  ) {}

  begin(text: Uint8Array, tiles: Uint8Array): void {
    const { kernels, heap } = this;
    kernels.releaseScratch();
    this.window = kernels.reserveBytes(WINDOW_BYTES + OVERREAD_BYTES);
    this.wordsPointer = heap.reserveWords(PACKED_WORDS);
    this.landmarksPointer = heap.reserveWords(PACKED_LANDMARKS);
    this.idsPointer = kernels.reserveBytes(PACKED_ID_BYTES);
    this.words = heap.viewWords(this.wordsPointer, PACKED_WORDS);
    this.landmarks = heap.viewWords(this.landmarksPointer, PACKED_LANDMARKS);
    this.text = text;
    this.first = this.end = 0;
    if (tiles === this.tiles) return;
    heap.writeBytes(this.window, tiles);
    kernels.setTiles(this.window);
    this.tiles = tiles;
  }

  pack(at: number, width: number, maxRows: number, gap: number): number {
    // Small puzzles are to lie in the window whole. A large one may take many calls.
    const row = this.show(at, Math.min(maxRows * (width + MAX_GAP_BYTES), WINDOW_BYTES / 4));
    return this.kernels.packRows(
      row,
      this.end - at,
      width,
      maxRows,
      gap,
      this.wordsPointer,
      this.landmarksPointer,
    );
  }

  packPuzzles(
    at: number,
    form: 'judge' | 'bare' | 'json',
    isRoom: boolean,
    roundTrip: boolean,
  ): PackedRun | undefined {
    // The place for landmarks is free here, so it takes the list of starts.
    const { kernels, wordsPointer, landmarksPointer, idsPointer, landmarks: starts } = this;
    const text = this.show(at, PUZZLE_BYTES);
    const length = this.end - at;
    const count =
      form === 'json'
        ? kernels.packJsonLines(text, length, isRoom, roundTrip, wordsPointer, landmarksPointer, idsPointer)
        : kernels.packPuzzles(
            text,
            length,
            form === 'judge',
            isRoom,
            roundTrip,
            wordsPointer,
            landmarksPointer,
          );
    if (count === 0) return undefined;
    const words = this.words.subarray(0, starts[2 * count + WORD_COUNT]);
    const ids =
      form === 'json' ? this.heap.readBytes(idsPointer, starts[2 * count + ID_BYTE_COUNT]) : undefined;
    return {
      count,
      lineCount: starts[2 * count + LINE_COUNT],
      byteCount: starts[2 * count + BYTE_COUNT],
      words,
      starts,
      ids,
    };
  }

  /** Moves the window if it lacks any of these bytes, and returns where the first is. */
  private show(at: number, length: number): Pointer {
    if (at < this.first || this.end < Math.min(at + length, this.text.length)) {
      this.first = at;
      this.end = Math.min(at + WINDOW_BYTES, this.text.length);
      this.heap.writeBytes(this.window, this.text.subarray(at, this.end));
    }
    return this.window + at - this.first;
  }
}
