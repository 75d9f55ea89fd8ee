// The fast path for a run of small puzzles. It packs whole records, which saves the reader a call and a copy for each.
//
//   under headers   3 2⏎ o.*⏎ .x.⏎ 2 1⏎ o*⏎ …
//   bare            o.*⏎ .x.⏎ ⏎ o*⏎ ..⏎ ⏎ …
//
// It knows no error, and takes only puzzles that can mean one thing. It stops before any other, and leaves
// that one to the reader, which is its plain twin.
import {
  floorIndex,
  isSmallFloor,
  NO_CELL,
  recordLength,
  SMALL_HEIGHT,
  SMALL_WIDTH,
  writeHead,
} from '../../src/puzzle/record';
import {
  END_TILE,
  PACKED_LANDMARKS,
  PACKED_WORDS,
  START_TILE,
  TILE_BITS,
  UNKNOWN_TILE,
} from '../../src/puzzle/tile';
import { Span } from '../memory';
import { packRows } from './pack-rows';

const LF = 0x0a;
const CRLF = 0x0a0d;
const SPACE: u8 = 0x20;
const ZERO = 0x30;
/** No puzzle of either kind is past a limit with this many. */
const MAX_MARKS = 16;
/** A bare board that is higher may be judge files joined. */
const MAX_BARE_BOARD_HEIGHT = 9;
const STRIDE = 32;

const landmarks = changetype<Span<i32>>(memory.data(4 * PACKED_LANDMARKS, 16));

/** Fills `words` with records, and ends them with the number of bytes taken. Returns the words that they fill. */
export function packPuzzles(
  text: Span<u8>,
  length: i32,
  hasHeaders: bool,
  isRoom: bool,
  roundTrip: bool,
  words: Span<i32>,
): i32 {
  let taken = 0;
  let record = 0;
  while (taken < length && record + recordLength(SMALL_HEIGHT + 2, MAX_MARKS) < PACKED_WORDS) {
    let at = taken;
    let width = 0;
    let height = 0;
    let lineEnd = at;
    if (hasHeaders) {
      const widthEnd = at + digitCount(text.from(at));
      lineEnd = widthEnd + 1 + digitCount(text.from(widthEnd + 1));
      width = numberIn(text, at, widthEnd);
      height = numberIn(text, widthEnd + 1, lineEnd);
      if (text[widthEnd] !== SPACE) break;
    } else {
      while (text[lineEnd] >= SPACE && lineEnd - at < SMALL_WIDTH) lineEnd++;
      width = lineEnd - at;
      height = isRoom ? SMALL_HEIGHT : MAX_BARE_BOARD_HEIGHT;
      // A row that sets the width loses the blanks at its end.
      if (width > 0 && text[lineEnd - 1] === SPACE) break;
    }
    const gap = text[lineEnd] === LF ? LF : CRLF;
    const gapLength = gap === LF ? 1 : 2;
    if (width === 0 || height === 0 || !isSmallFloor(width, height) || !isGap(text, lineEnd, gap)) break;
    if (hasHeaders) at = lineEnd + gapLength;

    const floor = words.from(floorIndex(record));
    const rows = packRows(text.from(at), length - at, width, height, gap, floor.from(1).as<u32>(), landmarks);
    if (hasHeaders ? rows !== height : rows < 2) break;
    at += rows * (width + gapLength);
    if (!isGap(text, at - gapLength, gap) || !(hasHeaders || isGap(text, at, gap))) break;
    if (!hasHeaders) at += gapLength;
    if (at > length) break;

    floor[0] = floor[rows + 1] = 0;
    const markCount = writeRecord(words, record, width, rows, isRoom, roundTrip);
    if (markCount < 0) break;
    record += recordLength(rows + 2, markCount);
    taken = at;
  }
  words[record] = taken;
  return record;
}

/** Writes all but the floor, and returns the number of marks. It is -1 if the landmarks break a rule. */
function writeRecord(
  words: Span<i32>,
  record: i32,
  width: i32,
  height: i32,
  isRoom: bool,
  roundTrip: bool,
): i32 {
  const marks = words.from(floorIndex(record) + height + 2);
  let markCount = 0;
  let start = NO_CELL;
  let end = NO_CELL;
  let startCount = 0;
  let endCount = 0;
  for (let index = 0; landmarks[index] !== UNKNOWN_TILE; index++) {
    if (markCount === MAX_MARKS) return -1;
    const cell = STRIDE + (landmarks[index] >> TILE_BITS);
    const isStart = (landmarks[index] & ((1 << TILE_BITS) - 1)) === START_TILE;
    const isEnd = (landmarks[index] & ((1 << TILE_BITS) - 1)) === END_TILE;
    // Which landmark is the start is too random to predict, so nothing here branches on it.
    start = select(cell, start, isStart);
    end = select(cell, end, isEnd);
    startCount += i32(isStart);
    endCount += i32(isEnd);
    marks[markCount] = cell;
    markCount += 1 - i32(isStart) - i32(isEnd);
  }
  if (startCount !== i32(isRoom) || endCount > i32(!roundTrip)) return -1;
  writeHead(words, record, width, height, height + 2, markCount, start, roundTrip ? start : end);
  return markCount;
}

function isGap(text: Span<u8>, at: i32, gap: i32): bool {
  return gap === LF ? text[at] === LF : text.from(at).as<u16>()[0] === CRLF;
}

/** A small puzzle's sides have at most two digits. */
function digitCount(text: Span<u8>): i32 {
  return isDigit(text[0]) ? 1 + i32(isDigit(text[1])) : 0;
}

function isDigit(byte: u8): bool {
  return u32(byte) - ZERO <= 9;
}

function numberIn(text: Span<u8>, first: i32, end: i32): i32 {
  let value = 0;
  for (let at = first; at < end; at++) value = 10 * value + text[at] - ZERO;
  return value;
}
