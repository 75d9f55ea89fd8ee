// The fast path for a run of small puzzles. It packs whole records, which saves the reader a call and a copy for each.
//
//   under headers   3 2⏎ o.*⏎ .x.⏎ 2 1⏎ o*⏎ …
//   bare            o.*⏎ .x.⏎ ⏎ o*⏎ ..⏎ ⏎ …
//
// It knows no error, and takes only puzzles that can mean one thing. It stops before any other, and leaves
// that one to the reader, which is its plain twin.
import {
  costsIndex,
  costWordsFor,
  floorIndex,
  HELD_KARP_TARGETS,
  holdsCosts,
  isSmallFloor,
  NO_CELL,
  nextRecord,
  recordLength,
  SMALL_HEIGHT,
  SMALL_WIDTH,
  writeHead,
} from '../../src/puzzle/record';
import {
  END_TILE,
  PACKED_LANDMARKS,
  PACKED_WORDS,
  RULE_TILE,
  START_TILE,
  TARGET_TILE,
  TILE_BITS,
  UNKNOWN_TILE,
} from '../../src/puzzle/tile';
import { Span } from '../memory';
import { costOfByte, packRows } from './pack-rows';

const LF = 0x0a;
const CRLF = 0x0a0d;
const SPACE: u8 = 0x20;
const ZERO = 0x30;
/** No puzzle of either kind is past a limit with this many. */
const MAX_MARKS = 16;
/** A bare board that is higher may be judge files joined. */
const MAX_BARE_BOARD_HEIGHT = 9;
const STRIDE = 32;
const TILE_MASK = (1 << TILE_BITS) - 1;

const cellOfTile = changetype<Span<i32>>(memory.data(4 << TILE_BITS, 16));
export const landmarks = changetype<Span<i32>>(memory.data(4 * PACKED_LANDMARKS, 16));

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
  while (taken < length && hasRoomForRecord(record)) {
    let at = taken;
    let width = 0;
    let height = 0;
    let lineEnd = at;
    if (hasHeaders) {
      width = inline.always(sideAt(text.from(at)));
      const widthEnd = at + 1 + i32(width >= 10);
      height = inline.always(sideAt(text.from(widthEnd + 1)));
      lineEnd = widthEnd + 2 + i32(height >= 10);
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

    const open = words.from(floorIndex(record) + 1).as<u32>();
    const firstRow = text.from(at);
    const rows = packRows(firstRow, length - at, width, height, gap, open, landmarks);
    if (hasHeaders ? rows !== height : rows < 2) break;
    at += rows * (width + gapLength);
    if (!isGap(text, at - gapLength, gap) || !(hasHeaders || isGap(text, at, gap))) break;
    if (!hasHeaders) at += gapLength;
    if (at > length) break;

    if (!completeRecord(words, record, width, rows, firstRow, width + gapLength, isRoom, roundTrip)) break;
    record = nextRecord(words, record);
    taken = at;
  }
  words[record] = taken;
  return record;
}

/** Two words must be left after the last record. */
export function hasRoomForRecord(record: i32): bool {
  return record + recordLength(SMALL_HEIGHT + 2, MAX_MARKS, costWordsFor(SMALL_HEIGHT)) + 2 <= PACKED_WORDS;
}

/** Writes all but the rows, which `packRows` has just packed. Returns false if the puzzle is left to the reader. */
export function completeRecord(
  words: Span<i32>,
  record: i32,
  width: i32,
  height: i32,
  rows: Span<u8>,
  pitch: i32,
  isRoom: bool,
  roundTrip: bool,
): bool {
  words[floorIndex(record)] = words[floorIndex(record) + height + 1] = 0;
  if (!writeMarks(words, record, width, height, isRoom, roundTrip)) return false;
  return !holdsCosts(words, record) || writeCosts(words, record, height, rows, pitch);
}

/** Writes the head and the marks. Returns false if the landmarks break a rule. */
function writeMarks(
  words: Span<i32>,
  record: i32,
  width: i32,
  height: i32,
  isRoom: bool,
  roundTrip: bool,
): bool {
  const marks = words.from(floorIndex(record) + height + 2);
  let markCount = 0;
  let seen = 0;
  let seenTwice = 0;
  cellOfTile[START_TILE] = cellOfTile[END_TILE] = NO_CELL;
  // The start falls among the targets too randomly to branch on.
  for (let landmark = landmarks; landmark[0] !== UNKNOWN_TILE; landmark = landmark.from(1)) {
    const tile = landmark[0] & TILE_MASK;
    cellOfTile[tile] = marks[markCount] = STRIDE + (landmark[0] >> TILE_BITS);
    markCount += i32(tile === TARGET_TILE);
    seenTwice |= seen & (1 << tile);
    seen |= 1 << tile;
    if (markCount > MAX_MARKS) return false;
  }
  const start = cellOfTile[START_TILE];
  const end = cellOfTile[END_TILE];
  if ((seenTwice & ((1 << START_TILE) | (1 << END_TILE))) !== 0 || (roundTrip && end !== NO_CELL))
    return false;
  const hasRules = seen >> RULE_TILE !== 0;
  const costWords = hasRules ? costWordsFor(height) : 0;
  writeHead(words, record, width, height, height + 2, markCount, costWords, start, roundTrip ? start : end);
  if (costWords > 0 && markCount > HELD_KARP_TARGETS) return false;
  return (start !== NO_CELL) === isRoom;
}

/** Returns false if the rows draw a shelf, another rule, or a cost that a record cannot hold. */
function writeCosts(words: Span<i32>, record: i32, height: i32, rows: Span<u8>, pitch: i32): bool {
  const costWords = words.from(costsIndex(words, record));
  costWords.clear(costWordsFor(height));
  for (let index = 0; landmarks[index] !== UNKNOWN_TILE; index++) {
    if ((landmarks[index] & TILE_MASK) < RULE_TILE) continue;
    const cell = landmarks[index] >> TILE_BITS;
    const cost = costOfByte(rows[(cell >> 5) * pitch + (cell & 31)]);
    if (cost === 0) return false;
    costWords.as<u8>()[STRIDE + cell] = cost - 1;
  }
  return true;
}

function isGap(text: Span<u8>, at: i32, gap: i32): bool {
  return gap === LF ? text[at] === LF : text.from(at).as<u16>()[0] === CRLF;
}

/** A small puzzle's side has one digit or two, too randomly to branch on. Gives 0 for no digit or a leading zero. */
function sideAt(text: Span<u8>): i32 {
  const first = u32(text[0]) - ZERO;
  const second = u32(text[1]) - ZERO;
  return select<i32>(select<i32>(10 * first + second, first, second <= 9), 0, first - 1 < 9);
}
