// A solution drawn for the terminal, three characters to a cell.
import { printable } from '../puzzle/errors.js';
import { isSamePoint } from '../puzzle/replay.js';
import type { Grid, Point, Puzzle, Result, Step } from '../puzzle/types.js';
import { headline, type Marker, pieceLabel, sceneOf } from './scene.js';

/** No terminal shows more. */
const MAX_SIDE = 1024;

const UP = 1;
const DOWN = 2;
const LEFT = 4;
const RIGHT = 8;
/** By the sides at which the route meets a cell. */
const JUNCTIONS = '·╵╷│╴┘┐┤╶└┌├─┴┬┼';
/** By the sides through which the route leaves a straight stretch. */
const ARROWS: Record<number, string | undefined> = {
  [UP]: '↑',
  [DOWN]: '↓',
  [UP | DOWN]: '↕',
  [LEFT]: '←',
  [RIGHT]: '→',
  [LEFT | RIGHT]: '↔',
};

const COLOURS = {
  wall: '90',
  floor: '90',
  trail: '36',
  start: '1;32',
  end: '1;35',
  target: '1;33',
  piece: '1;33',
  origin: '1;32',
  unreachable: '1;31',
};

type Paint = (role: keyof typeof COLOURS, text: string) => string;

export function picture(puzzle: Puzzle, result: Result, inColour: boolean, title?: string): string {
  const paint: Paint = (role, text) => (inColour ? `\x1b[${COLOURS[role]}m${text}\x1b[0m` : text);
  const lines = [title === undefined ? headline(result) : `${printable(title)}: ${headline(result)}`];
  const { trails, markers } = sceneOf(puzzle, result);

  if (puzzle.width > MAX_SIDE || puzzle.height > MAX_SIDE) {
    lines.push('(too large to draw here; use --format svg)');
  } else if ('pieces' in puzzle && 'steps' in result && result.moves > 0) {
    const origins = puzzle.pieces.map(
      (point, piece): Marker => ({ ...point, role: 'origin', label: pieceLabel(piece) }),
    );
    const after = drawGrid(puzzle, [], markers.slice(-origins.length), paint);
    const middle = puzzle.height >> 1;
    const before = drawGrid(puzzle, trails, origins, paint);
    lines.push(...before.map((row, y) => `${row}${y === middle ? '  ⇒  ' : '     '}${after[y]}`));
    lines.push(describeSteps(puzzle.pieces, result.steps));
  } else lines.push(...drawGrid(puzzle, trails, markers, paint));

  if ('route' in result && result.moves > 0) lines.push(withRunLengths(result.route));
  return `${lines.map((line) => line.trimEnd()).join('\n')}\n`;
}

function drawGrid(
  { width, height, walls }: Grid,
  trails: Point[][],
  markers: Marker[],
  paint: Paint,
): string[] {
  const sides = new Uint8Array(width * height);
  const exits = new Uint8Array(width * height);
  for (const trail of trails) {
    for (let move = 1; move < trail.length; move++) {
      const [from, to] = [trail[move - 1], trail[move]];
      exits[from.y * width + from.x] |= sideTowards(from, to);
      sides[from.y * width + from.x] |= sideTowards(from, to);
      sides[to.y * width + to.x] |= sideTowards(to, from);
    }
  }
  const markerAt = new Map(markers.map((marker) => [marker.y * width + marker.x, marker]));

  const drawCell = (cell: number): string => {
    const marker = markerAt.get(cell);
    if (walls?.[cell]) return paint('wall', '███');
    if (!marker && sides[cell] === 0) return paint('floor', ' · ');
    const left = sides[cell] & LEFT ? paint('trail', '─') : ' ';
    const right = sides[cell] & RIGHT ? paint('trail', '─') : ' ';
    if (marker) {
      const label = marker.label || '*';
      return (label.length < 2 ? left : '') + paint(marker.role, label) + (label.length < 3 ? right : '');
    }
    const isStraight = sides[cell] === (UP | DOWN) || sides[cell] === (LEFT | RIGHT);
    return left + paint('trail', (isStraight && ARROWS[exits[cell]]) || JUNCTIONS[sides[cell]]) + right;
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => drawCell(y * width + x)).join(''),
  );
}

function sideTowards(from: Point, to: Point): number {
  if (from.x === to.x) return to.y < from.y ? UP : DOWN;
  return to.x < from.x ? LEFT : RIGHT;
}

/** `RRRDL` becomes `R3 D L`. */
function withRunLengths(route: string): string {
  return route.replace(/U+|D+|L+|R+/g, (run) => `${run[0]}${run.length > 1 ? run.length : ''} `).trimEnd();
}

/** Such as `A: R2 D, C: U`, in the order of play. */
function describeSteps(pieces: readonly Point[], steps: readonly Step[]): string {
  const places = [...pieces];
  const turns: { piece: number; route: string }[] = [];
  for (const { from, to } of steps) {
    const piece = places.findIndex((place) => isSamePoint(place, from));
    places[piece] = to;
    if (turns.at(-1)?.piece !== piece) turns.push({ piece, route: '' });
    turns[turns.length - 1].route += 'UDLR'[Math.log2(sideTowards(from, to))];
  }
  return turns.map(({ piece, route }) => `${pieceLabel(piece)}: ${withRunLengths(route)}`).join(', ');
}
