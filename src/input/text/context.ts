// What passes from the splitter to a reader.

/** All that a reader must know of the bytes before a cut, to go on from there as if it had read them. */
export interface Context {
  /** `numbered`: the last header had its numbers on lines of their own. `document`: JSON that is not in lines. */
  form: 'unknown' | 'judge' | 'numbered' | 'bare' | 'json' | 'document';
  /** No puzzle, good or bad, has come yet. */
  isFirst: boolean;
  /** No puzzle has been read from rows yet. Bad lines do not show the file's form, so it may still be JSON. */
  mayBeJson: boolean;
  /** The rest of a bad puzzle is being passed over. */
  isSkipping: boolean;
  /** How many more rows that puzzle may have. Those after them may be of other puzzles. */
  rowsToSkip: number;
  /** The height in the last header, which explains a row too many. */
  lastHeight: number;
  /** The last line was an empty row of a spreadsheet, which may be floor that was left blank. */
  isUnderEmptyCells: boolean;
}

export const FILE_START: Context = {
  form: 'unknown',
  isFirst: true,
  mayBeJson: true,
  isSkipping: false,
  rowsToSkip: 0,
  lastHeight: 0,
  isUnderEmptyCells: false,
};

/** Spelt out, since V8 gives spread copies many shapes, and the reader looks at its context on every line. */
export function copyOf({
  form,
  isFirst,
  mayBeJson,
  isSkipping,
  rowsToSkip,
  lastHeight,
  isUnderEmptyCells,
}: Context): Context {
  return { form, isFirst, mayBeJson, isSkipping, rowsToSkip, lastHeight, isUnderEmptyCells };
}

/** Whole lines of a file. They are numbered from 1, since the lines before them have not been counted yet. */
export interface Chunk<Memory extends ArrayBufferLike = ArrayBuffer> {
  bytes: Uint8Array<Memory>;
  context: Context;
  /** What ends it: a cut between puzzles, the end of the file, or the limit on the text of one puzzle. */
  ending: 'cut' | 'file' | 'limit';
}
