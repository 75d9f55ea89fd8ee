// Subtour separation: finds sets that the linear program crosses less than twice, such as a loop that is apart.
//
//     a ── b         e ── f
//     │    │    ╎    │    │
//     c ── d         g ── h
//
// One side of any border lacks vertex 0, and has a first vertex. So it is enough to cut each vertex off from
// all those before it. Some lightest border splits no whole edge, so those are merged first.

import { isPauseDue } from '../../pace.js';
import { type Cut, subtour } from './cuts.js';
import { FlowNetwork, STEPS_PER_EDGE } from './min-cut.js';
import { isWhole, MIN_SHORTFALL, type Support } from './support.js';

export function* findSubtours(support: Support): Generator<undefined, Cut[]> {
  const graph = support.merged(isWhole);
  const network = new FlowNetwork(graph.vertexCount, graph.edges);
  const cuts: Cut[] = [];
  for (let vertex = 1; vertex < graph.vertexCount; vertex++) {
    const side = network.sideLighterThan(2 - MIN_SHORTFALL, vertex, 0, vertex - 1);
    const cut = side && subtour(graph.nodesOf(side), support.vertexCount);
    if (cut) cuts.push(cut);
    if (isPauseDue(vertex, STEPS_PER_EDGE * graph.edges.length)) yield;
  }
  return cuts;
}
