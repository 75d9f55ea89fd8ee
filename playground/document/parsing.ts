// Turns a text into puzzles with the library's reader, which also says where each of them stands.
import { InputError, parseBoards, parseQueries } from 'gridsolve';
import { isInputError, withoutRemedyForPrograms } from './errors.js';
import { BOARD_LEGEND, LEGENDS, type Legend, type LegendName } from './legends.js';
import { type DrawnRoom, type Kind, NOUNS, type Puzzle } from './puzzle.js';
import { type Layout, layoutOf } from './sections.js';

/** A way to read a text. For a board, the legend is `judge`. */
export interface Format {
  kind: Kind;
  legend: LegendName;
}

export interface PuzzleText extends Format {
  text: string;
}

/** It has either an error or at least one puzzle, and one section for each puzzle. */
export interface ParsedText extends Layout {
  puzzles: Puzzle[];
  /** What the reader left unread, such as a title. */
  notes: { message: string; line: number }[];
  error?: InputError;
}

/** Every panel asks for the puzzles, a paste tries each format, and a stroke goes back to its first text. */
const RECENT_COUNT = 10;
let recent: (PuzzleText & { parsed: ParsedText })[] = [];

export function read({ text, kind, legend }: PuzzleText): ParsedText {
  const known = recent.find((entry) => entry.text === text && entry.kind === kind && entry.legend === legend);
  const entry = known ?? { text, kind, legend, parsed: parse({ text, kind, legend }) };
  recent = [entry, ...recent.filter((other) => other !== entry)].slice(0, RECENT_COUNT);
  return entry.parsed;
}

function parse(source: PuzzleText): ParsedText {
  const { text, kind, legend } = source;
  const notes: ParsedText['notes'] = [];
  const onNote = (message: string, line: number): number => notes.push({ message, line });
  try {
    const puzzles =
      kind === 'clean'
        ? (parseQueries(text, { legend, onNote }) as DrawnRoom[])
        : parseBoards(text, { onNote });
    if (puzzles.length === 0) throw new InputError('Type or paste a puzzle, or press Clear to draw one.');
    return { puzzles, notes, ...layoutOf(source, legendOf(source), puzzles) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    error.message = withoutRemedyForPrograms(error.message);
    return { puzzles: [], notes: [], lines: [], sections: [], error };
  }
}

export function legendOf({ kind, legend }: Format): Legend {
  return kind === 'clean' ? LEGENDS[legend] : BOARD_LEGEND;
}

/** Such as `3 rooms in the Judge legend`. */
export function describe({ kind, legend }: Format, count: number): string {
  const puzzles = count === 1 ? `a ${NOUNS[kind]}` : `${count} ${NOUNS[kind]}s`;
  return kind === 'clean' ? `${puzzles} in the ${LEGENDS[legend].label} legend` : puzzles;
}
