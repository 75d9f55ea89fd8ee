// A frame is the lines of one puzzle: its header and its rows, or its JSON. A chunk is a run of whole frames.

import type { Size } from '../../puzzle/grid.js';
import type { TextRow } from '../rows/row-text.js';
import { bytesPerLine, textOf } from './lines.js';

/** Rows that the packing kernel can take straight from the bytes, so they are not decoded. */
export interface RowRun {
  line: number;
  /** The first row's first byte. */
  at: number;
  count: number;
  /** The line end between the rows, as `Lines.endingAt` gives it. */
  gap: number;
}

/** What follows a frame. It is `anything` if the frame's own last line shows that it is whole. */
export type Follower = 'anything' | 'size' | 'number' | 'closing header' | 'rows' | 'json' | 'end';

export class Frame {
  /** `stray` rows lack the header that the judge form needs. `rest` rows are what is left of a bad puzzle. */
  type: 'grid' | 'stray' | 'rest' | 'json' | 'document' = 'grid';
  title?: TextRow;
  /** Where the header starts, or 0 if there is none. */
  headerLine = 0;
  /** A header of one line, turned if the first row shows that its height came first. */
  size?: Size;
  /** A header whose numbers stand on lines of their own. */
  readonly numbers: number[] = [];
  /** JSON is one row, however many lines it has. */
  readonly rows: (TextRow | RowRun)[] = [];
  /** As the header or the first row gives it. */
  width = 0;
  height = 0;
  /** Some row does not have that width. */
  isUneven = false;
  /** Says which limit on its text it is past, if any. */
  excess?: string;
  /** How many of `rows` the grid builder has been given. */
  packedCount = 0;
  /** A spreadsheet's empty row right above or below the rows, which may be floor that was left blank. */
  emptyCellsLine?: number;
  follower: Follower = 'anything';
  /** It is all that the input holds. */
  isAlone = false;

  get isEmpty(): boolean {
    return this.headerLine === 0 && this.height === 0;
  }

  get isJson(): boolean {
    return this.type === 'json' || this.type === 'document';
  }

  /** Decodes the rows. `bytes` are those that the frame was cut from. */
  textRows(bytes: Uint8Array): TextRow[] {
    return this.rows.flatMap((run) => {
      if ('text' in run) return run;
      return Array.from({ length: run.count }, (_, index) => {
        const at = run.at + index * bytesPerLine(this.width, run.gap);
        return { text: textOf(bytes.subarray(at, at + this.width)), line: run.line + index };
      });
    });
  }
}

/** All that a framer must know of the text before a frame. */
export interface Context {
  /** `document` is JSON that may be spread over lines. */
  form: 'bare' | 'judge' | 'json' | 'document';
  /** The text is one puzzle that was given to a call, so it has no title and no ambiguous shape. */
  isLone: boolean;
  isFirst: boolean;
  /** No good row has come yet. Bad lines do not show a file's form, so it may still be JSON. */
  mayBeJson: boolean;
  /** The last frame is bad, and may have rows left. */
  isInBadPuzzle: boolean;
  /** The last line was a spreadsheet's empty row. */
  isUnderEmptyCells: boolean;
}

export const FILE_START: Context = {
  form: 'bare',
  isLone: false,
  isFirst: true,
  mayBeJson: true,
  isInBadPuzzle: false,
  isUnderEmptyCells: false,
};

export const LONE_START: Context = { ...FILE_START, isLone: true };

/** Its lines are numbered from 1, since the lines before it have not been counted yet. */
export interface Chunk<Memory extends ArrayBufferLike = ArrayBuffer> {
  bytes: Uint8Array<Memory>;
  context: Context;
  /** What ends it: a cut between frames, the end of the file, or the limit on the text of one puzzle. */
  ending: 'cut' | 'file' | 'limit';
  /** What follows a cut. */
  follower?: Follower;
}
