export const EXIT = { proven: 0, disagreement: 1, badInput: 2, outOfTime: 3, failure: 4 } as const;

const BY_PRECEDENCE: number[] = [EXIT.failure, EXIT.disagreement, EXIT.badInput, EXIT.outOfTime, EXIT.proven];

/** The status to exit with, where both apply. */
export function graver(one: number, other: number): number {
  return BY_PRECEDENCE.indexOf(one) < BY_PRECEDENCE.indexOf(other) ? one : other;
}
