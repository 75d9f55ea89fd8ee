// The characters of a row as cells: how many there are, which tiles they hold, and what is wrong with them.
import { InputError, quote } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import { START_TILE, TILE_BITS, UNKNOWN_TILE } from '../../puzzle/tile.js';
import { optionName, type Reading } from '../reading.js';
import { isGarbled, notUtf8 } from '../text/lines.js';
import { LEGEND_NAMES, namedTiles } from './legend.js';
import { BLANK, SEPARATOR, type Tiles } from './tiles.js';

export interface TextRow {
  text: string;
  line: number;
}

/** Each cell's `code point << TILE_BITS | tile`. `opensPuzzle`: no header or row comes before this one. */
export function readCells(
  { text, line }: TextRow,
  width: number,
  reading: Reading,
  opensPuzzle: boolean,
): number[] {
  const { tiles, kind } = reading;
  const cells: number[] = [];
  const blanksFrom = startOfLastBlanks(text);
  for (let at = 0; at < text.length && cells.length <= KINDS[kind].maxSide; at++) {
    // Blanks at the end are dropped, but for those that the legend uses and the row still needs.
    if (at >= blanksFrom && cells.length >= width) break;
    const code = text.codePointAt(at) as number;
    const tile = tileOf(code, tiles);
    if (tile !== UNKNOWN_TILE) cells.push((code << TILE_BITS) | tile);
    else if (!isSeparator(text[at])) {
      const cause = describeUnknown(
        String.fromCodePoint(code),
        text,
        reading,
        opensPuzzle && cells.length === 0,
      );
      throw new InputError(cause, line, [...text.slice(0, at)].length + 1);
    }
    if (code > 0xffff) at++;
  }
  return cells;
}

/** The cells of a row without the blanks at its end. A character that is not in the legend counts as one too. */
export function widthOf(text: string, tiles: Tiles): number {
  return countCells(text, 0, startOfLastBlanks(text), tiles);
}

/** Blanks at the end of a row count only as far as the width needs them. */
export function fitsWidth(text: string, width: number, tiles: Tiles): boolean {
  const missing = width - widthOf(text, tiles);
  return (
    missing === 0 || (missing > 0 && missing <= countCells(text, startOfLastBlanks(text), text.length, tiles))
  );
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
  const cells = mayOverhang(tiles) ? [...text.trimEnd()].filter((character) => tiles.has(character)) : [];
  return cells.length === width + 1 && cells.every((cell) => cell === '%');
}

export function holdsOnlyTiles(text: string, tiles: Tiles): boolean {
  for (const character of text) if (!tiles.has(character) && !SEPARATOR.test(character)) return false;
  return true;
}

export function hasStart(text: string, { characters }: Tiles): boolean {
  return [...(characters.start ?? '')].some((start) => text.includes(start));
}

/** The column of cell `x`, or the one after the row's last cell. */
export function columnOf(text: string, x: number, tiles: Tiles): number {
  let column = 0;
  let afterLastCell = 1;
  for (const character of text) {
    column++;
    if (!tiles.has(character)) continue;
    if (x-- === 0) return column;
    afterLastCell = column + 1;
  }
  return afterLastCell;
}

function tileOf(code: number, tiles: Tiles): number {
  if (code >= 0x80) return tiles.of(String.fromCodePoint(code));
  return tiles.ofFastByte[code] || tiles.of(String.fromCharCode(code));
}

/** The usual separators are tried first, since a pattern is slow. */
function isSeparator(character: string): boolean {
  return character === ' ' || character === ',' || SEPARATOR.test(character);
}

function countCells(text: string, first: number, end: number, tiles: Tiles): number {
  let count = 0;
  for (let at = first; at < end; at++) {
    const code = text.codePointAt(at) as number;
    if (tileOf(code, tiles) !== UNKNOWN_TILE || !isSeparator(text[at])) count++;
    if (code > 0xffff) at++;
  }
  return count;
}

function startOfLastBlanks(text: string): number {
  let start = text.length;
  while (start > 0 && BLANK.test(text[start - 1])) start--;
  return start;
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
