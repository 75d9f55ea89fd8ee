// A solution drawn for the terminal, three characters to a cell.
import { printable } from '../puzzle/errors.js';
import type { Puzzle, Result } from '../puzzle/types.js';
import { inChunks } from './chunks.js';
import { ruleLabels } from './picture-rules.js';
import { headline, type Marker, markersOn, pieceLabel, sceneOf, tightCellsOf } from './scene.js';
import { runsOf, type Trail } from './trail.js';

/** No terminal can show a larger grid. */
const MAX_SIDE = 1024;

/** A side or a corner of a cell goes by the letter of the move that leaves there. Opposite ones are next to each other. */
const SIDES = 'UDLRQCEZ';
const [UP, DOWN, LEFT, RIGHT, UP_LEFT, DOWN_RIGHT, UP_RIGHT, DOWN_LEFT] = [1, 2, 4, 8, 16, 32, 64, 128];
const STRAIGHT_SIDES = UP | DOWN | LEFT | RIGHT;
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

type Role = keyof typeof COLOURS;
type Paint = (role: Role, text: string) => string;

export function picture(puzzle: Puzzle, result: Result, inColour: boolean, title?: string): string {
  const paint: Paint = (role, text) => (inColour ? `\x1b[${COLOURS[role]}m${text}\x1b[0m` : text);
  const lines = [(title === undefined ? '' : `${printable(title)}: `) + headline(puzzle, result)];
  const { trails, markers } = sceneOf(puzzle, result);

  const gridCount = ('trips' in result && result.trips?.length) || 1;
  const fits =
    Math.max(puzzle.width, puzzle.height) <= MAX_SIDE &&
    gridCount * puzzle.width * puzzle.height <= MAX_SIDE ** 2;
  const grid = (some: Trail[], shown: Marker[]): string[] =>
    fits ? drawGrid(puzzle, some, shown, paint) : [];
  if (!fits) lines.push('(too large to draw here; use --format svg)');

  if (trails.length === 0) lines.push(...grid([], markers));
  else if ('pieces' in puzzle) {
    const origins = puzzle.pieces.flatMap((point, piece) => markersOn(point, 'origin', pieceLabel(piece)));
    const [before, after] = [grid(trails, origins), grid([], markers.slice(-origins.length))];
    lines.push(...before.map((row, y) => `${row}${y === puzzle.height >> 1 ? '  ⇒  ' : '     '}${after[y]}`));
    lines.push(trails.map((trail) => `${trail.title}: ${withRunLengths(trail)}`).join(', '));
  } else {
    for (const [trip, trail] of trails.entries()) {
      const own = markers.filter((marker) => (marker.trip ?? trip) === trip);
      lines.push(...(trail.title ? [trail.title] : []), ...grid([trail], own));
      if (trail.route) lines.push(withRunLengths(trail));
    }
  }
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
      const side = SIDES.indexOf(letter);
      const [exit, entry] = [1 << side, 1 << (side ^ 1)];
      for (let move = 0, cell = from.y * width + from.x; move < length; move++) {
        exits[cell] |= exit;
        sides[cell] |= exit;
        cell += heading.y * width + heading.x;
        sides[cell] |= entry;
      }
    }
  }
  const markerAt = new Map(markers.map((marker) => [marker.y * width + marker.x, marker]));

  const wall = paint('wall', '█');
  /** Fills what the text leaves of a cell's three characters. */
  const between = (left: string, role: Role, text: string, right: string): string => {
    if (text.length === 2 && left && !right) return left + paint(role, text);
    return (text.length < 2 ? left || ' ' : '') + paint(role, text) + (text.length < 3 ? right || ' ' : '');
  };
  const drawCell = (cell: number): string => {
    const marker = markerAt.get(cell);
    // A shelf shows its label between what is left of the wall.
    if (walls?.[cell])
      return marker ? between(wall, marker.role, labelOf(marker), wall) : paint('wall', '███');
    const rule = ruleAt(cell);
    if (!marker && !rule && sides[cell] === 0) return paint('floor', isTight?.(cell) ? '░░░' : ' · ');
    const leaves = (corner: number, arrow: string): string => (exits[cell] & corner ? arrow : '');
    const left = leaves(UP_LEFT, '↖') || leaves(DOWN_LEFT, '↙') || (sides[cell] & LEFT ? '─' : '');
    const right = leaves(UP_RIGHT, '↗') || leaves(DOWN_RIGHT, '↘') || (sides[cell] & RIGHT ? '─' : '');
    const onTrail = (role: Role, text: string): string =>
      between(left && paint('trail', left), role, text, right && paint('trail', right));
    // A marker on a key keeps the key's initial, if there is room.
    if (marker)
      return onTrail(marker.role, (labelOf(marker) + (rule?.[0] === '+' ? rule[1] : '')).slice(0, 3));
    if (rule) return onTrail('rule', rule);
    const isStraight = sides[cell] === (UP | DOWN) || sides[cell] === (LEFT | RIGHT);
    return onTrail('trail', (isStraight && ARROWS[exits[cell]]) || JUNCTIONS[sides[cell] & STRAIGHT_SIDES]);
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
