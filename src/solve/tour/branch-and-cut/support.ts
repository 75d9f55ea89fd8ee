// The support graph: the legs that the linear program uses, in which to look for cuts that it breaks.
//
// An edge's weight is how much of the leg is used, so the weights at a node add up to 2. Merging the two
// vertices of a whole edge gives a vertex whose weights add up to 2 as well, and a smaller graph:
//
//        a ─½─┐
//       1│    c     →     ab ─1─ c
//        b ─½─┘
import type { Cut } from './cuts.js';

export const TOLERANCE = 1e-6;
/** A cut that is broken by less than this is not worth a row. */
export const MIN_SHORTFALL = 1e-3;

export interface Edge {
  one: number;
  other: number;
  weight: number;
}

export class Support {
  readonly edgesAt: Edge[][];
  private isInside?: Uint8Array;

  constructor(
    /** The nodes that each vertex stands for. */
    readonly members: (readonly number[])[],
    readonly edges: Edge[],
  ) {
    this.edgesAt = members.map(() => []);
    for (const edge of edges) {
      this.edgesAt[edge.one].push(edge);
      this.edgesAt[edge.other].push(edge);
    }
  }

  get vertexCount(): number {
    return this.members.length;
  }

  nodesOf(vertices: Iterable<number>): number[] {
    const nodes: number[] = [];
    for (const vertex of vertices) for (const node of this.members[vertex]) nodes.push(node);
    return nodes;
  }

  /** The weight of the edges that cross the border of a set. */
  crossings(set: readonly number[]): number {
    this.isInside ??= new Uint8Array(this.vertexCount);
    const { isInside, edgesAt } = this;
    let weight = 0;
    for (let place = 0; place < set.length; place++) isInside[set[place]] = 1;
    for (let place = 0; place < set.length; place++) {
      const edges = edgesAt[set[place]];
      for (let at = 0; at < edges.length; at++)
        if (isInside[edges[at].one] !== isInside[edges[at].other]) weight += edges[at].weight;
    }
    isInside.fill(0);
    return weight;
  }

  /** How far the crossings of a cut are above its least. Below 0, the cut is broken. */
  slackOf({ sets, least }: Cut): number {
    return sets.reduce((sum, set) => sum + this.crossings(set), -least);
  }

  /** The groups of vertices that the chosen edges connect. */
  components(isChosen: (edge: Edge) => boolean): number[][] {
    const isSeen = new Uint8Array(this.vertexCount);
    const components: number[][] = [];
    for (let first = 0; first < this.vertexCount; first++) {
      if (isSeen[first]) continue;
      isSeen[first] = 1;
      const component = [first];
      for (const vertex of component) {
        for (const edge of this.edgesAt[vertex]) {
          const next = across(edge, vertex);
          if (isSeen[next] || !isChosen(edge)) continue;
          isSeen[next] = 1;
          component.push(next);
        }
      }
      components.push(component);
    }
    return components;
  }

  /** The graph with the two vertices of each chosen edge merged. */
  merged(isChosen: (edge: Edge) => boolean): Support {
    const groups = this.components(isChosen);
    const members = groups.map((group) => this.nodesOf(group));
    return new Support(members, this.edgesBetween(groups));
  }

  /** The graph with each group as one vertex, which stands for the group's number. */
  contracted(groups: number[][]): Support {
    const members = groups.map((_, group) => [group]);
    return new Support(members, this.edgesBetween(groups));
  }

  private edgesBetween(groups: number[][]): Edge[] {
    const groupOf = new Int32Array(this.vertexCount);
    for (let group = 0; group < groups.length; group++)
      for (const vertex of groups[group]) groupOf[vertex] = group;

    const edges: Edge[] = [];
    const lastEdgeTo = new Array<Edge | undefined>(groups.length);
    for (let one = 0; one < groups.length; one++) {
      for (const vertex of groups[one]) {
        for (const edge of this.edgesAt[vertex]) {
          const other = groupOf[across(edge, vertex)];
          if (other <= one) continue;
          const parallel = lastEdgeTo[other];
          if (parallel?.one === one) parallel.weight += edge.weight;
          else lastEdgeTo[other] = edges[edges.push({ one, other, weight: edge.weight }) - 1];
        }
      }
    }
    return edges;
  }
}

export function across({ one, other }: Edge, vertex: number): number {
  return vertex === one ? other : one;
}

export function isWhole({ weight }: Edge): boolean {
  return weight > 1 - TOLERANCE;
}
