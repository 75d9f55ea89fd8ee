// The minimum cut between two parts of a graph, by the Edmonds-Karp method: flow is pushed along shortest paths
// until none has room.
//
//   source ══ a ──╎── b ══ sink        The vertices that flow can still reach are then one side of it.
import { type Edge, TOLERANCE } from './support.js';

/** About how long it takes to find one border, for each edge (see pace.ts). */
export const STEPS_PER_EDGE = 20;
const NO_ARC = -1;

export class FlowNetwork {
  // Edge e is the arcs 2e and 2e + 1, so `arc ^ 1` is the way back.
  private readonly heads: Int32Array;
  private readonly capacities: Float64Array;
  private readonly room: Float64Array;
  private readonly firstArcs: Int32Array;
  private readonly nextArcs: Int32Array;

  // The last search: the vertices that it reached, and the arc by which it came to each.
  private readonly reached: Int32Array;
  private reachedCount = 0;
  private readonly arrivals: Int32Array;
  private readonly isReached: Uint8Array;

  constructor(vertexCount: number, edges: Edge[]) {
    this.heads = new Int32Array(2 * edges.length);
    this.capacities = new Float64Array(2 * edges.length);
    this.room = new Float64Array(2 * edges.length);
    this.firstArcs = new Int32Array(vertexCount).fill(NO_ARC);
    this.nextArcs = new Int32Array(2 * edges.length);
    this.reached = new Int32Array(vertexCount);
    this.arrivals = new Int32Array(vertexCount);
    this.isReached = new Uint8Array(vertexCount);
    for (let arc = 0; arc < 2 * edges.length; arc++) {
      const { one, other, weight } = edges[arc >> 1];
      const tail = arc % 2 === 0 ? one : other;
      this.heads[arc] = arc % 2 === 0 ? other : one;
      this.capacities[arc] = weight;
      this.nextArcs[arc] = this.firstArcs[tail];
      this.firstArcs[tail] = arc;
    }
  }

  /**
   * The source's side of the lightest border between it and the sinks, which are numbered from `firstSink`
   * to `lastSink`. Undefined unless that border weighs less than `limit`.
   */
  sideLighterThan(limit: number, source: number, firstSink: number, lastSink: number): number[] | undefined {
    const { heads, room, arrivals } = this;
    room.set(this.capacities);
    for (let flow = 0; flow < limit; ) {
      const sink = this.search(source, firstSink, lastSink);
      if (sink === undefined) return this.lastReached();
      let push = Infinity;
      for (let vertex = sink; vertex !== source; vertex = heads[arrivals[vertex] ^ 1]) {
        push = Math.min(push, room[arrivals[vertex]]);
      }
      for (let vertex = sink; vertex !== source; vertex = heads[arrivals[vertex] ^ 1]) {
        room[arrivals[vertex]] -= push;
        room[arrivals[vertex] ^ 1] += push;
      }
      flow += push;
    }
    return undefined;
  }

  private lastReached(): number[] {
    const side: number[] = [];
    for (let place = 0; place < this.reachedCount; place++) side.push(this.reached[place]);
    return side;
  }

  /** Breadth first, along arcs with room. Returns the first sink that it meets. */
  private search(source: number, firstSink: number, lastSink: number): number | undefined {
    const { heads, room, firstArcs, nextArcs, reached, arrivals, isReached } = this;
    for (let place = 0; place < this.reachedCount; place++) isReached[reached[place]] = 0;
    reached[0] = source;
    isReached[source] = 1;
    this.reachedCount = 1;
    for (let place = 0; place < this.reachedCount; place++) {
      for (let arc = firstArcs[reached[place]]; arc !== NO_ARC; arc = nextArcs[arc]) {
        const head = heads[arc];
        if (isReached[head] || room[arc] < TOLERANCE) continue;
        arrivals[head] = arc;
        if (head >= firstSink && head <= lastSink) return head;
        isReached[head] = 1;
        reached[this.reachedCount++] = head;
      }
    }
    return undefined;
  }
}
