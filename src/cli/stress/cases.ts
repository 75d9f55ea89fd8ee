// The inputs of a stress test, all within the judges' limits: edge cases, and then random puzzles.
import { drawPuzzle, drawWinding } from '../../puzzle/generate.js';
import { JUDGE } from '../../puzzle/limits.js';
import type { Random } from '../../puzzle/random.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { LONG_ROOMS } from './long-rooms.js';

export type Rows = string[];
/** What one run of the program is given: many rooms, or one board. */
export type Case = Rows[];

const ROOMS_PER_RUN = 30;

const EDGE_ROOMS = [
  'o',
  'o*',
  'o./..',
  'ox*',
  '*x../x.o*',
  'o.*x*/.*.xx',
  'xxx/xo*/xxx',
  '*.o*...*',
  '*/./o/*/./././*',
  'o..../.xxx./...x*',
  'o.x/..x/x../*x./...',
  '****/*o**/***.',
  `o${'.'.repeat(JUDGE.roomSide - 2)}*`,
];

const EDGE_BOARDS = [
  '*..../...../...../...../.....',
  '...../...../..**./...../.....',
  '...../.*.../..*../...../.....',
  '....*/*..../...../...../.....',
  '*..../...../...../...../....*',
  '*...*/...../...../...../*....',
  '*...*/...../...../...../*...*',
  '*...*/...../..*../...../*...*',
  '*****/...../...../...../.....',
  '**.**/...../...../...../.....',
  '*..../.*.../..*../...*./....*',
  '..*../...../*...*/...../..*..',
  '...../..*../.***./..*../.....',
  '***../...../*..../*..../.....',
];

/** How many boards there are with at most 1, 2, … 5 pieces. */
const BOARDS_BY_PIECES = [25, 325, 2625, 15_275, 68_405];

export function* casesFor(kind: PuzzleKind, random: Random): Generator<Case, never> {
  if (kind === 'gather') {
    for (const board of EDGE_BOARDS) yield [board.split('/')];
    for (;;) yield [randomBoard(random)];
  }
  const largest = { kind, width: JUDGE.roomSide, height: JUDGE.roomSide, markCount: JUDGE.targets };
  yield [
    ...EDGE_ROOMS.map((room) => room.split('/')),
    ...LONG_ROOMS,
    rowsOf(drawWinding(random, largest)),
    rowsOf(drawPuzzle(random, { ...largest, walls: 0 })),
  ];
  for (;;) yield Array.from({ length: ROOMS_PER_RUN }, () => randomRoom(random));
}

/** A lone robot on one cell, or a lone piece. */
export function isSimplest(kind: PuzzleKind, puzzles: Case): boolean {
  const tiles = puzzles.flat().join('');
  return kind === 'clean' ? tiles === 'o' : tiles.replaceAll('.', '') === '*';
}

export function judgeText(kind: PuzzleKind, puzzles: Case): string {
  if (kind === 'gather') return `${puzzles[0].join('\n')}\n`;
  return `${puzzles.map((rows) => `${rows[0].length} ${rows.length}\n${rows.join('\n')}\n`).join('')}0 0\n`;
}

function rowsOf(bytes: Uint8Array): Rows {
  return new TextDecoder().decode(bytes).trimEnd().split('\n');
}

/** Every board is as likely as any other, which is what the default number of runs counts on. */
function randomBoard(random: Random): Rows {
  const rank = random.between(1, Math.max(...BOARDS_BY_PIECES));
  const markCount = 1 + BOARDS_BY_PIECES.findIndex((count) => rank <= count);
  const side = JUDGE.boardSide;
  return rowsOf(drawPuzzle(random, { kind: 'gather', width: side, height: side, markCount, walls: 0 }));
}

function randomRoom(random: Random): Rows {
  const maxSide = [4, 8, JUDGE.roomSide, JUDGE.roomSide][random.between(0, 3)];
  const width = random.between(1, maxSide);
  const height = random.between(1, maxSide);
  const isWinding = random.fraction() < 0.1;
  const floorCells = isWinding ? width * Math.ceil(height / 2) : width * height;
  const markCount = random.between(0, Math.min(JUDGE.targets, floorCells - 1));
  const recipe = { kind: 'clean', width, height, markCount } as const;
  if (isWinding) return rowsOf(drawWinding(random, recipe));
  return rowsOf(
    drawPuzzle(random, { ...recipe, walls: 0.45 * random.fraction(), solvable: random.fraction() < 0.6 }),
  );
}
