// The part of a text that holds each puzzle, from the places that the library's reader gives.
import { InputError } from 'gridsolve';
import { readingOn } from '../../src/api/options.js';
import { beginPacking } from '../../src/engine/ts/reading/pack-rows.js';
import { type PuzzlePlace, placesOf } from '../../src/input/text/places.js';
import { entryAt, type JsonEntry, type Span } from './json-entries.js';
import type { Legend, LegendName } from './legends.js';
import type { Kind, Puzzle } from './puzzle.js';

export interface Section {
  /** The cells as they are typed, with nothing between them. */
  rows: string[];
  /** The line of each row, counted from 0. JSON has an entry instead. */
  lines: number[];
  entry?: JsonEntry;
}

export interface Layout {
  lines: string[];
  /** Counted from 0. */
  titleLine?: number;
  sections: Section[];
}

/** Throws an InputError for JSON that the library reads, but that has no rows of text to draw on. */
export function layoutOf(
  { text, kind, legend }: { text: string; kind: Kind; legend: LegendName },
  { strangers }: Legend,
  puzzles: Puzzle[],
): Layout {
  const { titleLine, places } = placesOf(text, readingOn({ beginPacking }, kind, { legend }));
  const lines = text.split('\n');
  const lineStarts = [0];
  for (const [index, { length }] of lines.entries()) lineStarts.push(lineStarts[index] + length + 1);

  let searchFrom = 0;
  const spanOf = ({ json = '', firstLine, lastLine }: PuzzlePlace): Span => {
    const parts = json.split('\n');
    const last = parts[parts.length - 1];
    const start = text.indexOf(parts[0], Math.max(searchFrom, lineStarts[firstLine - 1]));
    searchFrom = text.indexOf(last, Math.max(start, lineStarts[lastLine - 1])) + last.length;
    return [start, searchFrom];
  };

  const sections = places.map((place, index): Section => {
    const cellsOf = (row: string): string => row.replace(strangers, '').slice(0, puzzles[index].width);
    if (place.json === undefined)
      return {
        rows: place.rows.map((row) => cellsOf(row.text)),
        lines: place.rows.map((row) => row.line - 1),
      };
    const entry = entryAt(text, spanOf(place), JSON.parse(place.json));
    if (!entry) throw cannotDraw(place.firstLine);
    return { rows: entry.fields.grid.map(cellsOf), lines: [], entry };
  });
  return { lines, titleLine: titleLine && titleLine - 1, sections };
}

function cannotDraw(line: number): InputError {
  const remedy = 'write its "grid" as strings, such as ["o.*"], or solve it with the command';
  return new InputError(`line ${line}: this puzzle is valid, but the page cannot draw it; ${remedy}`, line);
}
