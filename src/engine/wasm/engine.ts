// What both WebAssembly engines have: one instance for the quick calls, and another for each workspace.
import type { Floor } from '../../puzzle/floor.js';
import type { RowPacker } from '../engine.js';
import { Pool, type Pooled } from '../pool.js';
import { type CommonKernels, Heap } from './heap.js';
import { instantiate } from './instantiate.js';
import { WasmPacker } from './packer.js';

export class WasmEngine<Exports extends CommonKernels, Space extends Pooled> {
  readonly name = 'wasm';
  protected readonly kernels: Exports;
  protected readonly heap: Heap;
  private readonly packer: WasmPacker;
  private readonly workspaces: Pool<Space>;

  constructor(module: WebAssembly.Module, SpaceClass: new (kernels: Exports, close: () => void) => Space) {
    this.kernels = instantiate(module);
    this.heap = new Heap(this.kernels);
    this.packer = new WasmPacker(this.kernels, this.heap);
    this.workspaces = new Pool((close) => new SpaceClass(instantiate(module), close));
  }

  beginPacking(text: Uint8Array, tiles: Uint8Array): RowPacker {
    this.packer.begin(text, tiles);
    return this.packer;
  }

  openWorkspace(floor: Floor): Space {
    return this.workspaces.open(floor);
  }
}
