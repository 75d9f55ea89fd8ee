// Searches for a walk whose legs do not depend on what came before them.
//
//   places.ts       its starts, targets and ends, without the targets that others imply
//   points.ts       those as a tour problem, whose distances the metric measures
//   ../tour/        the shortest tour, by whichever method gets there first
//   narrow/         one more such method, which works on the floor itself
import { FAR } from '../../engine/constants.js';
import type { Work } from '../pace.js';
import { Incumbent } from '../tour/incumbent.js';
import { searchTours } from '../tour/methods.js';
import type { Tour } from '../tour/problem.js';
import type { WalkSearch } from './metric.js';
import { type NarrowTable, narrowTableFor } from './narrow/method.js';
import { type Places, withoutImplied } from './places.js';
import { Points } from './points.js';

/** For a room with no rules, where every walk is as long backwards. */
export function* searchOnFloor(search: WalkSearch, given: Places): Work {
  // Parity and the narrow table both work from a given start, so a walk that has only ends is found backwards.
  const isBackwards = given.starts.length === 0 && given.ends.length > 0;
  const forwards = (stops: number[]): number[] => (isBackwards ? [...stops].reverse() : stops);
  const places = withoutImplied(isBackwards ? { ...given, starts: given.ends, ends: [] } : given);
  const table = narrowTableFor(search.problem.floor, places);
  const quick = table && (yield* table.tryBeforeDistances());
  if (!quick) return yield* searchByTour(search, places, table, forwards);
  search.best.offer([{ length: quick.length, stops: () => forwards(quick.stops) }]);
  search.best.raiseBound(quick.length);
}

export function* searchByTour(
  search: WalkSearch,
  places: Places,
  table?: NarrowTable,
  forwards = (stops: number[]): number[] => stops,
): Work {
  const { metric, best } = search;
  const points = new Points(places, metric.posesOn);
  if (!(yield* metric.measure(points))) return best.raiseBound(FAR);
  const tours = new Incumbent(points.problem);
  const rivals = table ? [table.asMethod(tours, points)] : [];
  yield* solveTours(search, tours, rivals, (tour) => forwards(points.stopsOf(tour, metric)));
}

/** Solves a tour problem, and passes on its bounds. It passes on its tours too, if `stopsOf` makes walks of them. */
export function* solveTours(
  { workspace, best }: WalkSearch,
  tours: Incumbent,
  rivals: Work[],
  stopsOf?: (tour: Tour) => number[],
): Work {
  for (const steps = searchTours(tours, workspace, rivals); ; ) {
    const { done, value } = steps.next();
    const { tour, length, lowerBound } = tours;
    if (stopsOf && length < best.length) best.offer([{ length, stops: () => stopsOf(tour) }]);
    best.raiseBound(lowerBound);
    if (done || best.isProven) return;
    yield value;
  }
}
