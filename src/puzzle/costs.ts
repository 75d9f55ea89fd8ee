// The arithmetic of costs.

/** How many of the two cells that a diagonal move passes may be walls. */
export const WALLS_PASSED = { always: 2, 'past-one-wall': 1, 'past-no-wall': 0 };
/** Costs are kept in thousandths, so this is what a cell costs unless it is said otherwise. */
export const UNIT_COST = 1000;
const MAX_DENOMINATOR = 1000;

/**
 * The cost of a walk, from what the cells cost that it enters straight and diagonally, in thousandths.
 * Both sums are exact, so the order of the moves cannot change the rounding.
 */
export function totalCost(straight: number, diagonal: number, diagonalCost = 1): number {
  return roundCost((straight + diagonal * diagonalCost) / UNIT_COST);
}

export function roundCost(cost: number): number {
  return Math.round(cost * 1e6) / 1e6;
}

/**
 * Whether a walk of this cost shows a lower bound to be false. A proof takes `diagonalCost` as the nearest
 * fraction, while a cost is summed from the caller's own number, so the two may differ by a little.
 */
export function isBelowBound(cost: number, lowerBound: number, diagonalCost = 1): boolean {
  if (cost >= lowerBound) return false;
  const [numerator, denominator] = nearestFraction(diagonalCost);
  const error = Math.abs(numerator / denominator - diagonalCost);
  // Each of the two is also rounded to six decimals.
  return lowerBound - cost > error * lowerBound + 2e-6;
}

let lastFraction = { value: 1, terms: [1, 1] };

/** The numerator and the denominator that the search takes for a `diagonalCost`. */
export function nearestFraction(value: number): number[] {
  if (value === lastFraction.value) return lastFraction.terms;
  const errorOf = (denominator: number): number =>
    Math.abs(Math.round(value * denominator) / denominator - value);
  let best = 1;
  for (let denominator = 2; denominator <= MAX_DENOMINATOR; denominator++)
    if (errorOf(denominator) < errorOf(best)) best = denominator;
  lastFraction = { value, terms: [Math.round(value * best), best] };
  return lastFraction.terms;
}
