// Separation for a circuit with groups. formulation.ts makes the cuts, so these choices set only the speed.
//
// The most broken cut between two groups is a minimum cut. Each group gets a hub, joined to each of its nodes
// by as much as that node is crossed:
//
//          ┌─ g ── a ──╎── h ─┐
//   hub ───┤           ╎      ├─── hub
//          └─ g' ─ b ──╎── h' ┘
//
// Once few of those are left, the plain separator looks for combs, with each group as one node.

import { isPauseDue } from '../../pace.js';
import type { Cut } from './cuts.js';
import type { Formulation } from './formulation.js';
import { FlowNetwork, STEPS_PER_EDGE } from './min-cut.js';
import { BrokenCuts, PlainSeparator, type Separator } from './separator.js';
import { across, type Edge, MIN_SHORTFALL, type Support } from './support.js';

const FEW_CUTS = 30;

export class GroupSeparator implements Separator {
  private readonly onGroups = new PlainSeparator();
  private rounds = 0;

  constructor(private readonly formulation: Formulation) {}

  /** With groups, a pool of old cuts gains nothing. */
  shelve(): void {}

  *find(support: Support): Generator<undefined, Cut[]> {
    const { formulation } = this;
    const { groups } = formulation;
    // A cut with fewer nodes keeps the inverse sparse, so it is preferred a little.
    const broken = new BrokenCuts(support, ({ most }) => Math.sqrt(Math.sqrt(most)));
    // Every border has a group of one node wholly on one side. Without such a group, all take turns.
    const outer = groups[0].length === 1 ? 0 : this.rounds++ % groups.length;
    for (const [inner, nodes] of groups.entries()) {
      for (const cut of this.fansAt(support, inner, outer)) if (cut) broken.offer(cut);
      const side = inner !== outer && lightestSide(support, nodes, groups[outer]);
      const border = side && formulation.cutBetween(this.widened(support, side, inner), inner, outer);
      if (border) broken.offer(border);
      if (isPauseDue(inner, STEPS_PER_EDGE * support.edges.length)) yield;
    }
    if (broken.size >= FEW_CUTS) return broken.deepestFirst();

    for (const cut of yield* this.onGroups.find(support.contracted(groups), []))
      broken.offer(formulation.spread(cut));
    return broken.deepestFirst();
  }

  /** A node that is half used cannot have more than half a leg to any one group. These cuts say so. */
  private fansAt(support: Support, inner: number, outer: number): (Cut | undefined)[] {
    const { groups, groupOf } = this.formulation;
    const neighbours = groups[inner].flatMap((node) =>
      support.edgesAt[node].map((edge) => across(edge, node)),
    );
    return neighbours
      .filter(
        (node, place) => neighbours.indexOf(node) < place || support.crossings([node]) < 2 - MIN_SHORTFALL,
      )
      .filter((node) => groupOf[node] !== outer)
      .map((node) => this.formulation.cutBetween(new Set([...groups[inner], node]), inner, outer));
  }

  /** Takes in the unused nodes of the groups that are inside, or the next solution would slip out by those. */
  private widened(support: Support, side: number[], inner: number): Set<number> {
    const { groups, groupOf } = this.formulation;
    const set = new Set(side);
    for (const group of [inner, ...side.map((node) => groupOf[node])]) {
      for (const node of groups[group]) if (support.edgesAt[node].length === 0) set.add(node);
    }
    return set;
  }
}

/** The nodes on the inner group's side of a broken border, if there is one. */
function lightestSide(support: Support, inner: number[], outer: number[]): number[] | undefined {
  const source = support.vertexCount;
  const sink = source + 1;
  const spokes = (hub: number, nodes: number[]): Edge[] =>
    nodes.map((node) => ({ one: hub, other: node, weight: support.crossings([node]) }));
  const network = new FlowNetwork(sink + 1, support.edges.concat(spokes(source, inner), spokes(sink, outer)));
  return network.sideLighterThan(2 - MIN_SHORTFALL, source, sink, sink)?.slice(1);
}
