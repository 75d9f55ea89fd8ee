// Packs the rows of one small puzzle straight into a record.
import {
  costWordsFor,
  floorIndex,
  HELD_KARP_TARGETS,
  NO_CELL,
  recordLength,
  SMALL_HEIGHT,
  SMALL_WIDTH,
  writeHead,
} from '../../src/puzzle/record';
import {
  END_TILE,
  FLOOR_TILE,
  PACKED_PUZZLES,
  PACKED_WORDS,
  START_TILE,
  TARGET_TILE,
  WALL_TILE,
} from '../../src/puzzle/tile';
import { Span } from '../memory';
import { markedWords, packWord } from './marked-words';
import { costOfByte, firstBlankRow, hasFloorAndWalls, takeUnusual, tileOfByte } from './tiles';

/** With no more than this, every room here is a small room, and no board is past a limit. */
const MAX_MARKS = HELD_KARP_TARGETS;
const STRIDE = 32;

/** The landmarks that are no marks, each as `cell << 8 | byte`. A 0 ends the list. */
const others = changetype<Span<i32>>(memory.data(4 * (SMALL_WIDTH * SMALL_HEIGHT + 1), 16));

export function canPackAt(record: i32, count: i32): bool {
  const longest = recordLength(SMALL_HEIGHT + 2, MAX_MARKS, costWordsFor(SMALL_HEIGHT));
  return hasFloorAndWalls && record + longest <= PACKED_WORDS && count < PACKED_PUZZLES;
}

export function noteStart(starts: Span<i32>, index: i32, word: i32, line: i32): void {
  starts[2 * index] = word;
  starts[2 * index + 1] = line;
}

/**
 * Returns the record's length, or 0 if the puzzle is left to the reader, though it may be partly written by then. The
 * rows start `pitch` bytes apart, and each must be followed by the bytes of `gap`. It reads up to 32 bytes past the last.
 */
export function packRecord(
  record: Span<i32>,
  text: Span<u8>,
  width: i32,
  height: i32,
  pitch: i32,
  gap: u32,
  isRoom: bool,
  roundTrip: bool,
): i32 {
  if (firstBlankRow(text, height * pitch, width, pitch) < height * pitch) return 0;
  const floor = record.from(floorIndex(0)).as<u32>();
  const rowsEndRight =
    width <= 16
      ? packFloor<u16>(floor, text, width, height, pitch, gap)
      : packFloor<u32>(floor, text, width, height, pitch, gap);
  const markCount = listMarks(record.from(floorIndex(0) + height + 2));
  if (!rowsEndRight || markCount > MAX_MARKS) return 0;
  return completeRecord(record, width, height, markCount, isRoom, roundTrip);
}

/** Returns whether every row has the gap after it. */
function packFloor<Bits>(
  floor: Span<u32>,
  text: Span<u8>,
  width: i32,
  height: i32,
  pitch: i32,
  gap: u32,
): bool {
  const inRow = (1 << width) - 1;
  // Only the first lane counts. A vector spares two registers that the loop needs.
  const gaps = i32x4.splat(gap);
  let mismatch = i32x4.splat(0);
  let marked = markedWords;
  let y = 0;
  do {
    marked = inline.always(packWord<Bits>(text, inRow, floor, ++y, marked));
    mismatch = v128.or(mismatch, v128.xor(gaps, text.from(width).as<v128>()[0]));
    text = text.from(pitch);
  } while (y < height);
  marked.bits = 0;
  floor[0] = 0;
  floor[height + 1] = 0;
  const bitsPastGap = clz(gap) & ~7;
  return i32x4.extract_lane(mismatch, 0) << bitsPastGap === 0;
}

/** Parts the landmarks into marks and others, which fall too randomly to branch on. Stops at one mark too many. */
function listMarks(marks: Span<i32>): i32 {
  let markCount = 0;
  let other = others;
  for (let marked = markedWords, bits = marked.bits; bits !== 0; ) {
    const cell = STRIDE * marked.word + ctz(bits);
    const byte = i32(marked.text[ctz(bits)]);
    const isMark = i32(i32(tileOfByte[byte]) === TARGET_TILE);
    marks[markCount] = cell;
    other[0] = (cell << 8) | byte;
    markCount += isMark;
    other = other.from(1 - isMark);
    if (markCount > MAX_MARKS) break;
    bits &= bits - 1;
    const next = marked.after(1).bits;
    marked = marked.after(i32(bits === 0));
    bits = select(next, bits, bits === 0);
  }
  other[0] = 0;
  return markCount;
}

/** Takes the other landmarks. Returns the record's length, or 0 if they break a rule or draw more than it can hold. */
function completeRecord(
  record: Span<i32>,
  width: i32,
  height: i32,
  markCount: i32,
  isRoom: bool,
  roundTrip: bool,
): i32 {
  const floor = record.from(floorIndex(0)).as<u32>();
  let start = NO_CELL;
  let end = NO_CELL;
  let costWords = 0;
  for (let other = others; other[0] !== 0; other = other.from(1)) {
    const cell = other[0] >> 8;
    const byte = u8(other[0]);
    const tile = i32(tileOfByte[byte]);
    if (tile === START_TILE && start === NO_CELL) start = cell;
    else if (tile === END_TILE && end === NO_CELL && !roundTrip) end = cell;
    else if (tile === FLOOR_TILE || tile === WALL_TILE) inline.always(takeUnusual(floor, cell, byte));
    else if (costOfByte(byte) > 0) {
      const costs = record.from(recordLength(height + 2, markCount, 0));
      if (costWords === 0) costs.clear(costWordsFor(height));
      costWords = costWordsFor(height);
      costs.as<u8>()[cell] = costOfByte(byte) - 1;
    } else return 0;
  }
  if ((start !== NO_CELL) !== isRoom) return 0;
  writeHead(record, 0, width, height, height + 2, markCount, costWords, start, roundTrip ? start : end);
  return recordLength(height + 2, markCount, costWords);
}
