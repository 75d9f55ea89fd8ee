// A valid walk, found at once. It proves nothing, unless every move can be undone: taking a key or serving a target
// then never does harm, so this finds a walk whenever there is one.
import type { Problem } from '../../../puzzle/problem.js';
import { Pacer, type Work } from '../../pace.js';
import { Checklist } from '../checklist.js';
import type { Places } from '../places.js';

/** What the walk is made on: a key graph, or the cells of the floor. */
export interface Pathfinder<Leg extends { node: number }> {
  readonly places: Places;
  /** The keys that lie on each node that has any. */
  readonly keysAt: Map<number, number>;
  /** No walk goes on from these. */
  readonly finals: Set<number>;
  /** The nodes on which a round trip from this start may end. */
  homesOf(start: number): number[];
  /** A way to a node on one of the lists, which come in order of preference. It passes no new key. */
  findLeg(from: number, keys: number, goalLists: number[][], pacer: Pacer): Work<Leg | undefined>;
  /** Whether the last search came to this node, and could go on from it. */
  hasReached(node: number): boolean;
}

export interface GreedyWalk<Leg> {
  start: number;
  legs: Leg[];
}

const STEPS_PER_TARGET = 20;

/** Whether every move can be undone, by a walk that sets out from one of these cells. */
export function isReversible({ errand, rules }: Problem, starts: number[]): boolean {
  const finalEnds = new Set(rules?.endIsFinal ? errand.ends : []);
  return !rules?.oneWay && !starts.some((start) => finalEnds.has(start));
}

/**
 * It goes to the first target of `order` that is due and in reach, or without an order to a near one, and fetches
 * a key when there is none. It is tried from each start that an earlier try has not ruled out.
 */
export function* greedyWalk<Leg extends { node: number }>(
  finder: Pathfinder<Leg>,
  starts: number[],
  order?: number[],
): Work<GreedyWalk<Leg> | undefined> {
  const { targets, ranks, ends, roundTrip } = finder.places;
  const pacer = new Pacer();
  for (let untried = starts; untried.length > 0; ) {
    const [start] = untried;
    const finishes = roundTrip ? finder.homesOf(start) : ends;
    const checklist = new Checklist(targets, ranks);
    const legs: Leg[] = [];
    for (let node = start, keys = 0; ; ) {
      checklist.stopAt(node);
      keys |= finder.keysAt.get(node) ?? 0;
      if (checklist.isDone && (finishes.length === 0 || finishes.includes(node))) return { start, legs };
      const goalLists = checklist.isDone ? [finishes] : dueNodes(finder, checklist, order);
      const leg: Leg | undefined = yield* finder.findLeg(
        node,
        keys,
        [...goalLists, newKeys(finder, keys)],
        pacer,
      );
      yield* pacer.spend(STEPS_PER_TARGET * targets.length);
      if (!leg) break;
      legs.push(leg);
      node = leg.node;
    }
    // A start that is in reach of the dead end would lead there too, unless only the way home was lacking.
    const visited = new Set([start, ...legs.map(({ node }) => node)]);
    const isDeadEnd = !(roundTrip && checklist.isDone);
    untried = untried.filter((other) => !visited.has(other) && !(isDeadEnd && finder.hasReached(other)));
    yield* pacer.spend(STEPS_PER_TARGET * untried.length);
  }
  return undefined;
}

/** Where a target can be served now. A final end will do only if it serves all that are left, and it comes last. */
function dueNodes(
  { places, finals }: Pathfinder<{ node: number }>,
  checklist: Checklist,
  order?: number[],
): number[][] {
  const lists: number[][] = order ? [] : [[]];
  const lastStops: number[] = [];
  for (const target of order ?? places.targets.keys()) {
    if (!checklist.isDue(target)) continue;
    if (order) lists.push([]);
    for (const node of places.targets[target])
      (finals.has(node) ? lastStops : lists[lists.length - 1]).push(node);
  }
  return [...lists, lastStops.filter((node) => checklist.isDoneAt(node))];
}

function newKeys({ keysAt, finals }: Pathfinder<{ node: number }>, keys: number): number[] {
  const nodes: number[] = [];
  for (const [node, lying] of keysAt) if (lying & ~keys && !finals.has(node)) nodes.push(node);
  return nodes;
}
