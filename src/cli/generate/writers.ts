// The two forms in which `generate` prints a puzzle.
import { COMMA, LINE_END, phrase, type TextSink } from '../../output/text-sink.js';
import type { Size } from '../../puzzle/grid.js';
import { rowsLength } from '../../puzzle/row-buffer.js';

/** Writes the puzzle that `rows` now holds. Puzzles are counted from 1. */
type Writer = (size: Size, ordinal: number) => void;

const SPACE = 0x20;
const EMPTY_LINE = phrase('\n');
const [BEFORE_ID, BEFORE_ROWS, BETWEEN_ROWS, AFTER_ROWS] = ['{"id":', '"grid":["', '","', '"]}\n'].map(
  phrase,
);

export function plainWriter(sink: TextSink, rows: DataView, hasHeaders: boolean): Writer {
  return (size, ordinal) => {
    if (hasHeaders) {
      sink.writeNumber(size.width, SPACE);
      sink.writeNumber(size.height, LINE_END);
    } else if (ordinal > 1) sink.writePhrase(EMPTY_LINE);
    sink.writeBytes(rows, 0, rowsLength(size));
  };
}

export function jsonWriter(sink: TextSink, rows: DataView): Writer {
  return ({ width, height }, ordinal) => {
    sink.writePhrase(BEFORE_ID);
    sink.writeNumber(ordinal, COMMA);
    for (let y = 0; y < height; y++) {
      sink.writePhrase(y === 0 ? BEFORE_ROWS : BETWEEN_ROWS);
      sink.writeBytes(rows, y * (width + 1), width);
    }
    sink.writePhrase(AFTER_ROWS);
  };
}
