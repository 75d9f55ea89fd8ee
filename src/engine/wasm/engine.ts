// What both WebAssembly engines have: one instance for the quick calls. Each workspace gets another.
import type { RowPacker } from '../engine.js';
import { Heap } from './heap.js';
import { instantiate } from './instantiate.js';
import type { CommonKernels } from './kernels.js';
import { WasmPacker } from './packer.js';

export class WasmEngine<Exports extends CommonKernels> {
  readonly name = 'wasm';
  protected readonly kernels: Exports;
  protected readonly heap: Heap;
  private readonly packer: WasmPacker;

  constructor(protected readonly module: WebAssembly.Module) {
    this.kernels = instantiate(module);
    this.heap = new Heap(this.kernels);
    this.packer = new WasmPacker(this.kernels, this.heap);
  }

  beginPacking(text: Uint8Array, tiles: Uint8Array): RowPacker {
    this.packer.begin(text, tiles);
    return this.packer;
  }
}
