// Where the robot or a piece goes. A route may have tens of millions of moves, so a trail stays a string
// of letters, and whatever draws it takes one straight run at a time.
import { DIRECTIONS } from '../puzzle/points.js';
import type { Point } from '../puzzle/types.js';

export interface Trail {
  start: Point;
  /** A letter for each move. */
  route: string;
}

/** A straight stretch: its first cell, its direction, and its moves. */
export interface Run {
  from: Point;
  letter: string;
  heading: Point;
  length: number;
}

export function* runsOf({ start, route }: Trail): Generator<Run, undefined> {
  for (let move = 0, from = start; move < route.length; ) {
    const letter = route[move];
    const heading = DIRECTIONS[letter] as Point;
    const firstMove = move;
    while (route[move] === letter) move++;
    const length = move - firstMove;
    yield { from, letter, heading, length };
    from = { x: from.x + length * heading.x, y: from.y + length * heading.y };
  }
}
