// Keeps the state of closed workspaces, so that the next puzzle need not build its own.
//
// A prepared map gets a state to itself, which keeps the map loaded for as long as the map lives. In WebAssembly a
// state is an instance, and a page can have only about 120 of those. So only a few maps are given one. The other
// maps, and all other puzzles, use the shared states.
import type { Floor } from '../puzzle/floor.js';

/** Shared states past this total are dropped, so that the memory goes back to the system. */
const MAX_SHARED_BYTES = 2 ** 26;
/** A prepared map's own state may be this much larger for each of its cells. */
const PREPARED_BYTES_PER_CELL = 16;
const MAX_OWNERS = 16;
/** The owners may be long out of use, so after this many queries on other maps they are chosen afresh. */
const MAX_REFUSALS = 1024;

export class Pool<State extends { readonly byteLength: number }> {
  /** The latest comes last. There are several only where searches have been under way at once. */
  private readonly shared: State[] = [];
  /** The maps that own a state. It is undefined while it is in use. */
  private owners = new WeakMap<Floor, State | undefined>();
  private ownerCount = 0;
  private refusals = 0;

  constructor(private readonly create: () => State) {}

  /** The state is the caller's alone until it is released. */
  acquire(floor: Floor): State {
    const own = this.owners.get(floor);
    if (!own) return this.shared.pop() ?? this.create();
    this.owners.set(floor, undefined);
    return own;
  }

  release(floor: Floor, state: State): void {
    const { byteLength } = state;
    const mapBytes = floor.isPrepared ? PREPARED_BYTES_PER_CELL * floor.stride * floor.height : 0;
    if (byteLength > MAX_SHARED_BYTES + mapBytes) return;
    const mayBeShared = byteLength <= MAX_SHARED_BYTES;
    const isOwner = floor.isPrepared && (this.owners.has(floor) || this.admitOwner(floor, mayBeShared));
    if (isOwner && !this.owners.get(floor)) this.owners.set(floor, state);
    else if (mayBeShared) this.share(state);
  }

  private share(state: State): void {
    const { shared } = this;
    shared.push(state);
    while (
      shared.length > 1 &&
      shared.reduce((sum, { byteLength }) => sum + byteLength, 0) > MAX_SHARED_BYTES
    )
      shared.shift();
  }

  /** Returns whether the map has become an owner. */
  private admitOwner(floor: Floor, mayRefuse: boolean): boolean {
    if (this.ownerCount === MAX_OWNERS) {
      if (mayRefuse && ++this.refusals < MAX_REFUSALS) return false;
      this.owners = new WeakMap();
      this.ownerCount = this.refusals = 0;
    }
    this.owners.set(floor, undefined);
    this.ownerCount++;
    return true;
  }
}
