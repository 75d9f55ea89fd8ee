// Framing every line on the main thread would cap the speed of any number of threads. So the splitter looks back
// from the end of its lines for a place where a frame begins whatever came before, and frames only from there.
import { MAX_LINE_BYTES } from '../../puzzle/limits.js';
import { widthOf } from '../rows/row-text.js';
import type { Tiles } from '../rows/tiles.js';
import type { Context } from './frame.js';
import { classifyLine, lineText } from './line-kinds.js';
import { CR, isLineEnd, LF, Lines, lineStartBefore } from './lines.js';
import { isDigit, isRowByte, mayBeRow } from './numeric-rows.js';

/** Looks among the lines that are left, which begin a frame in this form. Gives nothing if no place is certain. */
export function findLastFrameStart(
  { bytes, at }: Lines,
  form: Context['form'],
  tiles: Tiles,
): { at: number; form: Context['form'] } | undefined {
  if (form === 'json') return { at: bytes.length, form };
  if (form === 'document') return undefined;

  const start = findLastNumbers(bytes, at, tiles);
  if (start !== undefined)
    return start > at && isCertainHeader(bytes, start, tiles) ? { at: start, form: 'judge' } : undefined;
  // With no header among the lines, the bare form holds to their end, and each empty line ends a puzzle.
  for (let end = bytes.length - 1; form === 'bare' && end > at + 1; end--) {
    if (bytes[end] === LF && bytes[end - (bytes[end - 1] === CR ? 2 : 1)] === LF)
      return { at: end + 1, form };
  }
  return undefined;
}

/** The start of the last line that could be a line of numbers. */
function findLastNumbers(bytes: Uint8Array, first: number, tiles: Tiles): number | undefined {
  const fours = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  // Bare text may have no digit at all, so 16 bytes are passed over at a time.
  for (
    let at = bytes.length - 1;
    at >= first;
    at -= (at & 15) === 15 && !mayHoldDigit(fours, at >> 2) ? 16 : 1
  ) {
    if (!isDigit(bytes[at])) continue;
    let end = at;
    while (!isLineEnd(bytes[end]) && !isRowByte(bytes[end], tiles)) end++;
    while (at > first && !isLineEnd(bytes[at - 1]) && !isRowByte(bytes[at - 1], tiles)) at--;
    if (isLineEnd(bytes[end]) && (at === first || isLineEnd(bytes[at - 1]))) return at;
  }
  return undefined;
}

/** Where digits are tiles, a size may be a row, but not under a row that is wider than it. */
function isCertainHeader(bytes: Uint8Array, start: number, tiles: Tiles): boolean {
  const textAt = (at: number): string => {
    const line = new Lines(bytes.subarray(at)).takeLine();
    return line.length > MAX_LINE_BYTES ? '' : lineText(line, tiles);
  };
  const text = textAt(start);
  if (typeof classifyLine(text, tiles) !== 'object') return false;
  if (!mayBeRow(text, tiles)) return true;
  const above = textAt(
    lineStartBefore(bytes, start - (bytes[start - 1] === LF && bytes[start - 2] === CR ? 2 : 1)),
  );
  return classifyLine(above, tiles) === 'row' && widthOf(above, tiles) > text.length;
}

/** Tests the four words up to `last` for bytes with the bits x0x1xxxx, which digits share with no usual tile. */
function mayHoldDigit(fours: Int32Array, last: number): boolean {
  const bitsOf = (four: number): number => four & ~(four >> 2);
  const bits =
    bitsOf(fours[last]) | bitsOf(fours[last - 1]) | bitsOf(fours[last - 2]) | bitsOf(fours[last - 3]);
  return (bits & 0x10101010) !== 0;
}
