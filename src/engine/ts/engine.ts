// The TypeScript engine for rooms. It runs the portable kernels, and plain twins of the others.
import { createSearchKernels, type SearchKernels } from '../../../build/portable-searches.js';
import type { RoomEngine, Route, StateQuery, Workspace } from '../engine.js';
import { Pool } from '../pool.js';
import { Flood } from './distances/flood.js';
import { typedArrays } from './memory.js';
import { beginPacking } from './reading/pack-rows.js';
import { solveSmallRooms } from './rooms/small-rooms.js';
import { searchStates } from './rooms/state-bfs.js';

export function createTsRoomEngine(): RoomEngine {
  const workspaces = new Pool((release) => new TsWorkspace(release));
  return {
    name: 'ts',
    roomsPerCall: 128,
    beginPacking,
    solveSmallRooms,
    openWorkspace: (floor) => workspaces.open(floor),
  };
}

type Instance = ReturnType<typeof createSearchKernels>;

/** It is kept for the next workspace, since V8 runs the kernels fastest while they have only one instance. */
let idleInstance: Instance | undefined;

class TsWorkspace extends Flood implements Workspace {
  readonly memory = typedArrays;
  private instance?: Instance;

  get portable(): SearchKernels {
    if (!this.instance) {
      this.instance = idleInstance ?? createSearchKernels();
      idleInstance = undefined;
    }
    return this.instance;
  }

  searchStates(query: StateQuery): Generator<undefined, Route | undefined> {
    return searchStates(this.floor, query);
  }

  override close(): void {
    this.instance?.releaseArrays();
    idleInstance ??= this.instance;
    this.instance = undefined;
    super.close();
  }
}
