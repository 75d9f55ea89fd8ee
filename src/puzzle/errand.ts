// The places of a room. Each is a list of cells, of which any one will do. So a plain target, a shelf, several exits
// and a free start are all one idea.

export interface Errand {
  /** It is empty where the walk may start anywhere. */
  starts: number[];
  /** The start was given as a choice, even one of a single cell, so the result says where the route starts. */
  tellsStart: boolean;
  targets: Target[];
  /** It is empty where the walk may end anywhere, and on a round trip. */
  ends: number[];
  /** The walk returns to the start that was chosen. */
  roundTrip: boolean;
}

export interface Target {
  /** The cells as the user gave them, which may be shelves. */
  given: number[];
  /** The floor cells from which it is served. A shelf with no floor beside it has none. */
  cells: number[];
}

/** A target that is one floor cell. */
export function targetOn(cell: number): Target {
  const cells = [cell];
  return { given: cells, cells };
}
