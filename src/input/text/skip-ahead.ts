// Framing every line on the main thread would cap the speed of any number of threads. So the splitter looks back
// from the end of its lines for a place where a frame begins whatever came before, and frames only from there.
import { MAX_LINE_BYTES } from '../../puzzle/limits.js';
import type { Tiles } from '../rows/tiles.js';
import type { Context } from './frame.js';
import { classifyLine, lineText } from './line-kinds.js';
import { CR, LF, Lines, lineStartBefore } from './lines.js';

/** Looks among the lines that are left, which begin a frame in this form. Gives nothing if no place is certain. */
export function findLastFrameStart(
  { bytes, at }: Lines,
  form: Context['form'],
  tiles: Tiles,
): { at: number; form: Context['form'] } | undefined {
  if (form === 'json') return { at: bytes.length, form };
  // Where digits are tiles, a line of numbers may be a row.
  if (form === 'document' || tiles.hasDigit) return undefined;

  const digit = lastDigit(bytes, at);
  if (digit >= at) {
    const start = lineStartBefore(bytes, digit, at);
    const line = new Lines(bytes.subarray(start)).takeLine();
    const isSize =
      line.length <= MAX_LINE_BYTES && typeof classifyLine(lineText(line, tiles), tiles) === 'object';
    return isSize ? { at: start, form: 'judge' } : undefined;
  }
  // With no header among the lines, the bare form holds to their end, and each empty line ends a puzzle.
  for (let end = bytes.length - 1; form === 'bare' && end > at + 1; end--) {
    if (bytes[end] === LF && bytes[end - (bytes[end - 1] === CR ? 2 : 1)] === LF)
      return { at: end + 1, form };
  }
  return undefined;
}

/** It is before `first` if there is none. Bare text has no digit at all, so 16 bytes are passed over at a time. */
function lastDigit(bytes: Uint8Array, first: number): number {
  const fours = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let at = bytes.length - 1;
  while (at >= first && !(bytes[at] >= 0x30 && bytes[at] <= 0x39))
    at -= (at & 15) === 15 && !mayHoldDigit(fours, at >> 2) ? 16 : 1;
  return at;
}

/** Tests the four words up to `last` for bytes with the bits x0x1xxxx, which digits share with no usual tile. */
function mayHoldDigit(fours: Int32Array, last: number): boolean {
  const bitsOf = (four: number): number => four & ~(four >> 2);
  const bits =
    bitsOf(fours[last]) | bitsOf(fours[last - 1]) | bitsOf(fours[last - 2]) | bitsOf(fours[last - 3]);
  return (bits & 0x10101010) !== 0;
}
