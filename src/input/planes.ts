// A run of bytes as two planes of bits, one bit of each for every byte:
//
//            floor  wall  target  anything else
//   open       1     0      1      0
//   plain      1     1      0      0
//
// Classing all the bytes in one flat loop, two to a lookup, leaves only a few word operations for a row.
import { FLOOR, TARGET, type Tiles, WALL } from './legend.js';
import { CHUNK_BYTES } from './lines.js';

export interface Planes {
  /** The 32 bits of a plane from this byte on. */
  openFrom(byte: number): number;
  plainFrom(byte: number): number;
  /** This byte, and the next above it. A little past the run's end, they are stale but safe to read. */
  pairAt(byte: number): number;
}

interface Classifier extends Planes {
  classify(bytes: Uint8Array, tiles: Tiles): void;
}

/** In a pair's entry, the two open bits are at the bottom of the low half, and the plain bits of the high. */
const OPEN = 1;
const PLAIN = 1 << 16;
const WORDS_PER_CALL = 128;

let classifier: Classifier | undefined;

/** The planes last until the next call. A run longer than a chunk is one line, far too long for a row. */
export function planesOf(bytes: Uint8Array, tiles: Tiles): Planes | undefined {
  if (bytes.length > CHUNK_BYTES) return undefined;
  classifier ??= createClassifier();
  classifier.classify(bytes, tiles);
  return classifier;
}

/** There is only ever one, so V8 compiles its arrays in as constants, and drops most bounds checks. */
function createClassifier(): Classifier {
  const open = new Int32Array(CHUNK_BYTES / 32 + 2);
  const plain = new Int32Array(open.length);
  const textBytes = new Uint8Array(32 * open.length);
  const text = new DataView(textBytes.buffer);
  const pairs = new Int32Array(1 << 16);
  let tabled: Tiles | undefined;

  const classifyFour = (at: number): number => {
    const four = text.getInt32(at, true);
    return pairs[four & 0xffff] | (pairs[four >>> 16] << 2);
  };
  const classifySixteen = (at: number): number =>
    classifyFour(at) |
    (classifyFour(at | 4) << 4) |
    (classifyFour(at | 8) << 8) |
    (classifyFour(at | 12) << 12);
  const classifyWords = (first: number, end: number): void => {
    for (let word = first; word < end; word++) {
      const low = classifySixteen(word << 5);
      const high = classifySixteen((word << 5) | 16);
      open[word] = (low & 0xffff) | (high << 16);
      plain[word] = (low >>> 16) | (high & 0xffff0000);
    }
  };

  return {
    classify(bytes, tiles) {
      if (tiles !== tabled) listPairs(tiles, pairs);
      tabled = tiles;
      textBytes.set(bytes);
      // Short calls reach V8's optimised code sooner than one long one.
      const wordCount = (bytes.length >> 5) + 1;
      for (let word = 0; word < wordCount; word += WORDS_PER_CALL) {
        classifyWords(word, Math.min(word + WORDS_PER_CALL, wordCount));
      }
    },
    pairAt: (byte) => text.getUint16(byte, true),
    openFrom: (byte) => (open[byte >> 5] >>> byte) | ((open[(byte >> 5) + 1] << 1) << ~byte),
    plainFrom: (byte) => (plain[byte >> 5] >>> byte) | ((plain[(byte >> 5) + 1] << 1) << ~byte),
  };
}

function listPairs(tiles: Tiles, pairs: Int32Array): void {
  const singles = new Int32Array(tiles.ofTidyByte).map(
    (tile) => (tile === FLOOR || tile === TARGET ? OPEN : 0) | (tile === FLOOR || tile === WALL ? PLAIN : 0),
  );
  for (let second = 0; second < 256; second++) {
    const secondBits = singles[second] << 1;
    pairs.set(secondBits ? singles.map((firstBits) => firstBits | secondBits) : singles, second << 8);
  }
}
