// Searches for a walk whose legs depend on what came before them, as they do where there are doors.
//
// The floor shrinks to a graph (key-graph.ts), and gets a first walk at once (greedy-walk.ts). Then:
//
//   up to 32 targets             A* search over the targets left and the keys held
//   failing that, few keys       a tour problem with a layer for each set of keys (key-layers.ts)
//   failing that, many keys      the tour problem with every door open, for a bound and for an order to follow
import { FAR, MAX_SEARCH_STATES, MAX_SET_SIZE, TOO_LONG } from '../../../engine/constants.js';
import { beginKeySearch } from '../../../engine/rules.js';
import { countBits } from '../../../puzzle/bits.js';
import { totalLength } from '../../best.js';
import type { Work } from '../../pace.js';
import { Incumbent } from '../../tour/incumbent.js';
import { solveTours } from '../by-tour.js';
import type { Itinerary, WalkSearch } from '../metric.js';
import type { Places } from '../places.js';
import { greedyWalk, isReversible } from './greedy-walk.js';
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

export function* searchByKeys(search: WalkSearch<RuleMetric>, places: Places): Work {
  const { problem, metric, best } = search;
  const graph = new KeyGraph(problem, places, metric);
  yield* graph.measure(metric);
  yield* walkGreedily(search, graph, graph.places.starts);
  const hasNone = best.length === FAR && isReversible(problem, graph.posesOf(graph.places.starts));
  best.raiseBound(hasNone ? FAR : farthestTargetBound(graph));
  const byLayers = suitsLayers(graph);
  if (!best.isProven && places.targets.length <= MAX_SET_SIZE)
    yield* searchStates(search, graph, byLayers ? FEW_STATES : MAX_SEARCH_STATES);
  if (!best.isProven) yield* byLayers ? searchLayers(search, graph) : searchOpen(search, graph);
}

function* walkGreedily({ best }: WalkSearch, graph: KeyGraph, starts: number[], order?: number[]): Work {
  const walk = yield* greedyWalk(graph, starts, order);
  if (walk)
    best.offer([
      itineraryOf(graph, [walk.start, ...walk.legs.map(({ node }) => node)], totalLength(walk.legs)),
    ]);
}

function* searchStates({ workspace, best }: WalkSearch, graph: KeyGraph, maxStates: number): Work {
  const states = beginKeySearch(workspace, yield* keyQueryOf(graph));
  while (states.countStates() < maxStates) {
    const points = states.advance(best.length);
    const nodes = points?.map((point) => point % graph.poses.length).reverse();
    if (nodes) best.offer([itineraryOf(graph, nodes, lengthThrough(graph, nodes))]);
    best.raiseBound(nodes ? FAR : states.leastEstimate());
    if (best.isProven) return;
    yield;
  }
}

/** Every tour through the layers is a walk. */
export function* searchLayers(search: WalkSearch, graph: KeyGraph): Work {
  const layers = new KeyLayers(graph, 0);
  if (!(yield* layers.measure())) return search.best.raiseBound(FAR);
  yield* solveTours(search, new Incumbent(layers.problem), [], (tour) => graph.posesOf(layers.nodesOf(tour)));
}

/** A tour with every door open is no walk, but a greedy walk can follow its order. */
function* searchOpen(search: WalkSearch, graph: KeyGraph): Work {
  const layers = new KeyLayers(graph, EVERY_KEY);
  if (!(yield* layers.measure())) return search.best.raiseBound(FAR);
  const tours = new Incumbent(layers.problem);
  let followed = FAR;
  function* follow(): Work {
    if (search.best.isProven || tours.length >= (tours.isProven ? 1 : SHRINKAGE_TO_FOLLOW) * followed) return;
    followed = tours.length;
    yield* walkGreedily(search, graph, layers.nodesOf(tours.tour).slice(0, 1), targetOrderOf(tours));
  }
  for (const pause of solveTours(search, tours, [])) {
    yield* follow();
    yield pause;
  }
  yield* follow();
}

function itineraryOf(graph: KeyGraph, nodes: number[], length: number): Itinerary {
  return { length: Math.min(length, TOO_LONG), stops: () => graph.posesOf(nodes) };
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
