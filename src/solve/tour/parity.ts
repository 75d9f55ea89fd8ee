// Which lengths a tour can have. A bound may be rounded up to the next of them.
//
// On a grid, a move changes a cell's colour on the chessboard, so all walks between two given cells have one
// parity. But that rests on what the ends and the moves are, so it is not assumed. It is read from the distances.
// Compare each leg with going by way of point 0:
//
//        a ───── b
//         ╲     ╱          saving(a, b) = d(0, a) + d(0, b) − d(a, b)
//            0
//
// A tour is as long as the way from 0 and back to each of its points, less the savings of its legs. Let `step`
// divide every saving between two groups, and every difference that choosing another point makes. On a grid it
// is even. Then up to a multiple of `step`, a length depends only on the last leg, and with a fixed end not even
// on that. With a free end, a surcharge on some last legs evens them all out:
//
//   the best so far has length 348        a shorter tour has    surcharge    so it is charged
//   last point of the same colour             346 or less           1          347 or less
//   last point of the other colour            347 or less           0          347 or less
//
// Bounds are bounds on the charged length.

import { FAR } from '../../engine/constants.js';
import type { DistanceMatrix } from '../../engine/tours.js';
import { commonDivisor } from '../../puzzle/bits.js';
import { isPauseDue } from '../pace.js';
import { distance, lengthOf, type Tour, type TourProblem } from './problem.js';

/** The greatest `step` of the text above. */
export function* stepOf(problem: TourProblem): Generator<undefined, number> {
  const { pointCount, distances, groups, groupOf, isDirected } = problem;
  let step = 0;
  for (let point = 1; point < pointCount - 1 && step !== 1; point++) {
    const [first] = groups[groupOf[point]];
    step = commonDivisor(step, 2 * (distances[point] - distances[first]));
    // In a symmetric problem, half of the legs say all.
    for (let other = 0; other < (isDirected ? pointCount - 1 : first); other++) {
      if (groupOf[other] !== groupOf[point] && distance(problem, point, other) < FAR)
        step = commonDivisor(step, saving(problem, point, other));
    }
    if (isPauseDue(point, pointCount)) yield;
  }
  // If all are 0 there is no greatest.
  return step || 1;
}

/** It is true of all tours, whichever one it was made from. It says most about those shorter than that. */
export class Parity {
  /** For each point, what its leg to the end is charged beyond its length. */
  readonly surcharges = [0];
  private readonly maxSurcharge: number;
  /** Every charged length is this, plus or minus a multiple of `step`. */
  private readonly sample: number;

  constructor(
    matrix: DistanceMatrix,
    private readonly step: number,
    tour: Tour,
  ) {
    const end = matrix.pointCount - 1;
    const ownSaving = saving(matrix, tour[tour.length - 2], end);
    // The least by which a tour with each last point can be shorter than the given one.
    const leastGainAt = (point: number): number =>
      modulo(saving(matrix, point, end) - ownSaving, step) || step;
    let leastGain = step;
    for (let point = 1; point < end; point++) leastGain = Math.min(leastGain, leastGainAt(point));
    for (let point = 1; point < end; point++) this.surcharges.push(leastGainAt(point) - leastGain);
    this.surcharges.push(0);
    this.maxSurcharge = step - leastGain;
    this.sample = lengthOf(matrix, tour) - leastGain;
  }

  /** The most that a tour shorter than `length` can be charged. */
  cutoffBelow(length: number): number {
    const most = length - 1 + this.maxSurcharge;
    return most - modulo(most - this.sample, this.step);
  }

  /** The least length of a tour that is charged `bound` or more. */
  leastLength(bound: number): number {
    const least = Math.ceil(bound);
    return least + modulo(this.sample - least, this.step) - this.maxSurcharge;
  }
}

function saving({ pointCount, distances }: DistanceMatrix, from: number, to: number): number {
  return distances[from] + distances[to] - distances[from * pointCount + to];
}

function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}
