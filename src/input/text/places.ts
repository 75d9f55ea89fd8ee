// Where each puzzle stands in a text, for an editor. The library and the command never load this.
import { countLineEnds, entriesOf } from '../json/document.js';
import type { Reading } from '../reading.js';
import type { TextRow } from '../rows/row-text.js';
import { framesOf } from './framer.js';

/** Lines count from 1. */
export interface PuzzlePlace {
  /** The first line of its header, its rows or its JSON. A count of the puzzles may be part of the header. */
  firstLine: number;
  lastLine: number;
  /** Each row as it is typed, or nothing if the puzzle is JSON. */
  rows: TextRow[];
  /** Its object or its array of rows, with each line end as LF. */
  json?: string;
}

/** For a text that reads without an error. There is then one place for each puzzle, in order. */
export function placesOf(text: string, reading: Reading): { titleLine?: number; places: PuzzlePlace[] } {
  const bytes = new TextEncoder().encode(text);
  const frames = [...framesOf(bytes, reading)];
  const places = frames.flatMap((frame): PuzzlePlace[] => {
    const rows = frame.textRows(bytes);
    if (rows.length === 0) return [];
    if (!frame.isJson)
      return [{ firstLine: frame.headerLine || rows[0].line, lastLine: rows[rows.length - 1].line, rows }];
    return entriesOf(rows[0]).map(({ text: json, line }) => ({
      firstLine: line,
      lastLine: line + countLineEnds(json),
      rows: [],
      json: json.trim(),
    }));
  });
  return { titleLine: frames[0]?.title?.line, places };
}
