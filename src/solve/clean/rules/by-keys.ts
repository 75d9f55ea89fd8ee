// Sets up the search for a walk whose legs depend on what came before them, as they do where there are doors.
//
// The floor shrinks to a graph (key-graph.ts), and gets a first walk at once (greedy-walk.ts). Then:
//
//   up to 32 targets             A* search over the targets left and the keys held
//   failing that, few keys       a tour problem with a layer for each set of keys (key-layers.ts)
//   failing that, many keys      the tour problem with every door open, for a bound and for an order to follow
import { FAR, MAX_SEARCH_STATES, MAX_SET_SIZE, TOO_LONG } from '../../../engine/constants.js';
import type { Workspace } from '../../../engine/engine.js';
import { countBits } from '../../../puzzle/bits.js';
import type { Problem } from '../../../puzzle/problem.js';
import { Incumbent } from '../../tour/incumbent.js';
import { searchTours } from '../../tour/methods.js';
import type { WalkSearch } from '../metric.js';
import type { Places } from '../places.js';
import { greedyWalk, type NodeWalk } from './greedy-walk.js';
import { KeyGraph } from './key-graph.js';
import { KeyLayers } from './key-layers.js';
import { EVERY_KEY, keyQueryOf } from './key-query.js';
import type { RuleMetric } from './metric.js';

/** Where layers can take over, A* search gets only so many. */
const FEW_STATES = 100_000;
const MAX_LAYERED_POINTS = 2000;
/** The order of the relaxation is followed again once it has shrunk to this share. */
const SHRINKAGE_TO_FOLLOW = 0.99;

/** A target on a final end can be served only first or last, so it too makes legs depend on each other. */
export function needsKeyGraph({ rules, errand: { targets, ends } }: Problem): boolean {
  if (rules?.doors) return true;
  return rules?.endIsFinal === true && targets.some(({ cells }) => cells.some((cell) => ends.includes(cell)));
}

export function* beginByKeys(
  problem: Problem,
  places: Places,
  metric: RuleMetric,
  workspace: Workspace,
): Generator<undefined, WalkSearch> {
  const graph = new KeyGraph(problem, places, metric);
  yield* graph.measure(metric);
  return new KeySearch(graph, workspace, !graph.hasExits && !problem.rules?.oneWay);
}

class KeySearch implements WalkSearch {
  readonly best = { length: FAR, lowerBound: 0 };
  readonly steps = this.run();
  private nodes = (): number[] => [];

  constructor(
    private readonly graph: KeyGraph,
    private readonly workspace: Workspace,
    /** Every move can be undone. */
    private readonly isReversible: boolean,
  ) {}

  stops(): number[] {
    return this.nodes().map((node) => this.graph.cells[node]);
  }

  private *run(): Generator<unknown> {
    const { graph, best } = this;
    const first = yield* greedyWalk(graph, graph.places.starts);
    if (first) this.offer(first);
    else if (this.isReversible) return this.raiseBound(FAR);
    this.raiseBound(farthestTargetBound(graph));
    // With a walk and a bound, even setting up a method may be cut short.
    for (const pause of this.improve()) yield best.length < FAR || pause;
  }

  private *improve(): Generator<unknown> {
    const { graph, best } = this;
    const { targets } = graph.places;
    const layerCount = 2 ** countBits(graph.gives.reduce((all, keys) => all | keys, 0));
    const suitsLayers = layerCount * targets.flat().length <= MAX_LAYERED_POINTS;
    if (best.lowerBound < best.length && targets.length <= MAX_SET_SIZE)
      yield* this.searchStates(suitsLayers ? FEW_STATES : MAX_SEARCH_STATES);
    if (best.lowerBound < best.length) yield* suitsLayers ? this.searchLayers() : this.searchOpen();
  }

  private *searchStates(mostStates: number): Generator<unknown> {
    const { best, graph } = this;
    const search = this.workspace.beginKeySearch(yield* keyQueryOf(graph));
    while (best.lowerBound < best.length && search.countStates() < mostStates) {
      const points = search.advance(best.length);
      if (points) {
        const nodes = points.map((point) => point % graph.cells.length).reverse();
        this.offer({ nodes, length: lengthThrough(graph, nodes) });
      }
      this.raiseBound(points ? FAR : search.leastEstimate());
      yield true;
    }
  }

  private *searchLayers(): Generator<unknown> {
    const layers = new KeyLayers(this.graph, 0);
    for (const { pause, tours } of this.solveLayers(layers)) {
      const { problem, tour, length } = tours;
      this.offerLazily(length, () => layers.nodesOf(problem, tour));
      this.raiseBound(tours.lowerBound);
      yield pause;
    }
  }

  private *searchOpen(): Generator<unknown> {
    const { graph } = this;
    const layers = new KeyLayers(graph, EVERY_KEY);
    let followed = FAR;
    for (const { pause, tours } of this.solveLayers(layers)) {
      const { problem, tour, length, isProven } = tours;
      if (length < (isProven ? followed : SHRINKAGE_TO_FOLLOW * followed)) {
        const home = tour.findIndex((point) => problem.groupOf[point] === 0);
        const order = [...tour.slice(home + 1, -1), ...tour.slice(0, home)].map(
          (point) => problem.groupOf[point] - 1,
        );
        const walk = yield* greedyWalk(graph, layers.nodesOf(problem, tour).slice(0, 1), order);
        if (walk) this.offer(walk);
        followed = length;
      }
      this.raiseBound(tours.lowerBound);
      yield pause;
    }
  }

  /** Shows the incumbent at each pause, and once more at the end. It stops early if that proves the best walk. */
  private *solveLayers(layers: KeyLayers): Generator<{ pause: unknown; tours: Incumbent }> {
    const { problem } = layers;
    if (!problem) return this.raiseBound(FAR);
    const tours = new Incumbent(problem);
    for (const pause of layers.measure(problem)) yield { pause, tours };
    for (const pause of searchTours(tours, this.workspace, [])) {
      yield { pause, tours };
      if (this.best.lowerBound === this.best.length) return;
    }
    yield { pause: true, tours };
  }

  private offer({ length, nodes }: NodeWalk): void {
    this.offerLazily(Math.min(length, TOO_LONG), () => nodes);
  }

  private offerLazily(length: number, nodes: () => number[]): void {
    if (length >= this.best.length) return;
    this.best.length = length;
    this.nodes = nodes;
  }

  private raiseBound(bound: number): void {
    this.best.lowerBound = Math.max(this.best.lowerBound, Math.min(bound, this.best.length));
  }
}

/** No walk is shorter than the way to any one target with every door open. */
function farthestTargetBound(graph: KeyGraph): number {
  const { starts, targets, ends } = graph.places;
  const ways = graph.waysFrom(
    starts.map((node) => ({ node, length: 0 })),
    EVERY_KEY,
  );
  const lengthTo = (nodes: number[]): number =>
    nodes.reduce((least, node) => Math.min(least, ways.lengths[node]), FAR);
  return Math.max(0, ...(ends.length > 0 ? [...targets, ends] : targets).map(lengthTo));
}

function lengthThrough(graph: KeyGraph, nodes: number[]): number {
  let length = 0;
  for (let place = 1, keys = 0; place < nodes.length; place++) {
    keys |= graph.gives[nodes[place - 1]];
    length += graph.waysFrom([{ node: nodes[place - 1], length: 0 }], keys).lengths[nodes[place]];
  }
  return length;
}
