// A pattern says how often a walk crosses each port of a region, as one number in base 3.
//
//   port         c   b   a
//   crossings    2   0   1        2 × 9 + 0 × 3 + 1 = 19
//
// No shortest walk crosses a port three times: without two of those crossings, every junction keeps
// its parity and the rest still hangs together.

/** The powers of 3 up to MAX_PLANNED_PORTS: what one crossing of each port adds, and how many patterns the ports before it have. */
export const PLACE_VALUES = [
  1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19_683, 59_049, 177_147, 531_441, 1_594_323, 4_782_969, 14_348_907,
  43_046_721, 129_140_163, 387_420_489,
];

export function crossingsAt(pattern: number, place: number): number {
  return Math.floor(pattern / PLACE_VALUES[place]) % 3;
}

/** A bit mask of the ports that are crossed at all. */
export function crossedPorts(pattern: number): number {
  let mask = 0;
  for (let place = 0; PLACE_VALUES[place] <= pattern; place++) {
    if (crossingsAt(pattern, place) > 0) mask |= 1 << place;
  }
  return mask;
}

/**
 * A walk ends on the other side from its start exactly when it crosses the ports an odd number of times.
 * Every power of 3 is odd, so that is exactly when the pattern is odd.
 */
export function holdsEnd(pattern: number, holdsStart: boolean): boolean {
  return (pattern & 1) !== +holdsStart;
}

/** For each number that has one digit for each weight, the sum of its digits times their weights. */
export function weightedSums(weights: number[], base: number): number[] {
  const sums = [0];
  for (const weight of weights) {
    const added = sums.length * (base - 1);
    for (let number = 0; number < added; number++) sums.push(sums[number] + weight);
  }
  return sums;
}
