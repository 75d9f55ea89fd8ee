// The TypeScript engine for rooms. It runs the portable kernels, and plain twins of the others.
import { createSearchKernels } from '../../../build/portable-searches.js';
import type { Floor } from '../../puzzle/floor.js';
import type { RoomEngine, Route, StateQuery, Workspace } from '../engine.js';
import { Pool } from '../pool.js';
import type { GroundSearch, MoveTable } from '../rules.js';
import type { SearchKernels } from '../search-kernels.js';
import { SearchWorkspace } from '../search-workspace.js';
import { Flood } from './distances/flood.js';
import { typedArrays } from './memory.js';
import { beginPacking } from './reading/pack-rows.js';
import { solveSmallRooms } from './rooms/small-rooms.js';
import { searchStates } from './rooms/state-bfs.js';
import { TsGroundSearch } from './rules/dijkstra.js';
import { extendGroupTable } from './tours/group-table.js';

export function createTsRoomEngine(): RoomEngine {
  const floods = new Pool(() => new Flood());
  return {
    name: 'ts',
    roomsPerCall: 128,
    beginPacking,
    solveSmallRooms,
    openWorkspace: (floor) => new TsWorkspace(floor, floods),
  };
}

type Instance = SearchKernels & { releaseArrays(): void };

/** It is kept for the next workspace, since V8 runs the kernels fastest while they have only one instance. */
let idleInstance: Instance | undefined;

class TsWorkspace extends SearchWorkspace implements Workspace {
  protected readonly memory = typedArrays;
  private readonly flood: Flood;
  private instance?: Instance;

  constructor(
    private readonly floor: Floor,
    private readonly floods: Pool<Flood>,
  ) {
    super();
    this.flood = floods.acquire(floor);
  }

  protected get kernels(): SearchKernels {
    if (!this.instance) {
      this.instance = idleInstance ?? { ...createSearchKernels(), extendGroupTable };
      idleInstance = undefined;
    }
    return this.instance;
  }

  measureFrom(source: number, goals: ArrayLike<number>): Int32Array {
    return this.flood.measureFrom(this.floor, source, new Int32Array(goals));
  }

  walkThrough(stops: ArrayLike<number>, maxMoves: number): Uint8Array {
    return this.flood.walkThrough(this.floor, stops, maxMoves);
  }

  layGround(moves: MoveTable): GroundSearch {
    return new TsGroundSearch(this.floor, moves);
  }

  searchStates(query: StateQuery): Generator<undefined, Route | undefined> {
    return searchStates(this.floor, query);
  }

  close(): void {
    this.floods.release(this.floor, this.flood);
    this.instance?.releaseArrays();
    idleInstance ??= this.instance;
  }
}
