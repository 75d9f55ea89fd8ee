// Tells a title from a first row that has a label, a remark or a typing mistake in it.
import { InputError, quote } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import { lazyPattern } from '../../puzzle/patterns.js';
import { FLOOR_TILE, TARGET_TILE } from '../../puzzle/tile.js';
import type { Builder } from '../builder.js';
import { holdsOnlyTiles, unknownCharacter, widthOf } from '../rows/row-text.js';
import type { Tiles } from '../rows/tiles.js';
import type { Frame } from './frame.js';
import { isGarbled, notUtf8 } from './lines.js';

const letter = /* @__PURE__ */ lazyPattern('\\p{L}');
const letterOrDigit = /* @__PURE__ */ lazyPattern('[\\p{L}\\p{N}]');
const longWord = /* @__PURE__ */ lazyPattern('\\p{L}{2,}', 'gu');
const COMMENT = /^\s*#+\s/;

/**
 * A title has a word with two letters that are no tiles, where one could be a typing mistake. Under a legend
 * whose keys and doors are letters, it is enough that it has several words and no floor.
 */
export function mayBeTitle(text: string, tiles: Tiles): boolean {
  if (text.includes('\0')) return false;
  const needed = COMMENT.test(text) ? 1 : 2;
  const isPhrase = tiles.hasRules && /\S +\S/.test(text) && !signsOf(text, tiles).includes(FLOOR_TILE);
  const countStrangers = (word: string): number =>
    [...word].filter((character) => !tiles.has(character)).length;
  return text.match(longWord())?.some((word) => isPhrase || countStrangers(word) >= needed) ?? false;
}

/** Notes the frame's title, if it has one. Throws if there is nothing else, or if skipping it might lose a row. */
export function skipTitle(frame: Frame, bytes: Uint8Array, builder: Builder): void {
  if (!frame.title) return;
  const { reading } = builder;
  const { text, line } = frame.title;
  const title = isGarbled(text) ? 'the title' : `the title ${quote(text.trim())}`;
  if (frame.isEmpty) {
    const onlyTitle = `there is no ${KINDS[reading.kind].noun} in the input, only ${title}`;
    throw new InputError(isGarbled(text) ? notUtf8(reading) : onlyTitle, line);
  }
  if (frame.type === 'grid' && frame.headerLine === 0) {
    const [firstRow] = frame.textRows(bytes);
    const { tiles } = reading;
    const isMistyped = firstRow.line === line + 1 && mayBeMistypedRow(text, firstRow.text, tiles);
    const remedy = 'leave only the row on it, or add a header under it';
    if (holdsRow(text, widthOf(firstRow.text, tiles), tiles) || (isMistyped && holdsOnlyTiles(text, tiles)))
      throw new InputError(`this line holds a row, so it is no title; ${remedy}`, line);
    if (isMistyped) throw unknownCharacter(frame.title, reading, true);
  }
  builder.remark({ type: 'note', message: `skipped ${title}`, line });
}

/** Whether skipping this line would lose a row of a bare puzzle of this width. */
function holdsRow(text: string, width: number, tiles: Tiles): boolean {
  const isRow = (cells: string[]): boolean =>
    cells.length === width &&
    cells.every((cell) => tiles.has(cell)) &&
    cells.some((cell) => tiles.of(cell) === FLOOR_TILE);
  const words = wordsOf(text, tiles);
  const spacedCells = words.filter((word) => word.length === 1 && tiles.has(word[0])).flat();
  if (words.some(isRow) || isRow(spacedCells)) return true;

  const signs = signsOf(text, tiles);
  return signs.includes(FLOOR_TILE) && signs.includes(TARGET_TILE) && Math.abs(signs.length - width) <= 1;
}

/** Right above a row of its own length, a line is a mistyped row, unless it is plainly a phrase. */
function mayBeMistypedRow(text: string, firstRow: string, tiles: Tiles): boolean {
  const trimmed = text.trim();
  const signs = signsOf(trimmed, tiles);
  const characters = [...trimmed];
  const isMostlyStrange =
    2 * characters.filter((character) => tiles.has(character)).length < characters.length;
  const isPhrase =
    (isMostlyStrange || /\s/.test(trimmed)) && !signs.includes(FLOOR_TILE) && !signs.includes(TARGET_TILE);
  return !isPhrase && characters.length === [...firstRow.trim()].length;
}

/** The tiles in a text that are not letters, since letters are in titles by chance. */
function signsOf(text: string, tiles: Tiles): number[] {
  return [...text].filter((sign) => tiles.has(sign) && !letter().test(sign)).map((sign) => tiles.of(sign));
}

/** The runs of letters, digits and tiles, each as its characters. */
function wordsOf(text: string, tiles: Tiles): string[][] {
  const words: string[][] = [[]];
  for (const character of text) {
    if (tiles.has(character) || letterOrDigit().test(character)) words[words.length - 1].push(character);
    else words.push([]);
  }
  return words;
}
