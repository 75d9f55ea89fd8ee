// A solution drawn for the terminal, three characters to a cell.
import { printable } from '../puzzle/errors.js';
import type { Point, Puzzle, Result, Step } from '../puzzle/types.js';
import { inChunks } from './chunks.js';
import { ruleLabels } from './picture-rules.js';
import { headline, type Marker, pieceLabel, sceneOf, tightCellsOf, tripHeadline } from './scene.js';
import { runsOf, type Trail, turnsOf } from './trail.js';

/** No terminal can show a larger grid. */
const MAX_SIDE = 1024;

const UP = 1;
const DOWN = 2;
const LEFT = 4;
const RIGHT = 8;
const UP_LEFT = 16;
const UP_RIGHT = 32;
const DOWN_LEFT = 64;
const DOWN_RIGHT = 128;
const STRAIGHT_SIDES = UP | DOWN | LEFT | RIGHT;
/** By a move's letter: the side or corner through which it leaves a cell, and that through which it enters the next. */
const SIDES_CROSSED: Record<string, [number, number]> = {
  U: [UP, DOWN],
  D: [DOWN, UP],
  L: [LEFT, RIGHT],
  R: [RIGHT, LEFT],
  Q: [UP_LEFT, DOWN_RIGHT],
  E: [UP_RIGHT, DOWN_LEFT],
  Z: [DOWN_LEFT, UP_RIGHT],
  C: [DOWN_RIGHT, UP_LEFT],
};
/** By the sides at which the route meets a cell. */
const JUNCTIONS = '•╵╷│╴┘┐┤╶└┌├─┴┬┼';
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
  rule: '33',
  start: '1;32',
  end: '1;35',
  target: '1;33',
  piece: '1;33',
  origin: '1;32',
  unused: '90',
  unreachable: '1;31',
};

type Paint = (role: keyof typeof COLOURS, text: string) => string;

export function picture(puzzle: Puzzle, result: Result, inColour: boolean, title?: string): string {
  const paint: Paint = (role, text) => (inColour ? `\x1b[${COLOURS[role]}m${text}\x1b[0m` : text);
  const lines = [title === undefined ? headline(result) : `${printable(title)}: ${headline(result)}`];
  const { trails, markers } = sceneOf(puzzle, result);

  const trips = ('trips' in result && result.trips) || [];
  const isTooLarge = puzzle.width > MAX_SIDE || puzzle.height > MAX_SIDE;
  if (isTooLarge) {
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
  } else if (trips.length === 0) lines.push(...drawGrid(puzzle, trails, markers, paint));

  // Each trip gets a grid of its own, as long as they all fit.
  const hasGrids = trips.length * puzzle.width * puzzle.height <= MAX_SIDE ** 2 && !isTooLarge;
  if (!hasGrids && !isTooLarge) lines.push('(too many trips to draw here; use --format svg)');
  for (const [trip, totals] of trips.entries()) {
    const own = markers.filter((marker) => (marker.trip ?? trip) === trip);
    lines.push(tripHeadline(totals, trip), ...(hasGrids ? drawGrid(puzzle, [trails[trip]], own, paint) : []));
    if (totals.moves > 0) lines.push(withRunLengths(trails[trip]));
  }
  if ('route' in result && result.moves > 0 && trips.length === 0) lines.push(withRunLengths(trails[0]));
  return `${lines.map((line) => line.trimEnd()).join('\n')}\n`;
}

function drawGrid(puzzle: Puzzle, trails: Trail[], markers: Marker[], paint: Paint): string[] {
  const { width, height, walls } = puzzle;
  const isTight = tightCellsOf(puzzle);
  const ruleAt = ruleLabels(puzzle);
  const sides = new Uint8Array(width * height);
  const exits = new Uint8Array(width * height);
  for (const trail of trails) {
    for (const { from, letter, heading, length } of runsOf(trail)) {
      const [exit, entry] = SIDES_CROSSED[letter];
      for (let move = 0, cell = from.y * width + from.x; move < length; move++) {
        exits[cell] |= exit;
        sides[cell] |= exit;
        cell += heading.y * width + heading.x;
        sides[cell] |= entry;
      }
    }
  }
  const markerAt = new Map(markers.map((marker) => [marker.y * width + marker.x, marker]));

  const drawCell = (cell: number): string => {
    const marker = markerAt.get(cell);
    if (walls?.[cell]) {
      // A shelf shows its label between what is left of the wall.
      if (!marker) return paint('wall', '███');
      const label = labelOf(marker);
      return (
        paint('wall', label.length < 2 ? '█' : '') +
        paint(marker.role, label) +
        paint('wall', label.length < 3 ? '█' : '')
      );
    }
    const rule = ruleAt(cell);
    if (!marker && !rule && sides[cell] === 0) return paint('floor', isTight?.(cell) ? '░░░' : ' · ');
    const leaves = (corner: number, arrow: string): string => (exits[cell] & corner ? arrow : '');
    const left = leaves(UP_LEFT, '↖') || leaves(DOWN_LEFT, '↙') || (sides[cell] & LEFT ? '─' : '');
    const right = leaves(UP_RIGHT, '↗') || leaves(DOWN_RIGHT, '↘') || (sides[cell] & RIGHT ? '─' : '');
    const between = (role: keyof typeof COLOURS, text: string): string => {
      const side = (line: string): string => (line ? paint('trail', line) : ' ');
      if (text.length === 2 && left && !right) return side(left) + paint(role, text);
      return (text.length < 2 ? side(left) : '') + paint(role, text) + (text.length < 3 ? side(right) : '');
    };
    // A marker on a key keeps the key's initial, if there is room.
    if (marker)
      return between(marker.role, (labelOf(marker) + (rule?.[0] === '+' ? rule[1] : '')).slice(0, 3));
    if (rule) return between('rule', rule);
    const isStraight = sides[cell] === (UP | DOWN) || sides[cell] === (LEFT | RIGHT);
    return between('trail', (isStraight && ARROWS[exits[cell]]) || JUNCTIONS[sides[cell] & STRAIGHT_SIDES]);
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => drawCell(y * width + x)).join(''),
  );
}

/** A cell has room for three characters. The cells of a choice that are not used are all drawn alike. */
function labelOf({ role, label }: Marker): string {
  return role === 'unused' ? '○' : label.slice(-3) || '*';
}

/** `RRRDL` becomes `R3 D L`. */
function withRunLengths(trail: Trail): string {
  function* words(): Generator<string> {
    for (const { letter, length } of runsOf(trail)) yield `${letter}${length > 1 ? length : ''} `;
  }
  return inChunks(words()).join('').trimEnd();
}

/** Such as `A: R2 D, C: U`, in the order of play. */
function describeSteps(pieces: readonly Point[], steps: readonly Step[]): string {
  return turnsOf(pieces, steps)
    .map((turn) => `${pieceLabel(turn.piece)}: ${withRunLengths(turn)}`)
    .join(', ');
}
