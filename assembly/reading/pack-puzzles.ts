// The fast path for a run of small puzzles. It packs whole records, which saves the reader a call and a copy for each.
//
//   under headers   3 2⏎ o.*⏎ .x.⏎ 2 1⏎ o*⏎ …
//   bare            o.*⏎ .x.⏎ ⏎ o*⏎ ..⏎ ⏎ …
//
// It knows no error, and takes only puzzles that can mean one thing. It stops before any other, and leaves
// that one to the reader, which is its plain twin.
import { isSmallFloor, SMALL_HEIGHT, SMALL_WIDTH } from '../../src/puzzle/record';
import { BYTE_COUNT } from '../../src/puzzle/tile';
import { Span } from '../memory';
import { canPackAt, noteStart, packRecord } from './pack-record';
import { SPACE } from './tiles';

const LF = 0x0a;
const CRLF = 0x0a0d;
const ZERO = 0x30;
/** A bare board that is higher may be judge files joined. */
const MAX_BARE_BOARD_HEIGHT = 9;

/**
 * Fills `words` with records, and returns how many they are. `starts` gets the word and the line at which each starts,
 * then those at which a next one would, and then the number of bytes taken. It stops at a new kind of line end.
 */
export function packPuzzles(
  text: Span<u8>,
  length: i32,
  hasHeaders: bool,
  isRoom: bool,
  roundTrip: bool,
  words: Span<i32>,
  starts: Span<i32>,
): i32 {
  const gap = text[widthOfLine(text)] === LF ? LF : CRLF;
  const gapLength = gap === LF ? 1 : 2;
  const gapMask = (1 << (8 * gapLength)) - 1;
  let taken = 0;
  let record = 0;
  let line = 0;
  let count = 0;
  noteStart(starts, 0, 0, 0);
  while (canPackAt(record, count)) {
    let at = taken;
    let width = 0;
    let height = 0;
    // What must be a line end: the bytes after a header, or those of the empty line under bare rows.
    let lineEnd = 0;
    if (hasHeaders) {
      const header = text.from(at).as<u64>()[0];
      const widthDigits = inline.always(digitsIn(header));
      const afterWidth = header >> (8 * widthDigits);
      if (u8(afterWidth) !== SPACE) break;
      const second = afterWidth >> 8;
      const heightDigits = inline.always(digitsIn(second));
      width = inline.always(sideIn(header));
      height = inline.always(sideIn(second));
      lineEnd = i32(second >> (8 * heightDigits));
      at += widthDigits + 1 + heightDigits + gapLength;
    } else {
      width = widthOfLine(text.from(at));
      const maxHeight = isRoom ? SMALL_HEIGHT : MAX_BARE_BOARD_HEIGHT;
      let row = at;
      for (; height < maxHeight && row < length && text[row] >= SPACE; row += width + gapLength) height++;
      // A row that sets the width loses the blanks at its end.
      if (height < 2 || text[at + width - 1] === SPACE) break;
      lineEnd = text.from(row).as<u16>()[0];
    }
    if ((lineEnd & gapMask) !== gap) break;
    if (width === 0 || height === 0 || !isSmallFloor(width, height)) break;
    const pitch = width + gapLength;
    const end = at + height * pitch + (hasHeaders ? 0 : gapLength);
    if (end > length) break;
    const size = packRecord(words.from(record), text.from(at), width, height, pitch, gap, isRoom, roundTrip);
    if (size === 0) break;
    record += size;
    line += height + 1;
    noteStart(starts, ++count, record, line);
    taken = end;
  }
  starts[2 * count + BYTE_COUNT] = taken;
  return count;
}

/** Gives up at the width of the widest small puzzle. */
function widthOfLine(text: Span<u8>): i32 {
  let width = 0;
  while (width < SMALL_WIDTH && text[width] >= SPACE) width++;
  return width;
}

/** A small puzzle's side has one digit or two, too randomly to branch on. */
function digitsIn(bytes: u64): i32 {
  return 1 + i32(u32(u8(bytes >> 8)) - ZERO <= 9);
}

/** Gives 0 for no digit or a leading zero. */
function sideIn(bytes: u64): i32 {
  const first = u32(u8(bytes)) - ZERO;
  const second = u32(u8(bytes >> 8)) - ZERO;
  return select<i32>(select<i32>(10 * first + second, first, second <= 9), 0, first - 1 < 9);
}
