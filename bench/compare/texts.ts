// The ways in which puzzles are written down: tidily, as people save them, and with damage.
import type { Random } from '../../src/puzzle/random.js';
import { pick, type Rows, times, wallsOf } from './puzzles.js';

type Form = (puzzles: Rows[]) => string;

export function lines(parts: string[]): string {
  return parts.map((part) => `${part}\n`).join('');
}

export function jsonLines(values: unknown[]): string {
  return lines(values.map((value) => JSON.stringify(value)));
}

function under(header: (width: number, height: number) => string): Form {
  return (puzzles) => lines(puzzles.flatMap((rows) => [header(rows[0].length, rows.length), ...rows]));
}

const judge = under((width, height) => `${width} ${height}`);
const bare: Form = (puzzles) => puzzles.map(lines).join('\n');
const json: Form = (puzzles) => jsonLines(puzzles.map((grid, id) => ({ id, grid })));

function withCells(form: Form, write: (cells: string[]) => string): Form {
  return (puzzles) => form(puzzles).replace(/^(?!\d+ \d+$).+$/gm, (row) => write([...row]));
}

export const FORMS = { judge, bare, json } satisfies Record<string, Form>;

export const UNTIDY_FORMS: Form[] = [
  (puzzles) => `${judge(puzzles)}0 0\n${judge(puzzles)}0 0\n`,
  under((width, height) => `${height} ${width}`),
  under((width, height) => `${width}\n${height}`),
  under((_, height) => `${height}`),
  (puzzles) => `${puzzles.length}\n${judge(puzzles)}`,
  (puzzles) => `${puzzles.length}\n${bare(puzzles)}`,
  (puzzles) => `\ufeff${judge(puzzles).replaceAll('\n', '\r\n')}`,
  (puzzles) => bare(puzzles).replaceAll('\n', '\r').trimEnd(),
  (puzzles) => judge(puzzles).replace(/^.+$/gm, '  $& \t\u00a0'),
  (puzzles) => judge(puzzles).replaceAll('\n', '\n\n'),
  (puzzles) => `Puzzles for Monday\n${bare(puzzles)}`,
  (puzzles) => `\`\`\`text\n${bare(puzzles)}\`\`\`\n`,
  withCells(judge, (cells) => cells.join(' ')),
  withCells(bare, (cells) => cells.join(',')),
  withCells(bare, (cells) => cells.join('\t')),
  withCells(bare, (cells) => cells.map((cell) => `"${cell}"`).join(';')),
  (puzzles) => jsonLines(puzzles),
  (puzzles) => `\ufeff${json(puzzles).replaceAll('\n', '\r\n').replaceAll('":', '": ')}`,
  (puzzles) =>
    JSON.stringify(
      puzzles.map((grid, index) => ({ note: 'mine', grid, id: `né ${index}` })),
      null,
      2,
    ),
];

/** Each way to write a map of `.` and `#`, with the values of its floor where those must be given. */
export const MAP_FORMS: { write(map: Rows): string; floor?: string[] }[] = [
  {
    write: (map) =>
      lines(['type octile', `height ${map.length}`, `width ${map[0].length}`, 'map', ...map]).replaceAll(
        '#',
        '@',
      ),
  },
  { write: (map) => matrix(map, ',') },
  { write: (map) => matrix(map, ' ') },
  { write: (map) => `\ufeffFloor plan\r\n${matrix(map, '\t').replaceAll('\n', '\r\n')}` },
  { write: (map) => JSON.stringify(wallsOf(map)) },
  { write: (map) => matrix(map, ';').replaceAll('0', '7'), floor: ['7'] },
  { write: (map) => matrix(map, ',').replaceAll('0', 'aisle').replaceAll('1', 'rack'), floor: ['aisle'] },
  { write: lines, floor: ['.'] },
];

function matrix(map: Rows, separator: string): string {
  return lines(wallsOf(map).map((row) => row.join(separator)));
}

/** One slip: a character or a line that is lost, doubled or wrong, or an end that is cut off. */
export function damage(random: Random, text: string): string {
  const at = random.between(0, text.length - 1);
  const rows = text.split('\n');
  const row = random.between(0, rows.length - 1);
  const stray = pick(random, '?o*x.07 ,"{\n\0é');
  return pick(random, [
    text.slice(0, at),
    text.slice(0, at) + text.slice(at + 1),
    text.slice(0, at) + stray + text.slice(at),
    text.slice(0, at) + stray + text.slice(at + 1),
    ...[0, 2].map((copies) => rows.toSpliced(row, 1, ...times(copies, () => rows[row])).join('\n')),
  ]);
}
