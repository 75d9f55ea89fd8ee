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

// A byte's class is the bits that both of its nibbles have here. Floor takes a low bit for each high nibble that it
// uses, and walls take a high one. So a class is 0 for a landmark, below 16 for floor, and else that of a wall.
const classesOfLowNibble = changetype<Span<u8>>(memory.data(16, 16));
const classesOfHighNibble = changetype<Span<u8>>(memory.data(16, 16));
const FLOOR_CLASSES: u8 = 0x0f;
const WALL_CLASSES: u8 = 0xf0;
// In memory, since V8 would build a constant vector again at each use.
const LOW_NIBBLES = memory.data<u32>([0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f], 16);

/** For each word, the bits of its landmarks. */
const landmarkBits = changetype<Span<u32>>(memory.data(4 * (PACKED_WORDS + 32), 16));

/** Takes the tile of each byte, and then its cost. */
export function setTiles(tiles: Span<u8>): void {
  tileOfByte.copy(tiles, 2 * COSTS_OF_BYTES);
  classesOfLowNibble.clear(16);
  classesOfHighNibble.clear(16);
  classify(FLOOR_TILE, FLOOR_CLASSES);
  classify(WALL_TILE, WALL_CLASSES);
}

export function costOfByte(byte: u8): u8 {
  return tileOfByte[COSTS_OF_BYTES + byte];
}

/** Should the bits run out, the characters that are left have no class, and their rows go to the reader. */
function classify(tile: i32, freeBits: u8): void {
  for (let high = 0; high < 16; high++) {
    const bit = freeBits & -freeBits;
    for (let low = 0; low < 16; low++) {
      if (i32(tileOfByte[16 * high + low]) !== tile) continue;
      classesOfLowNibble[low] |= bit;
      classesOfHighNibble[high] |= bit;
      freeBits &= ~bit;
    }
  }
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
  const gapLength = 4 - (i32(clz(gap)) >> 3);
  const rowWords = (width >> 5) + 1;
  const pitch = width + gapLength;
  maxRows = min(maxRows, min(PACKED_WORDS / rowWords, (length + gapLength - 1) / pitch));
  let rows = countRows(text.from(width), pitch, maxRows, gap, u32(-1) >> (32 - 8 * gapLength));
  if (tileOfByte[SPACE] !== UNKNOWN_TILE) rows = firstBlankRow(text, width, pitch, rows);
  for (let column = 0; column < rowWords; column++) {
    const inRow = lowBits(width - 32 * column);
    packColumn(text.from(32 * column), pitch, inRow, words, column, rowWords, rows * rowWords);
  }
  return listLandmarks(text, pitch, rows, rowWords, landmarks);
}

/** How many rows end where they should, whatever their characters are. The last needs only the gap's first byte. */
function countRows(ending: Span<u8>, pitch: i32, maxRows: i32, gap: u32, gapMask: u32): i32 {
  let rows = 0;
  for (; rows < maxRows && (ending.as<u32>()[0] & gapMask) === gap; rows++) ending = ending.from(pitch);
  return rows + i32(rows < maxRows && ending[0] === u8(gap));
}

function firstBlankRow(text: Span<u8>, width: i32, pitch: i32, rows: i32): i32 {
  for (let row = 0; row < rows; row++) {
    let x = 0;
    while (x < width && text[row * pitch + x] === SPACE) x++;
    if (x === width) return row;
  }
  return rows;
}

/** Packs the same word of every row. */
function packColumn(
  text: Span<u8>,
  pitch: i32,
  inRow: i32,
  words: Span<u32>,
  column: i32,
  rowWords: i32,
  end: i32,
): void {
  const lowClasses = classesOfLowNibble.as<v128>()[0];
  const highClasses = classesOfHighNibble.as<v128>()[0];
  const nibbles = load<v128>(LOW_NIBBLES);
  // The classes of walls are the high nibble.
  const wallClasses = v128.not(nibbles);
  for (let word = column; word < end; word += rowWords, text = text.from(pitch)) {
    const left = inline.always(classesOf(text.as<v128>()[0], lowClasses, highClasses, nibbles));
    const right = inline.always(classesOf(text.as<v128>()[1], lowClasses, highClasses, nibbles));
    words[word] = inRow & inline.always(zerosIn(v128.and(left, wallClasses), v128.and(right, wallClasses)));
    landmarkBits[word] = inRow & inline.always(zerosIn(left, right));
  }
}

/** Returns how many rows have only known tiles, and fit the list. Landmarks fall too randomly to branch on. */
function listLandmarks(text: Span<u8>, pitch: i32, rows: i32, rowWords: i32, landmarks: Span<i32>): i32 {
  let count = 0;
  for (let first = 0; first < rows * rowWords; first += 32) {
    let marked = markedWords(first, rows * rowWords);
    for (let word = 0, bits = 0; (bits | marked) !== 0; bits &= bits - 1) {
      const isNextWord = bits === 0;
      word = select(first + ctz(marked), word, isNextWord);
      bits = select<i32>(landmarkBits[word], bits, isNextWord);
      marked &= marked - i32(isNextWord);

      const row = rowWords === 1 ? word : i32(u32(word) / u32(rowWords));
      const cell = 32 * word + ctz(bits);
      const x = cell - 32 * row * rowWords;
      const tile = i32(tileOfByte[text[row * pitch + x]]);
      // Floor and walls come here only if their character got no class.
      const isLandmark = tile > WALL_TILE;
      if (!isLandmark || count === PACKED_LANDMARKS - 1) {
        while (count > 0 && landmarks[count - 1] >> TILE_BITS >= 32 * row * rowWords) count--;
        landmarks[count] = UNKNOWN_TILE;
        return row;
      }
      landmarks[count++] = (cell << TILE_BITS) | tile;
    }
  }
  landmarks[count] = UNKNOWN_TILE;
  return rows;
}

/** A bit for each of 32 words from `first` on that has a landmark, and lies before `end`. */
function markedWords(first: i32, end: i32): i32 {
  let unmarked = 0;
  for (let word = 0; word < 32; word += 4)
    unmarked |=
      i32x4.bitmask(i32x4.eq(landmarkBits.from(first + word).as<v128>()[0], i32x4.splat(0))) << word;
  return ~unmarked & lowBits(end - first);
}

/** A word with this many bits set, or all of them. */
function lowBits(count: i32): i32 {
  return i32((u64(1) << min(count, 32)) - 1);
}

function classesOf(bytes: v128, lowClasses: v128, highClasses: v128, nibbles: v128): v128 {
  const ofLow = i8x16.swizzle(lowClasses, v128.and(bytes, nibbles));
  return v128.and(ofLow, i8x16.swizzle(highClasses, v128.and(i16x8.shr_u(bytes, 4), nibbles)));
}

/** A bit for each of 32 bytes that is 0. */
function zerosIn(left: v128, right: v128): i32 {
  const zero = i8x16.splat(0);
  return i8x16.bitmask(i8x16.eq(left, zero)) | (i8x16.bitmask(i8x16.eq(right, zero)) << 16);
}
