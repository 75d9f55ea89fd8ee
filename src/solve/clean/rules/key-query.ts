// States a key graph as the A* kernel (assembly/portable/key-search.ts) takes it.
import { FAR } from '../../../engine/constants.js';
import type { KeyQuery } from '../../../engine/rules.js';
import { Pacer, type Work } from '../../pace.js';
import type { KeyGraph } from './key-graph.js';

export const EVERY_KEY = -1;

export function* keyQueryOf(graph: KeyGraph): Work<KeyQuery> {
  const { gives, needs, isHub, firstEdges, edgeEnds, edgeLengths, places } = graph;
  const { starts, ends, roundTrip } = places;
  const rankOf = (target: number): number => places.ranks?.[target] ?? 0;
  const byRank = [...places.targets.keys()].sort((one, other) => rankOf(one) - rankOf(other));
  const targets = byRank.map((target) => places.targets[target]);
  const sameRank = byRank.map((target) =>
    byRank.reduce((set, other, bit) => (rankOf(other) === rankOf(target) ? set | (1 << bit) : set), 0),
  );
  const serves = gives.map(() => 0);
  for (const [target, nodes] of targets.entries()) for (const node of nodes) serves[node] |= 1 << target;

  const finishes = roundTrip ? starts.map((start) => graph.homesOf(start)) : [ends];
  const openLengths = yield* measureOpen(graph, targets, finishes);
  return {
    gives,
    needs,
    serves,
    isHub,
    firstEdges,
    edgeEnds,
    edgeLengths,
    sameRank,
    starts,
    homeCount: finishes.length,
    openLengths,
  };
}

/** An empty list of finishes is a free end. */
function* measureOpen(graph: KeyGraph, targets: number[][], finishes: number[][]): Work<Int32Array> {
  const nodeCount = graph.poses.length;
  const columns = [...targets, ...finishes];
  const table = new Int32Array((nodeCount + targets.length) * columns.length).fill(FAR);
  const lower = (row: number, column: number, length: number): void => {
    table[row * columns.length + column] = Math.min(table[row * columns.length + column], length);
  };
  const pacer = new Pacer();
  for (let node = 0; node < nodeCount; node++) {
    const { lengths, steps } = graph.waysFrom([{ node, length: 0 }], EVERY_KEY);
    for (const [column, goals] of columns.entries()) {
      if (goals.length === 0) lower(node, column, 0);
      for (const goal of goals) lower(node, column, lengths[goal]);
    }
    yield* pacer.spend(steps);
  }
  for (const [target, nodes] of targets.entries()) {
    for (const node of nodes) {
      for (const column of columns.keys()) {
        const length = table[node * columns.length + column];
        lower(nodeCount + target, column, length);
        if (column < targets.length) lower(nodeCount + column, target, length);
      }
    }
  }
  return table;
}
