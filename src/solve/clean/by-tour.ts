// Sets up the search for a walk whose legs do not depend on what came before them.
//
//   places.ts       its starts, targets and ends, without the targets that others imply
//   points.ts       those as a tour problem, whose distances the metric measures
//   ../tour/        the shortest tour, by whichever method gets there first
//   narrow/         one more such method, which works on the floor itself
import { FAR } from '../../engine/constants.js';
import type { TourKernels } from '../../engine/tours.js';
import type { Floor } from '../../puzzle/floor.js';
import type { Work } from '../pace.js';
import { Incumbent } from '../tour/incumbent.js';
import { searchTours } from '../tour/methods.js';
import { type Metric, settled, type WalkSearch } from './metric.js';
import { type NarrowTable, narrowTableFor } from './narrow/method.js';
import { type Places, withoutImplied } from './places.js';
import { Points } from './points.js';

/** For a room with no rules, where every walk is as long backwards. */
export function* beginOnFloor(
  floor: Floor,
  given: Places,
  metric: Metric,
  kernels: TourKernels,
): Work<WalkSearch> {
  // Parity and the narrow table both work from a given start, so a walk that has only ends is found backwards.
  if (given.starts.length === 0 && given.ends.length > 0) {
    const backwards = yield* beginOnFloor(floor, { ...given, starts: given.ends, ends: [] }, metric, kernels);
    return { ...backwards, stops: () => backwards.stops().reverse() };
  }
  const places = withoutImplied(given);
  const table = narrowTableFor(floor, places);
  const quick = table && (yield* table.tryBeforeDistances());
  return quick ? settled(quick.length, quick.stops) : yield* beginByTour(places, metric, kernels, table);
}

export function* beginByTour(
  places: Places,
  metric: Metric,
  kernels: TourKernels,
  table?: NarrowTable,
): Work<WalkSearch> {
  const points = new Points(places, metric.posesOn);
  if (!(yield* metric.measure(points))) return settled(FAR);
  const best = new Incumbent(points.problem);
  const steps = searchTours(best, kernels, table ? [table.asMethod(best, points)] : []);
  return { steps, best, stops: () => points.stopsOf(best.tour, metric) };
}
