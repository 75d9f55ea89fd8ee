/**
 * The shortest solution found so far, and the highest lower bound. All the methods for one room share them.
 * A solution is one walk, or several if the room has trips.
 */
export class Best<Walk extends { length: number }> {
  walks: Walk[] = [];
  lowerBound = 0;

  /** `length` starts above that of any solution. A lower bound that reaches it then proves that there is none. */
  constructor(public length: number) {}

  get isProven(): boolean {
    return this.lowerBound === this.length;
  }

  offer(walks: Walk[]): void {
    const length = totalLength(walks);
    if (length >= this.length) return;
    this.walks = walks;
    this.length = length;
  }

  raiseBound(bound: number): void {
    this.lowerBound = Math.max(this.lowerBound, Math.min(bound, this.length));
  }
}

export function totalLength(walks: { length: number }[]): number {
  return walks.reduce((sum, { length }) => sum + length, 0);
}
