// Solves a run of small rooms: a sweep for each room, Held-Karp for three at a time, and then the routes.
// Rooms that share a table must have as many targets as each other, so each waits for two more like it.
import { type Outcome, proven } from '../../../puzzle/answers.js';
import {
  CUT_OFF,
  endOf,
  floorIndex,
  marksIndex,
  NO_CELL,
  nextRecord,
  startOf,
} from '../../../puzzle/record.js';
import { Sweep } from '../distances/sweep.js';
import { HeldKarp, LANES } from '../tours/held-karp.js';
import { listCutOff, walkSmallRoom } from './small-route.js';

interface Room {
  place: number;
  /** The floor with its border. */
  rows: Int32Array;
  /** The start, the targets, and the end if there is one. A free end is at distance 0 from all of them. */
  points: number[];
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
        list: withRoutes ? listCutOff(room.rows, room.points) : undefined,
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
  for (let mark = firstMark; mark < nextRecord(words, record); mark++) points.push(words[mark]);
  const pointCount = points.length + 1;
  if (endOf(words, record) !== NO_CELL) points.push(endOf(words, record));
  const distances = new Array(pointCount * pointCount).fill(0);
  return { place, rows: words.subarray(floorIndex(record), firstMark), points, pointCount, distances };
}

/** Fills in the distances, from two points at a time. Returns false if one is cut off. */
function measure({ rows, points, pointCount, distances }: Room): boolean {
  for (let first = 0; first < points.length - 1; first += 2) {
    const sweep = new Sweep(rows, points[first], points[first + 1]);
    for (let from = first; from <= first + 1; from++) {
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
  rooms.forEach((room, lane) => {
    const moves = table.movesIn(lane);
    if (table.isTooLong(lane)) tooLong.push(room);
    else if (!withRoutes) outcomes[room.place] = proven(moves);
    else outcomes[room.place] = walkSmallRoom(room.rows, room.points, table.traceOrder(lane), moves);
  });
  for (const room of tooLong) answer([room], withRoutes, outcomes);
}
