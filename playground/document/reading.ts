// Text into puzzles, by the library's reader.
import { InputError, parseBoards, parseQueries } from 'gridsolve';
import { areAllDrawn } from './json-entries.js';
import { BOARD_LEGEND, LEGENDS, type Legend, type LegendName } from './legends.js';
import { type DrawnRoom, type Kind, NOUNS, type Puzzle } from './puzzle.js';

/** A way to read a text. For a board, the legend is `judge`. */
export interface Dialect {
  kind: Kind;
  legend: LegendName;
}

export interface Source extends Dialect {
  text: string;
}

/** It has either an error or at least one puzzle. */
export interface Reading {
  puzzles: Puzzle[];
  /** What the reader left unread, such as a title. */
  notes: { message: string; line: number }[];
  error?: InputError;
}

/** The library's remedies name the command's flags. These put the page's controls in their place. */
const REMEDIES: [command: RegExp, page: string][] = [
  [/(is not in the legend) \(.*/, '$1; mend it, or choose another legend'],
  [/(has no robot) \("(.).*/, '$1; type $2 on its cell in the text'],
  [/use clean$/, 'read it as one'],
];

/** Every panel asks for the reading, a paste tries each dialect, and a stroke goes back to its first text. */
const RECENT_COUNT = 10;
let recent: { source: Source; reading: Reading }[] = [];

export function read({ text, kind, legend }: Source): Reading {
  const entry = recent.find(
    ({ source }) => source.text === text && source.kind === kind && source.legend === legend,
  ) ?? { source: { text, kind, legend }, reading: readAfresh({ text, kind, legend }) };
  recent = [entry, ...recent.filter((other) => other !== entry)].slice(0, RECENT_COUNT);
  return entry.reading;
}

export function readAfresh({ text, kind, legend }: Source): Reading {
  const notes: Reading['notes'] = [];
  const onNote = (message: string, line: number): number => notes.push({ message, line });
  try {
    const puzzles =
      kind === 'clean'
        ? (parseQueries(text, { legend, onNote }) as DrawnRoom[])
        : parseBoards(text, { onNote });
    if (puzzles.length === 0) throw new InputError('Type or paste a puzzle, or press Clear to draw one.');
    if (!areAllDrawn(text)) throw new InputError('The page reads only puzzles whose "grid" is rows of text.');
    return { puzzles, notes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = REMEDIES.reduce((words, remedy) => words.replace(...remedy), error.message);
    return { puzzles: [], notes: [], error: new InputError(message, error.line, error.column) };
  }
}

export function legendOf({ kind, legend }: Dialect): Legend {
  return kind === 'clean' ? LEGENDS[legend] : BOARD_LEGEND;
}

/** Such as `3 rooms in the Judge legend`. */
export function describe({ kind, legend }: Dialect, count: number): string {
  const puzzles = count === 1 ? `a ${NOUNS[kind]}` : `${count} ${NOUNS[kind]}s`;
  return kind === 'clean' ? `${puzzles} in the ${LEGENDS[legend].label} legend` : puzzles;
}
