// The fast path for rows of text. It packs them into the words of a floor, a character at a time.
//
// It knows no grammar and no error. It stops before the first row that is not just `width` tiles, and
// leaves that row to the reader.
import { wordsPerRow } from '../../../puzzle/floor.js';
import { PACKED_LANDMARKS, PACKED_WORDS, TILE_BITS, UNKNOWN_TILE, WALL_TILE } from '../../../puzzle/tile.js';
import type { RowPacker } from '../../engine.js';

const SPACE = 0x20;

let packer: TsPacker | undefined;

export function beginPacking(text: Uint8Array, tiles: Uint8Array): RowPacker {
  packer ??= new TsPacker();
  return Object.assign(packer, { text, tiles });
}

class TsPacker implements RowPacker {
  readonly words = new Int32Array(PACKED_WORDS);
  readonly landmarks = new Int32Array(PACKED_LANDMARKS);
  text: Uint8Array = new Uint8Array(0);
  tiles: Uint8Array = new Uint8Array(0);
  private landmarkCount = 0;

  pack(at: number, width: number, maxRows: number, gap: number): number {
    const { text } = this;
    const rowWords = wordsPerRow(width);
    let rows = 0;
    this.landmarkCount = 0;
    while (rows < maxRows && at + width < text.length && text[at + width] === (gap & 0xff)) {
      const isFull = (rows + 1) * rowWords > PACKED_WORDS || this.landmarkCount + width >= PACKED_LANDMARKS;
      if (isFull || !this.packRow(at, width, rows * rowWords)) break;
      rows++;
      let restOfGap = gap;
      for (at += width; restOfGap !== 0 && text[at] === (restOfGap & 0xff); at++) restOfGap >>>= 8;
      if (restOfGap !== 0) break;
    }
    this.landmarks[this.landmarkCount] = UNKNOWN_TILE;
    return rows;
  }

  private packRow(at: number, width: number, firstWord: number): boolean {
    const { text, tiles, words, landmarks } = this;
    let { landmarkCount } = this;
    for (let first = 0, word = firstWord; first <= width; first += 32, word++) {
      let open = 0;
      for (let x = first, end = Math.min(width, first + 32); x < end; x++) {
        const tile = tiles[text[at + x]];
        if (tile === UNKNOWN_TILE) return false;
        open |= Number(tile !== WALL_TILE) << x;
        if (tile > WALL_TILE) landmarks[landmarkCount++] = ((32 * firstWord + x) << TILE_BITS) | tile;
      }
      words[word] = open;
    }
    let spaces = 0;
    while (spaces < width && text[at + spaces] === SPACE) spaces++;
    if (spaces < width) this.landmarkCount = landmarkCount;
    return spaces < width;
  }
}
