// One puzzle in JSON, and how to give it other rows without changing the rest of its text.

export type Span = [from: number, to: number];

export interface JsonEntry {
  /** An array of rows alone is given as its `grid`. */
  fields: { id?: unknown; grid: string[]; rules?: Record<string, unknown> };
  span: Span;
  gridSpan: Span;
}

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;

/** `value` is what stands in the span. There is no entry for walls and points, or for rows that are lists. */
export function entryAt(text: string, span: Span, value: object): JsonEntry | undefined {
  const fields = (Array.isArray(value) ? { grid: value } : value) as JsonEntry['fields'];
  if (!fields.grid?.every((row) => typeof row === 'string')) return undefined;
  return { fields, span, gridSpan: Array.isArray(value) ? span : gridSpanIn(text, span) };
}

/** An `id` may have a "grid" of its own, so only the keys of the outermost object count. */
function gridSpanIn(text: string, [from, to]: Span): Span {
  const openings: number[] = [];
  let lastKey = '';
  let gridSpan: Span = [from, to];
  for (const { 0: token, index } of text.slice(from, to).matchAll(STRING_OR_BRACKET)) {
    if (token === '[' || token === '{') openings.push(from + index);
    else if (token.startsWith('"')) {
      if (openings.length === 1) lastKey = JSON.parse(token);
    } else {
      const opening = openings.pop() as number;
      if (openings.length === 1 && lastKey === 'grid') gridSpan = [opening, from + index + 1];
    }
  }
  return gridSpan;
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
