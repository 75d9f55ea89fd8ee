// The fast path for a run of small puzzles in JSON Lines, as programs write them:
//
//   {"id":7,"grid":["o.x*","...."]}⏎       perhaps with no id, or with a space after each comma and colon
//
// It knows no error. It stops before any other line, and leaves that one to the reader, which is its plain twin.
import { SMALL_HEIGHT, SMALL_WIDTH } from '../../src/puzzle/record';
import {
  BYTE_COUNT,
  ID_BYTE_COUNT,
  MAX_ID_BYTES,
  MAX_ID_DIGITS,
  PACKED_ID_BYTES,
  SPACED_GAP,
  TIGHT_GAP,
} from '../../src/puzzle/tile';
import { Span } from '../memory';
import { canPackAt, noteStart, packRecord } from './pack-record';
import { SPACE } from './tiles';

const DECLINED = -1;
const LF: u8 = 0x0a;
const CR: u8 = 0x0d;
const QUOTE: u8 = 0x22;
const ZERO: u8 = 0x30;
const BACKSLASH: u8 = 0x5c;
const TILDE: u8 = 0x7e;

/** As `packPuzzles`, but `ids` gets a line with the id of each record, and `starts` ends with the length of those. */
export function packJsonLines(
  text: Span<u8>,
  length: i32,
  isRoom: bool,
  roundTrip: bool,
  words: Span<i32>,
  starts: Span<i32>,
  ids: Span<u8>,
): i32 {
  let taken = 0;
  let record = 0;
  let count = 0;
  let idsLength = 0;
  noteStart(starts, 0, 0, 0);
  while (taken < length && canPackAt(record, count) && idsLength + MAX_ID_BYTES < PACKED_ID_BYTES) {
    const opened = after('{', text, taken);
    const idStart = after('"id":', text, opened);
    const idEnd = endOfId(text, idStart);
    const gridKey = idStart === DECLINED ? opened : after(',', text, idEnd);
    const firstQuote = after('[', text, after('"grid":', text, gridKey));
    if (firstQuote === DECLINED || text[firstQuote] !== QUOTE) break;

    const at = firstQuote + 1;
    const width = endOfPlainText(text, at, SMALL_WIDTH) - at;
    // A row that sets the width loses the blanks at its end.
    if (width === 0 || at + width >= length || text[at + width - 1] === SPACE) break;
    const isSpaced = text[at + width + 2] === SPACE;
    const pitch = width + 3 + i32(isSpaced);
    const height = countRows(text.from(at + width), length - at - width, pitch, isSpaced);
    let end = after('"]}', text, at + (height - 1) * pitch + width);
    if (end === DECLINED) break;
    end += i32(text[end] === CR);
    if (end >= length || text[end] !== LF) break;
    const size = packRecord(
      words.from(record),
      text.from(at),
      width,
      height,
      pitch,
      QUOTE,
      isRoom,
      roundTrip,
    );
    if (size === 0) break;

    for (let byte = idStart; byte < idEnd; byte++) ids[idsLength++] = text[byte];
    ids[idsLength++] = LF;
    record += size;
    count++;
    noteStart(starts, count, record, count);
    taken = end + 1;
  }
  starts[2 * count + BYTE_COUNT] = taken;
  starts[2 * count + ID_BYTE_COUNT] = idsLength;
  return count;
}

/** `text` starts at the end of the first row. Another row follows each gap. */
function countRows(text: Span<u8>, length: i32, pitch: i32, isSpaced: bool): i32 {
  const gap = isSpaced ? SPACED_GAP : TIGHT_GAP;
  const gapMask = isSpaced ? -1 : 0xffffff;
  let rows = 1;
  for (let at = 0; rows < SMALL_HEIGHT && at + pitch < length; at += pitch, rows++)
    if ((text.from(at).as<i32>()[0] & gapMask) !== gap) break;
  return rows;
}

/** Where the text goes on after `expected` and perhaps a space. */
function after(expected: string, text: Span<u8>, at: i32): i32 {
  if (at === DECLINED) return DECLINED;
  for (let index = 0; index < expected.length; index++)
    if (i32(text[at++]) !== expected.charCodeAt(index)) return DECLINED;
  return at + i32(text[at] === SPACE);
}

/** Only ids that come back just as they are written: short whole numbers, and strings of plain ASCII. */
function endOfId(text: Span<u8>, start: i32): i32 {
  if (start === DECLINED) return DECLINED;
  if (text[start] === ZERO) return start + 1;
  let end = start;
  while (u32(text[end]) - ZERO <= 9 && end - start < MAX_ID_DIGITS) end++;
  if (end > start) return end;
  end = endOfPlainText(text, start + 1, MAX_ID_BYTES - 2);
  return text[start] === QUOTE && text[end] === QUOTE ? end + 1 : DECLINED;
}

function endOfPlainText(text: Span<u8>, at: i32, maxLength: i32): i32 {
  for (const end = at + maxLength; at < end; at++) {
    const byte = text[at];
    if (byte < SPACE || byte > TILDE || byte === QUOTE || byte === BACKSLASH) break;
  }
  return at;
}
