// Solves a run of small rooms: a sweep for each room, Held-Karp for three at a time, and then the routes.
// Rooms that share a table must have as many targets as each other, so each waits for two more like it.
import { type Outcome, proven } from '../../../puzzle/answers.js';
import {
  CUT_OFF,
  costsIndex,
  endOf,
  floorIndex,
  holdsCosts,
  marksIndex,
  NO_CELL,
  nextRecord,
  startOf,
} from '../../../puzzle/record.js';
import { CostSweep } from '../distances/cost-sweep.js';
import { Sweep } from '../distances/sweep.js';
import { HeldKarp, LANES } from '../tours/held-karp.js';
import { listCutOff, type SmallRoom, walkSmallRoom } from './small-route.js';

interface Room extends SmallRoom {
  place: number;
  /** It counts a free end, which is at distance 0 from all the other points. */
  pointCount: number;
  /** A typed array would take longer to make than to fill. */
  distances: number[];
}

export function solveSmallRooms(
  words: Int32Array,
  first: number,
  end: number,
  _count: number,
  withRoutes: boolean,
): Outcome[] {
  const outcomes: Outcome[] = [];
  const waitingByPointCount: Room[][] = [];
  for (let record = first, place = 0; record < end; record = nextRecord(words, record), place++) {
    const room = openRoom(words, record, place);
    if (!measure(room)) {
      outcomes[place] = {
        ...proven(CUT_OFF),
        list: withRoutes ? listCutOff(room) : undefined,
      };
      continue;
    }
    waitingByPointCount[room.pointCount] ??= [];
    const waiting = waitingByPointCount[room.pointCount];
    if (waiting.push(room) === LANES) answer(waiting.splice(0), withRoutes, outcomes);
  }
  for (const waiting of waitingByPointCount) if (waiting?.length) answer(waiting, withRoutes, outcomes);
  return outcomes;
}

function openRoom(words: Int32Array, record: number, place: number): Room {
  const firstMark = marksIndex(words, record);
  const points = [startOf(words, record)];
  const firstCost = costsIndex(words, record);
  for (let mark = firstMark; mark < firstCost; mark++) points.push(words[mark]);
  const pointCount = points.length + 1;
  if (endOf(words, record) !== NO_CELL) points.push(endOf(words, record));
  const distances = new Array(pointCount * pointCount).fill(0);
  const costs = holdsCosts(words, record) ? words.subarray(firstCost, nextRecord(words, record)) : undefined;
  return { place, rows: words.subarray(floorIndex(record), firstMark), costs, points, pointCount, distances };
}

/** Fills in the distances, from two points at a time unless there are costs. Returns false if one is cut off. */
function measure({ rows, costs, points, pointCount, distances }: Room): boolean {
  const sourceCount = costs ? 1 : 2;
  for (let first = 0; first < points.length - 1; first += sourceCount) {
    const sweep = costs
      ? new CostSweep(rows, costs, points[first])
      : new Sweep(rows, points[first], points[first + 1]);
    for (let from = first; from < first + sourceCount; from++) {
      for (let to = from + 1; to < points.length; to++) {
        const moves = sweep.measure(points[from], points[to]);
        if (moves === CUT_OFF) return false;
        distances[from * pointCount + to] = distances[to * pointCount + from] = moves;
      }
    }
  }
  return true;
}

function answer(rooms: Room[], withRoutes: boolean, outcomes: Outcome[]): void {
  const table = new HeldKarp(rooms);
  const tooLong: Room[] = [];
  for (let lane = 0; lane < rooms.length; lane++) {
    const room = rooms[lane];
    if (table.isTooLong(lane)) {
      tooLong.push(room);
      continue;
    }
    const length = table.movesIn(lane);
    const outcome: Outcome = room.costs ? { moves: 0, cost: length, lowerBound: length } : proven(length);
    if (withRoutes) {
      outcome.walks = [walkSmallRoom(room, table.traceOrder(lane), length)];
      outcome.moves = outcome.walks[0].letters.length;
    }
    outcomes[room.place] = outcome;
  }
  for (const room of tooLong) answer([room], withRoutes, outcomes);
}
