// JSON that is not in lines: an object spread over several, or an array of objects. It reads as its lines would.
import type { TextRow } from '../rows/row-text.js';
import { membersOf, parseJson } from './syntax.js';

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

/** The text of each puzzle, with the line on which it starts. */
export function entriesOf({ text: json, line }: TextRow): TextRow[] {
  if (!opensList(json)) return [{ text: json, line }];
  if ((parseJson(json, 'this array') as unknown[]).length === 0) return [];
  let nextLine = line;
  return membersOf(json).map((member) => {
    const entry = {
      text: member.trim(),
      line: nextLine + countLineEnds(member.slice(0, member.search(/\S/))),
    };
    nextLine += countLineEnds(member);
    return entry;
  });
}

export function countLineEnds(text: string): number {
  return text.split('\n').length - 1;
}
