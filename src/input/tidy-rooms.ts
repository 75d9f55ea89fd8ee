// The shortcut for what huge batches are made of: whole tidy rooms under headers, up to 31 wide, with no
// end. It packs them straight into records, and stops before the first that is anything else.
import { lowestBit } from '../puzzle/bits.js';
import { KINDS } from '../puzzle/limits.js';
import { BODY, END, HEIGHT, MARK_COUNT, NO_CELL, SMALL_WIDTH, START, WIDTH } from '../puzzle/record.js';
import type { Builder } from './builder.js';
import type { Draft } from './draft.js';
import { START as START_TILE } from './legend.js';
import { CHUNK_BYTES, CR, LF, type Lines } from './lines.js';
import type { Planes } from './planes.js';

const SPACE = 0x20;
const ZERO = 0x30;
const CRLF = CR | (LF << 8);
const DECLINED = -1;
const ROOMS_PER_CALL = 64;

let takeShared: ReturnType<typeof createTaker> | undefined;

/** Returns false if it took none. The draft is left as the last room would have left it. */
export function takeRooms(lines: Lines, draft: Draft, builder: Builder): boolean {
  if (!lines.planes || draft.rules.kind !== 'clean' || draft.rules.stateBfs) return false;
  takeShared ??= createTaker(lines.planes);
  return takeShared(lines, draft, builder);
}

/** As with the planes, there is only ever one, so that V8 compiles its arrays in as constants. */
function createTaker(planes: Planes): (lines: Lines, draft: Draft, builder: Builder) => boolean {
  // No room packs into more than two words for each of its bytes.
  const words = new Int32Array(2 * CHUNK_BYTES);
  const offsets = new Int32Array(ROOMS_PER_CALL + 1);
  const headerLines = new Float64Array(ROOMS_PER_CALL);

  /** Reads one or two digits into `words[field]`, and returns where they end. A non-number reads as 0. */
  const packNumber = (at: number, field: number): number => {
    const pair = planes.pairAt(at);
    const first = (pair & 0xff) ^ ZERO;
    const second = (pair >> 8) ^ ZERO;
    const hasSecond = (second - 10) >>> 31;
    words[field] = first > 9 ? 0 : first + hasSecond * (9 * first + second);
    return at + 1 + hasSecond;
  };

  /** Packs the rows and the targets, and returns the one other cell. Faults are gathered, with no branch. */
  const packRows = (at: number, record: number, lineEnd: number): number => {
    const width = words[record + WIDTH];
    const height = words[record + HEIGHT];
    const inRow = ~(-1 << width);
    const endMask = lineEnd === CRLF ? 0xffff : 0xff;
    const pitch = lineEnd === CRLF ? width + 2 : width + 1;
    const firstMark = record + BODY + height + 2;
    let mark = firstMark;
    let faults = 0;
    let otherRow = 0;
    let otherBits = 0;
    for (let row = 1; row <= height; row++, at += pitch) {
      const openBits = planes.openFrom(at) & inRow;
      const plainBits = planes.plainFrom(at);
      const others = ~(openBits | plainBits) & inRow;
      const hasOthers = -others >> 31;
      faults |= ((planes.pairAt(at + width) & endMask) ^ lineEnd) | (otherRow & hasOthers);
      otherRow |= row & hasOthers;
      otherBits |= others;
      words[record + BODY + row] = openBits | others;

      // About half of all rows have a target, so the first is noted in any case, and counted if real.
      let targets = openBits & ~plainBits;
      do {
        words[mark] = (row << 5) | lowestBit(targets);
        mark -= -targets >> 31;
        targets &= targets - 1;
      } while (targets !== 0);
    }
    words[record + BODY] = words[firstMark - 1] = 0;
    words[record + MARK_COUNT] = mark - firstMark;
    const isSound = faults === 0 && otherBits !== 0 && (otherBits & (otherBits - 1)) === 0;
    return isSound && mark - firstMark <= KINDS.clean.maxMarks
      ? (otherRow << 5) | lowestBit(otherBits)
      : NO_CELL;
  };

  /** Returns where the next line starts, or DECLINED. */
  const packRoom = (header: number, record: number, byteCount: number, { rules }: Draft): number => {
    const gap = packNumber(header, record + WIDTH);
    const headerEnd = packNumber(gap + 1, record + HEIGHT);
    const width = words[record + WIDTH];
    const height = words[record + HEIGHT];
    const lineEnd = planes.pairAt(headerEnd) === CRLF ? CRLF : LF;
    const endLength = lineEnd === CRLF ? 2 : 1;
    const firstRow = headerEnd + endLength;
    const next = firstRow + height * (width + endLength);
    const isHeader = (planes.pairAt(gap) & 0xff) === SPACE && (planes.pairAt(firstRow - 1) & 0xff) === LF;
    if (!isHeader || width === 0 || width > SMALL_WIDTH || next > byteCount) return DECLINED;

    const start = packRows(firstRow, record, lineEnd);
    if (start === NO_CELL) return DECLINED;
    const startByte =
      planes.pairAt(firstRow + ((start >> 5) - 1) * (width + endLength) + (start & 31)) & 0xff;
    words[record + START] = start;
    words[record + END] = rules.roundTrip ? start : NO_CELL;
    return rules.tiles.ofTidyByte[startByte] === START_TILE ? next : DECLINED;
  };

  return (lines, draft, builder) => {
    let count = 0;
    for (; count < ROOMS_PER_CALL; count++) {
      const record = offsets[count];
      const next = packRoom(lines.at, record, lines.bytes.length, draft);
      if (next === DECLINED) break;
      offsets[count + 1] = record + BODY + words[record + HEIGHT] + 2 + words[record + MARK_COUNT];
      headerLines[count] = lines.number + 1;
      lines.number += 1 + words[record + HEIGHT];
      lines.at = next;
    }
    if (count === 0) return false;
    builder.addPacked(words.subarray(0, offsets[count]), offsets, headerLines, count);
    const last = offsets[count - 1];
    draft.begin(headerLines[count - 1], words[last + WIDTH], words[last + HEIGHT]);
    draft.height = draft.statedHeight;
    return true;
  };
}
