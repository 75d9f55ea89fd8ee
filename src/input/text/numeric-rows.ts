// Under a legend with digits, a line of numbers is a row if it can be one, and otherwise it is a header.
// At the top of a puzzle, only the lines under it show which.
//
//   5 3      a header, since a row of two cells        2 2     a row
//   0...1    cannot stand above a row of five          0 1
//
// In a legend with rules most digits are costs, so any small size could be a row. There a size is always a header.

import type { Size } from '../../puzzle/grid.js';
import { MAX_LINE_BYTES } from '../../puzzle/limits.js';
import { UNKNOWN_TILE } from '../../puzzle/tile.js';
import type { Reading } from '../reading.js';
import { fitsWidth, hasStart, widthOf } from '../rows/row-text.js';
import type { Tiles } from '../rows/tiles.js';
import { classifyLine, isNumeric, lineText } from './line-kinds.js';
import { Lines } from './lines.js';
import { MAX_HEADER_LINES } from './lone-numbers.js';

/** Whether this byte is a tile that no line of numbers has. */
export function isRowByte(byte: number, tiles: Tiles): boolean {
  return (
    tiles.ofFastByte[byte] !== UNKNOWN_TILE &&
    !isDigit(byte) &&
    byte !== 0x20 &&
    byte !== 0x2c &&
    byte !== 0x3b
  );
}

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** Whether a line of numbers can be a row of any puzzle: its digits are tiles, with at most one start. */
export function mayBeRow(text: string, tiles: Tiles): boolean {
  if (!tiles.hasDigit) return false;
  const digits = text.match(/\d/g) ?? [];
  return (
    digits.every((digit) => tiles.has(digit)) && digits.filter((digit) => hasStart(digit, tiles)).length <= 1
  );
}

/**
 * Whether `top`, the line that was just taken, and the lines under it are rows. `end` is where the last line that
 * counted ends, or Infinity if lines that have not come yet might count.
 */
export function peekForRows(
  top: string,
  topKind: number | Size,
  { bytes, at }: Lines,
  { tiles, start }: Reading,
): { areRows: boolean; end: number } {
  if (tiles.hasRules && typeof topKind === 'object') return { areRows: false, end: at };
  const width = widthOf(top, tiles);
  const below = new Lines(bytes.subarray(at));
  // With no other row under them, numbers are rows only if they make a room by themselves.
  let makesRoom = start !== undefined || hasStart(top, tiles);
  while (below.areLeft) {
    const end = at + below.at;
    const line = below.takeLine();
    const text = line.length > MAX_LINE_BYTES ? '' : lineText(line, tiles);
    const kind = classifyLine(text, tiles);
    if (isNumeric(kind) ? !mayBeRow(text, tiles) : kind !== 'row') return { areRows: makesRoom, end };
    const fits = fitsWidth(text, width, tiles);
    if (!fits || kind === 'row' || below.number === MAX_HEADER_LINES)
      return { areRows: fits, end: at + below.at };
    makesRoom ||= hasStart(text, tiles);
  }
  return { areRows: makesRoom, end: Infinity };
}
