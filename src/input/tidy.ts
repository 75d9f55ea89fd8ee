// Shortcuts for tidy lines, straight from their bytes. A shortcut either does just what the reader's
// general path would do with a line, or declines it untouched. So none of them knows of any error.
import { lowestBit } from '../puzzle/bits.js';
import { cellAt, strideOf, wordsPerRow } from '../puzzle/floor.js';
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
  if (draft.height >= maxHeight || !lines.planes) return false;
  draft.makeRoom(Math.min(maxHeight, draft.height + lines.bytes.length));
  const { bytes, planes } = lines;
  const { width, height: firstHeight, open, marks, maxMarks } = draft;
  const lastStart = bytes.length - width - 1;

  let { at } = lines;
  let { height, markCount } = draft;
  let word = (height + 1) * wordsPerRow(width);
  rows: for (; height < maxHeight && at <= lastStart; height++) {
    const lineEnd = bytes[at + width];
    if (lineEnd !== LF && lineEnd !== CR) break;

    for (let first = at, left = width; left >= 0; first += 32, left -= 32, word++) {
      const openBits = planes.openFrom(first);
      const plainBits = planes.plainFrom(first);
      const inRow = left < 32 ? ~(-1 << left) : -1;
      const others = ~(openBits | plainBits) & inRow;
      open[word] = (openBits & inRow) | others;

      for (let targets = openBits & ~plainBits & inRow; targets !== 0; targets &= targets - 1) {
        marks[markCount++] = (word << 5) | lowestBit(targets);
      }
      if (markCount > maxMarks || (others !== 0 && !takeEnds(draft, bytes, first, word << 5, others))) {
        forgetRow(draft, height);
        break rows;
      }
    }
    draft.markCount = markCount;
    at += lineEnd === CR && bytes[at + width + 1] === LF ? width + 2 : width + 1;
  }

  lines.at = at;
  lines.number += height - firstHeight;
  draft.height = height;
  return height > firstHeight;
}

/** Notes the cells of one word that are no floor, wall or target. False unless each is a first start or end. */
function takeEnds(
  draft: Draft,
  bytes: Uint8Array,
  firstByte: number,
  firstCell: number,
  cells: number,
): boolean {
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    if (!draft.markEnd(draft.rules.tiles.ofTidyByte[bytes[firstByte + x]], firstCell + x)) return false;
  }
  return true;
}

function forgetRow(draft: Draft, y: number): void {
  const firstCell = cellAt(strideOf(draft.width), 0, y);
  if (draft.start >= firstCell) draft.start = NO_CELL;
  if (draft.end >= firstCell) draft.end = NO_CELL;
}
