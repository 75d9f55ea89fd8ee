// Shortcuts for tidy lines, straight from their bytes. A shortcut either does just what the reader's
// general path would do with a line, or declines it untouched. So none of them knows of any error.
import { lowestBit } from '../puzzle/bits.js';
import { cellAt, wordsPerRow } from '../puzzle/floor.js';
import { MAX_CELLS_TIMES_TARGETS } from '../puzzle/limits.js';
import { NO_CELL } from '../puzzle/record.js';
import type { Draft } from './draft.js';
import { CR, LF, type Lines } from './lines.js';

const SPACE = 0x20;
const ZERO = 0x30;
const MAX_DIGITS = 4;

/** Takes an empty line. */
export function takeEmptyLine(lines: Lines): boolean {
  return lines.endLineAt(lines.at);
}

/** Takes a line of two short numbers with one space between, and writes them to `size`. */
export function takeHeader(lines: Lines, size: Int32Array): boolean {
  const { bytes } = lines;
  let at = lines.at;
  for (let part = 0; part < 2; part++) {
    const first = at;
    let value = 0;
    for (; at - first < MAX_DIGITS && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++) {
      value = 10 * value + bytes[at] - ZERO;
    }
    if (at === first || (part === 0 && bytes[at++] !== SPACE)) return false;
    size[part] = value;
  }
  return lines.endLineAt(at);
}

/** Takes rows of nothing but the draft's width in tiles, until it has `maxHeight`. False if it took none. */
export function takeRows(lines: Lines, draft: Draft, maxHeight: number): boolean {
  const { bytes, view } = lines;
  const { width, height: firstHeight } = draft;
  const { tiles } = draft.rules;
  const pairs = tiles.pairTable();
  const rowWords = wordsPerRow(width);

  // Four bytes are read at a time, so the last line of a chunk may have to go the general way.
  while (draft.height < maxHeight && lines.at + width + 3 < bytes.length) {
    const rowStart = lines.at;
    const lineEnd = bytes[rowStart + width];
    if (lineEnd !== LF && lineEnd !== CR) break;

    draft.makeRoom(draft.height + 1);
    const { open, markCount } = draft;
    const firstCell = cellAt(32 * rowWords, 0, draft.height);
    let isTidy = true;
    for (let word = 0; word < rowWords; word++) {
      const first = rowStart + 32 * word;
      const cellCount = Math.min(32, width - 32 * word);
      let openBits = 0;
      let plainBits = 0;
      for (let x = 0; x < cellCount; x += 4) {
        const four = view.getInt32(first + x, true);
        const planes = pairs[four & 0xffff] | (pairs[four >>> 16] << 2);
        openBits |= (planes & 0xf) << x;
        plainBits |= (planes >> 4) << x;
      }
      const inRow = cellCount === 32 ? -1 : ~(-1 << cellCount);
      open[(firstCell >> 5) + word] = openBits & inRow;
      if (~(openBits | plainBits) & inRow) isTidy = false;
      for (let rest = ~plainBits & inRow; rest !== 0 && isTidy; rest &= rest - 1) {
        const x = lowestBit(rest);
        isTidy = draft.mark(tiles.ofByte[bytes[first + x]], firstCell + 32 * word + x);
      }
    }

    if (!isTidy || width * (draft.height + 1) * markCount > MAX_CELLS_TIMES_TARGETS) {
      draft.markCount = markCount;
      if (draft.start >= firstCell) draft.start = NO_CELL;
      if (draft.end >= firstCell) draft.end = NO_CELL;
      break;
    }
    draft.height++;
    lines.endLineAt(rowStart + width);
  }
  return draft.height > firstHeight;
}
