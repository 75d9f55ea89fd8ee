// Shrinks a floor with doors to a graph. Its nodes are the cells of the starts, targets, ends, keys and doors.
//
//   @ . . a . A . . *          @ ──3── a ──2── A ──3── *
//
// An edge is a shortest way that passes through no hub and no final end. Keys and doors are hubs, so an edge is the
// same whatever keys are held. Where targets are few they are hubs too, so that a search never steps past one.
// Where turns have a cost, a cell has a node for each heading, and a start has one more.
import { FAR, TOO_LONG } from '../../../engine/constants.js';
import { InputError } from '../../../puzzle/errors.js';
import { MinHeap } from '../../../puzzle/heap.js';
import type { Problem } from '../../../puzzle/problem.js';
import { isPauseDue, type Pacer, type Work } from '../../pace.js';
import { type Places, usefulStarts } from '../places.js';
import { cellOfPose } from '../turns/pose.js';
import type { Pathfinder } from './greedy-walk.js';
import type { RuleMetric } from './metric.js';

/** The edges take memory in the square of the nodes. */
const MAX_NODES = 4096;
const MAX_TARGET_HUBS = 128;
export const STEPS_PER_NODE = 10;

/** Where a search sets out. It follows the seed `before`, if any, by a way on which no key is taken. */
export interface Seed {
  node: number;
  length: number;
  before?: Seed;
}

/** For each node: how far it is, or FAR, and the seed from which that way comes. */
export interface Ways {
  lengths: number[];
  seeds: Seed[];
  /** The work that it took to find them. */
  steps: number;
}

export class KeyGraph implements Pathfinder<Seed> {
  // For each node: its pose, the keys that lie there, and the key that its door needs.
  readonly poses: number[] = [];
  readonly gives: number[];
  readonly needs: number[];
  readonly keysAt = new Map<number, number>();
  /** 1 for a hub. Edges pass through every other node, so only these lead on. */
  readonly isHub: number[];
  /** The errand, with nodes for cells. It has starts unless the floor is all doors. */
  readonly places: Places;
  /** No walk goes on from these. */
  readonly finals: Set<number>;
  /** A node's edges run from its entry here up to the next. */
  readonly firstEdges = [0];
  edgeEnds = new Int32Array(0);
  edgeLengths = new Int32Array(0);
  /** All the nodes of each cell. */
  private readonly nodesAt = new Map<number, number[]>();
  /** The nodes from this number on are starts that are left but never entered: on a final end, or before any turn. */
  private readonly firstExit: number;
  private readonly waiting = new MinHeap();
  private lastWays?: Ways;

  constructor(
    problem: Problem,
    given: Places,
    { finalEnds, locks: { keysAt, doorsAt }, posesOn }: RuleMetric,
  ) {
    const { nodesAt, poses } = this;
    const doors = [...doorsAt].filter(([, key]) => key !== 0).map(([cell]) => cell);
    const startCells = [...new Set(usefulStarts(problem, given))];
    const nodesOf = (cells: number[]): number[] =>
      [...new Set(cells)].flatMap((cell) => nodesAt.get(cell) ?? []);
    for (const cell of new Set([
      ...startCells,
      ...given.targets.flat(),
      ...given.ends,
      ...keysAt.keys(),
      ...doors,
    ])) {
      nodesAt.set(
        cell,
        (posesOn?.(cell) ?? [cell]).map((pose) => poses.push(pose) - 1),
      );
      // The starts may have one more node each.
      if (poses.length + (posesOn ? startCells.length : 0) > MAX_NODES)
        throw tooManyNodes(posesOn !== undefined);
    }
    this.finals = new Set(nodesOf(finalEnds));
    this.firstExit = poses.length;
    const starts = startCells.map((cell) => {
      const nodes = nodesAt.get(cell) as number[];
      if (posesOn || this.finals.has(nodes[0])) nodes.push(poses.push(cell) - 1);
      return nodes[nodes.length - 1];
    });
    this.places = { ...given, starts, targets: given.targets.map(nodesOf), ends: nodesOf(given.ends) };
    this.gives = poses.map((pose) => keysAt.get(cellOfPose(pose)) ?? 0);
    for (const [node, keys] of this.gives.entries()) if (keys !== 0) this.keysAt.set(node, keys);
    this.needs = poses.map((pose, node) => (node < this.firstExit && doorsAt.get(cellOfPose(pose))) || 0);
    this.isHub = this.gives.map((keys, node) => +(keys !== 0 || this.needs[node] !== 0));
    const targetNodes = this.places.targets.flat();
    if (targetNodes.length <= MAX_TARGET_HUBS) for (const node of targetNodes) this.isHub[node] = 1;
  }

  posesOf(nodes: number[]): number[] {
    return nodes.map((node) => this.poses[node]);
  }

  homesOf(start: number): number[] {
    return this.nodesAt.get(this.poses[start]) as number[];
  }

  *measure(metric: RuleMetric): Work {
    const { poses, firstExit, firstEdges } = this;
    const barriers = poses.filter((_, node) => this.isHub[node] || this.finals.has(node)).map(cellOfPose);
    const goalLists = poses.slice(0, firstExit).map((pose) => [pose]);
    const lengths = yield* metric.measureTo(goalLists, poses, barriers);
    this.edgeEnds = new Int32Array(lengths.length);
    this.edgeLengths = new Int32Array(lengths.length);
    for (let from = 0, edge = 0; from < poses.length; from++) {
      for (let to = 0; to < firstExit && !this.finals.has(from); to++) {
        const length = lengths[to * poses.length + from];
        if (length === 0 || length === FAR) continue;
        this.edgeEnds[edge] = to;
        this.edgeLengths[edge++] = length;
      }
      firstEdges.push(edge);
      if (isPauseDue(from, 2 * poses.length)) yield;
    }
    this.edgeEnds = this.edgeEnds.subarray(0, firstEdges[poses.length]);
    this.edgeLengths = this.edgeLengths.subarray(0, firstEdges[poses.length]);
  }

  /** Dijkstra's search through the doors that `keys` open. It goes as far as each new key, but not past it. */
  waysFrom(origins: Seed[], keys: number): Ways {
    const { gives, needs, firstEdges, edgeEnds, edgeLengths, waiting } = this;
    const lengths = gives.map(() => FAR);
    const seeds = new Array<Seed>(gives.length);
    let steps = STEPS_PER_NODE * gives.length;
    for (const seed of origins) {
      if (seed.length >= lengths[seed.node]) continue;
      lengths[seed.node] = seed.length;
      seeds[seed.node] = seed;
      waiting.push(seed.length, seed.node);
    }
    while (waiting.size > 0) {
      const length = waiting.leastKey;
      const node = waiting.pop();
      if (length !== lengths[node]) continue;
      steps += firstEdges[node + 1] - firstEdges[node];
      for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        const next = edgeEnds[edge];
        const total = Math.min(length + edgeLengths[edge], TOO_LONG);
        if (needs[next] & ~keys || total >= lengths[next]) continue;
        lengths[next] = total;
        seeds[next] = seeds[node];
        if (this.isHub[next] && !(gives[next] & ~keys)) waiting.push(total, next);
      }
    }
    return { lengths, seeds, steps };
  }

  /** The shortest way to the first list that has a node in reach. */
  *findLeg(from: number, keys: number, goalLists: number[][], pacer: Pacer): Work<Seed | undefined> {
    const ways = this.waysFrom([{ node: from, length: 0 }], keys);
    this.lastWays = ways;
    yield* pacer.spend(ways.steps);
    for (const goals of goalLists) {
      const node = nearestIn(ways, goals);
      if (node !== undefined) return { node, length: ways.lengths[node] };
    }
    return undefined;
  }

  hasReached(node: number): boolean {
    return (this.lastWays?.lengths[node] ?? FAR) < FAR;
  }
}

function tooManyNodes(hasTurns: boolean): InputError {
  const limit = `a room with doors may have its starts, targets, ends, keys and doors on ${MAX_NODES} cells`;
  const ofTurns =
    '; with turnCost a cell counts once for each heading, and a round trip from anywhere starts on every cell';
  return new InputError(hasTurns ? limit + ofTurns : limit);
}

/** The nearest of the nodes that are in reach, if any is. */
export function nearestIn({ lengths }: Ways, nodes: Iterable<number>): number | undefined {
  let nearest: number | undefined;
  for (const node of nodes)
    if (lengths[node] < (nearest === undefined ? FAR : lengths[nearest])) nearest = node;
  return nearest;
}
