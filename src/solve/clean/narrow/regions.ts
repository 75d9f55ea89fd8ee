// Makes a first choice of the order in which junctions are merged into ever larger regions.
//
//     ┌───────┬───────┐        A port is a corridor with just one end in a region. A merge closes
//   ──┤  one  ┼ other ├──      the ports that its two parts share, and keeps the rest.
//   ──┤       ┼       │
//     └───────┴───┬───┘        4 ports and 4 ports, of which 2 are shared, leave 4 ports.
//
// The merges form a tree, known as a carving decomposition. A region's table grows about fourfold
// with each port, so the tree decides the cost. It never decides the answer.
import { isPauseDue } from '../../pace.js';
import type { Junction, Network } from './network.js';

interface HasPorts {
  ports: number[];
}

export type Region = Junction | Merge;

export interface Merge {
  ports: number[];
  parts: [Region, Region];
}

/** The most ports that a table can have. */
export const MAX_PORTS = 11;
/** While a tree is being planned it may have more, since reshaping it takes several off. */
export const MAX_PLANNED_PORTS = 18;

const STEPS_PER_MERGE = 400;

/**
 * Always makes the merge that leaves the fewest ports, and returns undefined once that is too many.
 * Each merge comes after its parts, so the whole floor is last.
 */
export function* greedyMerges({ junctions, corridors }: Network): Generator<undefined, Merge[] | undefined> {
  const sides = corridors.map(({ ends }): [Region, Region] => [junctions[ends[0]], junctions[ends[1]]]);
  const isClosed = new Uint8Array(corridors.length);
  const portsAfter = (port: number): number => countOuterPorts(...sides[port]);
  // A port queues under the count that closing it would leave, and again whenever that changes.
  const queues = Array.from({ length: MAX_PLANNED_PORTS + 1 }, () => ({ ports: [] as number[], next: 0 }));
  const enqueue = (port: number): unknown => queues[portsAfter(port)]?.ports.push(port);
  for (const port of corridors.keys()) enqueue(port);

  const merges: Merge[] = [];
  while (merges.length < junctions.length - 1) {
    const fewest = queues.findIndex(({ ports, next }) => next < ports.length);
    if (fewest < 0) return undefined;
    const chosen = queues[fewest].ports[queues[fewest].next++];
    if (isClosed[chosen] || portsAfter(chosen) !== fewest) continue;

    const [one, other] = sides[chosen];
    const merge: Merge = { ports: outerPorts(one, other), parts: [one, other] };
    for (const port of sharedPorts(one, other)) isClosed[port] = 1;
    for (const port of merge.ports) {
      sides[port][merge.parts.includes(sides[port][0]) ? 0 : 1] = merge;
      enqueue(port);
    }
    if (isPauseDue(merges.push(merge), STEPS_PER_MERGE)) yield;
  }
  return merges;
}

export function sharedPorts(one: HasPorts, other: HasPorts): number[] {
  return one.ports.filter((port) => other.ports.includes(port));
}

export function outerPorts(one: HasPorts, other: HasPorts): number[] {
  const ports: number[] = [];
  for (const port of one.ports) if (!other.ports.includes(port)) ports.push(port);
  for (const port of other.ports) if (!one.ports.includes(port)) ports.push(port);
  return ports;
}

/** The length of `outerPorts`, without building it. */
export function countOuterPorts({ ports: one }: HasPorts, { ports: other }: HasPorts): number {
  let count = one.length + other.length;
  for (let place = 0; place < one.length; place++) {
    for (let otherPlace = 0; otherPlace < other.length; otherPlace++) {
      if (one[place] === other[otherPlace]) count -= 2;
    }
  }
  return count;
}
