// The fast path for rows of text, of any width. It packs them into the words of a floor, and lists their landmarks.
//
// It knows no grammar and no error. It stops before the first row that is not just `width` tiles, and
// leaves that row to the reader.
import {
  FLOOR_TILE,
  PACKED_LANDMARKS,
  PACKED_WORDS,
  TILE_BITS,
  UNKNOWN_TILE,
  WALL_TILE,
} from '../../src/puzzle/tile';
import { Span } from '../memory';
import { markedWords, packWord } from './marked-words';
import { firstBlankRow, hasFloorAndWalls, takeUnusual, tileOfByte } from './tiles';

/** src/engine/engine.ts describes it, under `RowPacker`. It reads up to 32 bytes past `length`. */
export function packRows(
  text: Span<u8>,
  length: i32,
  width: i32,
  maxRows: i32,
  gap: u32,
  words: Span<u32>,
  landmarks: Span<i32>,
): i32 {
  if (!hasFloorAndWalls) maxRows = 0;
  const pitch = width + 4 - (i32(clz(gap)) >> 3);
  const rowWords = (width >> 5) + 1;
  if (maxRows * rowWords > PACKED_WORDS) maxRows = PACKED_WORDS / rowWords;
  const end = firstBlankRow(text, min(maxRows * pitch, length - width), width, pitch);
  markedWords.bits = 0;
  const rows = end > 0 ? packWords(text, end, width, pitch, gap, words) / rowWords : 0;
  return listLandmarks(rows, 32 * rowWords, words, landmarks);
}

/** Packs the rows that start before `end`, lists the words that have other bytes too, and returns the number of words. */
function packWords(text: Span<u8>, end: i32, width: i32, pitch: i32, gap: u32, words: Span<u32>): i32 {
  const gapMask = u32(-1) >> (32 - 8 * (pitch - width));
  const fullWords = width >> 5;
  const inLastWord = (1 << (width & 31)) - 1;
  const last = text.address(end);
  let marked = markedWords;
  let word = 0;
  let mismatch: u32 = 0;
  // The loop tests only at its end. V8 would otherwise compute the masks again for each row.
  do {
    for (let full = 0; full < fullWords; full++)
      marked = inline.always(packWord<u32>(text.from(32 * full), -1, words, word++, marked));
    marked = inline.always(packWord<u32>(text.from(32 * fullWords), inLastWord, words, word++, marked));
    mismatch = (text.from(width).as<u32>()[0] & gapMask) ^ gap;
    text = text.from(pitch);
  } while (mismatch === 0 && text.address(0) < last);

  // The last row needs only the gap's first byte. Without that, it is taken back.
  if (u8(mismatch) !== 0) {
    word -= fullWords + 1;
    while (marked !== markedWords && marked.after(-1).word >= word) marked = marked.after(-1);
  }
  marked.bits = 0;
  return word;
}

/** Returns how many rows have only known tiles, and fit the list. Landmarks fall too randomly to branch on. */
function listLandmarks(rows: i32, stride: i32, words: Span<u32>, landmarks: Span<i32>): i32 {
  let count = 0;
  for (let marked = markedWords, bits = marked.bits; bits !== 0; ) {
    const cell = 32 * marked.word + ctz(bits);
    const byte = i32(marked.text[ctz(bits)]);
    const tile = i32(tileOfByte[byte]);
    if (tile > WALL_TILE && count < PACKED_LANDMARKS - 1) landmarks[count++] = (cell << TILE_BITS) | tile;
    else if (tile === FLOOR_TILE || tile === WALL_TILE) inline.always(takeUnusual(words, cell, byte));
    else {
      rows = cell / stride;
      while (count > 0 && landmarks[count - 1] >> TILE_BITS >= rows * stride) count--;
      break;
    }
    bits &= bits - 1;
    const next = marked.after(1).bits;
    marked = marked.after(i32(bits === 0));
    bits = select(next, bits, bits === 0);
  }
  landmarks[count] = UNKNOWN_TILE;
  return rows;
}
