// Keeps closed workspaces, so that the next puzzle need not build its own.
//
// A prepared map gets a workspace to itself, which keeps the map loaded for as long as the map lives. In WebAssembly a
// workspace is an instance, and a page can have only about 120 of those. So only a few maps are given one. The other
// maps, and all other puzzles, use the shared workspaces.
import type { Floor } from '../puzzle/floor.js';

/** Shared workspaces past this total are dropped, so that the memory goes back to the system. */
const MAX_SHARED_BYTES = 2 ** 26;
/** A prepared map's own workspace may be this much larger for each of its cells. */
const PREPARED_BYTES_PER_CELL = 16;
const MAX_OWNERS = 16;
/** The owners may be long out of use, so after this many queries on other maps they are chosen afresh. */
const MAX_REFUSALS = 1024;

export interface Pooled {
  /** That of the last call of `open`. */
  readonly floor: Floor;
  readonly byteLength: number;
  open(floor: Floor): void;
}

export class Pool<Space extends Pooled> {
  /** The latest comes last. There are several only where searches have been under way at once. */
  private readonly shared: Space[] = [];
  /** The maps that own a workspace. It is undefined while it is in use. */
  private owners = new WeakMap<Floor, Space | undefined>();
  private ownerCount = 0;
  private refusals = 0;

  constructor(private readonly create: (close: () => void) => Space) {}

  /** The workspace is the caller's alone until it is closed. */
  open(floor: Floor): Space {
    const own = this.owners.get(floor);
    if (own) this.owners.set(floor, undefined);
    const space = own ?? this.shared.pop() ?? this.add();
    space.open(floor);
    return space;
  }

  private add(): Space {
    const space = this.create(() => this.release(space));
    return space;
  }

  private release(space: Space): void {
    const { floor, byteLength } = space;
    const mapBytes = floor.isPrepared ? PREPARED_BYTES_PER_CELL * floor.stride * floor.height : 0;
    if (byteLength > MAX_SHARED_BYTES + mapBytes) return;
    const mayBeShared = byteLength <= MAX_SHARED_BYTES;
    const isOwner = floor.isPrepared && (this.owners.has(floor) || this.admitOwner(mayBeShared));
    if (isOwner && !this.owners.get(floor)) this.owners.set(floor, space);
    else if (mayBeShared) this.share(space);
  }

  private share(space: Space): void {
    const { shared } = this;
    const totalBytes = (): number => shared.reduce((sum, { byteLength }) => sum + byteLength, 0);
    shared.push(space);
    while (shared.length > 1 && totalBytes() > MAX_SHARED_BYTES) shared.shift();
  }

  /** Returns whether one more map may become an owner. */
  private admitOwner(mayRefuse: boolean): boolean {
    if (this.ownerCount === MAX_OWNERS) {
      if (mayRefuse && ++this.refusals < MAX_REFUSALS) return false;
      this.owners = new WeakMap();
      this.ownerCount = this.refusals = 0;
    }
    this.ownerCount++;
    return true;
  }
}
