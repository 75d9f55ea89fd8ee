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

/** A word of the floor that has landmarks. */
@unmanaged
class MarkedWord {
  bits: i32 = 0;
  /** The cell and the character of its lowest bit. */
  cell: i32 = 0;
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
  const hasSpaceTile = tileOfByte[SPACE] !== UNKNOWN_TILE;
  const gapMask = u32(-1) >> (32 - 8 * gapLength);
  const lowClasses = classesOfLowNibble.as<v128>()[0];
  const highClasses = classesOfHighNibble.as<v128>()[0];
  const nibbles = load<v128>(LOW_NIBBLES);
  // The classes of walls are the high nibble.
  const wallClasses = v128.not(nibbles);
  let marked = markedWords;
  let word = 0;
  let rows = 0;
  for (; rows < maxRows && text[width] === u8(gap); text = text.from(pitch)) {
    if (hasSpaceTile && inline.always(isBlank(text, width))) break;
    let x = 0;
    do {
      const bytes = text.from(x).as<v128>();
      const left = inline.always(classesOf(bytes[0], lowClasses, highClasses, nibbles));
      const right = inline.always(classesOf(bytes[1], lowClasses, highClasses, nibbles));
      const inRow = lowBits(width - x);
      words[word] = inRow & inline.always(zerosIn(v128.and(left, wallClasses), v128.and(right, wallClasses)));
      const bits = inRow & inline.always(zerosIn(left, right));
      marked.bits = bits;
      marked.cell = 32 * word++;
      marked.text = text.from(x);
      marked = marked.after(i32(bits !== 0));
      x += 32;
    } while (x <= width);
    rows++;
    // The last row needs only the gap's first byte.
    if ((text.from(width).as<u32>()[0] & gapMask) !== gap) break;
  }
  marked.bits = 0;
  return listLandmarks(rows, 32 * rowWords, landmarks);
}

function isBlank(row: Span<u8>, width: i32): bool {
  let x = 0;
  while (x < width && row[x] === SPACE) x++;
  return x === width;
}

/** Returns how many rows have only known tiles, and fit the list. Landmarks fall too randomly to branch on. */
function listLandmarks(rows: i32, stride: i32, landmarks: Span<i32>): i32 {
  let count = 0;
  for (let marked = markedWords, bits = marked.bits; bits !== 0; ) {
    const cell = marked.cell + ctz(bits);
    const tile = i32(tileOfByte[marked.text[ctz(bits)]]);
    // Floor and walls come here only if their character got no class.
    if (tile <= WALL_TILE || count === PACKED_LANDMARKS - 1) {
      rows = cell / stride;
      while (count > 0 && landmarks[count - 1] >> TILE_BITS >= rows * stride) count--;
      break;
    }
    landmarks[count++] = (cell << TILE_BITS) | tile;
    bits &= bits - 1;
    const next = marked.after(1).bits;
    marked = marked.after(i32(bits === 0));
    bits = select(next, bits, bits === 0);
  }
  landmarks[count] = UNKNOWN_TILE;
  return rows;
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
