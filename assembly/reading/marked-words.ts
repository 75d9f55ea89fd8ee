// Packs 32 characters of a row into one word of a floor, and lists the words that need a closer look.
//
//   text        . . x * . o x .  \n
//   open        1 1 0 1 1 1 0 1        all but the walls
//   landmarks         ^   ^            all but walls and floor: few, so each is looked up by itself
import { PACKED_WORDS } from '../../src/puzzle/tile';
import { Span } from '../memory';
import { usualFloors, usualWalls } from './tiles';

/** A word of the floor that has other characters than the usual floor and wall. */
@unmanaged
export class MarkedWord {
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
export const markedWords = changetype<MarkedWord>(memory.data(MARKED_WORD_BYTES * (PACKED_WORDS + 1), 16));

/** Returns the next free place in the list. It looks at as many characters as `Bits` has bits. */
export function packWord<Bits>(
  bytes: Span<u8>,
  inRow: i32,
  words: Span<u32>,
  word: i32,
  marked: MarkedWord,
): MarkedWord {
  const open = inRow & ~inline.always(bitsOfEqual<Bits>(bytes, usualWalls[0]));
  const bits = open & ~inline.always(bitsOfEqual<Bits>(bytes, usualFloors[0]));
  words[word] = open;
  marked.bits = bits;
  marked.word = word;
  marked.text = bytes;
  return marked.after(i32(bits !== 0));
}

/** A bit for each byte, which is set if it is the one in `wanted`. */
function bitsOfEqual<Bits>(bytes: Span<u8>, wanted: v128): i32 {
  const halves = bytes.as<v128>();
  const low = i8x16.bitmask(i8x16.eq(halves[0], wanted));
  return sizeof<Bits>() === 2 ? low : low | (i8x16.bitmask(i8x16.eq(halves[1], wanted)) << 16);
}
