// JSON that is not in lines: an object spread over several, or an array of objects. It reads as its lines would.
import { InputError, printable } from '../../puzzle/errors.js';
import type { TextRow } from '../rows/row-text.js';
import { closingQuote, findId } from './id.js';

const ENDS_OPEN = /[[{,:]\s*$/;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LEFT_BRACKET = 0x5b;
const RIGHT_BRACKET = 0x5d;
const LEFT_BRACE = 0x7b;
const RIGHT_BRACE = 0x7d;

export function opensList(text: string): boolean {
  return /^\s*\[\s*(\{|$)/.test(text);
}

export function opensDocument(text: string): boolean {
  return opensList(text) || (/^\s*[[{]/.test(text) && ENDS_OPEN.test(text));
}

/** Whether `next` shows that a document was only a line of JSON Lines that broke off. */
export function breaksOff(firstLine: string, next: string): boolean {
  return !opensList(firstLine) && /^(\{\s*"(?![xy]")|\[\s*")/.test(next);
}

/** How many more brackets a line opens than it closes. It reads bytes, since a document may have millions of lines. */
export function depthChangeOf(bytes: Uint8Array, start: number, end: number): number {
  let change = 0;
  for (let at = start, isInString = false; at < end; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === LEFT_BRACKET || byte === LEFT_BRACE) change++;
    else if (byte === RIGHT_BRACKET || byte === RIGHT_BRACE) change--;
  }
  return change;
}

/** The text of each puzzle, with the line on which it starts. It is not parsed, which would round the numbers in an id. */
export function entriesOf({ text: json, line }: TextRow): TextRow[] {
  if (!opensList(json)) return [{ text: json, line }];

  findId(json); // for its limit on nesting
  try {
    if (JSON.parse(json.trim()).length === 0) return [];
  } catch (error) {
    throw new InputError(`this array is not valid JSON (${printable((error as Error).message)})`);
  }
  const entries = [];
  let depth = 0;
  let start = json.indexOf('[') + 1;
  for (const { change, at } of marksOf(json)) {
    depth += change;
    if (depth > 1 || (depth === 1 && change !== 0)) continue;
    const text = json.slice(start, at);
    entries.push({ text: text.trim(), line: line + countLineEnds(text.slice(0, text.search(/\S/))) });
    line += countLineEnds(text);
    start = at + 1;
  }
  return entries;
}

/** The brackets and commas outside strings, each with its change of the depth. */
function* marksOf(json: string): Generator<{ change: number; at: number }> {
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = closingQuote(json, at);
    else if (character === ',') yield { change: 0, at };
    else if ('[]{}'.includes(character)) yield { change: '[{'.includes(character) ? 1 : -1, at };
  }
}

export function countLineEnds(text: string): number {
  return text.split('\n').length - 1;
}
