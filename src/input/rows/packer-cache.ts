import type { RowPacker } from '../../engine/engine.js';
import type { Reading } from '../reading.js';

/**
 * Keeps the engine's packing kernel set up for the text that it last read. Solving overwrites the kernel's buffers, so
 * `forget` must be called before reading goes on.
 */
export class PackerCache {
  private text?: Uint8Array;
  private packer?: RowPacker;
  /** Where the rows that the packer holds start, and how many they are. */
  private runAt = -1;
  private runCount = 0;

  constructor(private readonly reading: Reading) {}

  forget(): void {
    this.text = undefined;
  }

  packerFor(text: Uint8Array): RowPacker {
    if (!this.packer || text !== this.text) {
      this.packer = this.reading.engine.beginPacking(text, this.reading.tiles.ofFastByte);
      this.text = text;
      this.runAt = -1;
    }
    return this.packer;
  }

  /** As `RowPacker.pack`. The grid builder asks for the rows that the framer has just counted, which are packed only once. */
  packRows(text: Uint8Array, at: number, width: number, maxRows: number, gap: number): number {
    const packer = this.packerFor(text);
    if (at !== this.runAt || maxRows !== this.runCount) this.runCount = packer.pack(at, width, maxRows, gap);
    this.runAt = at;
    return this.runCount;
  }
}
