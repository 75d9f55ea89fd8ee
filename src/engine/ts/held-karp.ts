// Shortest visiting order (Held-Karp, outward from a hub).
//
// Every walk passes the last target, the hub, and distances are the same both ways. So a walk is two
// walks out of the hub: through some set of the other targets to the start, and through the rest to the
// end. A state is a set, and the point that follows it.
import { countBits, lowestBit } from '../../puzzle/bits.js';
import type { DistanceMatrix } from '../engine.js';

/** The states for one number of points, each after those that lead to it. State 0 stands at the hub. */
interface States {
  points: Uint8Array;
  /** The ways into state i are those from `firstWays[i]` up to `firstWays[i + 1]`. */
  firstWays: Int32Array;
  /** Each way is `state it comes from << 8 | its leg's place in the matrix`. */
  ways: Int32Array;
  /** For each set, its state that goes on to the start. The next one goes on to the end. */
  toStart: Uint16Array;
  best: Int32Array;
}

export class HeldKarp {
  private readonly statesByPointCount: States[] = [];
  private earlySet = 0;

  findShortest({ pointCount, distances }: DistanceMatrix): number {
    if (pointCount === 2) return distances[1];
    this.statesByPointCount[pointCount] ??= listStates(pointCount);
    const states = this.statesByPointCount[pointCount];
    const { toStart, best } = states;
    relaxAll(states, distances);

    let shortest = 0x7fffffff;
    for (let early = 0, late = toStart.length - 1; late >= 0; early++, late--) {
      const length = best[toStart[early]] + best[toStart[late] + 1];
      if (length >= shortest) continue;
      shortest = length;
      this.earlySet = early;
    }
    return shortest;
  }

  /** The targets' points on the walk that `findShortest` has just measured. */
  traceOrder({ pointCount, distances }: DistanceMatrix): Int32Array {
    if (pointCount === 2) return new Int32Array(0);
    const { points, firstWays, ways, toStart, best } = this.statesByPointCount[pointCount];
    const traceToHub = (state: number): number[] => {
      let way = firstWays[state];
      while (lengthBy(ways[way], best, distances) !== best[state]) way++;
      const before = ways[way] >> 8;
      return before === 0 ? [] : [points[before], ...traceToHub(before)];
    };
    const early = traceToHub(toStart[this.earlySet]);
    const late = traceToHub(toStart[toStart.length - 1 - this.earlySet] + 1);
    return Int32Array.of(...early, points[0], ...late.reverse());
  }
}

function lengthBy(way: number, best: Int32Array, distances: Int32Array): number {
  return best[way >> 8] + distances[way & 0xff];
}

function relaxAll({ firstWays, ways, best }: States, distances: Int32Array): void {
  for (let state = 1, way = 0; state < best.length; state++) {
    const endWay = firstWays[state + 1];
    let least = lengthBy(ways[way++], best, distances);
    for (; way < endWay; way++) {
      // A minimum with no branch: which way wins is too random to predict.
      const saving = (lengthBy(ways[way], best, distances) - least) | 0;
      least = (least + (saving & (saving >> 31))) | 0;
    }
    best[state] = least;
  }
}

/** Bit i of a set is target i + 1. */
function listStates(pointCount: number): States {
  const hub = pointCount - 2;
  const toStart = new Uint16Array(2 ** (hub - 1));
  const endingAt = new Uint16Array(toStart.length * pointCount);
  const points = [hub];
  const firstWays = [0, 0];
  const ways: number[] = [];

  const listState = (set: number, point: number): number => {
    if (set === 0) ways.push(hub * pointCount + point);
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const last = lowestBit(rest) + 1;
      ways.push((endingAt[set * pointCount + last] << 8) | (last * pointCount + point));
    }
    firstWays.push(ways.length);
    return points.push(point) - 1;
  };

  // In order of size, the number of ways seldom changes from one state to the next.
  for (const set of [...toStart.keys()].sort((one, other) => countBits(one) - countBits(other))) {
    toStart[set] = listState(set, 0);
    listState(set, pointCount - 1);
    for (let point = 1; point < hub; point++) {
      const wider = set | (1 << (point - 1));
      if (wider !== set) endingAt[wider * pointCount + point] = listState(set, point);
    }
  }
  return {
    points: new Uint8Array(points),
    firstWays: new Int32Array(firstWays),
    ways: new Int32Array(ways),
    toStart,
    best: new Int32Array(points.length),
  };
}
