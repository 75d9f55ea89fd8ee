// Sets up the search for a walk whose legs depend on what came before them, as they do where there are doors.
//
// The floor shrinks to a graph (key-graph.ts), and gets a first walk at once (greedy-walk.ts). Then:
//
//   up to 32 targets             A* search over the targets left and the keys held
//   failing that, few keys       a tour problem with a layer for each set of keys (key-layers.ts)
//   failing that, many keys      the tour problem with every door open, for a bound and for an order to follow
import { FAR, MAX_SEARCH_STATES, MAX_SET_SIZE, TOO_LONG } from '../../../engine/constants.js';
import type { Workspace } from '../../../engine/engine.js';
import { beginKeySearch } from '../../../engine/rules.js';
import { countBits } from '../../../puzzle/bits.js';
import type { Problem } from '../../../puzzle/problem.js';
import type { Work } from '../../pace.js';
import { Incumbent } from '../../tour/incumbent.js';
import { searchTours } from '../../tour/methods.js';
import type { WalkSearch } from '../metric.js';
import type { Places } from '../places.js';
import { greedyWalk } from './greedy-walk.js';
import { KeyGraph, STEPS_PER_NODE } from './key-graph.js';
import { KeyLayers } from './key-layers.js';
import { EVERY_KEY, keyQueryOf } from './key-query.js';
import type { RuleMetric } from './metric.js';

/** Where layers can take over, A* search gets only so many. */
const FEW_STATES = 100_000;
const MAX_LAYERED_POINTS = 2000;
/** A search through all the layers has no pause. */
const MAX_LAYERED_STEPS = 2 ** 27;
/** The order of the relaxation is followed again once it has shrunk to this share. */
const SHRINKAGE_TO_FOLLOW = 0.99;

/** A target on a final end can be served only first or last, so like a door it makes legs depend on each other. */
export function hasTargetOnFinalEnd({ targets }: Places, { finalEnds }: RuleMetric): boolean {
  if (finalEnds.length === 0) return false;
  const finals = new Set(finalEnds);
  return targets.some((cells) => cells.some((cell) => finals.has(cell)));
}

export function* beginByKeys(
  problem: Problem,
  places: Places,
  metric: RuleMetric,
  workspace: Workspace,
): Work<WalkSearch> {
  const graph = new KeyGraph(problem, places, metric);
  yield* graph.measure(metric);
  const startCells = new Set(graph.places.starts.map((node) => graph.poses[node]));
  const startsOnFinal = metric.finalEnds.some((cell) => startCells.has(cell));
  return new KeySearch(graph, workspace, !startsOnFinal && !problem.rules?.oneWay);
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
    return this.nodes().map((node) => this.graph.poses[node]);
  }

  private *run(): Generator<unknown> {
    const { graph } = this;
    const { starts, targets } = graph.places;
    const hasWalk = yield* this.walkGreedily(starts);
    this.raiseBound(!hasWalk && this.isReversible ? FAR : farthestTargetBound(graph));
    const byLayers = suitsLayers(graph);
    if (!this.isProven && targets.length <= MAX_SET_SIZE)
      yield* this.searchStates(byLayers ? FEW_STATES : MAX_SEARCH_STATES);
    if (!this.isProven) yield* byLayers ? this.searchLayers() : this.searchOpen();
  }

  private get isProven(): boolean {
    return this.best.lowerBound === this.best.length;
  }

  /** Returns whether it found a walk. */
  private *walkGreedily(starts: number[], order?: number[]): Work<boolean> {
    const walk = yield* greedyWalk(this.graph, starts, order);
    if (!walk) return false;
    const length = walk.legs.reduce((sum, leg) => sum + leg.length, 0);
    this.offer(Math.min(length, TOO_LONG), () => [walk.start, ...walk.legs.map(({ node }) => node)]);
    return true;
  }

  private *searchStates(maxStates: number): Work {
    const { best, graph } = this;
    const search = beginKeySearch(this.workspace, yield* keyQueryOf(graph));
    while (!this.isProven && search.countStates() < maxStates) {
      const points = search.advance(best.length);
      if (points) {
        const nodes = points.map((point) => point % graph.poses.length).reverse();
        this.offer(Math.min(lengthThrough(graph, nodes), TOO_LONG), () => nodes);
      }
      this.raiseBound(points ? FAR : search.leastEstimate());
      yield;
    }
  }

  /** Every tour through the layers is a walk. */
  private *searchLayers(): Generator<unknown> {
    const layers = new KeyLayers(this.graph, 0);
    if (!layers.problem) return this.raiseBound(FAR);
    const tours = new Incumbent(layers.problem);
    for (const cost of this.solveLayers(layers, tours)) {
      const { problem, tour, length } = tours;
      this.offer(length, () => layers.nodesOf(problem, tour));
      this.raiseBound(tours.lowerBound);
      if (this.isProven) return;
      yield cost;
    }
  }

  /** A tour with every door open is no walk, but a greedy walk can follow its order. */
  private *searchOpen(): Generator<unknown> {
    const layers = new KeyLayers(this.graph, EVERY_KEY);
    if (!layers.problem) return this.raiseBound(FAR);
    const tours = new Incumbent(layers.problem);
    let followed = FAR;
    for (const cost of this.solveLayers(layers, tours)) {
      const { problem, tour, length, isProven } = tours;
      if (length < (isProven ? followed : SHRINKAGE_TO_FOLLOW * followed)) {
        yield* this.walkGreedily(layers.nodesOf(problem, tour).slice(0, 1), targetOrderOf(tours));
        followed = length;
      }
      this.raiseBound(tours.lowerBound);
      if (this.isProven) return;
      yield cost;
    }
  }

  /** It pauses once more at the end, so that a loop over its pauses sees the last tour. */
  private *solveLayers(layers: KeyLayers, tours: Incumbent): Generator<unknown> {
    yield* layers.measure(tours.problem);
    yield* searchTours(tours, this.workspace, []);
    yield;
  }

  /** The nodes are worked out only if they are asked for. */
  private offer(length: number, nodes: () => number[]): void {
    if (length >= this.best.length) return;
    this.best.length = length;
    this.nodes = nodes;
  }

  private raiseBound(bound: number): void {
    this.best.lowerBound = Math.max(this.best.lowerBound, Math.min(bound, this.best.length));
  }
}

function suitsLayers({ gives, places, edgeEnds }: KeyGraph): boolean {
  const layerCount = 2 ** countBits(gives.reduce((all, keys) => all | keys, 0));
  return (
    layerCount * places.targets.flat().length <= MAX_LAYERED_POINTS &&
    layerCount * (STEPS_PER_NODE * gives.length + edgeEnds.length) <= MAX_LAYERED_STEPS
  );
}

/** The targets as the best tour takes them, from its start on. */
function targetOrderOf({ problem: { groupOf }, tour }: Incumbent): number[] {
  const home = tour.findIndex((point) => groupOf[point] === 0);
  return [...tour.slice(home + 1, -1), ...tour.slice(0, home)].map((point) => groupOf[point] - 1);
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
