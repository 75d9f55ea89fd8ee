// What a line of text is, judged by itself.
import { BLANK, SEPARATOR, type Tiles } from './legend.js';

export type LineKind = 'empty' | 'json' | 'row' | { width: number; height: number };

const GAP = SEPARATOR.source;
const HEADER = /* @__PURE__ */ new RegExp(`^${GAP}*(\\d+)${GAP}+(\\d+)${GAP}*$`);

export function classifyLine(text: string, tiles: Tiles): LineKind {
  // A spreadsheet saves an empty line as commas.
  let first = 0;
  const isFiller = (character: string): boolean =>
    BLANK.test(character) || (SEPARATOR.test(character) && !tiles.has(character));
  while (first < text.length && isFiller(text[first])) first++;
  if (first === text.length) return 'empty';

  if (text[first] === '{' && (!tiles.has('{') || /^\{\s*"/.test(text.slice(first)))) return 'json';
  // Damaged JSON, and one array of all the puzzles, are to be reported as JSON and never skipped as a title.
  if (/"grid"\s*:/.test(text) || (text.trim() === '[' && !tiles.has('['))) return 'json';
  const header = tiles.hasDigit ? null : HEADER.exec(text);
  return header ? { width: Number(header[1]), height: Number(header[2]) } : 'row';
}

/** Two letters side by side that are no tiles make a word, where one would be a typing mistake. */
export function isTitle(text: string, tiles: Tiles): boolean {
  let wasLetter = false;
  for (const character of text) {
    const isLetter = !tiles.has(character) && /\p{L}/u.test(character);
    if (wasLetter && isLetter) return true;
    wasLetter = isLetter;
  }
  return false;
}
