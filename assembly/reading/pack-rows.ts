// The fast path for rows of text. It packs them into the words of a floor, 32 characters at a time.
//
//   text        . . x * . o x .  \n
//   open        1 1 0 1 1 1 0 1        all but the walls
//   landmarks         ^   ^            all but walls and floor: few, so each is looked up by itself
//
// It knows no grammar and no error. It stops before the first row that is not just `width` tiles, and
// leaves that row to the reader.
import {
  COSTS_OF_BYTES,
  FLOOR_TILE,
  PACKED_LANDMARKS,
  PACKED_WORDS,
  TILE_BITS,
  UNKNOWN_TILE,
  WALL_TILE,
} from '../../src/puzzle/tile';
import { Span } from '../memory';

const SPACE = 0x20;

const tileOfByte = changetype<Span<u8>>(memory.data(2 * COSTS_OF_BYTES, 16));

// Each byte is compared with only the floor and the wall that were seen last. Any others are looked up like landmarks.
const usualFloors = changetype<Span<v128>>(memory.data(16, 16));
const usualWalls = changetype<Span<v128>>(memory.data(16, 16));
/** A legend without floor or without walls is left to the reader. */
let hasBoth = false;

/** A word of the floor that has other characters than those two. */
@unmanaged
class MarkedWord {
  bits: i32 = 0;
  word: i32 = 0;
  /** The character of its lowest bit. */
  text: Span<u8> = changetype<Span<u8>>(0);

  @inline
  after(count: i32): MarkedWord {
    return changetype<MarkedWord>(changetype<usize>(this) + count * MARKED_WORD_BYTES);
  }
}

const MARKED_WORD_BYTES = 16;
/** One with no bits ends the list. */
const markedWords = changetype<MarkedWord>(memory.data(MARKED_WORD_BYTES * (PACKED_WORDS + 1), 16));

/** Takes the tile of each byte, and then its cost. */
export function setTiles(tiles: Span<u8>): void {
  tileOfByte.copy(tiles, 2 * COSTS_OF_BYTES);
  for (let byte = 0; byte < COSTS_OF_BYTES; byte++) noteIfUsual(byte);
  hasBoth =
    i32(tileOfByte[usualFloors.as<u8>()[0]]) === FLOOR_TILE &&
    i32(tileOfByte[usualWalls.as<u8>()[0]]) === WALL_TILE;
}

export function costOfByte(byte: u8): u8 {
  return tileOfByte[COSTS_OF_BYTES + byte];
}

function noteIfUsual(byte: i32): void {
  if (i32(tileOfByte[byte]) === FLOOR_TILE) usualFloors[0] = i8x16.splat(i8(byte));
  if (i32(tileOfByte[byte]) === WALL_TILE) usualWalls[0] = i8x16.splat(i8(byte));
}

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
  if (!hasBoth) maxRows = 0;
  const pitch = width + 4 - (i32(clz(gap)) >> 3);
  const rowWords = (width >> 5) + 1;
  if (maxRows * rowWords > PACKED_WORDS) maxRows = PACKED_WORDS / rowWords;
  let end = min(maxRows * pitch, length - width);
  if (tileOfByte[SPACE] !== UNKNOWN_TILE) end = firstBlankRow(text, end, width, pitch);
  markedWords.bits = 0;
  const rows = end > 0 ? packWords(text, end, width, pitch, gap, words) / rowWords : 0;
  return listLandmarks(rows, 32 * rowWords, words, landmarks);
}

/** Where the first row of spaces starts, or else `end`. */
function firstBlankRow(text: Span<u8>, end: i32, width: i32, pitch: i32): i32 {
  for (let row = 0; row < end; row += pitch) {
    let x = 0;
    while (x < width && text[row + x] === SPACE) x++;
    if (x === width) return row;
  }
  return end;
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
      marked = inline.always(packWord(text.from(32 * full), -1, words, word++, marked));
    marked = inline.always(packWord(text.from(32 * fullWords), inLastWord, words, word++, marked));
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

/** Returns the next free place in the list of marked words. */
function packWord(bytes: Span<u8>, inRow: i32, words: Span<u32>, word: i32, marked: MarkedWord): MarkedWord {
  const open = inRow & ~inline.always(bitsOfEqual(bytes, usualWalls[0]));
  const bits = open & ~inline.always(bitsOfEqual(bytes, usualFloors[0]));
  words[word] = open;
  marked.bits = bits;
  marked.word = word;
  marked.text = bytes;
  return marked.after(i32(bits !== 0));
}

/** A bit for each of 32 bytes, which is set if it is the one in `wanted`. */
function bitsOfEqual(bytes: Span<u8>, wanted: v128): i32 {
  const halves = bytes.as<v128>();
  return i8x16.bitmask(i8x16.eq(halves[0], wanted)) | (i8x16.bitmask(i8x16.eq(halves[1], wanted)) << 16);
}

/** Returns how many rows have only known tiles, and fit the list. Landmarks fall too randomly to branch on. */
function listLandmarks(rows: i32, stride: i32, words: Span<u32>, landmarks: Span<i32>): i32 {
  let count = 0;
  for (let marked = markedWords, bits = marked.bits; bits !== 0; ) {
    const cell = 32 * marked.word + ctz(bits);
    const byte = i32(marked.text[ctz(bits)]);
    const tile = i32(tileOfByte[byte]);
    if (tile > WALL_TILE && count < PACKED_LANDMARKS - 1) landmarks[count++] = (cell << TILE_BITS) | tile;
    else if (tile === FLOOR_TILE || tile === WALL_TILE) {
      words[marked.word] ^= i32(tile === WALL_TILE) << ctz(bits);
      noteIfUsual(byte);
    } else {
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
