// Shortest visiting order (Held-Karp). A state is a set of visited targets and the last of them.
//
// States are numbered by the size of their set, with the states of one set side by side. So the ways
// into a state are one short run of `best`, and the length of that run seldom changes.
import { countBits, lowestBit } from '../../puzzle/bits.js';
import type { DistanceMatrix } from '../engine.js';

/** The states for one number of targets. State 0 stands at the start, and the final one at the end. */
interface States {
  lastPoints: Uint8Array;
  firstWays: Uint16Array;
  endWays: Uint16Array;
  best: Int32Array;
}

export class HeldKarp {
  private readonly statesByPointCount: States[] = [];

  findShortest({ pointCount, distances }: DistanceMatrix): number {
    this.statesByPointCount[pointCount] ??= listStates(pointCount - 2);
    const { lastPoints, firstWays, endWays, best } = this.statesByPointCount[pointCount];
    for (let state = 1; state < best.length; state++) {
      const row = lastPoints[state] * pointCount;
      let shortest = 0x7fffffff;
      for (let way = firstWays[state], endWay = endWays[state]; way < endWay; way++) {
        // A minimum with no branch: which way wins is too random to predict.
        const saving = (best[way] + distances[row + lastPoints[way]] - shortest) | 0;
        shortest = (shortest + (saving & (saving >> 31))) | 0;
      }
      best[state] = shortest;
    }
    return best[best.length - 1];
  }

  /** The targets' points on the walk that `findShortest` has just measured. */
  traceOrder({ pointCount, distances }: DistanceMatrix): Int32Array {
    const { lastPoints, firstWays, best } = this.statesByPointCount[pointCount];
    const order = new Int32Array(pointCount - 2);
    let state = best.length - 1;
    for (let place = order.length - 1; place >= 0; place--) {
      let way = firstWays[state];
      while (best[way] + distances[lastPoints[state] * pointCount + lastPoints[way]] !== best[state]) way++;
      order[place] = lastPoints[way];
      state = way;
    }
    return order;
  }
}

function listStates(targets: number): States {
  const stateCount = (targets * 2 ** targets) / 2 + 2;
  const lastPoints = new Uint8Array(stateCount);
  const firstWays = new Uint16Array(stateCount);
  const endWays = new Uint16Array(stateCount);
  const firstStateOfSet = new Uint16Array(2 ** targets);
  let listed = 1;
  const list = (lastPoint: number, setBefore: number): void => {
    lastPoints[listed] = lastPoint;
    firstWays[listed] = firstStateOfSet[setBefore];
    endWays[listed++] = firstStateOfSet[setBefore] + Math.max(countBits(setBefore), 1);
  };

  const sets = [...firstStateOfSet.keys()].sort((one, other) => countBits(one) - countBits(other));
  for (const set of sets.slice(1)) {
    firstStateOfSet[set] = listed;
    for (let rest = set; rest !== 0; rest &= rest - 1) list(lowestBit(rest) + 1, set ^ (rest & -rest));
  }
  list(targets + 1, 2 ** targets - 1);
  return { lastPoints, firstWays, endWays, best: new Int32Array(stateCount) };
}
