// The characters of a row as cells: how many there are, which tiles they hold, and what is wrong with them.
import { InputError, quote } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import { START_TILE, UNKNOWN_TILE } from '../../puzzle/tile.js';
import { optionName, type Reading } from '../reading.js';
import { isGarbled, notUtf8 } from '../text/lines.js';
import { LEGEND_NAMES, namedTiles } from './legend.js';
import { BLANK, SEPARATOR, type Tiles } from './tiles.js';

const PACMAN_WALL = 0x25; // %

export interface TextRow {
  text: string;
  line: number;
}

/**
 * The code point of each cell, whether it is in the legend or not. Blanks at the end of the row are dropped, except
 * those that are tiles and that it needs to reach `width`. It stops one cell past the limit.
 */
export function cellsOf(text: string, tiles: Tiles, width = 0): number[] {
  const cells: number[] = [];
  countCells(text, tiles, width, cells);
  return cells;
}

export function widthOf(text: string, tiles: Tiles): number {
  return countCells(text, tiles, 0);
}

export function fitsWidth(text: string, width: number, tiles: Tiles): boolean {
  return countCells(text, tiles, width) === width;
}

function countCells(text: string, tiles: Tiles, width: number, found?: number[]): number {
  let end = text.length;
  while (end > 0 && BLANK.test(text[end - 1])) end--;
  let count = 0;
  for (let at = 0; at < text.length && count <= KINDS.clean.maxSide && (at < end || count < width); at++) {
    const code = text.codePointAt(at) as number;
    if (tiles.isSpacing(code)) continue;
    found?.push(code);
    if (code > 0xffff) at++;
    count++;
  }
  return count;
}

/** The first row's width, unless more rows agree with the second, which shows that the first is the odd one. */
export function commonWidth(rows: TextRow[], tiles: Tiles): { width: number; isOfFirstRow: boolean } {
  const [first = '', second = first] = rows.slice(0, 2).map(({ text }) => text);
  const [firstWidth, secondWidth] = [widthOf(first, tiles), widthOf(second, tiles)];
  const countFitting = (width: number): number =>
    rows.filter(({ text }) => fitsWidth(text, width, tiles) || overhangs(text, width, tiles)).length;
  // Under a border, a row that does not end in a wall has lost its end.
  const isSecondShort = overhangs(first, secondWidth, tiles) && !second.trimEnd().endsWith('%');
  const mayBeOdd = !fitsWidth(first, secondWidth, tiles) && !isSecondShort && holdsOnlyTiles(second, tiles);
  const isFirstOdd = mayBeOdd && countFitting(secondWidth) > countFitting(firstWidth);
  return { width: isFirstOdd ? secondWidth : firstWidth, isOfFirstRow: !isFirstOdd };
}

/** Pac-Man layouts are known to have a row of walls with one wall too many. */
export function mayOverhang(tiles: Tiles): boolean {
  return tiles === namedTiles('pacman');
}

export function overhangs(text: string, width: number, tiles: Tiles): boolean {
  const cells = mayOverhang(tiles) ? cellsOf(text, tiles) : [];
  return cells.length === width + 1 && cells.every((cell) => cell === PACMAN_WALL);
}

export function holdsOnlyTiles(text: string, tiles: Tiles): boolean {
  return cellsOf(text, tiles).every((cell) => tiles.ofCode(cell) !== UNKNOWN_TILE);
}

export function hasStart(text: string, { characters }: Tiles): boolean {
  return [...(characters.start ?? '')].some((start) => text.includes(start));
}

/** The column of cell `x`, or the one after the row's last cell. */
export function columnOf(text: string, x: number, tiles: Tiles): number {
  const cells = cellsOf(text, tiles, x + 1)
    .slice(0, x + 1)
    .map((cell) => String.fromCodePoint(cell));
  const end = cells.reduce((from, cell) => text.indexOf(cell, from) + cell.length, 0);
  return [...text.slice(0, end)].length + (cells.length > x ? 0 : 1);
}

/** For a row that has a character which is not in the legend. `opensPuzzle`: no header or row comes before it. */
export function unknownCharacter(
  { text, line }: TextRow,
  reading: Reading,
  opensPuzzle: boolean,
): InputError {
  const cells = cellsOf(text, reading.tiles);
  const x = cells.findIndex((cell) => reading.tiles.ofCode(cell) === UNKNOWN_TILE);
  const cause = describeUnknown(String.fromCodePoint(cells[x]), text, reading, opensPuzzle && x === 0);
  return new InputError(cause, line, columnOf(text, x, reading.tiles));
}

/** `opensPuzzle`: no cell of the puzzle comes before this character. */
function describeUnknown(character: string, text: string, reading: Reading, opensPuzzle: boolean): string {
  const { tiles, kind } = reading;
  if (isGarbled(text)) return notUtf8(reading);
  if (kind === 'gather' && namedTiles('judge').of(character) === START_TILE) {
    return `${quote(character)} is a robot, and a board has none; to solve a room, use clean`;
  }
  const cause = `the character ${quote(character)} is not in the legend (${tiles.describe(KINDS[kind].mark)})`;
  const legend = kind === 'clean' && tiles.characters.start && legendOf(text);
  if (legend)
    return `${cause}; this looks like the legend ${legend}, which ${optionName(reading, 'legend')} selects`;
  const mayBeHeader = opensPuzzle && !tiles.hasDigit && /\d/.test(text.slice(0, 40));
  return mayBeHeader ? `${quote(text.trim())} is neither a header (WIDTH HEIGHT) nor a row: ${cause}` : cause;
}

/** The named legends that read this row. Digits alone, or one stray digit, are more likely a mistake. */
function legendOf(text: string): string | undefined {
  const characters = [...new Set(text)].filter((character) => !SEPARATOR.test(character));
  if (/^(\d*|[.\d]{2})$/.test(characters.join(''))) return undefined;
  const readers = LEGEND_NAMES.filter((name) =>
    characters.every((character) => namedTiles(name).has(character)),
  );
  const plain = readers.find((name) => !namedTiles(name).hasRules);
  // Nearly any letters read as keys and doors, so only their start shows those legends.
  return plain ?? (characters.includes('@') ? readers.join(' or ') : undefined);
}
