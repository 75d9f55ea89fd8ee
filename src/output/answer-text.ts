// A solution as people and models write it, turned into a claim that can be replayed.
import { quote } from '../puzzle/errors.js';
import { type Fault, fault } from '../puzzle/fault.js';
import { isPoint, letterBetween, pointsOf } from '../puzzle/points.js';
import type { Claim, OpenRoom, Point, Puzzle } from '../puzzle/types.js';

const NO_SOLUTION = /^\s*(-1|infeasible)\s*$/i;
/** A move, and perhaps its count. Words are tried first, since they start with the letters. */
const MOVE =
  /[\s,]*(?:(up|down)-(left|right)|(left|right)-(up|down)|(up|down|left|right)|([udlr])|([qezc]))(?:\s*(\d+))?[\s,]*/iy;
const DIAGONAL_LETTERS: Record<string, string> = { UL: 'Q', UR: 'E', DL: 'Z', DR: 'C' };
/** Counts let a short text stand for a route that would not fit in memory. */
const MAX_MOVES = 2 ** 27;

/** `from` is the line's own, which letters need where the start is a choice. */
export function claimIn(answer: unknown, from: unknown, puzzle: Puzzle): Claim | Fault {
  if (answer === undefined || answer === null) return fault('unreadable', 'the line has no answer');
  if (answer === -1 || (typeof answer === 'string' && NO_SOLUTION.test(answer))) return { moves: -1 };
  if ('pieces' in puzzle) return { steps: answer };

  const parts = Array.isArray(answer) ? answer : [answer];
  if (Array.isArray(answer) && parts.length > 0 && parts.every(isPoint)) return claimOfPath(parts);
  if (!parts.every((part) => typeof part === 'string'))
    return fault(
      'unreadable',
      `the answer must be moves, or an array of moves or of {x, y} points; it is ${quote(answer)}`,
    );
  const route = routeIn(parts.join(','), puzzle);
  if (typeof route !== 'string') return route;
  return pointsOf(puzzle.start).length === 1 ? { route } : { route, from };
}

function claimOfPath(path: Point[]): Claim | Fault {
  const letters = path.slice(1).map((point, move) => letterBetween(path[move], point));
  const jump = letters.indexOf(undefined) + 1;
  if (jump > 0) return fault('illegal-move', `move ${jump} is not a move of one cell`, jump);
  return { from: path[0], route: letters.join('') };
}

function routeIn(text: string, { width, height, rules }: OpenRoom): string | Fault {
  const runs: string[] = [];
  let length = 0;
  MOVE.lastIndex = 0;
  for (let at = text.search(/[^\s,]/); at >= 0 && at < text.length; at = MOVE.lastIndex) {
    const match = MOVE.exec(text);
    // Without diagonal moves, an E is more likely east, or a part of some word.
    if (!match || (match[7] && !rules?.diagonal))
      return fault('unreadable', `no move can be read at ${quote(text.slice(at))}`);
    const [, upOrDown = match[4], leftOrRight = match[3]] = match;
    const single = match[5] ?? match[6] ?? match[7];
    const letter = single
      ? single[0].toUpperCase()
      : DIAGONAL_LETTERS[(upOrDown[0] + leftOrRight[0]).toUpperCase()];
    // Any longer run leaves the floor at the same move.
    const count = Math.min(Number(match[8] ?? 1), Math.max(width, height));
    length += count;
    if (length > MAX_MOVES) return fault('unreadable', 'the answer has more than 2^27 moves');
    runs.push(letter.repeat(count));
  }
  return runs.join('');
}
