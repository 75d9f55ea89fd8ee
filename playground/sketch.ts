// The puzzle on the page, as rows in the judge legend, and the edits that can be made to it.
import { type Board, type Legend, type Point, parseBoards, parseRooms, type Room } from 'gridsolve';

export type Kind = 'clean' | 'gather';

export interface Sketch {
  kind: Kind;
  rows: string[];
  roundTrip: boolean;
}

/** Throws the library's InputError for a sketch that is no puzzle. */
export function puzzleOf({ kind, rows }: Sketch): Room | Board {
  return parse(kind, JSON.stringify({ grid: rows }), 'judge')[0];
}

export function parse(kind: Kind, text: string, legend: Legend): (Room | Board)[] {
  return kind === 'clean' ? parseRooms(text, { legend }) : parseBoards(text);
}

export function rowsOf(puzzle: Room | Board): string[] {
  const { width, height, walls } = puzzle;
  const cells = Array.from({ length: width * height }, (_, cell): string => (walls?.[cell] ? 'x' : '.'));
  const put = (tile: string, points: readonly Point[]): void => {
    for (const { x, y } of points) cells[y * width + x] = tile;
  };
  if ('pieces' in puzzle) put('*', puzzle.pieces);
  else {
    put('*', puzzle.targets);
    put('e', puzzle.end ? [puzzle.end] : []);
    put('o', [puzzle.start]);
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}

export function textOf({ kind, rows }: Sketch): string {
  // Without a header, a tall board 5 wide could be several of the judge's boards joined.
  const needsHeader = kind === 'gather' && rows[0].length === 5 && rows.length > 5;
  return `${needsHeader ? `5 ${rows.length}\n` : ''}${rows.join('\n')}`;
}

/** The robot and the end move rather than multiply, and the robot cannot be drawn over. */
export function painted(sketch: Sketch, { x, y }: Point, tile: string): Sketch {
  if (sketch.rows[y][x] === 'o' || sketch.rows[y][x] === tile) return sketch;
  const rows =
    tile === 'o' || tile === 'e' ? sketch.rows.map((row) => row.replace(tile, '.')) : [...sketch.rows];
  rows[y] = rows[y].slice(0, x) + tile + rows[y].slice(x + 1);
  return { ...sketch, rows, roundTrip: sketch.roundTrip && tile !== 'e' };
}

export function resized(sketch: Sketch, width: number, height: number): Sketch {
  const rows = Array.from({ length: height }, (_, y) =>
    (sketch.rows[y] ?? '').padEnd(width, '.').slice(0, width),
  );
  const hasLostRobot = sketch.kind === 'clean' && !rows.some((row) => row.includes('o'));
  return hasLostRobot ? painted({ ...sketch, rows }, { x: 0, y: 0 }, 'o') : { ...sketch, rows };
}

export function cleared(sketch: Sketch): Sketch {
  return { ...sketch, rows: sketch.rows.map((row) => row.replace(/[^o]/g, '.')) };
}

export function withRoundTrip(sketch: Sketch, roundTrip: boolean): Sketch {
  return {
    ...sketch,
    roundTrip,
    rows: roundTrip ? sketch.rows.map((row) => row.replace('e', '.')) : sketch.rows,
  };
}
