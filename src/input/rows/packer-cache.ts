import type { RowPacker } from '../../engine/engine.js';
import type { Reading } from '../reading.js';

/**
 * Keeps the engine's packing kernel set up for the text that it last read. Solving overwrites the kernel's buffers, so
 * after solving, the text must come as a new array.
 */
export class PackerCache {
  private text?: Uint8Array;
  private packer?: RowPacker;

  constructor(private readonly reading: Reading) {}

  packerFor(text: Uint8Array): RowPacker {
    if (!this.packer || text !== this.text) {
      this.packer = this.reading.engine.beginPacking(text, this.reading.tiles.ofFastByte);
      this.text = text;
    }
    return this.packer;
  }
}
