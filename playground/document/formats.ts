// Which kind and legend a pasted text was most likely written in.
import { LEGEND_NAMES, LEGENDS } from './legends.js';
import { type Format, legendOf, read } from './parsing.js';
import { endsOf, isRoom, type Kind } from './puzzle.js';

const JUDGE: Format = { kind: 'clean', legend: 'judge' };
const VAULT: Format = { kind: 'clean', legend: 'vault' };
const FORMATS: Format[] = [
  ...LEGEND_NAMES.map((legend): Format => ({ kind: 'clean', legend })),
  { kind: 'gather', legend: 'judge' },
];
const NUMBERS = /^[\d\s]+$/;

/** The first format that reads the whole text. */
export function formatThatReads(text: string): Format | undefined {
  return FORMATS.find((format) => !read({ ...format, text }).error);
}

/** It may be one in which the text has an error, where that error is more likely than any other reading. */
export function likeliestFormat(text: string, presentKind: Kind): Format {
  const format = formatThatReads(text);
  if (!format) return closestFormat(text, presentKind);
  return format.kind === 'clean' ? (mistypedFormat(text, format) ?? format) : format;
}

/** Some legends read nearly any character, so a typing mistake can turn a room into another puzzle. */
function mistypedFormat(text: string, format: Format): Format | undefined {
  const { puzzles, sections } = read({ ...format, text });
  const cells = sections.flatMap(({ rows }) => rows).join('');
  const strayCount = cells.replace(LEGENDS.judge.cells, '').length;
  // These letters have another meaning in every other legend.
  const maxStrays = /o/i.test(cells) ? 2 : /[xe]/i.test(cells) ? 1 : 0;
  if (strayCount <= maxStrays) return JUDGE;
  const hasOnlyKeys = puzzles.every(
    (room) => isRoom(room) && room.rules?.keys && room.targets.length + endsOf(room).length === 0,
  );
  return hasOnlyKeys ? VAULT : undefined;
}

/** For a text that no format reads. The error of the one that fits best is the real one. */
function closestFormat(text: string, presentKind: Kind): Format {
  // Titles and the keys of JSON are left out, since they have neither floor nor walls.
  const cells = text
    .split(/[\s"]+/)
    .filter((word) => /[.#*%@]/.test(word))
    .join('');
  const candidates = FORMATS.filter((format) => !legendOf(format).hasDoors || mayHaveDoors(cells));
  const scores = candidates.map((format) => scoreOf(format, text, cells, presentKind));
  const [best] = scores.toSorted((one, other) => {
    const place = one.findIndex((value, index) => value !== other[index]);
    return place < 0 ? 0 : other[place] - one[place];
  });
  return candidates[scores.indexOf(best)];
}

/** Stray letters would read as keys, so it takes the robot, a key with its door, or no sign of a contest's room. */
function mayHaveDoors(cells: string): boolean {
  const letters = new Set(cells.replace(LEGENDS.judge.cells, ''));
  const hasPair = [...letters].some((letter) => /[a-z]/.test(letter) && letters.has(letter.toUpperCase()));
  return letters.has('@') || hasPair || !/[oO*]/.test(cells);
}

/** The fewest characters outside the legend win, then the furthest reach, and then the present kind. */
function scoreOf(format: Format, text: string, cells: string, presentKind: Kind): number[] {
  const legend = legendOf(format);
  const { line = 1, column = 1 } = read({ ...format, text }).error ?? {};
  const lines = text.split('\n');
  const lacksRobot =
    format.kind === 'clean' && !legend.charactersOf('robot').some((robot) => cells.includes(robot));
  // A missing robot shows only once all the rows are read, but is reported at the first. A board never has one.
  const reach = lacksRobot ? [presentKind === 'clean' ? lines.length + 1 : 0, 0] : [line, column];
  const unread = lines.slice(line - 1).filter((row) => !NUMBERS.test(row));
  const strangers = unread.join('').replace(legend.cells, '').replace(/\s/g, '');
  return [
    -strangers.length,
    Number(format.kind === 'clean' && !lacksRobot),
    ...reach,
    Number(format.kind === presentKind),
  ];
}
