// What a line of text is, judged by itself.
import type { Size } from '../../puzzle/grid.js';
import { SEPARATOR, type Tiles } from '../rows/tiles.js';
import { markedTextOf } from './lines.js';

/** `empty cells` is an empty row of a spreadsheet. A number stands alone on its line. See numeric-rows.ts too. */
export type LineKind = 'empty' | 'empty cells' | 'json' | 'row' | number | Size;

const GAP = SEPARATOR.source;
const NUMBERS = /* @__PURE__ */ new RegExp(`^${GAP}*(\\d+)(?:${GAP}+(\\d+))?${GAP}*$`);
export const MARKDOWN_FENCE = /^\s*(`{3,}|~{3,})\s*\w*\s*$/;
/** Tells Excel the delimiter of a CSV. */
const SEP_LINE = /^"?sep=."?[\s,;]*$/i;

/** Some programs save every cell in quotes. These become blanks of no width, so columns stay as they are. */
export function lineText(line: Uint8Array, tiles: Tiles): string {
  const text = markedTextOf(line);
  if (!/^[\d,;\t]*"/.test(text) || [...'",;'].some((mark) => tiles.has(mark))) return text;
  const unquoted = text.replace(/(^|[,;\t])"(\d*|[^"])"(?=\s*$|[,;\t])/gu, '$1\u200b$2\u200b');
  return unquoted.includes('"') ? text : unquoted;
}

export function classifyLine(text: string, tiles: Tiles): LineKind {
  const numbers = NUMBERS.exec(text);
  if (numbers)
    return numbers[2] ? { width: Number(numbers[1]), height: Number(numbers[2]) } : Number(numbers[1]);
  const first = text.search(tiles.content);
  if (first < 0) return tiles.delimiter.test(text) ? 'empty cells' : 'empty';
  const opener = text[first];
  const rest = text.slice(first);
  if ((!tiles.has(opener) && MARKDOWN_FENCE.test(rest)) || SEP_LINE.test(rest)) return 'empty';

  if (opener === '{' && (!tiles.has('{') || /^\{\s*"/.test(rest))) return 'json';
  // Damaged JSON, and one array of all the puzzles, are to be reported as JSON and never skipped as a title.
  if (/"grid"\s*:/.test(text) || (!tiles.has('[') && /^\[[\s[]*("|\[\s*\d|\{\s*("|$)|$)/.test(rest)))
    return 'json';
  return 'row';
}

export function isNumeric(kind: LineKind): kind is number | Size {
  return typeof kind !== 'string';
}

export function isEmpty(kind: LineKind): kind is 'empty' | 'empty cells' {
  return kind === 'empty' || kind === 'empty cells';
}
