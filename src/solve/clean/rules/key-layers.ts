// Restates a room with a few keys as a tour problem. The graph has a layer for each set of keys that can be held,
// and a point is a target's node in one layer:
//
//   no key     @ ─── * ─── a          A way leads up a layer where a key is taken, and never down. So the points
//                          │          of a tour keep to the doors, and the distances between them are fixed.
//   key a            * ─── a ─── A ─── *
//
// With every key held from the start there is one layer, and the tour problem is a relaxation.
import { FAR } from '../../../engine/constants.js';
import { Pacer, type Work } from '../../pace.js';
import { direct } from '../../tour/directed.js';
import { problemOf, rotated, type Tour, type TourProblem } from '../../tour/problem.js';
import { type KeyGraph, nearestIn, type Seed, type Ways } from './key-graph.js';

/** The keys include those that lie on the node. */
interface State {
  node: number;
  keys: number;
}

/** The ways in each layer that is in reach, by its keys. */
type Layers = Map<number, Ways>;

export class KeyLayers {
  readonly problem: TourProblem;
  /** The states that each point but the end stands for. Only START has several. */
  private readonly points: State[][];

  constructor(
    private readonly graph: KeyGraph,
    firstKeys: number,
  ) {
    const { starts, targets, roundTrip } = graph.places;
    const homes = starts.map((node) => ({ node, keys: firstKeys | graph.gives[node] }));
    const layers = [...this.layersFrom(homes)];
    const statesAt = (node: number): State[][] =>
      layers.flatMap(([keys, { lengths }]) =>
        lengths[node] < FAR && !(graph.gives[node] & ~keys) ? [[{ node, keys }]] : [],
      );
    const groups = [
      roundTrip ? homes.map((home) => [home]) : [homes],
      ...targets.map((nodes) => nodes.flatMap(statesAt)),
    ];
    const sizes = groups.map(({ length }) => length);
    this.points = groups.flat();
    this.problem = problemOf(sizes, new Int32Array((this.points.length + 1) ** 2), roundTrip);
  }

  /** Fills in the distances, or returns false if some target is out of reach. */
  *measure(): Work<boolean> {
    const { problem, points, graph } = this;
    const { pointCount, distances, isRoundTrip, groups, groupOf } = problem;
    if (groups.some(({ length }) => length === 0)) return false;
    const pacer = new Pacer();
    for (const [from, states] of points.entries()) {
      const layers = this.layersFrom(states);
      for (const [to, [{ node, keys }]] of points.entries()) {
        const isHome = isRoundTrip && groupOf[to] === 0;
        distances[from * pointCount + to] =
          (isHome ? arrivalAt(layers, graph.homesOf(node))?.length : layers.get(keys)?.lengths[node]) ?? FAR;
      }
      const { ends } = graph.places;
      if (ends.length > 0) distances[(from + 1) * pointCount - 1] = arrivalAt(layers, ends)?.length ?? FAR;
      yield* pacer.spend([...layers.values()].reduce((sum, { steps }) => sum + steps, 10 * pointCount));
    }
    direct(problem, graph.places.ranks);
    return true;
  }

  /** The nodes at which a walk along the tour starts, takes a key, serves a target, or ends. */
  nodesOf(given: Tour): number[] {
    const { problem, points } = this;
    const home = given.findIndex((point) => problem.groupOf[point] === 0);
    const tour = problem.isRoundTrip ? rotated(given, home) : given;
    const finishes = problem.isRoundTrip
      ? this.graph.homesOf(points[tour[0]][0].node)
      : this.graph.places.ends;
    const nodes: number[] = [];
    const goBy = (seed: Seed | undefined): void => {
      if (seed?.before) goBy(seed.before);
      if (seed) nodes.push(seed.node);
    };
    for (let place = 1; place < tour.length - 1; place++) {
      const [{ node, keys }] = points[tour[place]];
      const origins = points[tour[place - 1]];
      if (origins.length === 1 && origins[0].keys === keys) nodes.push(origins[0].node);
      else goBy(this.layersFrom(origins).get(keys)?.seeds[node]);
    }
    const last = points[tour[tour.length - 2]];
    goBy(
      finishes.length > 0 ? arrivalAt(this.layersFrom(last), finishes) : { node: last[0].node, length: 0 },
    );
    return nodes;
  }

  /** A set of keys is a larger number than any part of it, so the layers can be taken in rising order. */
  private layersFrom(states: State[]): Layers {
    const { graph } = this;
    const layers: Layers = new Map();
    const waiting = new Map<number, Seed[]>();
    const sow = (keys: number, seed: Seed): unknown =>
      waiting.get(keys)?.push(seed) ?? waiting.set(keys, [seed]);
    for (const { node, keys } of states) sow(keys, { node, length: 0 });
    while (waiting.size > 0) {
      const keys = [...waiting.keys()].reduce((one, other) => (one >>> 0 < other >>> 0 ? one : other));
      const ways = graph.waysFrom(waiting.get(keys) as Seed[], keys);
      waiting.delete(keys);
      layers.set(keys, ways);
      for (const [node, length] of ways.lengths.entries()) {
        if (length < FAR && graph.gives[node] & ~keys)
          sow(keys | graph.gives[node], { node, length, before: ways.seeds[node] });
      }
    }
    return layers;
  }
}

/** The shortest way to any of the nodes, in any layer. */
function arrivalAt(layers: Layers, nodes: number[]): Seed | undefined {
  let first: Seed | undefined;
  for (const ways of layers.values()) {
    const node = nearestIn(ways, nodes);
    if (node !== undefined && ways.lengths[node] < (first?.length ?? FAR))
      first = { node, length: ways.lengths[node], before: ways.seeds[node] };
  }
  return first;
}
