// Blossom and comb separation: finds combs that the linear program breaks.
//
// The simplest comb is a blossom, whose teeth are single edges. A circuit crosses a border an even number of
// times, so it cannot use an odd number of the edges there in full, and the others not at all:
//
//     ═══ a ─½─ b ═══
//          ╲   ╱           The handle a b c has three whole edges, and no other.
//           ½ ½
//            c ═══
//
// Round each edge on a border to 0 or 1, with an odd number of ones. The blossom is broken if the roundings
// add up to less than 1. So handles are light borders, where an edge weighs its distance from a whole number.
// A blossom of a graph with merged vertices is a comb with larger teeth.
import type { Random } from '../../../puzzle/random.js';
import { isPauseDue } from '../../pace.js';
import { type Cut, comb } from './cuts.js';
import { FlowNetwork, STEPS_PER_EDGE } from './min-cut.js';
import { across, type Edge, isWhole, type Support } from './support.js';

const MIN_SHORTFALL = 0.01;
const MERGE_CHANCE_IN_TRIANGLE = 0.6;
const MERGE_CHANCE_ELSEWHERE = 0.1;
/** To make one comb (see pace.ts). */
const STEPS_PER_NODE = 40;

/** Blossoms are sought in so many `levels` of graph, each with more vertices merged than the last. */
export function* findCombs(support: Support, random: Random, levels: number): Generator<undefined, Cut[]> {
  const cuts: Cut[] = [];
  let graph = support;
  for (let level = 0; level < levels; level++) {
    const merged = level === 0 ? shortenPaths(graph) : shortenPaths(mergeSomeTriangles(graph, random));
    if (level > 0 && merged.vertexCount === graph.vertexCount) continue;
    graph = merged;
    const inHandle = new Uint8Array(graph.vertexCount);
    for (const component of graph.components((edge) => !isWhole(edge))) {
      if (component.length < 3) continue;
      for (const [index, handle] of (yield* lightBorders(graph, component)).entries()) {
        const cut = blossomAround(graph, handle, inHandle, support.vertexCount);
        if (cut) cuts.push(cut);
        if (isPauseDue(index, STEPS_PER_NODE * support.vertexCount)) yield;
      }
    }
    yield;
  }
  return cuts;
}

/** Leaves one edge of each path of whole edges. */
function shortenPaths(graph: Support): Support {
  const merging = new Set<Edge>();
  const isInner = (vertex: number): boolean => graph.edgesAt[vertex].length === 2;
  for (let tip = 0; tip < graph.vertexCount; tip++) {
    let edge = isInner(tip) ? undefined : graph.edgesAt[tip].find(isWhole);
    if (!edge || merging.has(edge)) continue;
    for (let vertex = across(edge, tip); isInner(vertex); vertex = across(edge, vertex)) {
      const [first, second]: Edge[] = graph.edgesAt[vertex];
      edge = first === edge ? second : first;
      merging.add(edge);
    }
  }
  return graph.merged((edge) => merging.has(edge));
}

/** Merges some of the whole edges whose two vertices have a neighbour in common, so that edges add up. */
function mergeSomeTriangles(graph: Support, random: Random): Support {
  const isBeside = (vertex: number, other: number): boolean =>
    graph.edgesAt[vertex].some((edge) => across(edge, vertex) === other);
  const isInTriangle = ({ one, other }: Edge): boolean =>
    graph.edgesAt[one].some((edge) => isBeside(other, across(edge, one)));
  const merging = new Set(
    graph.edges.filter(
      (edge) =>
        isWhole(edge) &&
        random.fraction() < (isInTriangle(edge) ? MERGE_CHANCE_IN_TRIANGLE : MERGE_CHANCE_ELSEWHERE),
    ),
  );
  return graph.merged((edge) => merging.has(edge));
}

/** The component itself, and a lightest border between each two of its vertices (Gusfield's method). */
function* lightBorders(graph: Support, component: number[]): Generator<undefined, number[][]> {
  const places = new Map(component.map((vertex, place) => [vertex, place]));
  const edges: Edge[] = [];
  for (const [one, vertex] of component.entries()) {
    for (const edge of graph.edgesAt[vertex]) {
      const other = places.get(across(edge, vertex));
      if (other !== undefined && other > one) edges.push({ one, other, weight: rounding(edge) });
    }
  }
  const network = new FlowNetwork(component.length, edges);
  const rivals = new Int32Array(component.length);
  const borders = [component];
  for (let place = 1; place < component.length; place++) {
    if (isPauseDue(place, STEPS_PER_EDGE * edges.length)) yield;
    const rival = rivals[place];
    const side = network.sideLighterThan(1 - MIN_SHORTFALL, place, rival, rival);
    if (!side) continue;
    for (const other of side) if (rivals[other] === rival) rivals[other] = place;
    if (side.length >= 3) borders.push(side.map((other) => component[other]));
  }
  return borders;
}

function rounding({ weight }: Edge): number {
  return Math.min(weight, 1 - weight);
}

/** The best blossom with this handle, if it is broken. `inHandle` is all zeros, before and after. */
function blossomAround(
  graph: Support,
  handle: number[],
  inHandle: Uint8Array,
  nodeCount: number,
): Cut | undefined {
  const border: Edge[] = [];
  for (const vertex of handle) inHandle[vertex] = 1;
  for (const vertex of handle) {
    for (const edge of graph.edgesAt[vertex]) if (!inHandle[across(edge, vertex)]) border.push(edge);
  }
  for (const vertex of handle) inHandle[vertex] = 0;
  if (border.length === 0) return undefined;

  let teeth = border.filter(({ weight }) => weight > 0.5);
  let total = border.reduce((sum, edge) => sum + rounding(edge), 0);
  if (teeth.length % 2 === 0) {
    const closest = border.reduce((best, edge) => (rounding(edge) > rounding(best) ? edge : best));
    teeth = teeth.includes(closest) ? teeth.filter((edge) => edge !== closest) : [...teeth, closest];
    total += 1 - 2 * rounding(closest);
  }
  if (total > 1 - MIN_SHORTFALL) return undefined;

  // Where two teeth meet, their vertex changes sides and both go. The blossom is broken no less.
  const vertices = new Set(handle);
  for (const vertex of teeth.flatMap(({ one, other }) => [one, other])) {
    const others = teeth.filter(({ one, other }) => one !== vertex && other !== vertex);
    if (teeth.length - others.length !== 2) continue;
    teeth = others;
    if (!vertices.delete(vertex)) vertices.add(vertex);
  }
  return comb(
    graph.nodesOf(vertices),
    teeth.map(({ one, other }) => graph.nodesOf([one, other])),
    nodeCount,
  );
}
