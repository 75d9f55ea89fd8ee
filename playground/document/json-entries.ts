// Finds where each puzzle stands in JSON that the library has read: on lines of their own, or in one array.

export type Span = [from: number, to: number];

export interface JsonEntry {
  /** An array of rows alone is given as its `grid`. */
  fields: { id?: unknown; grid: string[]; rules?: Record<string, unknown> };
  span: Span;
  gridSpan: Span;
}

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;
const OPENS_LIST = /^\s*\[\s*\{/;

export function entriesOf(json: string): JsonEntry[] {
  const entries: JsonEntry[] = [];
  const openings: number[] = [];
  const entryDepth = OPENS_LIST.test(json) ? 1 : 0;
  let lastKey = '';
  let gridSpan: Span = [0, 0];
  for (const { 0: token, index } of json.matchAll(STRING_OR_BRACKET)) {
    if (token === '[' || token === '{') openings.push(index);
    else if (token.startsWith('"')) {
      if (openings.length === entryDepth + 1) lastKey = JSON.parse(token);
    } else {
      const span: Span = [openings.pop() as number, index + 1];
      if (openings.length === entryDepth + 1 && lastKey === 'grid') gridSpan = span;
      if (openings.length !== entryDepth) continue;
      const value = JSON.parse(json.slice(...span));
      entries.push(
        token === ']' ? { fields: { grid: value }, span, gridSpan: span } : { fields: value, span, gridSpan },
      );
    }
  }
  return entries;
}

/** The library also reads objects of walls and points, and rows that are lists. The page cannot draw on those. */
export function areAllDrawn(text: string): boolean {
  const first = text.search(/^\s*(\{\s*"|\[\s*[[{"])/m);
  return (
    first < 0 || entriesOf(text.slice(first)).every(({ fields }) => typeof fields.grid?.[0] === 'string')
  );
}

/** The text with other rows as an entry's grid, spaced as the old ones were. */
export function withGrid(text: string, { gridSpan }: JsonEntry, rows: readonly string[]): string {
  const old = text.slice(...gridSpan);
  const [opening, closing] = [old.slice(0, old.indexOf('"')), old.slice(old.lastIndexOf('"') + 1)];
  const gap = /"(\s*,\s*)"/.exec(old)?.[1] ?? ', ';
  return spliced(text, gridSpan, opening + rows.map((row) => JSON.stringify(row)).join(gap) + closing);
}

export function spliced(text: string, [from, to]: Span, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}
