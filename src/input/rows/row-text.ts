// The characters of one row as tiles, and the words and the places of the faults in it.
import { InputError, quote } from '../../puzzle/errors.js';
import { exceededLimit, KINDS } from '../../puzzle/limits.js';
import { END_TILE, START_TILE, TILE_BITS, UNKNOWN_TILE } from '../../puzzle/tile.js';
import { optionName, type Reading } from '../reading.js';
import { isGarbled, NOT_UTF8 } from '../text/lines.js';
import { LEGEND_NAMES, namedTiles } from './legend.js';
import { BLANK, SEPARATOR, type Tiles } from './tiles.js';

/** Fills `cells` with each cell's `code point << TILE_BITS | tile`, and returns their number. `width` is 0 where this row is to set it. */
export function readTiles(
  text: string,
  line: number,
  width: number,
  reading: Reading,
  cells: number[],
): number {
  const { tiles, kind } = reading;
  const maxCells = KINDS[kind].maxSide + 1;
  let blanksFrom = text.length;
  while (blanksFrom > 0 && BLANK.test(text[blanksFrom - 1])) blanksFrom--;

  let count = 0;
  for (let at = 0; at < text.length && count < maxCells; at++) {
    // Blanks at the end are dropped, but for those that the legend uses and the row still needs.
    if (at >= blanksFrom && count >= width) break;
    const code = text.codePointAt(at) ?? 0;
    const tile = (code < 0x80 && tiles.ofTidyByte[code]) || tiles.of(String.fromCodePoint(code));
    if (tile !== UNKNOWN_TILE) cells[count++] = (code << TILE_BITS) | tile;
    else if (!SEPARATOR.test(text[at])) {
      const cause = describeUnknown(String.fromCodePoint(code), text, reading, width === 0 && count === 0);
      throw new InputError(cause, line, [...text.slice(0, at)].length + 1);
    }
    if (code > 0xffff) at++;
  }
  return count;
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

/** Says why a puzzle cannot have one more of this tile. */
export function describeSurplus(tile: number, { kind, onMap }: Reading): string {
  if (onMap)
    return 'a map has no start, target or end; draw floor or a wall here, and give the point in each query';
  if (tile === START_TILE) return 'a second robot; a room has only one';
  const problem = exceededLimit(kind, 1, 1, Infinity);
  return tile === END_TILE ? `${problem}, where each cell of a choice counts as one` : `${problem}`;
}

/** `opensPuzzle`: no cell of the puzzle comes before this character. */
function describeUnknown(character: string, text: string, reading: Reading, opensPuzzle: boolean): string {
  const { tiles, kind } = reading;
  if (isGarbled(text)) return NOT_UTF8;
  if (kind === 'gather' && namedTiles('judge').of(character) === START_TILE) {
    return `${quote(character)} is a robot, and a board has none; to solve a room, use clean`;
  }
  const cause = `the character ${quote(character)} is not in the legend (${tiles.describe(KINDS[kind].mark)})`;
  const legend = kind === 'clean' && !reading.onMap && legendOf(text);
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
