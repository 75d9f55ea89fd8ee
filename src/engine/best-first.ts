// Steers either of the A* searches, which share assembly/portable/frontier.ts.
import type { SearchKernels } from '../../build/portable-searches.js';
import { NO_STATE } from './constants.js';

export class BestFirstSearch {
  constructor(
    private readonly kernels: SearchKernels,
    private readonly advanceKernel: (cutoff: number) => number,
  ) {}

  /** Goes on for a millisecond or so. Once it has found a way below `cutoff`, it returns its points. */
  advance(cutoff: number): number[] | undefined {
    const { kernels } = this;
    const points: number[] = [];
    for (let state = this.advanceKernel(cutoff); state !== NO_STATE; state = kernels.parentOfState(state))
      points.push(kernels.pointOfState(state));
    return points.length > 0 ? points : undefined;
  }

  /** No way is shorter than both this and the last cutoff. */
  leastEstimate(): number {
    return this.kernels.leastEstimate();
  }

  countStates(): number {
    return this.kernels.countStates();
  }
}
