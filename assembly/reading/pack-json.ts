// The fast path for a run of small puzzles in JSON Lines, as programs write them:
//
//   {"id":7,"grid":["o.x*","...."]}⏎       perhaps with no id, or with a space after each comma and colon
//
// It knows no error. It stops before any other line, and leaves that one to the reader, which is its plain twin.
import { floorIndex, nextRecord, SMALL_HEIGHT, SMALL_WIDTH } from '../../src/puzzle/record';
import { MAX_ID_BYTES, MAX_ID_DIGITS, PACKED_ID_BYTES, SPACED_GAP, TIGHT_GAP } from '../../src/puzzle/tile';
import { Span } from '../memory';
import { completeRecord, hasRoomForRecord, landmarks } from './pack-puzzles';
import { packRows } from './pack-rows';

const DECLINED = -1;
const LF: u8 = 0x0a;
const CR: u8 = 0x0d;
const SPACE: u8 = 0x20;
const QUOTE: u8 = 0x22;
const ZERO: u8 = 0x30;
const BACKSLASH: u8 = 0x5c;
const TILDE: u8 = 0x7e;

/** As `packPuzzles`, but `ids` gets a line with the id of each record, and one more word has the length of those. */
export function packJsonLines(
  text: Span<u8>,
  length: i32,
  isRoom: bool,
  roundTrip: bool,
  words: Span<i32>,
  ids: Span<u8>,
): i32 {
  let taken = 0;
  let record = 0;
  let idsLength = 0;
  while (taken < length && hasRoomForRecord(record) && idsLength + MAX_ID_BYTES < PACKED_ID_BYTES) {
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
    const open = words.from(floorIndex(record) + 1).as<u32>();
    const gap = isSpaced ? SPACED_GAP : TIGHT_GAP;
    const rows = packRows(text.from(at), length - at, width, SMALL_HEIGHT, gap, open, landmarks);
    let end = rows === 0 ? DECLINED : after('"]}', text, at + (rows - 1) * pitch + width);
    if (end === DECLINED) break;
    end += i32(text[end] === CR);
    if (end >= length || text[end] !== LF) break;
    if (!completeRecord(words, record, width, rows, text.from(at), pitch, isRoom, roundTrip)) break;

    for (let byte = idStart; byte < idEnd; byte++) ids[idsLength++] = text[byte];
    ids[idsLength++] = LF;
    record = nextRecord(words, record);
    taken = end + 1;
  }
  words[record] = taken;
  words[record + 1] = idsLength;
  return record;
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
